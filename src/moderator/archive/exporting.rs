//! A stored game as an export: whole for its host, and without private matters for its players.

use serde_json::Value;

use super::changes::Changes;
use super::file::{Checkpoint, Export, KIND, Luck, Point, Record, Unsent};
use crate::games;
use crate::moderator::Fault;
use crate::moderator::desk::{Desk, FORMAT, Player, Ticket};
use crate::moderator::message::LARGEST_UPLOAD;
use crate::moderator::service::own_time;
use crate::moderator::sitting::Source;
use crate::store::{GameId, GameRecord, Store, Summary, Target, Time, Whole};

/// `None` if there is no such game.
pub async fn export(store: &Store, game: GameId) -> Result<Option<Export>, Fault> {
    let Some(whole) = store.whole(game).await? else { return Ok(None) };
    let (clock, _) = own_time(store).await?;
    let made = tokio::task::spawn_blocking(move || Export::of(whole, clock));
    made.await.unwrap_or(Err(Fault::Panicked)).map(Some)
}

impl Export {
    fn of(Whole { record, annals, letters }: Whole, clock: Time) -> Result<Export, Fault> {
        let GameRecord { summary, format, desk, snapshot } = record;
        let Summary { id, game, channel, status, actions } = summary;
        let title = games::title(&game).filter(|_| format <= FORMAT);
        let newer = || Fault::Unreadable("a newer version of mecatol has written it".into());
        let (title, desk): (_, Desk) = (title.ok_or_else(newer)?, serde_json::from_str(&desk)?);
        let mut journal = Vec::new();
        for (number, (at, entry)) in (1..).zip(annals.journal) {
            journal.push(Record { number, at, entry: serde_json::from_str(&entry)? });
        }
        let draws = journal.iter().map(|record| record.entry.happened.draws.len()).sum();
        let position = snapshot.as_deref().map(|snapshot| title.load(snapshot)).transpose()?;
        let chance = position.map(|position| {
            let (seed, (stream, position)) = (position.seed(), position.chance().place());
            Luck { seed, hash: seed.fingerprint(), draws, stream, position }
        });
        let snapshot: Option<Value> = snapshot.as_deref().map(serde_json::from_str).transpose()?;
        let changes = |earlier: &str| -> Result<Changes, Fault> {
            let latest = snapshot.as_ref().unwrap_or(&Value::Null);
            Ok(Changes::between(latest, &serde_json::from_str(earlier)?))
        };
        let (mut checkpoints, mut points) = (Vec::new(), Vec::new());
        for (ticket, _, earlier) in annals.checkpoints {
            checkpoints.push(Checkpoint { ticket: Ticket(ticket), changes: changes(&earlier)? });
        }
        for (ticket, is_landmark, earlier) in annals.points {
            points.push(Point { ticket: Ticket(ticket), is_landmark, changes: changes(&earlier)? });
        }
        // A letter that can't be read would not be delivered here either.
        let unsent = |(target, letter): (Target, String)| {
            let to = match target {
                Target::Channel(_) => None,
                Target::User(user) if desk.has_seated(user) => Some(user),
                Target::User(_) => return None,
            };
            Some(Unsent { to, letter: serde_json::from_str(&letter).ok()? })
        };
        Ok(Export {
            kind: KIND.into(),
            format: FORMAT,
            written_by: env!("CARGO_PKG_VERSION").into(),
            checksum: String::new(),
            id,
            game,
            status,
            channel,
            actions,
            clock,
            chance,
            letters: letters.into_iter().filter_map(unsent).collect(),
            desk,
            snapshot,
            journal,
            checkpoints,
            points,
            is_intact: true,
        })
    }
}

/// The file of a game that is over, for anyone in its channel. It shows all cards, but not how
/// people play: their orders, drafts and ways of reacting would matter in the next game.
/// `None` if it is too large to upload even without the earlier boards.
pub fn for_players(mut export: Export) -> Result<Option<Vec<u8>>, Fault> {
    (export.letters, export.points) = Default::default();
    let desk = &mut export.desk;
    (desk.undoable, desk.motion, desk.named) = Default::default();
    for player in &mut desk.players {
        let Player { user, vacant, former, name, lang, record, .. } = std::mem::take(player);
        *player = Player { user, vacant, former, name, lang, record, ..Player::default() };
    }
    for (_, source, _) in export.journal.iter_mut().flat_map(|record| &mut record.entry.answers) {
        if matches!(source, Source::Order | Source::Reaction | Source::Timer) {
            *source = Source::Person;
        }
    }
    let mut file = export.write()?;
    if file.len() > LARGEST_UPLOAD {
        export.checkpoints.clear();
        file = export.write()?;
    }
    Ok(Some(file).filter(|file| file.len() <= LARGEST_UPLOAD))
}
