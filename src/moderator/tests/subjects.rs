//! What the twin test must know of each game.

use serde_json::Value;

use super::room::Room;
use crate::games::Reply;

pub struct Subject {
    pub game: &'static str,
    pub options: &'static [&'static str],
    /// In a game with no last round, the last that is looked at.
    pub cap: Option<u8>,
    /// The share of the moves that the quick player makes. In some games random moves alone seldom
    /// lead to a battle.
    pub purpose: f64,
    /// The kinds of event that draw or reveal something.
    pub lawful: &'static [&'static str],
    /// Those that must never be told to everyone.
    pub private: &'static [&'static str],
    /// Whether the answer is a secret one, so that the twin gives one of its own.
    pub is_sealed: fn(&Reply) -> bool,
    /// Whether the position is in a short stretch full of secrets, and so looked at more often.
    pub is_tense: fn(&Room) -> bool,
    /// Whether it holds a secret so short-lived that every such position is looked at.
    pub is_rare: fn(&Room) -> bool,
    /// Each kind of secret, and whether it differs between two snapshots.
    pub differences: fn([&Value; 2]) -> Vec<(String, bool)>,
    /// The kinds of order that must have differed, as they are spelt in JSON.
    pub secret_orders: &'static [&'static str],
}

pub const REX: Subject = Subject {
    game: "rex",
    options: &["betrayal"],
    cap: None,
    purpose: 0.0,
    lawful: &[
        "secret",
        "fleet_placed",
        "influence_placed",
        "offensive",
        "offensive_too_early",
        "second_offensive",
        "ceasefire_began",
        "second_ceasefire",
        "plans_revealed",
        "cards_revealed",
        "traitor",
        "fleet_moved",
        "played",
        "cancelled",
        "betrayed",
        "prediction_revealed",
        "won",
    ],
    private: &["secret"],
    is_sealed: |reply| {
        ["traitor", "predict", "fleet", "battle", "cards"].contains(&&*reply.verb)
            && reply.entries.first().is_some_and(|entry| entry.field != "space")
    },
    is_tense: |room| room.awaited().iter().any(|&s| room.can(s, "battle") || room.can(s, "cards")),
    is_rare: |_| false,
    differences: |[a, b]| {
        let secrets = ["hand", "traitors", "prediction", "betrayal", "sealed"].map(|secret| {
            let differs = |race: usize| a["secrets"][race][secret] != b["secrets"][race][secret];
            (secret.into(), (0..6).any(differs))
        });
        let decks = ["strategy", "row", "influence", "bombardment", "traitors"]
            .map(|deck| (format!("{deck} deck"), a["decks"][deck] != b["decks"][deck]));
        [secrets, decks].concat()
    },
    secret_orders: &["armed"],
};

pub const TI4: Subject = Subject {
    game: "ti4",
    options: &[],
    cap: None,
    purpose: 0.85,
    lawful: &[
        "used",
        "unsealed",
        "rift_roll",
        "rolled",
        "rerolled",
        "revival_roll",
        "ability_roll",
        "objective_revealed",
        "agenda_revealed",
        "agenda_void",
        "agenda_resolved",
        "lapsed",
        "transacted",
        "won",
        "got_tiles",
        "got_cards",
        "got_secrets",
        "saw_cards",
        "saw_agendas",
    ],
    private: &[
        "handed_back",
        "offered_in_secret",
        "got_tiles",
        "got_cards",
        "lost_cards",
        "got_secrets",
        "got_note",
        "lost_note",
        "saw_cards",
        "saw_agendas",
    ],
    // Whether an answer is sealed depends on whose turn it is. The twin's sealed answers all decline.
    is_sealed: |_| false,
    is_tense: |room| {
        let asks =
            |seat| ["tile", "vote", "hits", "tokens"].iter().any(|verb| room.can(seat, verb));
        room.awaited().into_iter().any(asks)
    },
    is_rare: |_| false,
    differences: |[a, b]| {
        let secrets = ["cards", "secrets", "notes", "tiles", "sealed", "terms"].map(|secret| {
            let differs = |seat: usize| a["hands"][seat][secret] != b["hands"][seat][secret];
            (secret.into(), (0..6).any(differs))
        });
        let decks = ["cards", "agendas", "objectives"]
            .map(|deck| (format!("{deck} deck"), a["decks"][deck] != b["decks"][deck]));
        [&secrets[..], &decks].concat()
    },
    secret_orders: &["\"arm\""],
};

pub const TI2: Subject = Subject {
    game: "ti2",
    options: &["distant-suns"],
    cap: Some(8),
    purpose: 0.75,
    lawful: &[
        "used",
        "unsealed",
        "tossed",
        "rolled",
        "threw",
        "insurgence",
        "found",
        "discarded",
        "agenda_revealed",
        "agenda_discarded",
        "lapsed",
        "transacted",
        "won",
        "got_tiles",
        "got_cards",
        "lost_cards",
        "saw_cards",
        "saw_counter",
    ],
    private: &[
        "handed_back",
        "offered_in_secret",
        "got_tiles",
        "got_cards",
        "lost_cards",
        "saw_cards",
        "saw_counter",
    ],
    // Both games get the same answer. Those that the twin had sealed before all decline.
    is_sealed: |_| false,
    is_tense: |room| {
        let asks = |seat| ["tile", "hits", "refuse"].iter().any(|verb| room.can(seat, verb));
        room.awaited().into_iter().any(asks)
    },
    is_rare: |_| false,
    differences: |[a, b]| {
        let secrets = ["cards", "tiles", "probed", "sealed", "terms"].map(|secret| {
            let differs = |seat: usize| a["hands"][seat][secret] != b["hands"][seat][secret];
            (secret.into(), (0..6).any(differs))
        });
        let decks = ["cards", "agendas", "counters"]
            .map(|deck| (format!("{deck} deck"), a["decks"][deck] != b["decks"][deck]));
        [&secrets[..], &decks].concat()
    },
    secret_orders: &["\"arm\""],
};

pub const TIMEGA: Subject = Subject {
    game: "timega",
    options: &["choose-races"],
    cap: Some(14),
    purpose: 0.9,
    lawful: &[
        "unsealed",
        "rolled",
        "threw",
        "showed_tiles",
        "agenda_revealed",
        "agenda_void",
        "redeemed",
        "returned",
        "won",
        "got_tiles",
        "got_contract",
        "saw_votes",
    ],
    private: &["handed_back", "got_tiles", "got_contract", "saw_votes"],
    // A change to another's draft has no event, and the drafts differ already.
    is_sealed: |_| false,
    is_tense: |room| {
        let asks = |seat| ["tile", "hits"].iter().any(|verb| room.can(seat, verb));
        room.awaited().into_iter().any(asks)
    },
    is_rare: |room| {
        let snapshot = room.snapshot();
        ["\"sealed\":[{", "\"seen\":[["].iter().any(|secret| snapshot.contains(secret))
    },
    differences: |[a, b]| {
        let secrets = ["tiles", "contracts", "draft", "seen", "sealed"].map(|secret| {
            let differs = |seat: usize| a["hands"][seat][secret] != b["hands"][seat][secret];
            (format!("{secret} in hand"), (0..6).any(differs))
        });
        let decks = ["agendas", "contracts", "fortunes"]
            .map(|deck| (format!("{deck} deck"), a["decks"][deck] != b["decks"][deck]));
        [&secrets[..], &decks].concat()
    },
    secret_orders: &["\"plan\""],
};
