//! Earlier positions, stored small.
//!
//! Most of a snapshot is its components, which open it and never change. So what it shares with
//! the start of the game's first checkpoint is left out, and the rest is gzipped. The length that
//! was left out is in gzip's extra field. A position without that field is whole.

use std::io::{self, Read};

use flate2::read::GzDecoder;
use flate2::{Compression, GzBuilder};
use sqlx::SqliteExecutor;

use super::{GameId, StoreError, Stored};

/// Opens the extra field: a subfield's two letters, and its length.
const SHARED: &[u8] = b"Sh\x08\x00";

fn damaged(cause: impl std::fmt::Display) -> StoreError {
    StoreError::Damaged(format!("an earlier position: {cause}"))
}

/// Packs and unpacks one game's positions.
#[derive(Default)]
pub(super) struct Packer {
    /// The first checkpoint, once there is one. It is stored whole, and never removed.
    first: Option<String>,
}

impl Packer {
    pub async fn of(database: impl SqliteExecutor<'_>, game: GameId) -> Stored<Packer> {
        let query = sqlx::query_scalar(
            "SELECT snapshot FROM checkpoints
             WHERE id = (SELECT min(id) FROM checkpoints WHERE game = ?)",
        );
        let packed = query.bind(game.sql()).fetch_optional(database).await?;
        // If it is damaged the game still goes on, and later positions are stored whole.
        Ok(Packer {
            first: packed.map(|first| Packer::default().unpack(first).unwrap_or_default()),
        })
    }

    fn first(&self) -> &[u8] {
        self.first.as_deref().unwrap_or_default().as_bytes()
    }

    pub fn pack_checkpoint(&mut self, snapshot: String) -> Stored<Vec<u8>> {
        let packed = self.pack(&snapshot);
        self.first.get_or_insert(snapshot);
        packed
    }

    pub fn pack(&self, snapshot: &str) -> Stored<Vec<u8>> {
        let snapshot = snapshot.as_bytes();
        let shared = snapshot.iter().zip(self.first()).take_while(|(a, b)| a == b).count();
        let header = GzBuilder::new().extra([SHARED, &(shared as u64).to_le_bytes()].concat());
        let mut packed = Vec::new();
        let mut rest = header.read(&snapshot[shared..], Compression::default());
        rest.read_to_end(&mut packed).map_err(damaged)?;
        Ok(packed)
    }

    pub fn unpack(&self, packed: Vec<u8>) -> Stored<String> {
        let rest = GzDecoder::new(&packed[..]);
        let shared = match rest.header().and_then(|header| header.extra()) {
            None => Some(&[][..]),
            Some(extra) => (extra.strip_prefix(SHARED).and_then(|length| length.try_into().ok()))
                .and_then(|length| usize::try_from(u64::from_le_bytes(length)).ok())
                .and_then(|length| self.first().get(..length)),
        };
        let shared = shared.ok_or_else(|| damaged("the position that it builds on is lost"))?;
        io::read_to_string(shared.chain(rest)).map_err(damaged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_comes_back_whatever_it_shares_with_the_first() {
        let mut packer = Packer::default();
        let first = packer.pack_checkpoint("Größe 1".into()).unwrap();
        assert_eq!(Packer::default().unpack(first).unwrap(), "Größe 1");
        // `ü` begins with the same byte as `ö`.
        for snapshot in ["", "Gr", "Größe 1", "Größe 12", "Grüße", "other"] {
            let packed = packer.pack_checkpoint(snapshot.into()).unwrap();
            assert_eq!(packer.unpack(packed).unwrap(), snapshot);
        }
        Packer::default().unpack(packer.pack("Größe 2").unwrap()).unwrap_err();
    }
}
