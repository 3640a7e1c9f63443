//! Opening a lobby, and starting its game.

use super::desk::{Desk, Player};
use super::message::{Response, channel_link};
use super::sitting::{Loaded, Sitting, Table};
use super::{Caller, Fault, Opening, Settings, information, words};
use crate::engine::{Seed, Setup, Skill};
use crate::games::options::{self, Flaw};
use crate::say;
use crate::store::{GameId, Status, Summary, Time};
use crate::text::{Lang, markup};

fn unfit(reason: &str, lang: Lang) -> String {
    say!(words(lang), "options-unfit", reason = markup::escape(reason))
}

impl Opening {
    /// The refusal, if no game can have these options.
    pub(super) fn vet(&self, settings: &Settings, lang: Lang) -> Result<(), String> {
        let (words, game) = (words(lang), self.title.name(lang));
        options::check(self.title, &self.options).map_err(|flaw| match flaw {
            Flaw::Unknown(id) => {
                say!(words, "option-of-other-game", game = game, option = markup::escape(id))
            }
            Flaw::Twice(id) => say!(words, "option-twice", option = id),
            Flaw::TooLong(id) => {
                say!(words, "option-too-long", option = id, most = options::LONGEST_VALUE)
            }
        })?;
        let Some(game_box) = information::likely_box(self.title, settings) else { return Ok(()) };
        game_box.vet(&self.options, None, lang).map_err(|reason| unfit(&reason, lang))
    }
}

impl Loaded {
    pub fn open(
        id: GameId,
        host: &Caller,
        opening: Opening,
        now: Time,
        settings: &Settings,
    ) -> (Loaded, Response) {
        let Opening {
            title,
            channel,
            server,
            pace,
            link,
            lang,
            options,
            seed,
            computers,
            hints,
            host_plays,
        } = opening;
        let desk = Desk {
            host: host.user,
            server,
            pace,
            link,
            lang,
            options,
            seed,
            computers,
            bars_hints: !hints,
            ..Desk::default()
        };
        let summary =
            Summary { id, game: title.id().into(), channel, status: Status::Lobby, actions: 0 };
        let mut sitting = Sitting::new(summary, title, desk, now, settings);
        let opened = say!(words(host.lang), "lobby-opened", channel = channel_link(channel));
        let response = match host_plays {
            true => sitting.seat(host).under(opened).into(),
            false => opened.into(),
        };
        (Loaded { sitting, game: None }, response)
    }

    /// The settings of this game, and its other players, for the next one.
    pub fn rematch(&self, host: &Caller) -> (Opening, Vec<Caller>) {
        let Sitting { title, summary, desk, .. } = &self.sitting;
        let Desk { server, pace, link, lang, options, bars_hints, .. } = desk.clone();
        let computers = desk.players.iter().filter(|it| it.is_computer()).map(|it| it.skill);
        let (title, channel) = (*title, summary.channel);
        let opening = Opening {
            title,
            channel,
            server,
            pace,
            link,
            lang,
            options,
            seed: None,
            computers: computers.collect(),
            hints: !bars_hints,
            host_plays: true,
        };
        let guest = |Player { user, name, lang, .. }: &Player| {
            let user = user.filter(|&user| user != host.user)?;
            Some(Caller { user, name: name.clone(), lang: *lang, manages_server: false })
        };
        (opening, desk.players.iter().filter_map(guest).collect())
    }

    /// With a `filling`, the computer takes every empty seat that the options allow.
    pub fn start(&mut self, caller: &Caller, filling: Option<Skill>) -> Result<Response, Fault> {
        let (sitting, words) = (&mut self.sitting, words(caller.lang));
        if !sitting.is_in_charge(caller) {
            return Ok(say!(words, "only-host-starts", host = sitting.host_name()).into());
        }
        let (least, most) = sitting.title.players().into_inner();
        let seats = if filling.is_some() { most } else { sitting.seats_taken() };
        if seats < least {
            let too_few = say!(words, "too-few-players", least = least, seated = seats);
            return Ok(sitting.offer_to_fill(too_few, caller.lang).into());
        }
        let game_box = match sitting.title.open_box(sitting.settings.components_dir.as_deref()) {
            Ok(game_box) => game_box,
            Err(error) => {
                tracing::error!(%error, "a game can't start");
                return Ok(say!(words, "components-broken").into());
            }
        };
        let vet = |seats| game_box.vet(&sitting.desk.options, Some(seats), caller.lang);
        let fewest = sitting.seats_taken().max(least);
        let seats = (fewest..=seats).rfind(|&seats| vet(seats).is_ok()).unwrap_or(seats);
        if let Err(reason) = vet(seats) {
            return Ok(unfit(&reason, caller.lang).into());
        }
        sitting.seat_computers(seats, filling);
        let desk = &mut sitting.desk;
        for player in desk.players.iter_mut().filter(|player| !player.ranking.is_empty()) {
            let order = (player.next_number(), sitting.title.ranking_order(&player.ranking)?);
            player.orders.push(order);
        }
        let seed = desk.seed.map_or_else(Seed::unpredictable, Seed::from_number);
        let game =
            self.game.insert(game_box.start(&Setup { seats, options: desk.options.clone(), seed }));
        sitting.summary.status = Status::Running;
        sitting.effects.checkpoints.push((game.moment(), game.snapshot()?));
        sitting.effects.entry.get_or_insert_default();
        let seat = sitting.seat_of(caller.user);
        let mut table = Table { sitting, game };
        table.proceed(None)?;
        let started = say!(words, "you-started");
        match seat {
            Some(seat) => table.follow_up(seat, started),
            None => Ok(started.into()),
        }
    }
}
