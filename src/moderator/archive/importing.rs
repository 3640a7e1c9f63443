//! Storing a vetted export: under this host's id, in its channel, and on its clock.

use super::file::{Export, Unsent};
use super::{Refusal, Vetted};
use crate::moderator::clock::StopKind;
use crate::moderator::desk::Desk;
use crate::moderator::journal::{JournalEntry, Note};
use crate::moderator::message::channel_link;
use crate::moderator::service::own_time;
use crate::moderator::sitting::{Loaded, Sitting};
use crate::moderator::{Button, Fault, Letter, Row, Settings, words};
use crate::say;
use crate::store::{
    Admission, Arrival, Change, ChannelId, GameId, Identity, ServerId, Status, Store, Summary,
    Target, Time,
};
use crate::text::Lang;

/// Where a game goes, if not where it was.
#[derive(Clone, Copy, Default)]
pub struct Destination {
    pub channel: Option<ChannelId>,
    pub server: Option<ServerId>,
    /// It takes the place of a running copy of itself.
    pub replaces: bool,
}

pub struct Imported {
    pub summary: Summary,
    /// The id that it had in the file.
    pub was: GameId,
}

pub async fn import(
    store: &Store,
    settings: &Settings,
    Vetted { export, title, game, annals }: Vetted,
    to: Destination,
) -> Result<Imported, Refusal> {
    let Export { id: was, status, channel, actions, clock, chance, desk, letters, .. } = export;
    let (now, downtime) = own_time(store).await?;
    let summary = Summary { id: was, game: export.game, channel, status, actions };
    let mut sitting = Sitting::new(summary, title, desk, now, settings);
    let headings = <Lang as strum::VariantArray>::VARIANTS.iter();
    let old = Address { channel, headings: headings.map(|&l| (l, sitting.heading(l))).collect() };
    sitting.downtime = downtime;
    sitting.desk.shift_clocks(clock, now);
    let end = JournalEntry { notes: vec![Note::Abandoned(None)], ..JournalEntry::default() };
    let replaces =
        to.replaces.then(|| serde_json::to_string(&end)).transpose().map_err(Fault::from)?;
    sitting.go_to(to);
    let identity = match chance.zip(annals.journal.first()) {
        Some((luck, &(at, _))) => {
            let is_abandoned = status == Status::Abandoned;
            Identity::Started { at, seed: luck.seed.reveal(), is_abandoned }
        }
        None => {
            Identity::Lobby { desk: serde_json::to_string(&sitting.desk).map_err(Fault::from)? }
        }
    };
    let summary = sitting.summary.clone();
    let (channel, server) = (summary.channel, sitting.desk.server);
    let arrival = Arrival { id: was, channel, server, identity, replaces, annals };
    let settle = |id| {
        sitting.summary.id = id;
        // A live game posts its open panels anew, and another bot can't edit the closed ones.
        let letters = letters.into_iter().filter(|unsent| unsent.letter.panel.is_none());
        letters.for_each(|unsent| sitting.readdress(unsent, &old));
        Loaded { sitting, game }.settle_in()
    };
    match store.admit(arrival, settle).await? {
        Admission::Admitted(id) => Ok(Imported { summary: Summary { id, ..summary }, was }),
        Admission::AlreadyHere(twin) => Err(Refusal::AlreadyHere(twin)),
        Admission::ChannelHas(live) => Err(Refusal::ChannelTaken(channel, live)),
    }
}

/// How the unsent letters name the game.
struct Address {
    channel: ChannelId,
    headings: Vec<(Lang, String)>,
}

impl Desk {
    /// Every timer has as long to run from `now` as it had from `then`.
    fn shift_clocks(&mut self, then: Time, now: Time) {
        let mut times: Vec<&mut Time> =
            self.talks_end.iter_mut().chain(&mut self.think_at).collect();
        times.extend(self.motion.iter_mut().map(|motion| &mut motion.put_at));
        if let Some(stop) = &mut self.stop {
            times.push(&mut stop.since);
            if let StopKind::Held { until, .. } = &mut stop.kind {
                times.push(until);
            }
        }
        for player in &mut self.players {
            times.extend(&mut player.decline_at);
            if let Some(wait) = &mut player.wait {
                times.extend([&mut wait.since, &mut wait.remind_at, &mut wait.not_before]);
                times.extend(&mut wait.deadline);
            }
        }
        for time in times {
            time.0 = time.after(now.0).0.saturating_sub(then.0);
        }
    }
}

impl Sitting {
    fn go_to(&mut self, Destination { channel, server, .. }: Destination) {
        if channel.is_some() || server.is_some() {
            let channel = channel.unwrap_or(self.summary.channel);
            (self.summary.channel, self.desk.server) = (channel, server.or(self.desk.server));
            let link = |server| format!("https://discord.com/channels/{server}/{channel}");
            self.desk.link = self.desk.server.map(link);
        }
    }

    fn readdress(&mut self, Unsent { to, mut letter }: Unsent, old: &Address) {
        let (id, channel) = (self.summary.id, self.summary.channel);
        for message in letter.messages_mut() {
            for (lang, heading) in &old.headings {
                message.text = message.text.replace(heading, &self.heading(*lang));
            }
            message.text = message.text.replace(&channel_link(old.channel), &channel_link(channel));
            for row in &mut message.rows {
                match row {
                    Row::Menu { options, .. } => options.iter_mut().for_each(|it| it.click.0 = id),
                    Row::Buttons(buttons) => buttons.iter_mut().for_each(|button| match button {
                        Button::Click { click, .. } => click.0 = id,
                        Button::Link { url, .. } => {
                            self.desk.link.iter().for_each(|link| url.clone_from(link));
                        }
                    }),
                }
            }
        }
        // Longer ids can take a full message over the limit.
        let Letter { message, .. } = &mut letter;
        let mut parts = std::mem::take(message).parts();
        *message = parts.pop().unwrap_or_default();
        let letters = parts.into_iter().map(Letter::from).chain([letter]);
        let target = to.map_or(Target::Channel(channel), Target::User);
        self.effects.letters.extend(letters.map(|letter| (target, letter)));
    }
}

impl Loaded {
    fn settle_in(mut self) -> Result<Change, Fault> {
        let status = self.sitting.summary.status;
        if let Some(mut table) = self.table().filter(|_| status == Status::Running) {
            // Today's rules may offer other verbs than the exporter's. The ticket stays as it is.
            table.sitting.desk.ticket.0 -= 1;
            table.reopen_decisions();
        }
        if matches!(status, Status::Lobby | Status::Running) {
            self.arrive(say!(words(self.sitting.desk.lang), "imported"))?;
        }
        self.sitting.effects.seating_changed = true;
        let snapshot = self.game.as_ref().map(|game| game.snapshot()).transpose()?;
        Ok(Change { snapshot, ..self.into_change(None)?.ok_or(Fault::Panicked)? })
    }
}
