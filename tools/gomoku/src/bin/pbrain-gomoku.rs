//! `gomoku engine` under the name that Gomocup's managers start, with no arguments.

fn main() -> std::process::ExitCode {
    let command = ["gomoku", "engine"].map(Into::into);
    gomoku_command::run(command.into_iter().chain(std::env::args_os().skip(1)))
}
