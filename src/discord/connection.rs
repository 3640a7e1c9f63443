//! The token, and the addresses of Discord or of what stands in its place.

use std::fmt;

use reqwest::Url;

use super::DiscordError;

/// Its `Debug` form is blank, so that it can't reach a log.
pub struct Token(String);

impl Token {
    /// `None` if it can't be a token at all.
    pub fn new(text: &str) -> Option<Token> {
        let text = text.trim().trim_start_matches("Bot ");
        let plausible = !text.is_empty() && text.chars().all(|c| c.is_ascii_graphic());
        plausible.then(|| Token(text.to_owned()))
    }

    pub(super) fn for_discord(&self) -> String {
        format!("Bot {}", self.0)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// Where to connect instead of Discord itself.
#[derive(Clone, Debug, Default)]
pub struct Endpoints {
    api_url: Option<Url>,
    gateway_url: Option<Url>,
}

impl Endpoints {
    pub fn new(api_url: Option<&str>, gateway_url: Option<&str>) -> Result<Endpoints, String> {
        let read = |key: &str, text: &str, schemes: [&str; 2]| {
            let [plain, secure] = schemes;
            let url = Url::parse(text).ok().filter(|url| schemes.contains(&url.scheme()));
            let url = url.filter(|url| url.query().is_none() && url.fragment().is_none());
            match url {
                None => Err(format!(
                    "`{key}` must be an address that starts with {plain}:// or {secure}://"
                )),
                Some(url) if is_discords(&url) => {
                    Err(format!("`{key}` names Discord itself; leave it out to connect to Discord"))
                }
                Some(url) => Ok(url),
            }
        };
        Ok(Endpoints {
            api_url: api_url.map(|text| read("api_url", text, ["http", "https"])).transpose()?,
            gateway_url: gateway_url
                .map(|text| read("gateway_url", text, ["ws", "wss"]))
                .transpose()?,
        })
    }

    pub(super) fn is_discord_itself(&self) -> bool {
        self.api_url.is_none()
    }

    pub(super) fn api_root(&self) -> String {
        let root = self.api_url.as_ref().map_or("https://discord.com", Url::as_str);
        format!("{}/api/v10", root.trim_end_matches('/').trim_end_matches("/api/v10"))
    }

    /// The gateway to use, given the one that the API has named.
    pub(super) fn gateway(&self, named: Option<&str>) -> Result<String, DiscordError> {
        let chosen = self.gateway_url.clone().or_else(|| Url::parse(named?).ok());
        match (chosen, &self.api_url) {
            (Some(gateway), api) if api.is_none() || !is_discords(&gateway) => Ok(gateway.into()),
            (_, Some(api)) => Err(DiscordError::NoGateway(api.origin().ascii_serialization())),
            (_, None) => Err(DiscordError::Connection("the answer names no gateway".into())),
        }
    }
}

fn is_discords(url: &Url) -> bool {
    let host = format!(".{}", url.host_str().unwrap_or_default().trim_end_matches('.'));
    [".discord.com", ".discord.gg", ".discordapp.com", ".discordapp.net"]
        .iter()
        .any(|domain| host.ends_with(domain))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endpoint_may_not_be_discord_itself() {
        for url in
            ["https://discord.com", "https://canary.Discord.com./api", "http://discordapp.com"]
        {
            assert!(
                Endpoints::new(Some(url), None).unwrap_err().contains("Discord itself"),
                "{url}"
            );
        }
        assert!(Endpoints::new(None, Some("wss://gateway.discord.gg")).is_err());
        assert!(
            Endpoints::new(Some("http://127.0.0.1:3000/"), Some("ws://127.0.0.1:3001")).is_ok()
        );
    }

    #[test]
    fn a_proxy_never_leads_to_discords_own_gateway() {
        let proxy = Endpoints::new(Some("http://127.0.0.1:3000/api/v10/"), None).unwrap();
        assert_eq!(proxy.api_root(), "http://127.0.0.1:3000/api/v10");
        assert_eq!(proxy.gateway(Some("ws://127.0.0.1:1")).unwrap(), "ws://127.0.0.1:1/");
        for named in [Some("wss://gateway.discord.gg"), Some(""), None] {
            assert!(matches!(proxy.gateway(named), Err(DiscordError::NoGateway(_))));
        }
    }

    #[test]
    fn an_endpoint_needs_its_scheme() {
        for url in ["", "127.0.0.1:3000", "ws://127.0.0.1"] {
            assert!(Endpoints::new(Some(url), None).unwrap_err().contains("http://"), "{url}");
        }
    }
}
