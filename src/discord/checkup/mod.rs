//! What Discord says about the bot, for `mecatol doctor`. It only reads, and never connects to the
//! gateway.

mod wire;

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::Permissions;
use strum::VariantArray;
use tokio::time::{sleep, timeout};

pub use super::gateway::Identifies;
pub use super::permissions::Permission;

use self::wire::Number;
use super::rest::{Rest, RestError};
use super::{DiscordError, Endpoints, Token, gateway, permissions};
use crate::store::{ChannelId, ServerId};

/// A running bot shares the 50 requests a second with these.
const BETWEEN_REQUESTS: Duration = Duration::from_millis(50);
const TRIES: u32 = 3;
const PATIENCE: Duration = Duration::from_secs(20);
const SERVERS_A_PAGE: usize = 200;
const MOST_PAGES: usize = 100;

const UNKNOWN_CHANNEL: u64 = 10003;
const UNKNOWN_SERVER: u64 = 10004;
const MISSING_ACCESS: u64 = 50001;

pub struct Checkup {
    rest: Rest,
    endpoints: Endpoints,
    application: wire::Application,
    servers: HashMap<ServerId, wire::Server>,
    members: HashMap<ServerId, wire::Member>,
    parents: HashMap<u64, wire::Channel>,
    requests: u32,
}

/// A server that the bot is in.
pub struct Standing {
    pub id: ServerId,
    pub name: String,
    /// What the invite link asks for, and its roles don't grant.
    pub missing: Vec<Permission>,
}

/// How a game's channel or thread would take the bot's messages.
pub enum Access {
    Open { missing: Vec<Permission> },
    Locked,
    Hidden,
    Deleted,
    NotInServer,
}

impl Checkup {
    pub async fn log_in(token: &Token, endpoints: &Endpoints) -> Result<Checkup, DiscordError> {
        let rest = Rest::new(token, endpoints)?;
        let application = match get(&rest, "oauth2/applications/@me").await {
            Err(error @ (RestError::Unreachable(_) | RestError::Status(300..400 | 404)))
                if !endpoints.is_discord_itself() =>
            {
                return Err(DiscordError::NoProxy(error.to_string()));
            }
            answer => answer?,
        };
        let (servers, members, parents, requests) = Default::default();
        let endpoints = endpoints.clone();
        Ok(Checkup { rest, endpoints, application, servers, members, parents, requests })
    }

    pub fn name(&self) -> &str {
        &self.application.name
    }

    pub fn invite_link(&self) -> String {
        permissions::invite_link(self.application.id)
    }

    /// With one set, Discord sends interactions there and not over the gateway.
    pub fn has_interactions_endpoint(&self) -> bool {
        self.application.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    /// How many requests the channels have taken so far.
    pub fn requests(&self) -> u32 {
        self.requests
    }

    /// Finds the gateway as the bot would. A proxy need not name the limit.
    pub async fn identifies(&self) -> Result<Option<Identifies>, DiscordError> {
        let directions = timeout(PATIENCE, gateway::directions(&self.rest, &self.endpoints)).await;
        Ok(directions.map_err(|_| RestError::Limited)??.session_start_limit)
    }

    pub async fn servers(&mut self) -> Result<Vec<Standing>, DiscordError> {
        let (mut standings, mut after) = (Vec::new(), String::new());
        for _ in 0..MOST_PAGES {
            let path = format!("users/@me/guilds?limit={SERVERS_A_PAGE}{after}");
            let page: Vec<wire::Server> = get(&self.rest, &path).await?;
            let is_last = page.len() < SERVERS_A_PAGE;
            after = format!("&after={}", page.iter().map(|it| it.id.0).max().unwrap_or(0));
            for server in page {
                let (id, name) = (ServerId(server.id.0), server.name.clone());
                let lacks = |it: &Permission| !server.granted().contains(it.bit());
                let missing = Permission::VARIANTS.iter().copied().filter(lacks).collect();
                if self.servers.insert(id, server).is_none() {
                    standings.push(Standing { id, name, missing });
                }
            }
            if is_last {
                break;
            }
        }
        Ok(standings)
    }

    /// [`Checkup::servers`] comes first.
    pub async fn access(
        &mut self,
        server: ServerId,
        channel: ChannelId,
    ) -> Result<Access, DiscordError> {
        self.look_into(server, channel).await.or_else(|error| match error.code() {
            Some(UNKNOWN_CHANNEL) => Ok(Access::Deleted),
            Some(UNKNOWN_SERVER) => Ok(Access::NotInServer),
            Some(MISSING_ACCESS) => Ok(Access::Hidden),
            _ => Err(error.into()),
        })
    }

    async fn look_into(&mut self, id: ServerId, channel: ChannelId) -> Result<Access, RestError> {
        let Some(server) = self.servers.get(&id) else { return Ok(Access::NotInServer) };
        let Self { rest, members, parents, requests, application, .. } = self;
        // Old applications have another id than their bot.
        let bot = application.bot.as_ref().map_or(Number(application.id.get()), |bot| bot.id);
        let mut channel: wire::Channel =
            counted(rest, requests, &format!("channels/{channel}")).await?;
        let thread = channel.thread_metadata;
        // A thread has its parent's permissions.
        if let Some(Number(parent)) = thread.and(channel.parent_id) {
            channel = match parents.get(&parent) {
                Some(known) => known.clone(),
                None => counted(rest, requests, &format!("channels/{parent}")).await?,
            };
            parents.insert(parent, channel.clone());
        }
        let member = match members.get(&id) {
            Some(known) => known.clone(),
            None => counted(rest, requests, &format!("guilds/{id}/members/{}", bot.0)).await?,
        };
        let granted = wire::granted(server, bot, &member, &channel);
        members.insert(id, member);
        if thread.is_some_and(|it| it.locked) && !granted.contains(Permissions::MANAGE_THREADS) {
            return Ok(Access::Locked);
        }
        Ok(Access::Open { missing: permissions::missing(granted, thread.is_some()) })
    }
}

async fn counted<T: DeserializeOwned>(
    rest: &Rest,
    requests: &mut u32,
    path: &str,
) -> Result<T, RestError> {
    *requests += 1;
    sleep(BETWEEN_REQUESTS).await;
    get(rest, path).await
}

async fn get<T: DeserializeOwned>(rest: &Rest, path: &str) -> Result<T, RestError> {
    let attempts = async {
        for tried in 1..TRIES {
            match rest.get(path).await {
                Err(RestError::Limited | RestError::Status(500..)) => {
                    sleep(BETWEEN_REQUESTS * 4 * tried).await;
                }
                settled => return settled,
            }
        }
        rest.get(path).await
    };
    let answer: Value = timeout(PATIENCE, attempts).await.map_err(|_| RestError::Limited)??;
    <T as Deserialize>::deserialize(answer)
        .map_err(|_| RestError::Unclear("the answer isn't Discord's".into()))
}
