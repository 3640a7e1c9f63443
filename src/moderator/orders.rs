//! A seat's early answers, standing orders and armed cards, and how it meets each class of reaction.

use smol_str::SmolStr;
use strum::VariantArray;

use super::desk::Mode;
use super::message::{MenuOption, Message, Response, Tone};
use super::sitting::Table;
use super::{Command, Fault, words};
use crate::engine::Seat;
use crate::games::Order;
use crate::games::presented::{Term, Voice};
use crate::say;
use crate::text::markup;

/// As many standing orders and armed cards as one message can list. Early answers are few.
const MOST_ORDERS: usize = 12;

impl Table<'_> {
    pub fn order_lines(&self, seat: Seat, voice: Voice) -> Vec<String> {
        let orders = self.sitting.player(seat).orders.iter();
        orders.map(|(_, order)| format!("• {}", self.headline(seat, order, voice))).collect()
    }

    pub fn headline(&self, seat: Seat, order: &Order, voice: Voice) -> String {
        self.game.describe(seat, order, voice).lines().next().unwrap_or_default().to_owned()
    }

    /// An order with its terms. A standing order's small print is the same for all, and left out.
    fn in_full(&self, seat: Seat, order: &Order, voice: Voice) -> String {
        let (text, is_early) = (self.game.describe(seat, order, voice), self.game.is_early(order));
        let lines: Vec<&str> = text.lines().filter(|l| is_early || !l.starts_with("-#")).collect();
        format!("• {}", lines.join("\n"))
    }

    pub fn orders(&self, seat: Seat) -> Message {
        let (sitting, names) = (&*self.sitting, self.sitting.names());
        let player = sitting.player(seat);
        let (words, voice) = (words(player.lang), Voice { lang: player.lang, names: &names });
        let class = |id| sitting.title.term(Term::Reaction(id), player.lang);
        let mode_name = |mode: Mode| say!(words, format!("mode-{}", <&str>::from(mode)));

        let mut lines = vec![say!(words, "orders-heading", count = player.orders.len())];
        lines.extend(player.orders.iter().map(|(_, order)| self.in_full(seat, order, voice)));
        let has_reactions = !sitting.title.reactions().is_empty();
        lines.extend(has_reactions.then(|| say!(words, "reactions-heading")));
        let mut changes = Vec::new();
        for &id in sitting.title.reactions() {
            lines.push(format!("• {}: **{}**", class(id).name, mode_name(player.mode(id))));
            for &mode in Mode::VARIANTS.iter().filter(|&&mode| mode != player.mode(id)) {
                let label = format!("{}: {}", class(id).name, mode_name(mode));
                let click = sitting.click(Command::React(id.into(), mode));
                changes.push(MenuOption::new(&label, &class(id).detail, click));
            }
        }
        let revocations = player.orders.iter().map(|(number, order)| {
            let label = markup::plain(&self.headline(seat, order, voice));
            MenuOption::new(&label, "", sitting.click(Command::Revoke(*number)))
        });
        let verbs = self.game.decisions(seat).into_iter().filter(|decision| decision.verb.is_order);
        let turn = sitting.button(say!(words, "button-turn"), Command::Turn, Tone::Plain);
        let verbs = verbs.map(|d| self.verb_button(Some(seat), d.verb, Tone::Main, voice));
        Message::of(lines)
            .menu(&say!(words, "menu-reactions"), changes.into_iter())
            .menu(&say!(words, "menu-revoke"), revocations)
            .buttons(verbs.chain(player.is_awaited().then_some(turn)))
    }

    /// Returns the reason if it can't be kept.
    pub fn keep_order(&mut self, seat: Seat, mut order: Order) -> Option<Message> {
        let (game, player) = (&*self.game, self.sitting.player_mut(seat));
        while let Some(old) = player.orders.iter().position(|(_, old)| game.supersedes(&order, old))
        {
            order = game.inherit(order, &player.orders.remove(old).1);
        }
        let standing = player.orders.iter().filter(|(_, old)| !game.is_early(old)).count();
        let is_early = game.is_early(&order);
        if !is_early && standing >= MOST_ORDERS {
            let too_many = say!(words(player.lang), "too-many-orders", most = MOST_ORDERS);
            return Some(self.orders(seat).under(too_many));
        }
        if is_early {
            player.invited.clear();
            player.answers_early = true;
        }
        let number = player.next_number();
        player.orders.insert(if is_early { 0 } else { player.orders.len() }, (number, order));
        None
    }

    pub fn revoke(&mut self, seat: Seat, number: u32) -> Response {
        self.sitting.player_mut(seat).orders.retain(|(kept, _)| *kept != number);
        self.orders(seat).into()
    }

    pub fn set_mode(&mut self, seat: Seat, class: SmolStr, mode: Mode) -> Result<Response, Fault> {
        if !self.sitting.title.reactions().contains(&class.as_str()) {
            return Ok(say!(words(self.sitting.player(seat).lang), "unknown-button").into());
        }
        self.sitting.player_mut(seat).modes.insert(class, mode);
        self.proceed(Some(seat))?;
        Ok(self.orders(seat).into())
    }
}
