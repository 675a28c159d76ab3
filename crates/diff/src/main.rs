//! `wording-diff` under its short name, for use in a checkout.

fn main() -> std::process::ExitCode {
    wording_diff::main()
}
