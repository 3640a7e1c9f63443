//! An article for each race, advantage, Ally Advantage and leader.

use super::provenance::{Provenance, name_mark};
use super::{article, describe, see_rules};
use crate::games::component_file::{Mark, Marks};
use crate::games::presented::Article;
use crate::games::rex::components::{Ability, AllyPower, Components, LeaderInfo, Power, PowerKind};
use crate::games::rex::race::Race;
use crate::games::rex::words::words;
use crate::say;
use crate::text::Lang;

pub fn articles(components: &Components, lang: Lang) -> Vec<Article> {
    let mut articles: Vec<_> = Race::all().map(|race| sheet(components, race, lang)).collect();
    for race in Race::all() {
        let advantages = components.races[race].advantages.iter();
        articles.extend(advantages.map(|ability| advantage(components, race, ability, lang)));
        articles.push(ally_advantage(components, race, lang));
    }
    articles.extend(components.leaders.iter().map(|info| leader(info, lang)));
    articles
}

fn sheet(components: &Components, race: Race, lang: Lang) -> Article {
    let (words, sheet) = (words(lang), &components.races[race]);
    let leaders = || components.leaders_of(race).map(|leader| &components[leader]);

    let mut provenance = Provenance::of(&sheet.marks, lang);
    for ability in &sheet.advantages {
        let name = describe::power_name((&ability.power).into(), lang);
        provenance.add_ability(&name, &power_marks(ability));
    }
    provenance
        .add_ability(&say!(words, "about-ally-advantage"), &ally_marks(&sheet.ally_advantage));
    if let Some(victory) = &sheet.victory {
        provenance.add_ability(&say!(words, "about-special-victory"), &victory.marks);
    }
    // The least certain one speaks for all. Each leader's article has its own marks.
    provenance.add("leader_names", leaders().filter_map(|it| name_mark(&it.marks, lang)).min());
    let strengths = leaders().filter_map(|it| it.marks.get("strength").copied());
    provenance.add("leader_strengths", strengths.min());

    let leaders: Vec<_> =
        leaders().map(|it| format!("{} {}", it.name.get(lang), it.strength)).collect();
    let leaders = say!(words, "about-sheet-leaders", leaders = leaders.join(", "));
    article(
        format!("race:{}", race.id()),
        &say!(words, format!("about-title-race-{}", race.id())),
        [race.name(lang)],
        &format!("{}\n{leaders}", describe::race_sheet(components, race, lang)),
        provenance.notes(),
    )
}

fn advantage(components: &Components, race: Race, ability: &Ability<Power>, lang: Lang) -> Article {
    let (words, kind) = (words(lang), PowerKind::from(&ability.power));
    let name = describe::power_name(kind, lang);
    let effect = if kind.can_be_cancelled() {
        say!(words, format!("about-cancel-{}", <&str>::from(kind)))
    } else {
        say!(words, "about-cancel-impossible")
    };
    let cancelled = say!(words, "about-informant", effect = effect);
    let (rules, cancel_rule) = rules_of(kind);
    let rules: Vec<&str> = rules.iter().copied().chain(cancel_rule.or(Some("AMB-58"))).collect();
    let mut provenance = Provenance::of(&power_marks(ability), lang);
    provenance.add("informant", cancel_rule.is_none().then_some(Mark::Reconstructed));
    article(
        format!("advantage:{}", ability.id),
        &say!(words, "about-title-advantage", name = &name, race = race.name(lang)),
        [&name],
        &format!("{}\n{cancelled}", describe::power(components, kind, lang)),
        provenance.notes().chain([see_rules(&rules.join(", "), lang)]),
    )
}

/// The file's marks, and those of details that the file can't set.
fn power_marks(ability: &Ability<Power>) -> Marks {
    let mut marks = ability.marks.clone();
    if ability.power == Power::InfluenceSight {
        marks.insert("timing".into(), Mark::Reconstructed);
    }
    marks
}

fn ally_marks(ability: &Ability<AllyPower>) -> Marks {
    let mut marks = ability.marks.clone();
    if ability.power == AllyPower::Gift {
        marks.insert("once_a_round".into(), Mark::Sourced);
    }
    marks
}

/// An advantage's rules, and the rule on cancelling it if the rulebook has one.
fn rules_of(kind: PowerKind) -> (&'static [&'static str], Option<&'static str>) {
    match kind {
        PowerKind::AuctionIncome => (&["LAZAX-1", "AMB-31"], Some("CARD-14")),
        PowerKind::Mechanized => (&["LAZAX-2 – LAZAX-6", "AMB-39"], Some("CARD-15")),
        PowerKind::FleetSight => (&["SOL-7", "AMB-15"], Some("CARD-16")),
        PowerKind::FreeDeployment => (&["SOL-1", "SOL-2", "AMB-34"], Some("CARD-17")),
        PowerKind::Shelter => (&["SOL-4 – SOL-6", "AMB-22"], None),
        PowerKind::LongMarch => (&["MOVE-4", "MOVE-5"], None),
        PowerKind::Entrenched => (&["BOMB-3"], None),
        PowerKind::AuctionSight => (&["JOLNAR-1"], Some("CARD-20")),
        PowerKind::InfluenceSight | PowerKind::BonusCard => (&["AMB-57"], None),
        PowerKind::Question => (&["JOLNAR-2 – JOLNAR-4", "AMB-45"], None),
        PowerKind::HalfPrice => (&["HACAN-1", "AMB-31"], Some("CARD-24")),
        PowerKind::DeploymentIncome => (&["HACAN-2", "HACAN-3"], Some("CARD-23")),
        PowerKind::Shift => (&["HACAN-5", "AMB-37"], None),
        PowerKind::AllTraitors => (&["LETNEV-1"], Some("CARD-18")),
        PowerKind::StartingCards => (&["LETNEV-2"], Some("CARD-18")),
        PowerKind::LargeHand => (&["LETNEV-3", "AMB-28"], Some("CARD-19")),
        PowerKind::FreeUnit => (&["XXCHA-1", "AMB-38"], None),
        PowerKind::Ban => (&["XXCHA-2 – XXCHA-4"], None),
        PowerKind::Facedown => (&["XXCHA-5 – XXCHA-15", "AMB-40"], Some("CARD-21")),
    }
}

fn ally_advantage(components: &Components, race: Race, lang: Lang) -> Article {
    let (words, sheet) = (words(lang), &components.races[race]);
    let Ability { id, power, .. } = &sheet.ally_advantage;
    let rules = match power {
        AllyPower::Gift => "LAZAX-7 – LAZAX-9, AMB-27",
        AllyPower::Shelter => "SOL-4 – SOL-6, AMB-22",
        AllyPower::Question => "JOLNAR-2 – JOLNAR-4",
        AllyPower::Transport => "HACAN-3 – HACAN-7, AMB-37, AMB-56",
        AllyPower::Traitor => "BATTLE-15, AMB-47",
        AllyPower::Ban => "XXCHA-2 – XXCHA-4",
    };
    let mut provenance = Provenance::of(&ally_marks(&sheet.ally_advantage), lang);
    if let (AllyPower::Transport, Some(shift)) = (power, sheet.advantage(PowerKind::Shift)) {
        provenance.add("price", shift.marks.get("price").copied());
    }
    let cancelled = say!(words, "about-informant", effect = say!(words, "about-cancel-impossible"));
    article(
        format!("ally:{id}"),
        &say!(words, "about-title-ally", race = race.name(lang)),
        None::<String>,
        &format!("{}\n{cancelled}", describe::ally_advantage(components, race, lang)),
        provenance.notes().chain([see_rules(&format!("{rules}, CARD-13"), lang)]),
    )
}

fn leader(info: &LeaderInfo, lang: Lang) -> Article {
    let (words, race) = (words(lang), info.race.name(lang));
    let rules = see_rules("BATTLE-24, BATTLE-31, REC-8", lang);
    article(
        format!("leader:{}", info.id),
        &say!(words, "about-title-leader", name = info.name.get(lang), race = race),
        info.name.spellings(),
        &say!(words, "about-leader", strength = info.strength),
        Provenance::of(&info.marks, lang).notes().chain([rules]),
    )
}
