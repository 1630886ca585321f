//! The `hookrig` binary.

fn main() -> std::process::ExitCode {
    hookrig::main()
}
