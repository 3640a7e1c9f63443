//! mecatol: a Discord bot that moderates long board games played by chat.

fn main() -> std::process::ExitCode {
    mecatol::cli::main()
}
