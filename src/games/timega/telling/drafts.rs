//! A draft in words: what is in it, what it costs, and what is left.

use super::teller::Teller;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::council;
use crate::games::timega::rules::development::audit::{self, Account, Estate};
use crate::games::timega::rules::development::payment::{Bill, Purse};
use crate::games::timega::rules::development::research::CONTRABAND;
use crate::say;
use crate::text::layout::{capitalised, dotted, joined, lines, small, sorted_by};

/// More places to build than this are left to the question for the system.
const MOST_YARDS: usize = 5;

impl Teller<'_> {
    /// "2 cruisers in Jord (401)".
    pub fn item(self, item: Item, count: u8) -> String {
        match item {
            Item::Advance => {
                let next =
                    self.view.me().and_then(|me| me.stage.next()).unwrap_or(Stage::ImperiumRex);
                self.of("item-advance", next.name(self.lang))
            }
            Item::Moor(planet) => self.of("item-moor", self.planet(planet)),
            Item::Print(dock, at) => {
                say!(
                    self,
                    "item-print",
                    dock = self.place(dock.at, dock.planet),
                    place = self.place(at, None)
                )
            }
            Item::Research(tech) => self.called(tech),
            Item::Smuggle(contraband) => self.called(contraband),
            Item::Employ(person) => self.called(person),
            Item::Scuttle(force) => self.of(
                "item-scuttle",
                format!("{} {}", self.worn_lot(force, count), self.place(force.at, None)),
            ),
            Item::Build(unit, at) => format!("{} {}", self.lot(unit, count), self.place(at, None)),
            Item::Borrow(planet) => self.of("item-borrow", self.planet(planet)),
            Item::Dock(planet) => self.of("item-dock", self.planet(planet)),
            Item::Pin(planet, purpose) => {
                self.of(&format!("item-pin-{}", purpose.id()), self.planet(planet))
            }
            Item::Vote(Ballot { agenda, verdict, votes }) => {
                let side = self.verdict(verdict).to_lowercase();
                format!("{} {side} {}", self.count("count-votes", votes), self.called(agenda))
            }
        }
    }

    /// The units of one system go together.
    pub fn items(self, items: &[Item]) -> Vec<String> {
        let site = |item| if let Item::Build(_, at) = item { Some(at) } else { None };
        let groups =
            sorted_by(grouped(items.iter().copied()).into_iter().map(|lot| (site(lot.0), lot)));
        let told = groups.into_iter().flat_map(|(site, lots)| match site {
            None => lots.into_iter().map(|(item, count)| self.item(item, count)).collect(),
            Some(at) => {
                let unit = |(item, count)| {
                    if let Item::Build(unit, _) = item { Some((unit, count)) } else { None }
                };
                vec![format!(
                    "{} {}",
                    self.units(lots.into_iter().filter_map(unit).collect()),
                    self.place(at, None)
                )]
            }
        });
        told.collect()
    }

    /// As many of the items as fit in `room` characters, but at least one, and a count of the rest.
    pub fn abridged(self, items: &[Item], room: usize) -> String {
        let (all, mut used) = (self.items(items), 0);
        let fits = |text: &&String| {
            used += text.chars().count() + "; ".len();
            used <= room
        };
        let shown = all.iter().take_while(fits).count().max(1);
        let rest = self.some("draft-more", all.len().saturating_sub(shown));
        joined(all.into_iter().take(shown).chain(rest), "; ")
    }

    /// A line for each step of the phase that has anything in it, of about `room` characters at most.
    pub fn draft(self, me: Empire, draft: &[Item], room: usize) -> String {
        let line = |key: &str, test: fn(&Item) -> bool| {
            let items: Vec<Item> = draft.iter().copied().filter(test).collect();
            (!items.is_empty()).then(|| self.of(key, self.abridged(&items, room)))
        };
        let is_second = self.table.council.reformers.is_some();
        let released = (me.staff - audit::staff(draft)).such(|_| !is_second);
        let stage = me.stage.next().filter(|_| draft.contains(&Item::Advance));
        use Item::*;
        let text = lines([
            stage.map(|it| self.of("draft-advance", it.name(self.lang))),
            line("draft-research", |it| matches!(it, Research(_) | Smuggle(_))),
            line("draft-personnel", |it| matches!(it, Employ(_))),
            self.of_any("draft-released", released.iter().map(|person| self.called(person))),
            line("draft-build", |it| matches!(it, Build(..) | Dock(_))),
            line("draft-votes", |it| matches!(it, Vote(_))),
            line("draft-other", |it| {
                matches!(it, Moor(_) | Print(..) | Scuttle(_) | Borrow(_) | Pin(..))
            }),
        ]);
        if text.is_empty() { say!(self, "draft-empty") } else { text }
    }

    /// The influence that could still be raised without dropping anything.
    fn spare_influence(estate: &Estate, draft: &[Item], account: &Account) -> u16 {
        let purse = Purse::new(estate.me, draft);
        let fits = |more: &u16| {
            let bill = Bill { influence: account.bill.influence + more, ..account.bill };
            purse.as_ref().is_ok_and(|purse| purse.pay(&bill, &mut Sources::new()).is_ok())
        };
        (1..=estate.me.worth().1).take_while(fits).count() as u16
    }

    /// What can still be spent.
    pub fn budget(self, me: Empire, draft: &[Item]) -> String {
        let estate = Estate::new(me);
        let Ok(account) = estate.audit(draft) else { return String::new() };
        if self.table.council.reformers.is_some() {
            return self.count("budget-reserve", account.free_votes_left);
        }
        let (resources, influence) =
            (account.payment.spare_resources, Teller::spare_influence(&estate, draft, &account));
        let credits = self.by_colour(account.payment.credits);
        let smuggled = (account.powers.contraband - me.contraband).len();
        dotted([
            Some(say!(self, "budget", resources = resources, influence = influence)),
            (!credits.is_empty()).then(|| self.of("budget-credits", credits)),
            self.some("budget-votes", account.free_votes_left)
                .filter(|_| council::may_vote(me).is_ok()),
            self.some("budget-goods", me.keepsakes.goods.saturating_sub(smuggled * CONTRABAND)),
        ])
    }

    /// How much more each place can build.
    pub fn yards(self, account: &Account) -> Vec<(Position, u16)> {
        let rooms =
            sorted_by(account.works.slips.iter().map(|slip| (slip.at, slip.room - slip.made)));
        rooms.into_iter().map(|(at, rooms)| (at, rooms.into_iter().sum())).collect()
    }

    /// The limits other than money.
    pub fn allowances(self, me: Empire, draft: &[Item]) -> String {
        let Ok(account) = Estate::new(me).audit(draft) else { return String::new() };
        let mut slots = self.components.specialties(me.planets | audit::moorings(draft));
        slots.take(Colour::Yellow, u16::MAX);
        account
            .powers
            .staff
            .iter()
            .for_each(|it| _ = slots.take(self.components.personnel[it].colour, 1));
        let yards = self.yards(&account);
        let more = (yards.len() > MOST_YARDS).then(|| say!(self, "room-more-yards"));
        let has_rebate = account.powers.has(Tech::SarweenTools) && me.count(Unit::Dock) > 0;
        let yard = |(at, room): &(Position, u16)| format!("{room} {}", self.place(*at, None));
        let parts = dotted([
            self.some("room-research", account.studies.room).filter(|_| !me.has(Race::Nekro)),
            (slots.total() > 0).then(|| self.of("room-slots", self.by_colour(slots))),
            self.of_any("room-production", yards.iter().take(MOST_YARDS).map(yard).chain(more)),
            has_rebate.then(|| say!(self, "room-sarween")),
        ]);
        if parts.is_empty() { parts } else { small(capitalised(&parts)) }
    }

    /// What would be lost or missed if the draft stayed as it is.
    pub fn reminders(self, me: Empire, draft: &[Item]) -> String {
        let Ok(account) = Estate::new(me).audit(draft) else { return String::new() };
        let (works, is_second) = (&account.works, self.table.council.reformers.is_some());
        let lots = |muster: Muster| muster.lots().map(move |(unit, count)| self.lot(unit, count));
        let has_free_tech = me.has(Race::JolNar) && account.studies.free == 0;
        let notes = [
            self.of_any(
                "remind-idle",
                works.idle.iter().map(|dock| self.place(dock.at, dock.planet)),
            ),
            self.of_any("remind-gifts", lots(works.gifts)),
            self.of_any("remind-spores", lots(me.keepsakes.spores.iter().copied().collect())),
            has_free_tech.then(|| say!(self, "remind-free-tech")),
            (me.has(Fortune::Aces) && works.built[Unit::Fighter] < 4)
                .then(|| say!(self, "remind-aces")),
        ];
        lines(notes.into_iter().filter(|_| !is_second))
    }
}
