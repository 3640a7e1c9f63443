//! The impls that read the same in every hex game, because each names its parts alike. The macros
//! use the types of the module that calls them.

/// `Catalogue` for `Components`, which has `tiles` and `planets`.
macro_rules! catalogued {
    () => {
        impl Catalogue for Components {
            fn tile_count(&self) -> usize {
                self.tiles.len()
            }

            fn planet_count(&self) -> usize {
                self.planets.len()
            }

            fn planets_on(&self, tile: Tile) -> Set<Planet> {
                self[tile].planets
            }

            fn tile_of(&self, planet: Planet) -> Tile {
                self[planet].tile
            }

            fn planet_name(&self, planet: Planet) -> &str {
                &self[planet].name
            }
        }

        impl std::ops::Index<Tile> for Components {
            type Output = TileInfo;

            fn index(&self, tile: Tile) -> &TileInfo {
                &self.tiles[usize::from(tile.0) - 1]
            }
        }

        impl std::ops::Index<Planet> for Components {
            type Output = PlanetInfo;

            fn index(&self, planet: Planet) -> &PlanetInfo {
                &self.planets[usize::from(planet.0)]
            }
        }
    };
}

/// `Occupied` for `System`, which has `tile` and `forces`. `Board` for `Table`, which has
/// `components`, `systems` and `players`, and is indexed by position and by seat.
macro_rules! tabled {
    () => {
        impl Occupied for System {
            type Force = Force;

            fn tile(&self) -> Option<Tile> {
                self.tile
            }

            fn forces(&self) -> &[(Force, u8)] {
                &self.forces
            }

            fn forces_mut(&mut self) -> &mut Vec<(Force, u8)> {
                &mut self.forces
            }
        }

        impl Board for Table {
            type Force = Force;
            type System = System;

            fn catalogue(&self) -> &impl Catalogue {
                &*self.components
            }

            fn systems(&self) -> &[System] {
                &self.systems
            }

            fn holdings(&self) -> impl Iterator<Item = Set<Planet>> {
                self.players.iter().map(|player| player.planets)
            }
        }

        impl Table {
            pub fn tile(&self, at: Position) -> Option<&TileInfo> {
                self.tile_at(at).map(|tile| &self.components[tile])
            }

            pub fn seat_count(&self) -> u8 {
                $crate::games::galaxy::stock::size(&self.players)
            }

            pub fn empire(&self, seat: Seat) -> Empire<'_> {
                Empire { table: self, seat }
            }
        }

        tabled!(systems: Position => System);
        tabled!(players: Seat => Player);
    };
    ($list:ident: $key:ty => $item:ty) => {
        impl std::ops::Index<$key> for Table {
            type Output = $item;

            fn index(&self, key: $key) -> &$item {
                &self.$list[key.index()]
            }
        }

        impl std::ops::IndexMut<$key> for Table {
            fn index_mut(&mut self, key: $key) -> &mut $item {
                &mut self.$list[key.index()]
            }
        }
    };
}

/// The enum `Name`. Each variant before the semicolon is what its type converts into.
macro_rules! names {
    ($($variant:ident($kind:ty)),*; $($others:tt)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Name {
            $($variant($kind),)*
            /// Several of a thing, in one pick.
            Lot(Thing, u8),
            Count(u8),
            /// By its place among those that the question offers.
            Route(u8),
            $($others)*
        }

        $(impl From<$kind> for Name {
            fn from(it: $kind) -> Name {
                Name::$variant(it)
            }
        })*
    };
}

/// `Phrased` for a game whose `Word`, `Refusal` and `Prompt` have variants of the same names.
macro_rules! phrased {
    ($game:ty) => {
        impl $crate::games::galaxy::asker::Phrased for $game {
            type Prompt = Prompt;

            const SUGGESTED: Name = Name::Word(Word::Suggested);
            const NOTHING: Name = Name::Word(Word::Nothing);
            const YES: Name = Name::Word(Word::Yes);
            const NO: Name = Name::Word(Word::No);
            const OUT_OF_RANGE: Refusal = Refusal::OutOfRange;
            const NO_MORE_OF_THAT: Refusal = Refusal::NoMoreOfThat;
            const TOO_FEW: Refusal = Refusal::TooFew;
            const TOO_MANY: Refusal = Refusal::TooMany;

            fn times(name: Name, count: u8) -> Option<Name> {
                name.times(count)
            }

            fn picks(least: u8, most: u8) -> Prompt {
                Prompt::Picks { least, most }
            }
        }
    };
}

/// The methods of `Presented` that hex games have alike, beyond those of `told!`.
macro_rules! charted {
    () => {
        fn panel(_: View, _: Voice) -> Option<Panel<Verb>> {
            None
        }

        fn confirms(field: Field, value: Value<Name>) -> bool {
            labels::confirms(field, value)
        }

        fn spellings(view: View, name: Name) -> Vec<String> {
            Teller::new(view, Voice { lang: Lang::En, names: &[] }).spellings(name)
        }

        fn refusal(view: View, refusal: &Refusal, voice: Voice) -> String {
            $crate::say!(Teller::new(view, voice), format!("refusal-{}", refusal.id()))
        }

        fn setback(view: View, setback: &Self::Setback, voice: Voice) -> String {
            $crate::say!(Teller::new(view, voice), format!("setback-{}", setback.id()))
        }

        fn reason(view: View, reason: &Self::Reason, voice: Voice) -> String {
            $crate::say!(Teller::new(view, voice), format!("reason-{}", reason.id()))
        }

        fn illustration(view: View, events: &[&Event]) -> Option<Illustration> {
            narration::illustration(view.table, events)
        }

        fn spots(view: View, lang: Lang) -> Vec<Spot> {
            let teller = Teller::new(view, Voice { lang, names: &[] });
            teller.spots(|at| teller.spellings(at.into()))
        }

        fn close_up(view: View, spot: &str, voice: Voice) -> Result<Vec<u8>, DrawError> {
            match $crate::games::galaxy::telling::system_at(view.table, spot) {
                Some(at) => picture::close_up(view, at, voice),
                None => picture::draw(view, voice),
            }
        }

        fn close_up_text(view: View, spot: &str, voice: Voice) -> String {
            match $crate::games::galaxy::telling::system_at(view.table, spot) {
                Some(at) => picture::close_up_text(view, at, voice),
                None => picture::alt_text(view, voice),
            }
        }

        fn focus(view: View) -> Option<smol_str::SmolStr> {
            briefing::focus(view).map(|at| at.label().into())
        }
    };
}

pub(crate) use {catalogued, charted, names, phrased, tabled};
