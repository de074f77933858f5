//! The `gridpress` command.

fn main() -> std::process::ExitCode {
    gridpress::command_line()
}
