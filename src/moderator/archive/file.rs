//! The export format, and reading a file that nobody vouches for.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::Refusal;
use super::changes::Changes;
use crate::engine::Seed;
use crate::moderator::desk::{Desk, FORMAT, Ticket};
use crate::moderator::journal::JournalEntry;
use crate::moderator::{Fault, Letter};
use crate::store::{ChannelId, GameId, Status, Time, UserId};
use crate::text::markup;

pub const KIND: &str = "mecatol-export";

/// Each limit is many times what the longest game needs, and bounds the memory or time of a check.
pub const LARGEST_FILE: usize = 16 << 20;
const MOST_OBJECTS: usize = 400_000;
const MOST_ENTRIES: usize = 20_000;
const MOST_POSITIONS: usize = 2_000;
const LARGEST_SNAPSHOT: usize = 512 << 10;
/// Each earlier position unfolds to about the size of the snapshot.
const LARGEST_UNFOLDED: usize = 64 << 20;

/// One game, whole. docs/data.md describes each key, and every format stays readable.
#[derive(Serialize, Deserialize)]
pub struct Export {
    pub(super) kind: String,
    pub(super) format: u32,
    pub(super) written_by: String,
    pub(super) checksum: String,
    pub id: GameId,
    pub game: String,
    pub status: Status,
    pub channel: ChannelId,
    pub(super) actions: u64,
    /// The time of the export on the bot's own clock, which the desk's timers run on.
    pub(super) clock: Time,
    pub(super) chance: Option<Luck>,
    pub(super) desk: Desk,
    pub(super) snapshot: Option<Value>,
    pub(super) journal: Vec<Record>,
    pub(super) checkpoints: Vec<Checkpoint>,
    pub(super) points: Vec<Point>,
    pub(super) letters: Vec<Unsent>,
    /// Whether the checksum fitted when the file was read.
    #[serde(skip)]
    pub(super) is_intact: bool,
}

/// All that is needed to check the draws, with no knowledge of the game.
#[derive(Serialize, Deserialize)]
pub struct Luck {
    pub seed: Seed,
    pub hash: String,
    pub draws: usize,
    /// Where the generator stands at the end.
    pub stream: u64,
    pub position: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    /// From 1.
    pub number: usize,
    pub at: Time,
    pub entry: JournalEntry,
}

#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    pub ticket: Ticket,
    pub changes: Changes,
}

#[derive(Serialize, Deserialize)]
pub struct Point {
    pub ticket: Ticket,
    pub is_landmark: bool,
    pub changes: Changes,
}

#[derive(Serialize, Deserialize)]
pub struct Unsent {
    /// `None` is the game's channel.
    pub to: Option<UserId>,
    pub letter: Letter,
}

/// Of the compact JSON with sorted keys, so that laying the file out anew does no harm.
fn checksum(file: &mut Value) -> String {
    file["checksum"] = "".into();
    file.sort_all_objects();
    hex::encode(Sha256::digest(file.to_string()))
}

fn parse(bytes: &[u8]) -> Result<Value, Refusal> {
    const PACKED: [&[u8]; 5] = [b"\x1f\x8b", b"PK", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd"];
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    if PACKED.iter().any(|magic| bytes.starts_with(magic)) {
        return Err(Refusal::Compressed);
    }
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(Refusal::Foreign);
    }
    let objects = || bytes.iter().filter(|byte| matches!(byte, b'{' | b'[')).count();
    if bytes.len() > LARGEST_FILE || objects() > MOST_OBJECTS {
        return Err(Refusal::TooLarge);
    }
    serde_json::from_slice(bytes).map_err(|error| match error {
        _ if error.is_eof() => Refusal::Truncated,
        _ if error.to_string().starts_with("recursion limit") => Refusal::TooDeep,
        _ => Refusal::Damaged(format!("line {}, column {}", error.line(), error.column())),
    })
}

impl Export {
    pub fn read(bytes: &[u8]) -> Result<Export, Refusal> {
        let mut file = parse(bytes)?;
        if file["kind"] != KIND {
            return Err(Refusal::Foreign);
        }
        match file["format"].as_u64() {
            None | Some(0) => return Err(Refusal::Damaged("`format`".into())),
            Some(format) if format > FORMAT.into() => return Err(Refusal::Newer(format)),
            Some(_) => {}
        }
        let is_intact = file["checksum"].take() == checksum(&mut file);
        // serde's own message would quote the value, which may be a secret.
        let export: Export = serde_path_to_error::deserialize(file).map_err(|error| {
            Refusal::Damaged(match error.path().to_string().as_str() {
                "." => "its top level, where a key is missing".into(),
                path => format!("`{}`", markup::shorten(&markup::visible(path), 100)),
            })
        })?;
        let snapshot = export.snapshot.as_ref().map_or(0, |snapshot| snapshot.to_string().len());
        let positions = export.checkpoints.len() + export.points.len();
        if export.journal.len() > MOST_ENTRIES
            || positions > MOST_POSITIONS
            || snapshot > LARGEST_SNAPSHOT
            || snapshot * positions > LARGEST_UNFOLDED
        {
            return Err(Refusal::TooLarge);
        }
        Ok(Export { is_intact, ..export })
    }

    pub fn write(&mut self) -> Result<Vec<u8>, Fault> {
        self.checksum = checksum(&mut serde_json::to_value(&*self)?);
        let mut bytes = serde_json::to_vec(self)?;
        bytes.push(b'\n');
        Ok(bytes)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Finished | Status::Abandoned)
    }

    pub fn has_started(&self) -> bool {
        self.snapshot.is_some()
    }
}
