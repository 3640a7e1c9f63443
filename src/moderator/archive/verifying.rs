//! Whether a game's chance was fair, and apart from that whether it replays.

use serde::Serialize;

use super::file::{Export, Luck};
use super::replay::Replay;
use super::{Refusal, fairness, warily};
use crate::engine::Fall;
use crate::games::{self, Match};
use crate::store::{GameId, Status};

/// Its keys are those of `mecatol verify --json`.
#[derive(Debug, Serialize)]
pub struct Verdict {
    pub id: GameId,
    pub game: String,
    pub status: Status,
    pub seed: String,
    /// Worked out from the seed.
    pub hash: String,
    /// `None` if no hash from the channel was given.
    pub hash_matches: Option<bool>,
    pub shuffles: usize,
    pub rolls: usize,
    /// How often the game went back, by an undo or a vote.
    pub rewinds: usize,
    /// How many of those dealt the unseen cards afresh.
    pub redeals: usize,
    pub fair: bool,
    pub unfair_because: Option<String>,
    pub replays: bool,
    pub replay_fails_because: Option<String>,
    /// Whether the file's checksum fits.
    pub unchanged: bool,
}

/// `posted` is the hash that the players saw at the start.
pub fn verify(export: &Export, posted: Option<&str>) -> Result<Verdict, Refusal> {
    if !export.is_over() {
        return Err(Refusal::Unfinished);
    }
    let luck = match &export.chance {
        None if !export.has_started() && export.journal.is_empty() => Err(Refusal::NeverStarted),
        luck => luck.as_ref().ok_or(Refusal::Damaged("`chance`".into())),
    }?;
    let hash = luck.seed.fingerprint();
    let hash_matches = posted.map(|posted| posted.eq_ignore_ascii_case(&hash));
    let title = games::title(&export.game).zip(export.snapshot.as_ref());
    let latest = title.and_then(|(title, snapshot)| title.load(&snapshot.to_string()).ok());
    let unfair_because = match hash_matches {
        Some(false) => Some("the seed doesn't have the hash that was posted".into()),
        _ => fairness::check(export, luck).err(),
    };
    let unfair_because = unfair_because.or_else(|| disagreement(export, luck, latest.as_deref()?));
    let replay_fails_because = match latest {
        None => Some("this version can't read the game's last position".into()),
        Some(latest) => {
            match warily(|| latest.inspect().and_then(|()| latest.inspect_components())) {
                Ok(()) => Replay::of(export, &*latest).failure,
                Err(why) => Some(format!("in the last position, this doesn't hold: {why}")),
            }
        }
    };
    let entries = || export.journal.iter().map(|record| &record.entry);
    let draws = || entries().flat_map(|entry| &entry.happened.draws);
    let shuffles = draws().filter(|draw| matches!(draw.fall, Fall::Order(_))).count();
    Ok(Verdict {
        id: export.id,
        game: export.game.clone(),
        status: export.status,
        seed: luck.seed.reveal(),
        hash,
        hash_matches,
        shuffles,
        rolls: draws().count() - shuffles,
        rewinds: entries().filter(|entry| entry.goes_back()).count(),
        redeals: entries().filter(|entry| entry.is_redealt()).count(),
        fair: unfair_because.is_none(),
        unfair_because,
        replays: replay_fails_because.is_none(),
        replay_fails_because,
        unchanged: export.is_intact,
    })
}

/// Where the file's account of the game's end differs from its latest position.
pub fn disagreement(export: &Export, luck: &Luck, latest: &dyn Match) -> Option<String> {
    let chance = latest.chance();
    if chance.seed() != luck.seed || chance.place() != (luck.stream, luck.position) {
        return Some("the last position has another seed or other draws than the journal".into());
    }
    (latest.outcome().is_some() != (export.status == Status::Finished))
        .then(|| "the last position doesn't fit the game's status".into())
}
