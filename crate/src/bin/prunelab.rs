fn main() -> std::process::ExitCode {
    prunelab::cli::main()
}
