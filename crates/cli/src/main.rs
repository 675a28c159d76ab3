//! The installed program.

fn main() -> std::process::ExitCode {
    wording_diff::main()
}
