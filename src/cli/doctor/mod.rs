//! `mecatol doctor`: checks the set-up and says how to fix it, and changes nothing.

mod database;
mod discord;
mod files;
mod report;

use report::Report;

use super::config::{Config, ConfigFile, read_token};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    config: ConfigFile,
    /// Check no more of the games' channels once they have taken this many requests to Discord
    #[arg(long, value_name = "N", default_value_t = 200)]
    requests: u32,
}

pub async fn main(args: Args) -> anyhow::Result<()> {
    // A panic's own message can quote a game's secrets. The game is reported as unreadable.
    std::panic::set_hook(Box::new(|panic| {
        eprintln!(
            "mecatol: a panic at {}",
            panic.location().map_or(String::new(), ToString::to_string)
        );
    }));
    let mut report = Report::default();
    let config = check_configuration(&mut report, &args.config);
    let mut games = Vec::new();
    if let Some(config) = &config {
        check_components(&mut report, config);
        games = database::check(&mut report, config).await;
        files::check_access(&mut report, &config.database);
        files::check_backups(&mut report, &config.database, config.backups.as_ref());
    }
    match (read_token(), config) {
        (Ok(token), Some(config)) => {
            discord::check(&mut report, (&token, &config.endpoints), &games, args.requests).await;
        }
        (Ok(_), None) => {}
        (Err(error), _) => report.error("Token", error),
    }
    report.conclude()
}

/// Without it nothing else is known: a default might be another bot's database, or Discord itself
/// where a proxy was meant.
fn check_configuration(report: &mut Report, file: &ConfigFile) -> Option<Config> {
    match file.read_fully() {
        Ok(config) => {
            let file = file.path().ok().flatten();
            let source = file.map_or("no file".into(), |path| path.display().to_string());
            report.ok("Configuration", format!("{source}, and no wrong value in the variables"));
            for name in crate::cli::config::ignored_variables() {
                let remedy = "remove it, or take its name from config.example.toml";
                report.warn("Configuration", format!("the variable {name} sets nothing"), remedy);
            }
            Some(config)
        }
        Err(mistakes) => {
            mistakes.iter().for_each(|mistake| report.error("Configuration", mistake));
            report.skip("The rest", "the database and Discord are checked once this is right");
            None
        }
    }
}

fn check_components(report: &mut Report, config: &Config) {
    match (config.check_components(), &config.settings.components_dir) {
        (Ok(()), None) => report.ok("Components", "the shipped ones"),
        (Ok(()), Some(dir)) => report.ok("Components", format!("those in {}", dir.display())),
        (Err(error), _) => {
            let remedy = "correct that, or leave out `components_dir` to use the shipped files";
            report.fail("Components", error, remedy);
        }
    }
}
