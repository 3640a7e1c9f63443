//! What Discord says about the token, the application, the servers and the games' channels.

use super::report::{Report, counted, listed};
use crate::discord::checkup::{Access, Checkup, Identifies, Permission, Standing};
use crate::discord::{DiscordError, Endpoints, Token};
use crate::store::LiveGame;
use crate::text::{Lang, markup};

const PORTAL: &str = "https://discord.com/developers/applications";

pub async fn check(
    report: &mut Report,
    (token, endpoints): (&Token, &Endpoints),
    games: &[LiveGame],
    most_requests: u32,
) {
    let mut checkup = match Checkup::log_in(token, endpoints).await {
        Ok(checkup) => checkup,
        Err(error) => {
            give_up(report, "Token", error);
            return report.skip("Permissions", "they are checked once Discord takes the token");
        }
    };
    report.ok("Token", format!("Discord takes it, for {}", markup::visible(checkup.name())));
    if checkup.has_interactions_endpoint() {
        report.fail(
            "Application",
            "it has an Interactions Endpoint URL, so no command or click reaches the bot",
            format!("clear that field under General Information at {PORTAL}"),
        );
    } else {
        report.ok("Application", "commands and clicks come over the gateway");
    }
    match checkup.identifies().await {
        Ok(Some(identifies)) => check_logins(report, identifies),
        Ok(None) => report.skip("Logins", "the answer at `api_url` names no limit"),
        Err(error) => give_up(report, "Logins", error),
    }
    match checkup.servers().await {
        Ok(servers) => {
            check_servers(report, &servers, &checkup.invite_link());
            check_channels(report, &mut checkup, games, most_requests).await;
        }
        Err(error) => {
            give_up(report, "Servers", error);
            report.skip("Channels", "they are checked once the servers are known");
        }
    }
}

fn give_up(report: &mut Report, topic: &str, error: DiscordError) {
    match error {
        DiscordError::Connection(_) | DiscordError::TurnedAway(_) => {
            let remedy =
                "check the network, any proxy and https://discordstatus.com, and try again";
            report.fail(topic, error, remedy);
        }
        error => report.error(topic, error),
    }
}

fn check_logins(report: &mut Report, limit: Identifies) {
    let Identifies { total, remaining, reset_after } = limit;
    let left = format!("{remaining} of the day's {total} are left");
    if limit.pause().is_zero() {
        return report.ok("Logins", left);
    }
    let (pause, minutes) = (limit.pause().as_secs(), reset_after.div_ceil(60_000));
    let finding = format!("only {left}, so the bot waits {pause} s before it connects");
    let remedy = format!(
        "look in the log for why it keeps restarting or reconnecting, and for another program \
         with its token. There are new ones in {minutes} min"
    );
    // A wait that long is an outage to the players.
    if pause > 600 {
        report.fail("Logins", finding, remedy);
    } else {
        report.warn("Logins", finding, remedy);
    }
}

fn names(permissions: &[Permission]) -> String {
    permissions.iter().map(|it| it.name(Lang::En)).collect::<Vec<_>>().join(", ")
}

fn check_servers(report: &mut Report, servers: &[Standing], link: &str) {
    if servers.is_empty() {
        return report.fail("Servers", "the bot is in none", format!("invite it with {link}"));
    }
    let describe = |Standing { id, name, missing }: &Standing| {
        format!("in {} ({id}), its roles lack {}", markup::visible(name), names(missing))
    };
    let lacking: Vec<_> =
        servers.iter().filter(|it| !it.missing.is_empty()).map(describe).collect();
    if lacking.is_empty() {
        let servers = counted(servers.len(), "server");
        return report.ok("Servers", format!("it is in {servers}, with all that it asks for"));
    }
    // Only a warning, since a server may grant them in some channels alone.
    let remedy =
        format!("grant that under Server Settings > Roles, or invite it again with {link}");
    report.warn("Servers", listed(&lacking, "\n"), remedy);
}

/// The games that share one remedy.
struct Ailment {
    remedy: String,
    is_grave: bool,
    games: Vec<String>,
}

async fn check_channels(report: &mut Report, checkup: &mut Checkup, games: &[LiveGame], most: u32) {
    let games: Vec<_> = games.iter().filter_map(|game| Some((game, game.server?))).collect();
    let (mut ailments, mut checked) = (Vec::<Ailment>::new(), 0);
    for (LiveGame { game, channel, .. }, server) in &games {
        if checkup.requests() >= most {
            let finding = format!("only the newest {checked} of {} were checked", games.len());
            report.warn("Channels", finding, "raise --requests to check the others");
            break;
        }
        let access = match checkup.access(*server, *channel).await {
            Ok(access) => access,
            Err(error) => {
                give_up(report, "Channels", error);
                break;
            }
        };
        checked += 1;
        let Some((finding, remedy, is_grave)) = diagnose(access, checkup) else { continue };
        let line =
            format!("game {game}, https://discord.com/channels/{server}/{channel}: {finding}");
        match ailments.iter_mut().find(|it| it.remedy == remedy && it.is_grave == is_grave) {
            Some(ailment) => ailment.games.push(line),
            None => ailments.push(Ailment { remedy, is_grave, games: vec![line] }),
        }
    }
    let sound = checked - ailments.iter().map(|ailment| ailment.games.len()).sum::<usize>();
    for Ailment { remedy, is_grave, games } in ailments {
        match is_grave {
            true => report.fail("Channels", listed(&games, "\n"), remedy),
            false => report.warn("Channels", listed(&games, "\n"), remedy),
        }
    }
    if games.is_empty() {
        report.skip("Channels", "no live game is known");
    } else if sound > 0 {
        report
            .ok("Channels", format!("it has every permission for {}", counted(sound, "live game")));
    }
}

/// What is wrong, its remedy, and whether the players miss anything by it.
fn diagnose(access: Access, checkup: &Checkup) -> Option<(String, String, bool)> {
    let grant = "allow that for the bot under Edit Channel > Permissions (for a thread, in its \
                 channel), or use /game move";
    let (finding, remedy) = match access {
        Access::Open { missing } if missing.is_empty() => return None,
        Access::Open { missing } => {
            let is_grave = missing != [Permission::PinMessages];
            return Some((format!("it lacks {}", names(&missing)), grant.into(), is_grave));
        }
        Access::Hidden => ("it lacks View Channel, or isn't in the private thread", grant.into()),
        Access::Locked => ("the thread is locked", "unlock the thread, or use /game move".into()),
        Access::Deleted => ("the channel is deleted", "use /game move in another channel".into()),
        Access::NotInServer => {
            ("the bot isn't in that server", format!("invite it with {}", checkup.invite_link()))
        }
    };
    Some((finding.into(), remedy, true))
}
