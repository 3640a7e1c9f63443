//! A game that moves to a running bot, and the file that its players get at the end.

use std::fs;

use crate::party::{Party, button};

#[tokio::test]
async fn a_game_moves_between_running_bots_and_its_players_can_verify_it() {
    let (mut old, mut new) = (Party::gather(3, "en-US").await, Party::gather(3, "en-US").await);
    old.start(1, &[]).await;
    let posted = old.posted("SHA-256").await.content;
    let hash = posted.split('`').find(|part| part.len() == 64).unwrap();
    let early = old.say(1, "game export", &[]).await;
    assert!(early.attachments.is_empty() && early.content.contains("isn't over"), "{early}");

    let exported = old.bot.command("export").arg("1").output().await.unwrap();
    let file = new.bot.folder.path().join("game.json");
    fs::write(&file, exported.stdout).unwrap();
    let mut import = new.bot.command("import");
    let imported = import.arg(&file).args(["--channel", &new.channel.to_string()]).output().await;
    assert_eq!(String::from_utf8_lossy(&imported.unwrap().stderr), "");
    let greeting = new.posted("has been imported").await;
    assert!(greeting.attachments.len() == 1 && greeting.pinged.len() == 3, "{greeting}");
    for user in new.users.clone() {
        new.tap_through(&user, &greeting).await;
    }
    assert!(new.actions > 0 && new.bot.games().await[0]["actions"] == new.actions);

    let question = new.say(0, "game abandon", &[]).await;
    new.discord
        .click(&new.users[0], &question, question.buttons[0].custom_id.as_ref().unwrap())
        .await;
    let last = new.posted("mecatol verify").await;
    let typed = new.say(1, "game export", &[]).await;
    let tapped = new.discord.click(&new.users[2], &last, &button(&last, "Export")).await;
    for reply in [typed, tapped] {
        assert!(reply.ephemeral && reply.attachments[0].file_name == "rex-1.json", "{reply}");
        fs::write(&file, &reply.attachments[0].bytes).unwrap();
        let mut verify = tokio::process::Command::new(env!("CARGO_BIN_EXE_mecatol"));
        let verified =
            verify.arg("verify").arg(&file).args(["--hash", hash]).output().await.unwrap();
        assert!(verified.status.success(), "{verified:?}");
    }
    new.assert_nothing_went_wrong();
}
