//! The players, and the letters that mark their pieces.

use super::colours::{self, NIGHT};
use super::silhouettes::mirrored;
use crate::engine::Seat;
use crate::picture::{Area, Block, Canvas, Colour, Point, Shape, Style, point};
use crate::text::markup;

/// In an alt text.
const LONGEST_NAME: usize = 16;

pub struct Roster<'a> {
    names: &'a [String],
    /// By seat: the faction's name, and its letter.
    sides: Vec<(String, char)>,
}

impl<'a> Roster<'a> {
    /// `factions` are by seat. One who has none yet is called by `numbered`, from 1.
    pub fn new(
        names: &'a [String],
        factions: Vec<Option<String>>,
        numbered: impl Fn(u8) -> String,
    ) -> Roster<'a> {
        let letters = letters(&factions);
        let called = factions.into_iter().zip(1..).map(|(it, n)| it.unwrap_or_else(|| numbered(n)));
        Roster { names, sides: called.zip(letters).collect() }
    }

    /// With those who have been eliminated.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.sides.len() as u8)
    }

    /// What marks the player's pieces, for those who can't tell the colours apart.
    pub fn letter(&self, seat: Seat) -> char {
        self.sides.get(seat.index()).map_or('?', |(_, letter)| *letter)
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).map_or("", String::as_str)
    }

    /// The faction, or the seat while it has none.
    pub fn who(&self, seat: Seat) -> String {
        self.sides.get(seat.index()).map(|(who, _)| who.clone()).unwrap_or_default()
    }

    /// For an alt text: Sol (Ada).
    pub fn introduced(&self, seat: Seat) -> String {
        let name = markup::shorten(&markup::visible(self.name(seat)), LONGEST_NAME);
        if name.is_empty() { self.who(seat) } else { format!("{} ({name})", self.who(seat)) }
    }

    /// A player's letter on their colour.
    pub fn badge(&self, seat: Seat) -> Block {
        self.initial(seat, NIGHT).on(colours::of(seat), 8.0)
    }

    /// The same the other way round, for where the ground has the player's colour.
    pub fn dark_badge(&self, seat: Seat) -> Block {
        self.initial(seat, colours::of(seat)).on(NIGHT, 8.0)
    }

    /// Their command token.
    pub fn token(&self, seat: Seat) -> Block {
        self.emblem(seat, point(48.0, 42.0), &[(4, -21), (24, 15), (21, 21)])
    }

    /// What marks their home system.
    pub fn house(&self, seat: Seat) -> Block {
        self.emblem(seat, point(44.0, 42.0), &[(0, -21), (22, -3), (16, -3), (16, 20)])
    }

    /// Their letter on a shape in their colour, given by its right half.
    fn emblem(&self, seat: Seat, size: Point, half: &'static [(i8, i8)]) -> Block {
        let letter = self.letter(seat).to_string();
        Block::new(size.x, size.y, move |canvas| {
            canvas.fill(&mirrored(half), colours::of(seat));
            let area = Area::around(point(0.0, 6.0), 23.0, 28.0);
            canvas.text(&letter, area, Style::bold(27.0, NIGHT));
        })
    }

    fn initial(&self, seat: Seat, ink: Colour) -> Block {
        let letter = self.letter(seat).to_string();
        Block::new(34.0, 36.0, move |canvas| {
            canvas.text(&letter, Area::around(Point::ORIGIN, 28.0, 36.0), Style::bold(30.0, ink));
        })
    }

    /// A place for each player, so that rows of these line up. It has a dot or their badge.
    pub fn tally(&self, is_in: impl Fn(Seat) -> bool) -> Block {
        let dot = |it: &mut Canvas| it.fill(&Shape::circle(Point::ORIGIN, 4.0), colours::SLATE);
        let place = |seat| if is_in(seat) { self.badge(seat) } else { Block::new(34.0, 36.0, dot) };
        Block::row(self.seats().map(place), 4.0)
    }
}

/// A faction's initial. If that is taken, the first free letter of its name, or the seat's number.
fn letters(factions: &[Option<String>]) -> Vec<char> {
    let mut letters = vec![None; factions.len()];
    for reach in [1, usize::MAX] {
        for (seat, name) in factions.iter().enumerate() {
            let own = name.iter().flat_map(|name| name.chars()).filter(|it| it.is_alphabetic());
            let mut own = own.take(reach).map(|letter| Some(letter.to_ascii_uppercase()));
            letters[seat] = letters[seat].or(own.find(|it| !letters.contains(it)).flatten());
        }
    }
    letters.into_iter().zip('1'..).map(|(letter, number)| letter.unwrap_or(number)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_two_players_share_a_letter_and_an_initial_goes_first() {
        let names = [Some("Sol"), Some("Saar"), Some("Arborec"), None, Some("Sardakk")];
        assert_eq!(
            super::letters(&names.map(|it| it.map(String::from))),
            ['S', 'R', 'A', '4', 'D']
        );
    }
}
