//! What the bot asked of Discord: how many requests an action took, and when its news was out.

use std::collections::{HashMap, HashSet};

use axum::http::Method;
use serenity::all::ChannelId;

use crate::driving::{Answered, Clock};
use crate::report::{Report, Target};
use crate::stand_in::{Request, Scope, StandIn};
use crate::table::Table;

const MOST_AN_ACTION: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Post,
    Dm,
    PanelEdit,
    StatusEdit,
    Other,
}

/// The requests that count against the global limit, refused ones included, oldest first.
pub struct Traffic(Vec<(Purpose, Request)>);

/// The seconds from when actions were due until the channel had all their news.
#[derive(Default)]
pub struct Announcements {
    pub all: Vec<f64>,
    pub with_picture: Vec<f64>,
    /// Never made, or made without their picture.
    pub missing: usize,
}

impl Traffic {
    /// Leaves out the `earlier` requests, which started the bot.
    pub fn read(discord: &StandIn, tables: &[Table], earlier: usize) -> Traffic {
        let channels: HashSet<_> = tables.iter().map(|table| table.channel).collect();
        let statuses: HashSet<_> = tables.iter().map(|table| table.status).collect();
        let purpose = |request: &Request| {
            let is_edit = request.method == Method::PATCH && request.message.is_some();
            match request.channel {
                Some(channel) if !channels.contains(&channel) => Purpose::Dm,
                _ if request.is_post() => Purpose::Post,
                _ if !is_edit => Purpose::Other,
                _ if request.message.is_some_and(|it| statuses.contains(&it)) => {
                    Purpose::StatusEdit
                }
                _ => Purpose::PanelEdit,
            }
        };
        let requests = discord.requests(Scope::Everything).into_iter().skip(earlier);
        Traffic(requests.filter(Request::counts_globally).map(|it| (purpose(&it), it)).collect())
    }

    pub fn report(&self, actions: u64, report: &mut Report) {
        let each = |requests: usize| requests as f64 / actions as f64;
        report.section("requests_an_action");
        report.judge("all", each(self.0.len()), Target::AtMost(MOST_AN_ACTION));
        for (name, purpose) in [
            ("posts", Purpose::Post),
            ("dms", Purpose::Dm),
            ("panel_edits", Purpose::PanelEdit),
            ("status_edits", Purpose::StatusEdit),
            ("others", Purpose::Other),
        ] {
            report.note(name, each(self.0.iter().filter(|it| it.0 == purpose).count()));
        }
    }

    /// An action's news is the posts that it made when it was recorded, or else its panel's edit.
    pub fn announcements(
        &self,
        discord: &StandIn,
        tables: &[Table],
        answered: &[Answered],
        clock: Clock,
    ) -> Announcements {
        let mut written = HashMap::<ChannelId, Vec<_>>::new();
        for (purpose, request) in &self.0 {
            if let Some((channel, message)) = request.channel.zip(request.message) {
                written.entry(channel).or_default().push((
                    *purpose,
                    clock.read(request.at),
                    message,
                ));
            }
        }
        let mut found = Announcements::default();
        for action in answered {
            let Some(news) = action.news.filter(|it| it.posts > 0 || it.edits_panel) else {
                continue;
            };
            let wanted = if news.posts > 0 { Purpose::Post } else { Purpose::PanelEdit };
            // Each write is used once, so a backlog can't pass for a later action's news.
            let writes = written.entry(tables[action.game].channel).or_default();
            let own = writes.extract_if(.., |it| it.0 == wanted && it.1 >= action.sent);
            let own: Vec<_> = own.take(news.posts.max(1)).collect();
            let mut messages = own.iter().filter_map(|it| discord.message(it.2));
            let has_picture = messages.any(|message| !message.attachments.is_empty());
            match own.get(news.posts.max(1) - 1).filter(|_| has_picture || !news.has_picture) {
                None => found.missing += 1,
                Some((_, at, _)) => {
                    found.all.push(at - action.due);
                    found.with_picture.extend(news.has_picture.then_some(at - action.due));
                }
            }
        }
        found
    }
}
