//! The spaces and the lines between them.

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};
use smol_str::SmolStr;
use toml::Spanned;

use super::Space;
use crate::games::component_file::{ComponentFile, Marks, Mistake, Place};
use crate::games::rex::amounts::Sector;
use crate::text::Localised;

/// Something for each space, which needs no allocation on a board of the usual size.
pub type PerSpace<T> = SmallVec<[T; 32]>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub spaces: Vec<SpaceInfo>,
    /// For each space, those one line away.
    pub(super) neighbours: Vec<Vec<Space>>,
    pub council: Space,
    /// Closed with three or four players (FEW-5).
    pub demolished: Space,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpaceInfo {
    pub id: SmolStr,
    pub name: Localised,
    pub sector: Option<Sector>,
    pub icons: Vec<Icon>,
    pub x: u16,
    pub y: u16,
    pub marks: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Icon {
    Council,
    Stronghold,
    Spaceport,
    Shielded,
    Influence,
}

impl SpaceInfo {
    pub fn has(&self, icon: Icon) -> bool {
        self.icons.contains(&icon)
    }
}

impl Board {
    pub fn neighbours(&self, space: Space) -> &[Space] {
        &self.neighbours[space.index()]
    }

    /// For each space, the fewest lines from `origin` by way of `open` spaces only.
    pub fn distances(&self, origin: Space, open: impl Fn(Space) -> bool) -> PerSpace<Option<u8>> {
        let mut distances: PerSpace<_> = smallvec![None; self.spaces.len()];
        distances[origin.index()] = Some(0);
        let (mut queue, mut done): (PerSpace<_>, _) = (smallvec![(origin, 0)], 0);
        while let Some(&(space, distance)) = queue.get(done) {
            done += 1;
            for &next in self.neighbours(space) {
                if distances[next.index()].is_none() && open(next) {
                    distances[next.index()] = Some(distance + 1);
                    queue.push((next, distance + 1));
                }
            }
        }
        distances
    }

    pub(super) fn find(&self, id: &str, place: Place) -> Result<Space, Mistake> {
        find(&self.spaces, id, place)
    }
}

fn find(spaces: &[SpaceInfo], id: &str, place: Place) -> Result<Space, Mistake> {
    let found = (0..).map(Space).zip(spaces).find(|(_, info)| info.id == id);
    let unknown = || place.mistake(id, format_args!("no space has the id `{id}`"));
    found.map(|(space, _)| space).ok_or_else(unknown)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardFile {
    demolished: Spanned<SmolStr>,
    lines: Vec<Spanned<Vec<SmolStr>>>,
    marks: Marks,
    space: Vec<Spanned<SpaceInfo>>,
}

pub(super) fn read(file: ComponentFile, ids: &mut Vec<SmolStr>) -> Result<Board, Mistake> {
    let BoardFile { demolished, lines, marks, space } = file.parse()?;
    file.top().marks(&marks, &["demolished", "lines"])?;
    file.top().count("spaces", space.len(), 10..=40)?;
    let (places, spaces): (Vec<Place>, Vec<SpaceInfo>) = file.entries(space).unzip();
    for (number, (&place, space)) in places.iter().zip(&spaces).enumerate() {
        check_space(place, space, &spaces[..number], ids)?;
    }
    let with = |icon| (0..).map(Space).zip(&spaces).filter(move |(_, info)| info.has(icon));
    file.top().count("strongholds", with(Icon::Stronghold).count(), 5..=5)?;
    file.top().count("spaces with the council icon", with(Icon::Council).count(), 1..=1)?;
    let council = with(Icon::Council).map(|(space, _)| space).next().unwrap_or(Space(0));

    let mut neighbours = vec![Vec::new(); spaces.len()];
    for (place, ends) in file.entries(lines) {
        let [a, b] = &ends[..] else { return Err(place.mistake("", "a line names two spaces")) };
        let (a, b) = (find(&spaces, a, place)?, find(&spaces, b, place)?);
        place.require(a != b, "", "a line joins two different spaces")?;
        place.require(!neighbours[a.index()].contains(&b), "", "this line is listed twice")?;
        neighbours[a.index()].push(b);
        neighbours[b.index()].push(a);
    }

    let (place, demolished) = file.entry(demolished);
    let demolished = find(&spaces, &demolished, place)?;
    place.require(demolished != council, "", "the Council can't be the demolished space")?;
    let board = Board { spaces, neighbours, council, demolished, marks };
    let distances = board.distances(council, |_| true);
    for ((place, space), distance) in places.iter().zip(&board.spaces).zip(distances) {
        let cause = format_args!("no lines lead from the Council to `{}`", space.id);
        place.require(distance.is_some(), "id", cause)?;
    }
    Ok(board)
}

fn check_space(
    place: Place,
    space: &SpaceInfo,
    earlier: &[SpaceInfo],
    ids: &mut Vec<SmolStr>,
) -> Result<(), Mistake> {
    const ROOM: f32 = 100.0;
    const MARKED: [&str; 8] = [
        "name",
        "name_de",
        "sector",
        "council",
        "stronghold",
        "spaceport",
        "shielded",
        "influence",
    ];
    place.new_id(&space.id, ids)?;
    place.name(&space.name)?;
    place.marks(&space.marks, &MARKED)?;
    place.within("x", space.x, 0..=1000)?;
    place.within("y", space.y, 0..=1000)?;
    match (space.sector, space.has(Icon::Council)) {
        (Some(sector), false) => place.within("sector", sector.0, 1..=Sector::COUNT)?,
        (None, true) => {
            place.require(space.icons.len() == 1, "icons", "the Council has one icon")?
        }
        _ => return Err(place.mistake("id", "every space but the Council lies in a sector")),
    }
    earlier.iter().try_for_each(|other| {
        let apart = f32::from(space.x.abs_diff(other.x)).hypot(space.y.abs_diff(other.y).into());
        let (id, other) = (&space.id, &other.id);
        let cause = format_args!("`{id}` would cover `{other}`: put them at least {ROOM} apart");
        place.require(apart >= ROOM, "x", cause)
    })
}
