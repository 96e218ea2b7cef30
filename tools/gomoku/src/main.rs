//! The `gomoku` command.

fn main() -> std::process::ExitCode {
    gomoku_command::run(std::env::args_os())
}
