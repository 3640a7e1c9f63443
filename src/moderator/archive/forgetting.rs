//! Removing a person from every game, while the games go on without them.

use super::erasing::Eraser;
use crate::moderator::desk::{Desk, Player};
use crate::moderator::motions::{Motion, Subject};
use crate::moderator::service::own_time;
use crate::moderator::sitting::{Loaded, Sitting, Table};
use crate::moderator::{Caller, Fault, Letter, Settings, words};
use crate::say;
use crate::store::{GameId, Status, Store, StoreError, UserId};
use crate::text::markup;

#[derive(Debug, Default, PartialEq)]
pub struct Forgotten {
    /// Running games that have a vacant seat now.
    pub vacated: Vec<GameId>,
    pub lobbies_left: Vec<GameId>,
    /// The other games that named them.
    pub erased: Vec<GameId>,
    /// Games that may name them, but can't be read and so were left as they are.
    pub unreadable: Vec<GameId>,
    /// Unsent letters to them.
    pub letters: u64,
    pub had_settings: bool,
}

/// No bot may be running on the store, as it could be about to send or store their name.
pub async fn forget(store: &Store, settings: &Settings, user: UserId) -> Result<Forgotten, Fault> {
    let (now, downtime) = own_time(store).await?;
    let (mut forgotten, mut changes, mut letters) = (Forgotten::default(), Vec::new(), Vec::new());
    for id in store.games_naming(user).await? {
        let record = match store.load(id).await {
            Err(StoreError::Damaged(_)) => None,
            loaded => loaded?,
        };
        let read = |record| Some((Loaded::read(&record, now, settings).ok()?, record));
        let Some((mut loaded, record)) = record.and_then(read) else {
            forgotten.unreadable.push(id);
            continue;
        };
        loaded.sitting.downtime = downtime;
        let had_seat = loaded.sitting.seat_of(user).is_some();
        let as_it_was = serde_json::to_string(&loaded.sitting.desk)?;
        let (eraser, letters_before) = (loaded.forget(user), letters.len());
        for (id, letter) in store.letters_of(id).await? {
            let Ok(before) = serde_json::from_str::<Letter>(&letter) else {
                letters.push((id, None));
                continue;
            };
            let mut erased = before.clone();
            eraser.letter(&mut erased);
            if erased != before {
                letters.push((id, Some(serde_json::to_string(&erased)?)));
            }
        }
        let change = loaded.into_change(None)?.filter(|change| change.desk != as_it_was);
        match record.summary.status {
            Status::Running if had_seat => forgotten.vacated.push(id),
            Status::Lobby if had_seat => forgotten.lobbies_left.push(id),
            _ if change.is_some() || letters.len() > letters_before => forgotten.erased.push(id),
            _ => {}
        }
        changes.extend(change);
    }
    (forgotten.letters, forgotten.had_settings) = store.forget(user, changes, letters).await?;
    Ok(forgotten)
}

impl Player {
    /// A vacant seat keeps the name of its last holder.
    fn is_named_after(&self, user: UserId) -> bool {
        self.user == Some(user) || self.vacant && self.former.last() == Some(&user)
    }
}

impl Desk {
    pub(super) fn has_seated(&self, user: UserId) -> bool {
        self.players.iter().any(|it| it.user == Some(user) || it.former.contains(&user))
    }
}

impl Sitting {
    /// For a name that is said in the channel, and that no seat is going to keep.
    pub fn note_name(&mut self, user: UserId, name: &str) {
        self.desk.named.insert((user, name.into()));
    }

    /// The caller's name for a message in the channel. They may have no seat, or another name there.
    pub fn name_aloud(&mut self, caller: &Caller) -> String {
        self.note_name(caller.user, &caller.name);
        markup::escape(&caller.name)
    }
}

impl Motion {
    fn newcomer(&self, user: UserId) -> Option<&String> {
        match &self.subject {
            Subject::Replace { by: crate::moderator::Successor::Person(by), .. }
                if by.user == user =>
            {
                Some(&by.name)
            }
            _ => None,
        }
    }
}

impl Loaded {
    /// Returns what erases them from the letters that were queued before.
    fn forget(&mut self, user: UserId) -> Eraser {
        let (seat, status) = (self.sitting.seat_of(user), self.sitting.summary.status);
        let desk = &mut self.sitting.desk;
        let stand_in = say!(words(desk.lang), "forgotten-name");
        let noted = desk.named.iter().filter(|(named, _)| *named == user);
        let mut names: Vec<String> = noted.map(|(_, name)| name.clone()).collect();
        names.extend(desk.motion.iter().filter_map(|motion| motion.newcomer(user)).cloned());
        let mut others = Vec::new();
        for player in &mut desk.players {
            match player.is_named_after(user) {
                true => names.push(std::mem::replace(&mut player.name, stand_in.clone())),
                false => others.push(player.name.clone()),
            }
        }
        let is_renamed = !names.is_empty();
        let eraser = Eraser::new(user, names, &others, stand_in);
        if desk.host == user {
            let mut seated = desk.players.iter().filter_map(|player| player.user);
            desk.host = seated.find(|&other| other != user).unwrap_or_default();
        }
        match (self.table(), seat) {
            (Some(mut table), _) if status == Status::Running => {
                table.go_on_without(user, is_renamed)
            }
            (None, Some(seat)) if status == Status::Lobby => self.sitting.unseat(seat),
            (None, Some(seat)) => drop(self.sitting.desk.players.remove(seat.index())),
            (Some(_), Some(seat)) => {
                let player = self.sitting.player_mut(seat);
                (player.user, player.vacant) = (None, true);
            }
            (_, None) => {}
        }
        let Sitting { desk, effects, .. } = &mut self.sitting;
        desk.motion.take_if(|motion| motion.mover == user || motion.newcomer(user).is_some());
        desk.motion.iter_mut().for_each(|motion| eraser.text(&mut motion.text));
        desk.players.iter_mut().for_each(|player| player.former.retain(|&other| other != user));
        desk.named.retain(|(named, _)| *named != user);
        eraser.text(&mut desk.status);
        effects.letters.iter_mut().for_each(|(_, letter)| eraser.letter(letter));
        eraser
    }
}

impl Table<'_> {
    fn go_on_without(&mut self, user: UserId, is_renamed: bool) {
        let desk = &self.sitting.desk;
        if desk.motion.as_ref().is_some_and(|it| it.mover == user || it.newcomer(user).is_some()) {
            self.close_motion(say!(words(desk.lang), "motion-lapsed"));
        }
        if let Some(seat) = self.sitting.seat_of(user) {
            self.resign(seat, true);
        }
        if is_renamed {
            self.update_status();
        }
    }
}
