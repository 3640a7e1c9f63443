//! A game in progress, with its own types hidden behind tokens and text.

mod erasure;

use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::inspection::Inspection;
use super::library::Reference;
use super::presented::{Illustration, Panel, Spot, Voice};
use super::walk::{Reply, Walk};
use crate::engine::{
    Audience, Broken, Computer, Decision, Draw, Moment, Outcome, Seat, Seed, Skill, Told, VerbSpec,
};
use crate::picture::DrawError;
use crate::text::Lang;

/// One of a game's own orders, which only that game can read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order(pub(super) serde_json::Value);

pub enum Played {
    Acted,
    Ordered(Order),
}

/// See [`Obedience`](crate::engine::Obedience).
pub enum Obeyed {
    Waits,
    /// `rest` is what is left of the order afterwards.
    Answers {
        reply: Reply,
        rest: Option<Order>,
    },
    Otherwise(Reply),
    Becomes(Order),
    Asks,
    Delivers(Seat),
    Dropped,
    Lapsed,
}

/// Events in a form that only their game can read, each with its audience.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Happened {
    pub events: Vec<Told<serde_json::Value>>,
    #[serde(alias = "shuffles")]
    pub draws: Vec<Draw>,
}

/// See [`Game`](crate::engine::Game) and [`Presented`](super::presented::Presented) for what each
/// part means. Whatever takes no seat is made from the public view.
pub trait Match: Inspection + Send + Sync {
    fn snapshot(&self) -> serde_json::Result<String>;
    fn seed(&self) -> Seed;
    fn moment(&self) -> Moment;
    fn outcome(&self) -> Option<Outcome>;
    fn role_id(&self, seat: Seat) -> Option<SmolStr>;
    fn check(&self) -> Result<(), Broken>;
    /// A game that agrees with this viewer's view, and is dealt afresh in all else.
    fn sample(&self, viewer: Option<Seat>, seed: Seed) -> Box<dyn Match>;

    fn decisions(&self, seat: Seat) -> Vec<Decision<VerbSpec>>;
    fn is_awaited(&self, seat: Seat) -> bool;
    fn walk(&self, seat: Seat, reply: &Reply, stop_at: Option<&str>, voice: Voice) -> Walk;
    /// A walk from the public view, which only an inquiry may take.
    fn inquire(&self, reply: &Reply, stop_at: Option<&str>, voice: Voice) -> Walk;
    /// Whether the reply's last entry completes it, and needs no confirming if it was clicked.
    fn confirms(&self, seat: Seat, reply: &Reply, voice: Voice) -> bool;
    fn play(&mut self, seat: Seat, reply: &Reply) -> Result<Played, Broken>;
    /// Takes all automatic steps, and returns a snapshot from the start of each new phase.
    fn settle(&mut self) -> Result<Vec<(Moment, String)>, Broken>;
    fn take_happened(&mut self) -> serde_json::Result<Happened>;
    fn searches(&self, seat: Seat, computer: Computer) -> bool;
    fn computer_reply(
        &self,
        seat: Seat,
        computer: Computer,
        rng: &mut ChaCha20Rng,
    ) -> Result<Option<Reply>, Broken>;
    /// The quick player's answer, with its reason in a line.
    fn hint(&self, seat: Seat, rng: &mut ChaCha20Rng, voice: Voice) -> Option<(Reply, String)>;
    fn default_reply(&self, seat: Seat, rng: &mut ChaCha20Rng) -> Option<Reply>;
    /// The draws, and just those events that showed anyone something hidden.
    fn revelations(&self, happened: &Happened) -> Happened;
    fn redeal(&mut self, stream: u64);

    /// An order whose answer isn't legal now just waits.
    fn obey(&self, seat: Seat, order: &Order) -> Obeyed;
    fn supersedes(&self, new: &Order, old: &Order) -> bool;
    fn inherit(&self, new: Order, old: &Order) -> Order;
    /// An answer made for one position, unlike a standing order or an armed card.
    fn is_early(&self, order: &Order) -> bool;
    fn covers(&self, seat: Seat, order: &Order, verb: &str) -> bool;
    /// What it does in the first line, and then its terms.
    fn describe(&self, seat: Seat, order: &Order, voice: Voice) -> String;
    /// Why the order is [`Obeyed::Dropped`].
    fn setback(&self, seat: Seat, order: &Order, voice: Voice) -> String;
    fn foreword(&self, seat: Seat, verb: &str, voice: Voice) -> String;
    /// A snapshot that shows the board as the reply's order would leave it.
    fn foresee(&self, seat: Seat, reply: &Reply) -> Option<String>;

    /// The lines for exactly this audience.
    fn narrate(&self, happened: &Happened, audience: Audience, voice: Voice) -> Vec<String>;
    fn retell(&self, happened: &Happened, voice: Voice) -> Vec<String>;
    fn role(&self, seat: Seat, lang: Lang) -> Option<String>;
    fn situation(&self, voice: Voice) -> String;
    fn panel(&self, voice: Voice) -> Option<Panel<VerbSpec>>;
    fn standings(&self, voice: Voice) -> String;
    fn hand(&self, seat: Seat, voice: Voice) -> String;
    fn briefing(&self, seat: Seat, voice: Voice) -> String;
    fn needs_map(&self, seat: Seat) -> bool;
    fn verb_label(&self, viewer: Option<Seat>, verb: &str, voice: Voice) -> String;
    fn reference(&self, lang: Lang) -> Reference;
    fn picture(&self, voice: Voice) -> Result<Vec<u8>, DrawError>;
    fn alt_text(&self, voice: Voice) -> String;
    fn illustration(&self, happened: &Happened) -> Option<Illustration>;
    fn spots(&self, lang: Lang) -> Vec<Spot>;
    fn close_up(&self, spot: &str, voice: Voice) -> Result<Vec<u8>, DrawError>;
    fn close_up_text(&self, spot: &str, voice: Voice) -> String;
    fn focus(&self, seat: Seat) -> Option<SmolStr>;

    fn random_reply(&self, seat: Seat, rng: &mut ChaCha20Rng) -> Result<Option<Reply>, Broken> {
        self.computer_reply(seat, Computer::of(Skill::Random), rng)
    }
}
