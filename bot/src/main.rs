//! The `custodian` command.

fn main() -> std::process::ExitCode {
    custodian_bot::main()
}
