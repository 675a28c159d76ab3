//! `wording-diff` itself. Cargo builds a benchmark only the binaries of its own package.

fn main() -> std::process::ExitCode {
    wording_diff::main()
}
