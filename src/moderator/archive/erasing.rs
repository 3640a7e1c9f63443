//! Taking a person's mentions and names out of what is yet to be said.

use std::cmp::Reverse;

use crate::moderator::message::{LONGEST_TEXT, mention};
use crate::moderator::{Button, Letter, Message, Row};
use crate::store::UserId;
use crate::text::markup;

pub struct Eraser {
    user: UserId,
    names: Vec<String>,
    /// What they are called from now on.
    stand_in: String,
    /// Each phrase with what replaces it, the longest first.
    phrases: Vec<(String, String)>,
}

impl Eraser {
    /// The `others` keep their names, even one that has one of `names` in it.
    pub fn new(user: UserId, names: Vec<String>, others: &[String], stand_in: String) -> Eraser {
        let spellings = |name: &String| [markup::escape(name), name.clone()];
        let theirs = names.iter().flat_map(spellings).chain([mention(user)]);
        let mut phrases: Vec<_> = theirs.map(|phrase| (phrase, stand_in.clone())).collect();
        let kept = others.iter().chain([&stand_in]).flat_map(spellings);
        phrases.extend(kept.map(|phrase| (phrase.clone(), phrase)));
        phrases.retain(|(phrase, _)| !phrase.is_empty());
        phrases.sort_by_key(|(phrase, _)| Reverse(phrase.len()));
        Eraser { user, names, stand_in, phrases }
    }

    /// Only whole words are replaced, so that a short name leaves the rest readable.
    pub fn text(&self, text: &mut String) {
        let joins = |a: &str, b: &str| {
            a.ends_with(char::is_alphanumeric) && b.starts_with(char::is_alphanumeric)
        };
        let (mut erased, mut rest) = (String::new(), text.as_str());
        while let Some(next) = rest.chars().next() {
            let found = self.phrases.iter().find_map(|(phrase, instead)| {
                let after = rest.strip_prefix(phrase.as_str())?;
                (!joins(&erased, phrase) && !joins(phrase, after)).then_some((&instead[..], after))
            });
            let (said, after) = found.unwrap_or(rest.split_at(next.len_utf8()));
            erased.push_str(said);
            rest = after;
        }
        *text = markup::shorten(&erased, LONGEST_TEXT);
    }

    pub fn letter(&self, letter: &mut Letter) {
        letter.messages_mut().for_each(|message| self.message(message));
    }

    fn message(&self, Message { text, rows, board, pings }: &mut Message) {
        self.text(text);
        pings.retain(|&user| user != self.user);
        let names = board.iter_mut().flat_map(|board| &mut board.names);
        names.filter(|name| self.names.contains(name)).for_each(|it| it.clone_from(&self.stand_in));
        // Labels have limits of their own, so they may not grow.
        let label = |label: &mut String| {
            let longest = markup::length(label).max(markup::length(&self.stand_in));
            self.text(label);
            *label = markup::shorten(label, longest);
        };
        for row in rows {
            match row {
                Row::Buttons(buttons) => buttons.iter_mut().for_each(|button| match button {
                    Button::Click { label: text, .. } | Button::Link { label: text, .. } => {
                        label(text);
                    }
                }),
                Row::Menu { options, .. } => {
                    options
                        .iter_mut()
                        .flat_map(|it| [&mut it.label, &mut it.detail])
                        .for_each(label);
                }
            }
        }
    }
}

impl Letter {
    /// Its own, and the one that is said instead if it bounces.
    pub(super) fn messages_mut(&mut self) -> impl Iterator<Item = &mut Message> {
        self.bounce.iter_mut().map(|bounce| &mut bounce.message).chain([&mut self.message])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_goes_as_a_whole_word_in_any_spelling_and_other_names_stay() {
        let names = vec!["Ann".into(), "*A*".into()];
        let eraser = Eraser::new(UserId(7), names, &["Ann Lee".into()], "Gone".into());
        let mut text = r"**Ann**, Ann Lee, Anna, JoAnn, \*A\*, <@7>, <@77>, Änn".to_owned();
        eraser.text(&mut text);
        assert_eq!(text, "**Gone**, Ann Lee, Anna, JoAnn, Gone, Gone, <@77>, Änn");
    }
}
