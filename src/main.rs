fn main() -> std::process::ExitCode {
    gen_site::cli::main()
}
