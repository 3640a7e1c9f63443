//! Giving seats to the computer in a lobby.

use super::desk::Player;
use super::message::{Button, Message, Tone};
use super::sitting::Sitting;
use super::{Caller, Command, words};
use crate::engine::Skill;
use crate::games::presented::Label;
use crate::say;
use crate::text::Lang;

pub fn skill_label(skill: Skill, lang: Lang) -> Label {
    Label {
        name: say!(words(lang), format!("skill-{}", skill.id())),
        detail: say!(words(lang), format!("skill-about-{}", skill.id())),
    }
}

impl Sitting {
    pub fn seats_taken(&self) -> u8 {
        (self.desk.players.len() + self.desk.computers.len()) as u8
    }

    pub fn computer_name(&self, skill: Skill, number: usize) -> String {
        say!(words(self.desk.lang), format!("computer-name-{}", skill.id()), number = number)
    }

    pub fn add_computer(&mut self, caller: &Caller, skill: Skill) -> String {
        let (words, most) = (words(caller.lang), *self.title.players().end());
        if !self.is_in_charge(caller) {
            return say!(words, "only-host-seats-computers", host = self.host_name());
        } else if self.seats_taken() >= most {
            return say!(words, "no-seat-for-computer", most = most);
        }
        self.desk.computers.push(skill);
        self.update_lobby();
        say!(words, "computer-added", name = self.computer_name(skill, self.desk.computers.len()))
    }

    pub fn remove_computer(&mut self, caller: &Caller) -> String {
        let (words, number) = (words(caller.lang), self.desk.computers.len());
        if !self.is_in_charge(caller) {
            return say!(words, "only-host-seats-computers", host = self.host_name());
        }
        let Some(skill) = self.desk.computers.pop() else {
            return say!(words, "no-computer-seated");
        };
        self.update_lobby();
        say!(words, "computer-removed", name = self.computer_name(skill, number))
    }

    /// As the game starts: the lobby's own, and then more of the `filling` up to so many seats.
    pub fn seat_computers(&mut self, seats: u8, filling: Option<Skill>) {
        let skills =
            std::mem::take(&mut self.desk.computers).into_iter().chain(filling.into_iter().cycle());
        let room = usize::from(seats).saturating_sub(self.desk.players.len());
        for (number, skill) in (1..=room).zip(skills) {
            let (name, lang) = (self.computer_name(skill, number), self.desk.lang);
            self.desk.players.push(Player { name, lang, skill, ..Player::default() });
        }
    }

    pub fn offer_to_fill(&self, cause: String, lang: Lang) -> Message {
        let skills = [Skill::Quick, Skill::Strong].map(|skill| (skill, skill_label(skill, lang)));
        let about = skills.iter().map(|(_, it)| format!("-# **{}**: {}", it.name, it.detail));
        let button = |(skill, label): &(Skill, Label)| {
            self.button(
                say!(words(lang), "button-fill-with", skill = &label.name),
                Command::Fill(*skill),
                Tone::Main,
            )
        };
        Message::of([cause, say!(words(lang), "fill-offer")].into_iter().chain(about))
            .buttons(skills.iter().map(button))
    }

    pub fn computer_buttons(&self, lang: Lang) -> Vec<Button> {
        let (words, has_room) = (words(lang), self.seats_taken() < *self.title.players().end());
        let buttons = [
            (has_room, say!(words, "button-fill"), Command::Fill(Skill::Quick)),
            (has_room, say!(words, "button-add-computer"), Command::AddBot(Skill::Quick)),
            (
                !self.desk.computers.is_empty(),
                say!(words, "button-remove-computer"),
                Command::RemoveBot,
            ),
        ];
        let offered = buttons.into_iter().filter(|(is_offered, ..)| *is_offered);
        offered.map(|(_, label, command)| self.button(label, command, Tone::Plain)).collect()
    }
}
