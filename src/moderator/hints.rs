//! `/hint`: what the quick computer player would do in a person's place.

use super::message::{Button, Response, Tone};
use super::sitting::Table;
use super::{Command, Fault, words};
use crate::engine::Seat;
use crate::games::presented::Voice;
use crate::say;
use crate::text::Lang;

impl Table<'_> {
    /// The answer is put up as a draft, so nothing is played until it is confirmed.
    pub fn hint(&mut self, seat: Seat) -> Result<Response, Fault> {
        let (lang, names) = (self.sitting.player(seat).lang, self.sitting.names());
        if self.sitting.desk.bars_hints {
            return Ok(say!(words(lang), "no-hints").into());
        }
        // Asking again gives the same hint, and a card keeps its worth from bid to bid.
        let stream = 3 << 48 | u64::from(self.game.moment().round) << 8 | u64::from(seat.0);
        let rng = &mut self.game.seed().side_stream(stream);
        let Some((reply, reason)) = self.game.hint(seat, rng, Voice { lang, names: &names }) else {
            return self.prompt(seat, say!(words(lang), "nothing-to-hint"));
        };
        let response = self.put_up(seat, reply)?;
        let hint = say!(words(lang), "hint", reason = reason);
        Ok(Response { message: response.message.under(hint), ..response })
    }

    /// Only those who play against the computer are likely to be learning.
    pub fn hint_button(&self, seat: Seat, lang: Lang) -> Option<Button> {
        let desk = &self.sitting.desk;
        let is_offered = !desk.bars_hints
            && self.sitting.player(seat).is_awaited()
            && desk.players.iter().any(|player| player.is_computer());
        is_offered.then(|| {
            self.sitting.button(say!(words(lang), "button-hint"), Command::Hint, Tone::Plain)
        })
    }
}
