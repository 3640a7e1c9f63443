//! Reaching Discord, or what stands in its place, and reading its errors.

use std::fmt;
use std::time::Duration;

use reqwest::Url;
use serenity::all::{Client, Http, HttpBuilder, HttpError};

use super::DiscordError;

/// serenity sets no timeout of its own.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(20);

/// Its `Debug` form is blank, so that it can't reach a log.
pub struct Token(String);

impl Token {
    /// `None` if it can't be a token at all.
    pub fn new(text: &str) -> Option<Token> {
        let text = text.trim().trim_start_matches("Bot ");
        let plausible = !text.is_empty() && text.chars().all(|c| c.is_ascii_graphic());
        plausible.then(|| Token(text.to_owned()))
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
}

fn is_discords(url: &Url) -> bool {
    let host = format!(".{}", url.host_str().unwrap_or_default().trim_end_matches('.'));
    [".discord.com", ".discord.gg", ".discordapp.com", ".discordapp.net"]
        .iter()
        .any(|domain| host.ends_with(domain))
}

pub fn http(token: &Token, endpoints: &Endpoints) -> Result<Http, DiscordError> {
    let mut client = reqwest::Client::builder().timeout(REQUEST_TIMEOUT);
    let mut http = HttpBuilder::new(&token.0);
    if let Some(url) = &endpoints.api_url {
        client = client.no_proxy().redirect(reqwest::redirect::Policy::none());
        // With its rate limiter on, serenity ignores the proxy and goes to Discord.
        let root = url.as_str().trim_end_matches('/').trim_end_matches("/api/v10");
        http = http.proxy(root).ratelimiter_disabled(true);
    }
    let client = client.build().map_err(|error| DiscordError::Connection(error.to_string()))?;
    Ok(http.client(client).build())
}

/// serenity falls back to Discord's gateway when it can't learn of another, so check its pick.
pub async fn choose_gateway(client: &Client, endpoints: &Endpoints) -> Result<(), DiscordError> {
    let mut chosen = client.ws_url.lock().await;
    if let Some(url) = &endpoints.gateway_url {
        *chosen = url.to_string();
    }
    match &endpoints.api_url {
        Some(api) if Url::parse(&chosen).map_or(true, |gateway| is_discords(&gateway)) => {
            Err(DiscordError::NoGateway(api.origin().ascii_serialization()))
        }
        _ => Ok(()),
    }
}

/// The HTTP status and Discord's own code, if Discord answered with an error.
pub fn rejection(error: &serenity::Error) -> Option<(u16, isize)> {
    match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            Some((response.status_code.as_u16(), response.error.code))
        }
        _ => None,
    }
}

/// serenity fails on an answer that it can't read, although the request was carried out. Sending
/// it again would double it, so that is `None`.
pub fn accepted<T>(result: serenity::Result<T>) -> serenity::Result<Option<T>> {
    match result {
        Err(serenity::Error::Json(_)) => Ok(None),
        result => result.map(Some),
    }
}

/// An error for the log, without the request's address: that can hold an interaction's token.
pub fn describe(error: serenity::Error) -> String {
    match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            let error = response.error;
            format!("{} (code {}: {})", response.status_code, error.code, error.message)
        }
        serenity::Error::Http(HttpError::Request(error)) => {
            let error = error.without_url();
            let causes =
                std::iter::successors(Some(&error as &dyn std::error::Error), |e| e.source());
            causes.last().map(ToString::to_string).unwrap_or_default()
        }
        serenity::Error::Json(_) => "the answer is not what Discord would send".into(),
        error => error.to_string(),
    }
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
    fn an_endpoint_needs_its_scheme() {
        for url in ["", "127.0.0.1:3000", "ws://127.0.0.1"] {
            assert!(Endpoints::new(Some(url), None).unwrap_err().contains("http://"), "{url}");
        }
    }
}
