//! The bot's token, from a variable or from a secret's file.

use std::path::Path;

use anyhow::{anyhow, bail};

use super::sources::{unwrapped, variable};
use crate::discord::Token;
use crate::games::read_text;

const NO_TOKEN: &str = "\
DISCORD_TOKEN is not set. To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Run: DISCORD_TOKEN=<the token> mecatol
To try a game right now, with no Discord, run: mecatol play";

pub fn read_token() -> anyhow::Result<Token> {
    let (text, origin) = match (variable("DISCORD_TOKEN")?, variable("DISCORD_TOKEN_FILE")?) {
        (None, None) => bail!(NO_TOKEN),
        (Some(_), Some(_)) => bail!("both DISCORD_TOKEN and DISCORD_TOKEN_FILE are set; unset one"),
        (Some(text), None) => (text, "DISCORD_TOKEN"),
        (None, Some(path)) => {
            // The path isn't shown, in case it is the token itself.
            let origin = "the file that DISCORD_TOKEN_FILE names";
            let text = read_text(Path::new(&path));
            (text.map_err(|cause| anyhow!("can't read {origin}: {cause}"))?, origin)
        }
    };
    match unwrapped(&text) {
        "" => bail!("{origin} is empty; put the bot's token there"),
        text if text.contains("DISCORD_TOKEN=") => bail!("{origin} must hold the token alone"),
        text => Token::new(text)
            .ok_or_else(|| anyhow!("{origin} holds spaces or other characters that no token has")),
    }
}
