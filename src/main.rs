fn main() -> std::process::ExitCode {
    chiffres::run()
}
