//! Starting the bot, and what it says when it can't.

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use serde_json::json;
use serenity::all::Permissions;
use tokio::net::TcpListener;

use crate::bot::Bot;
use crate::stand_in::StandIn;

async fn complaint(mut command: tokio::process::Command) -> String {
    let output = command.output().await.unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn the_invite_link_asks_for_no_administrator() {
    let discord = StandIn::start().await;
    let log = Bot::start(&discord).await.log();
    let bits = log.split("permissions=").nth(1).unwrap().lines().next().unwrap();
    let asked = Permissions::from_bits_retain(bits.parse().unwrap());
    assert!(asked.send_messages() && asked.attach_files() && !asked.administrator());
    assert_eq!(discord.violations(), Vec::<String>::new());
}

#[tokio::test]
async fn a_missing_or_wrong_token_is_explained_and_never_shown() {
    let discord = StandIn::start().await;
    let bot = Bot::configured(&discord.api_url());
    let mut without = bot.command("run");
    without.env_remove("DISCORD_TOKEN");
    let text = complaint(without).await;
    assert!(text.contains("developers/applications") && text.contains("mecatol play"), "{text}");
    let mut wrong = bot.command("run");
    wrong.env("DISCORD_TOKEN", "not-this-one");
    let text = complaint(wrong).await;
    assert!(text.contains("rejects the token") && !text.contains("not-this-one"), "{text}");
}

/// serenity would fall back to Discord's own gateway here.
#[tokio::test]
async fn a_proxy_that_names_no_gateway_stops_the_bot_before_it_connects_to_one() {
    let application = json!({
        "id": "1", "name": "", "description": "", "verify_key": "",
        "bot_public": false, "bot_require_code_grant": false,
    });
    let routes = Router::new()
        .route("/api/v10/oauth2/applications/@me", get(async move || axum::Json(application)))
        .fallback(async || StatusCode::NOT_FOUND);
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let bot = Bot::configured(&format!("http://{}", listener.local_addr().unwrap()));
    tokio::spawn(async { axum::serve(listener, routes).await });
    // Even without the check, the bot would end at registering its commands, which comes next.
    assert!(complaint(bot.command("run")).await.contains("nothing may go to Discord's own hosts"));
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[tokio::test]
async fn the_bot_runs_with_one_arena_unless_its_host_says_otherwise() {
    for (given, taken) in [(None, "1"), (Some("4"), "4")] {
        let discord = StandIn::start().await;
        let bot = Bot::configured(&discord.api_url());
        let mut command = bot.command("run");
        command.env_remove("MALLOC_ARENA_MAX").envs(given.map(|it| ("MALLOC_ARENA_MAX", it)));
        let process = command
            .stdout(std::process::Stdio::null())
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap();
        discord.ready().await;
        let variables = std::fs::read(format!("/proc/{}/environ", process.id().unwrap())).unwrap();
        assert!(
            String::from_utf8_lossy(&variables).contains(&format!("MALLOC_ARENA_MAX={taken}\0"))
        );
    }
}
