//! The rules of a game as the moderator sees them, and the only way an answer gets into one.

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rand_chacha::ChaCha20Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::form::Respondent;
use super::{Decision, Form, Halt, Log, Question, Seat, Seed, Value, Verb};

/// A game's whole state, secrets included. Rules do no I/O, read no clock and hold no text.
pub trait Game: Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static {
    type Components: Clone + Serialize + Send + Sync;
    /// What one viewer may know, built up from just that.
    type View<'a>: Copy;
    type Verb: Verb;
    /// Anything that can be picked in a form.
    type Name: Copy + Eq + Debug + Serialize;
    type Action: Debug;
    type Order: Clone + Debug + Serialize + DeserializeOwned;
    type Event: Debug + Serialize + DeserializeOwned;
    type Refusal: Clone + Debug;
    /// Why an order no longer stands.
    type Setback: Debug;

    const ID: &'static str;
    const PLAYERS: RangeInclusive<u8>;
    /// The optional rules, each off unless named.
    const OPTIONS: &'static [&'static str];
    /// The options with a text value, each held in [`Setup::options`] as `name=value`.
    const TEXT_OPTIONS: &'static [&'static str] = &[];
    const PHASES: &'static [&'static str];
    /// Every way to win.
    const ENDINGS: &'static [&'static str];
    /// The classes of reaction that a seat can be asked for.
    const REACTIONS: &'static [&'static str];
    /// What players can rank in the lobby, such as races.
    const ROLES: &'static [&'static str];
    /// For a game without a last round: how many rounds it is played with no person asked, before
    /// a simulation gives up or the moderator pauses it.
    const ROUND_CAP: Option<u8> = None;

    fn start(setup: &Setup, components: Arc<Self::Components>) -> Self;
    fn seats(&self) -> u8;
    fn seed(&self) -> Seed;
    fn moment(&self) -> Moment;
    fn outcome(&self) -> Option<Outcome>;
    /// One of [`Game::ROLES`], once the seat has one.
    fn role_id(view: Self::View<'_>, seat: Seat) -> Option<&'static str>;

    /// `None` is the public.
    fn view(&self, viewer: Option<Seat>) -> Self::View<'_>;
    /// A whole state that agrees with the view, with all that it doesn't know dealt afresh.
    fn sample(view: Self::View<'_>, seed: Seed) -> Self;

    /// Every verb listed can be carried through its form, whatever legal values are picked.
    fn decisions(view: Self::View<'_>) -> Vec<Decision<Self::Verb>>;
    /// Whether [`Game::decisions`] lists the verb, without the work of listing the others.
    fn is_open(view: Self::View<'_>, verb: Self::Verb) -> bool;
    /// Whether one of the viewer's decisions holds up the game.
    fn is_awaited(view: Self::View<'_>) -> bool;
    /// The rule that keeps a verb closed, where there is more to say than "not now".
    fn why_not(view: Self::View<'_>, verb: Self::Verb) -> Option<Self::Refusal>;
    /// The questions of an open verb. `None` if it isn't open.
    fn form(
        view: Self::View<'_>,
        verb: Self::Verb,
        form: &mut Form<Self>,
    ) -> Result<Option<Move<Self>>, Halt<Self>>;
    /// A stable id of a name, as used in commands.
    fn token(view: Self::View<'_>, name: Self::Name) -> SmolStr;

    /// Carries out what a form has just produced.
    fn apply(&mut self, seat: Seat, action: Self::Action);
    /// Takes one step that needs nobody. False if there is none.
    fn advance(&mut self) -> bool;
    /// All that has happened since this was last emptied.
    fn log(&mut self) -> &mut Log<Self::Event>;

    /// The harmless, legal answer that a missed deadline plays. `None` if the viewer isn't
    /// awaited. `rng` makes the choices that others must not be able to foresee.
    fn default_answer(view: Self::View<'_>, rng: &mut ChaCha20Rng) -> Option<Answer<Self>>;
    /// Whether the event showed anyone something that was hidden from them.
    fn reveals(event: &Self::Event) -> bool;
    /// Moves chance to an unused stream, and shuffles all cards that nobody has seen.
    fn redeal(&mut self, stream: u64);

    /// Whether the players choose their roles under these options, so that a ranking is of use.
    fn takes_rankings(_options: &[SmolStr]) -> bool {
        true
    }
    /// The order that picks the best free role of a lobby ranking.
    fn ranking_order(roles: &[SmolStr]) -> Self::Order;
    fn obey(order: &Self::Order, view: Self::View<'_>) -> Obedience<Self>;
    /// Whether the new order takes the place of the old one.
    fn supersedes(new: &Self::Order, old: &Self::Order) -> bool;
    /// The new order, with whatever it keeps of one that it supersedes.
    fn inherit(new: Self::Order, old: &Self::Order) -> Self::Order;
    /// An early answer is made for one position, and goes before all standing orders.
    fn is_early(order: &Self::Order) -> bool;
    /// Whether the order settles what an order verb asks, so that its owner needs no invitation.
    fn covers(order: &Self::Order, view: Self::View<'_>, verb: Self::Verb) -> bool;
    /// A state that shows the board as the order would leave it, made from the view alone.
    fn foresee(order: &Self::Order, view: Self::View<'_>) -> Option<Self>;
    fn tally(event: &Self::Event) -> Tally;

    /// What must always hold, such as that pieces and cards are conserved.
    fn check(&self) -> Result<(), Broken>;
    /// The ids of all cards and abilities that a game with this setup can use.
    fn effect_ids(setup: &Setup, components: &Self::Components) -> Vec<SmolStr>;

    fn take_log(&mut self) -> Log<Self::Event> {
        std::mem::take(self.log())
    }
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub seats: u8,
    pub options: Vec<SmolStr>,
    pub seed: Seed,
}

/// The value of one of the game's [`Game::TEXT_OPTIONS`], if it is set.
pub fn text_option<'a>(options: &'a [SmolStr], name: &str) -> Option<&'a str> {
    options.iter().find_map(|option| option.strip_prefix(name)?.strip_prefix('='))
}

/// A round and one of the game's [`Game::PHASES`]. Setup is round 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub round: u8,
    pub phase: SmolStr,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winners: Vec<Seat>,
    pub ending: &'static str,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Broken(pub String);

/// A check of an invariant. `what` states what should hold.
pub fn hold(holds: bool, what: &str) -> Result<(), Broken> {
    if holds { Ok(()) } else { Err(Broken(what.into())) }
}

/// What a finished form yields.
#[derive(Debug)]
pub enum Move<G: Game> {
    Act(G::Action),
    Order(G::Order),
}

/// A verb with a value for each question of its form, in order.
#[derive(Debug, Serialize)]
#[serde(bound = "")]
pub struct Answer<G: Game> {
    pub verb: G::Verb,
    pub values: Vec<Value<G::Name>>,
}

impl<G: Game> Answer<G> {
    /// For a verb that asks nothing.
    pub fn bare(verb: G::Verb) -> Self {
        Answer { verb, values: Vec::new() }
    }
}

impl<G: Game> PartialEq for Answer<G> {
    fn eq(&self, other: &Self) -> bool {
        self.verb == other.verb && self.values == other.values
    }
}

/// What an order makes of the present position.
#[derive(Debug)]
pub enum Obedience<G: Game> {
    Wait,
    /// Give this answer and keep the order.
    Always(Answer<G>),
    /// Like `Always`, but only if no other order of the seat answers or says `Ask`.
    Otherwise(Answer<G>),
    /// Give this answer, which uses the order up.
    Once(Answer<G>),
    /// Give this answer, and go on as this order.
    Then(Answer<G>, G::Order),
    /// Go on as this order, which has taken note of what happened.
    Becomes(G::Order),
    /// Leave the question at hand to the owner, whatever their later orders say.
    Ask,
    /// The order is a message. Hand it to this seat.
    Deliver(Seat),
    /// The order's conditions have failed, which its owner is to be told.
    Dropped(G::Setback),
    /// The order can never apply again.
    Lapsed,
}

/// What an event adds to the figures that show how lively a game was.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub battles: u64,
    pub cards_played: u64,
}

#[derive(Debug)]
pub enum Rejection<G: Game> {
    NotOpen(Option<G::Refusal>),
    Halted(Halt<G>),
}

/// Puts a verb's questions to `respondent`.
pub fn fill<G: Game>(
    view: G::View<'_>,
    verb: G::Verb,
    respondent: Respondent<G>,
) -> Result<(Move<G>, Answer<G>), Rejection<G>> {
    let not_open = || Rejection::NotOpen(G::why_not(view, verb));
    if !G::is_open(view, verb) {
        return Err(not_open());
    }
    let mut form = Form::new(respondent);
    let made = G::form(view, verb, &mut form).map_err(Rejection::Halted)?.ok_or_else(not_open)?;
    Ok((made, Answer { verb, values: form.into_answers() }))
}

/// A respondent that gives `values` one after another.
pub fn in_order<G: Game>(
    values: &[Value<G::Name>],
) -> impl FnMut(&Question<G>) -> Option<Value<G::Name>> {
    let mut values = values.iter().copied();
    move |_| values.next()
}

/// What a whole answer would do, if it is legal.
pub fn judge<G: Game>(view: G::View<'_>, answer: &Answer<G>) -> Result<Move<G>, Rejection<G>> {
    if G::is_open(view, answer.verb)
        && let Ok(Some(made)) = G::form(view, answer.verb, &mut Form::judging(&answer.values))
    {
        return Ok(made);
    }
    // Only the whole questions can say what is wrong.
    fill::<G>(view, answer.verb, &mut in_order(&answer.values)).map(|(made, _)| made)
}

/// Checks an answer and plays it. An order is handed back instead, for the caller to keep.
/// A rejection leaves the game untouched.
pub fn answer<G: Game>(
    game: &mut G,
    seat: Seat,
    answer: &Answer<G>,
) -> Result<Option<G::Order>, Rejection<G>> {
    Ok(match judge::<G>(game.view(Some(seat)), answer)? {
        Move::Order(order) => Some(order),
        Move::Act(action) => {
            game.apply(seat, action);
            None
        }
    })
}

/// Plays an answer that a computer has made, and takes the automatic steps that follow.
pub fn play<G: Game>(game: &mut G, seat: Seat, chosen: &Answer<G>) -> Result<(), Broken> {
    let refused = |why| Broken(format!("{chosen:?} was chosen, but ends in {why:?}"));
    answer(game, seat, chosen).map_err(refused)?;
    take_steps(game, |_| {})
}

fn take_steps<G: Game>(game: &mut G, mut after_each: impl FnMut(&G)) -> Result<(), Broken> {
    const FAR_MORE_THAN_A_ROUND: usize = 10_000;
    for _ in 0..FAR_MORE_THAN_A_ROUND {
        if !game.advance() {
            return Ok(());
        }
        after_each(game);
    }
    Err(Broken("the automatic steps never end".into()))
}

/// Takes automatic steps until someone must decide, showing `on_phase` each new phase's start.
pub fn settle<G: Game>(game: &mut G, mut on_phase: impl FnMut(&G)) -> Result<(), Broken> {
    let mut moment = game.moment();
    take_steps(game, |game| {
        if game.moment() != moment {
            moment = game.moment();
            on_phase(game);
        }
    })
}

/// The seats that the game waits for.
pub fn awaited<G: Game>(game: &G) -> Vec<Seat> {
    Seat::all(game.seats()).filter(|&seat| G::is_awaited(game.view(Some(seat)))).collect()
}
