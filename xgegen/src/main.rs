fn main() -> std::process::ExitCode {
    xgegen::command_line()
}
