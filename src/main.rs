//! The `isocade` program.

fn main() -> std::process::ExitCode {
    isocade::cli::main()
}
