//! When a user may be disturbed: their quiet hours and their time away. It holds in all their games.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::clock::{DAY, relative};
use super::message::LONGEST_MENU;
use super::refusing::quote;
use super::{Suggestion, words};
use crate::say;
use crate::store::Time;
use crate::text::{Lang, markup, matching};

const MOST_DAYS_AWAY: u8 = 30;

/// Its times are on the wall clock.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Availability {
    /// A name such as Europe/Berlin.
    zone: Option<String>,
    /// From the first hour until the second.
    quiet: Option<(u8, u8)>,
    away_until: Option<Time>,
}

/// What a user asks to change. With nothing given, it just shows how things are.
pub enum Preference {
    Away { days: u8 },
    Quiet { from: Option<u8>, until: Option<u8>, zone: Option<String> },
}

fn zone_names() -> impl Iterator<Item = String> {
    jiff::tz::db().available().map(|name| name.as_str().to_owned())
}

fn spellings(zone: &str) -> Vec<String> {
    vec![zone.replace(['/', '_'], " ")]
}

pub fn suggest_zones(typed: &str) -> Vec<Suggestion> {
    let mut fitting: Vec<_> = zone_names()
        .filter_map(|zone| Some((matching::fit(typed, &spellings(&zone))?, zone)))
        .collect();
    fitting.sort();
    let suggestion = |(_, zone): (_, String)| Suggestion { label: zone.clone(), value: zone };
    fitting.into_iter().take(LONGEST_MENU).map(suggestion).collect()
}

impl Availability {
    pub fn away_until(&self, now: Time) -> Option<Time> {
        self.away_until.filter(|&until| until > now)
    }

    pub fn is_asleep(&self, now: Time) -> bool {
        let hour = || {
            let zone = TimeZone::get(self.zone.as_deref()?).ok()?;
            let now = Timestamp::from_second(now.0.try_into().ok()?).ok()?;
            Some(now.to_zoned_datetime(zone).hour().cast_unsigned())
        };
        self.quiet
            .zip(hour())
            .is_some_and(|((from, until), hour)| (hour + 24 - from) % 24 < (until + 24 - from) % 24)
    }

    /// Returns how things now stand, or the refusal, which changes nothing.
    pub fn change(
        &mut self,
        preference: Preference,
        now: Time,
        lang: Lang,
    ) -> Result<String, String> {
        let words = words(lang);
        match preference {
            Preference::Away { days } if days > MOST_DAYS_AWAY => {
                Err(say!(words, "away-too-long", most = MOST_DAYS_AWAY))
            }
            Preference::Away { days: 0 } => {
                self.away_until = None;
                Ok(say!(words, "away-ended"))
            }
            Preference::Away { days } => {
                let until = *self.away_until.insert(now.after(u64::from(days) * DAY));
                Ok(say!(words, "away-set", until = relative(until)))
            }
            Preference::Quiet { from, until, zone } => {
                let zone =
                    zone.map(|typed| find_zone(&typed, lang)).transpose()?.or(self.zone.clone());
                let quiet = match (from, until) {
                    (None, None) => self.quiet,
                    (Some(from @ ..=24), Some(until @ ..=24)) => {
                        Some((from % 24, until % 24)).filter(|(from, until)| from != until)
                    }
                    _ => return Err(say!(words, "quiet-needs-hours")),
                };
                if quiet.is_some() && zone.is_none() {
                    return Err(say!(words, "quiet-needs-zone"));
                }
                (self.zone, self.quiet) = (zone, quiet);
                Ok(match (&self.zone, self.quiet) {
                    (Some(zone), Some((from, until))) => {
                        say!(
                            words,
                            "quiet-set",
                            from = from,
                            until = until,
                            zone = markup::escape(zone)
                        )
                    }
                    _ => say!(words, "quiet-none"),
                })
            }
        }
    }
}

fn find_zone(typed: &str, lang: Lang) -> Result<String, String> {
    let known = TimeZone::get(typed).ok().and_then(|zone| zone.iana_name().map(String::from));
    let named = zone_names().map(|zone| (zone.clone(), spellings(&zone)));
    match (known, &matching::best(typed, named)[..]) {
        (Some(zone), _) => Ok(zone),
        (None, [zone]) => Ok(zone.clone()),
        _ => Err(say!(words(lang), "no-such-zone", typed = quote(typed))),
    }
}
