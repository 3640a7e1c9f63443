//! What a player needs to know to decide, without looking anything up.

use super::teller::{Teller, own_ask};
use crate::games::timega::prelude::*;
use crate::games::timega::rules::{council, tactical};
use crate::say;
use crate::text::layout::{joined, lines, small};

/// Of the smaller fleets beyond these, only the systems are named.
const MOST_LISTED: usize = 6;
/// A prompt is one message, and its question comes last. `/hand` has the whole draft.
const DRAFT_LINE: usize = 280;

impl Teller<'_> {
    pub fn briefing(self) -> String {
        let Some(me) = self.view.me() else { return self.situation() };
        let main = own_ask(self.view).map_or_else(|| self.situation(), |ask| self.asked(me, ask));
        let offers =
            self.table.swaps.iter().filter(|swap| swap.parties[1] == me.seat).map(|swap| {
                let [theirs, own] = swap.cards;
                say!(
                    self,
                    "prompt-swap",
                    who = self.who(swap.parties[0]),
                    theirs = self.explained(theirs),
                    own = self.called(own)
                )
            });
        lines([main].into_iter().chain(offers))
    }

    fn asked(self, me: Insider, ask: Ask) -> String {
        let (empire, draft) = (me.empire, &me.hand.draft);
        let heading = |what: String| self.of(&format!("prompt-{}", ask.id()), what);
        let own_fleet = |at| self.of("prompt-you-have", self.fleet(me.side(), at));
        lines(match ask {
            Ask::Race | Ask::Tile | Ask::Intent => vec![heading(String::new())],
            Ask::Develop => {
                let votes_later = (me.is_speaker() && council::may_vote(empire).is_ok())
                    .then(|| say!(self, "prompt-votes-later"));
                let council = joined([self.docket(), votes_later], " ");
                vec![
                    heading(String::new()),
                    self.draft(empire, draft, DRAFT_LINE),
                    self.of("prompt-left", self.budget(empire, draft)),
                    self.allowances(empire, draft),
                    self.reminders(empire, draft),
                    council,
                    self.prospect(empire),
                ]
            }
            Ask::Vote => {
                let votes: Vec<Item> =
                    draft.iter().copied().filter(|item| matches!(item, Item::Vote(_))).collect();
                vec![
                    heading(String::new()),
                    if me.is_speaker() {
                        self.seen_votes(&me.hand.seen)
                    } else {
                        self.docket().unwrap_or_default()
                    },
                    self.of_any("draft-votes", self.items(&votes)).unwrap_or_default(),
                    self.of("prompt-left", self.budget(empire, draft)),
                ]
            }
            Ask::Turn => {
                let (pool, supply) = (me.round.pool, me.realm().base_supply());
                vec![
                    say!(self, "prompt-turn", count = pool, supply = supply),
                    self.fleet_list(empire),
                    match tactical::allows(empire) {
                        Err(Refusal::NothingToDo) => say!(self, "prompt-no-move"),
                        _ => String::new(),
                    },
                    self.prospect(empire),
                ]
            }
            Ask::Move(at) => vec![heading(self.system(at)), self.system_facts(at)],
            Ask::Land(at) => {
                let is_toxic = self.table.has_biohazard && at == Position::CENTRE;
                vec![
                    heading(self.system(at)),
                    own_fleet(at),
                    if is_toxic { say!(self, "prompt-biohazard") } else { String::new() },
                ]
            }
            Ask::Hits(hits) => {
                let (count, place) =
                    (self.count("count-hits", hits.count), self.place(hits.at, None));
                let is_battle = hits.source == Rule::Battle.into();
                let cause = match is_battle {
                    true => self.of("cause-side", self.side(hits.by)),
                    false => self.called(hits.source),
                };
                vec![
                    say!(
                        self,
                        format!("prompt-hits-{}", hits.aim.id()),
                        hits = count,
                        place = place,
                        cause = cause
                    ),
                    self.some("prompt-piercing", hits.piercing).unwrap_or_default(),
                    if is_battle { self.fight() } else { own_fleet(hits.at) },
                ]
            }
            Ask::Trim(at) => {
                let (realm, muster) = (me.realm(), me.muster(at));
                let excess = realm.excess(at, &muster);
                let over = [
                    self.some("prompt-over-supply", excess.ships),
                    self.some("prompt-over-capacity", excess.cargo),
                ];
                vec![heading(self.system(at)), joined(over, " "), own_fleet(at)]
            }
            Ask::Choose(errand) => {
                let motion =
                    self.table.council.motions.first().filter(|_| errand == Errand::Verdict);
                let what = match errand {
                    Errand::Flee(at) | Errand::Surrender(at, _) => self.system(at),
                    Errand::Seize(count) | Errand::Scout(count) => count.to_string(),
                    Errand::Dismiss(colour) => colour.name(self.lang).to_lowercase(),
                    Errand::Disarm(unit) => unit.noun(2, self.lang),
                    Errand::Assimilate(seat) => self.who(seat),
                    _ => String::new(),
                };
                let motion = motion.map(|it| self.motion(it.agenda)).unwrap_or_default();
                vec![self.of(&format!("errand-why-{}", errand.id()), what), motion, self.fight()]
            }
        })
    }

    fn prospect(self, me: Empire) -> String {
        self.outlook(me).map(small).unwrap_or_default()
    }

    /// Those that can still move.
    fn fleet_list(self, me: Empire) -> String {
        let free = me.fleets().such(|at| !me.is_locked(at) && me.is_neutral(at));
        let fleet = |at| format!("{}: {}", self.system(at), self.units(me.muster(at)));
        let mut free: Vec<Position> = free.iter().collect();
        free.sort_by_key(|&at| std::cmp::Reverse(me.muster(at).count(Unit::is_ship)));
        let rest = free.iter().skip(MOST_LISTED).map(|at| at.label());
        let listed = free.iter().copied().take(MOST_LISTED).map(fleet);
        lines(listed.chain(self.of_any("prompt-more-fleets", rest)))
    }
}

pub fn needs_map(view: View) -> bool {
    use Errand::*;
    match own_ask(view) {
        Some(Ask::Tile | Ask::Develop | Ask::Turn | Ask::Move(_) | Ask::Land(_)) => true,
        Some(Ask::Choose(errand)) => matches!(
            errand,
            Spread
                | Larva
                | Portal
                | Mercenary
                | Privateer
                | Tunnel
                | Flee(_)
                | Drag
                | Scout(_)
                | Subsidy
                | Disarm(_)
        ),
        _ => false,
    }
}

/// The one system that the viewer's decision is about.
pub fn focus(view: View) -> Option<Position> {
    if let Ask::Land(at) = own_ask(view)? { Some(at) } else { None }
}
