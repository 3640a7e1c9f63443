//! Traitors in battle.

use super::scene::*;
use crate::games::rex::event::Decided;

/// Sol hold the Hacan's Trade Lord, and the Hacan hold Sol's General.
fn treacherous() -> Scene {
    let mut s = Scene::duel(Sol, Hacan);
    s.deal_traitors(Sol, "trade_lord").deal_traitors(Hacan, "general");
    s
}

/// BATTLE-15, BATTLE-35.
#[test]
fn a_traitor_may_be_revealed_or_kept_and_adds_no_strength() {
    let mut s = treacherous();
    s.begin(Phase::Battle).act(Sol, "battle 1 major traitor=ask");
    s.act(Hacan, "battle 0 trade_lord traitor=ask").awaits([Sol, Hacan]).cannot(Lazax, "pass");
    s.refuses(Hacan, "betray", "no-traitor").act(Hacan, "pass");
    assert_eq!(s.clone().act(Sol, "betray").victors(), [Some(Sol)]);
    s.act(Sol, "pass");
    assert_eq!(told!(s, Event::BattleEnded { how: Decided::Strength(5, 4), .. }), 1);
    assert_eq!(s.game.secrets[Sol].traitors, [leader("trade_lord")]);
}

/// BATTLE-16, BATTLE-17, BATTLE-20.
#[test]
fn a_lone_traitor_wins_without_losses_and_dies() {
    let mut s = treacherous();
    s.begin(Phase::Battle);
    let mut mirrored = s.clone();
    s.act(Sol, "battle 2 sergeant traitor=always").act(Hacan, "battle 5 trade_lord");
    assert_eq!((s.victors(), s.casualties(Sol), s.casualties(Hacan)), (vec![Some(Sol)], 0, 5));
    assert_eq!((s.is_slain("trade_lord"), s.is_slain("sergeant")), (true, false));
    assert_eq!(
        (s.credits("trade_lord"), s.credits("sol-ally"), s.influence(Sol)),
        (true, false, 10)
    );
    mirrored.act(Sol, "battle 5 general").act(Hacan, "battle 1 courier traitor=always");
    assert_eq!((mirrored.victors(), mirrored.casualties(Hacan)), (vec![Some(Hacan)], 0));
}

/// BATTLE-18.
#[test]
fn a_traitor_voids_all_cards_and_the_loser_still_discards() {
    let mut s = treacherous();
    s.deal(Sol, "energy_rifle").deal(Hacan, "biological_weapon tactical_retreat");
    s.begin(Phase::Battle).act(Sol, "battle 0 major attack later traitor=always");
    s.act(Hacan, "battle 0 trade_lord both later");
    assert_eq!((s.is_slain("major"), s.influence(Sol), s.casualties(Hacan)), (false, 10, 5));
    assert_eq!(s.discards(), "biological_weapon tactical_retreat");
    assert_eq!(s.act(Sol, "pass").hand(Sol), "energy_rifle");
}

#[test]
fn a_tactical_retreat_is_discarded_even_by_a_winner() {
    let mut s = treacherous();
    s.deal(Sol, "tactical_retreat").begin(Phase::Battle);
    s.act(Sol, "battle 0 major defense later traitor=always").act(Hacan, "battle 0 trade_lord");
    assert_eq!((s.units(Sol, "holonet"), s.discards()), (5, "tactical_retreat".into()));
}

/// BATTLE-19.
#[test]
fn a_revealed_traitor_is_shuffled_into_the_deck() {
    let mut s = Scene::duel(Letnev, Hacan);
    s.deal_traitors(Letnev, "broker courier").begin(Phase::Battle);
    s.act(Letnev, "battle 0 count traitor=always").act(Hacan, "battle 0 broker");
    assert_eq!(s.game.secrets[Letnev].traitors, [leader("courier")]);
    assert!(s.game.decks.traitors.contains(&leader("broker")));
    assert_eq!(s.shuffled, ["traitors"]);
}

/// BATTLE-21.
#[test]
fn with_two_traitors_both_sides_lose_everything() {
    let mut s = treacherous();
    s.deal(Sol, "energy_rifle").deal(Hacan, "energy_shield").begin(Phase::Battle);
    s.act(Sol, "battle 1 general attack later traitor=always");
    s.act(Hacan, "battle 0 trade_lord defense later traitor=always");
    assert_eq!((s.victors(), s.casualties(Sol), s.casualties(Hacan)), (vec![None], 5, 5));
    assert!(s.is_slain("general") && s.is_slain("trade_lord") && s.phase_is_over());
    assert_eq!(
        (s.discards(), s.game.decks.traitors.len()),
        ("energy_rifle energy_shield".into(), 30)
    );
}

#[test]
fn if_losing_reveals_only_to_avert_a_defeat() {
    // With equal dials Sol's General beats the Trade Lord.
    for (sol, hacan, revealed, winner) in [
        ("if-losing", "never", 0, Some(Sol)),
        ("never", "if-losing", 1, Some(Hacan)),
        ("if-losing", "always", 2, None),
        ("if-losing", "if-losing", 2, None),
    ] {
        let mut s = treacherous();
        s.begin(Phase::Battle).act(Sol, &format!("battle 0 general traitor={sol}"));
        s.act(Hacan, &format!("battle 0 trade_lord traitor={hacan}"));
        assert_eq!((told!(s, Event::Traitor { .. }), s.victors()), (revealed, vec![winner]));
    }
    let mut s = treacherous();
    s.begin(Phase::Battle).act(Sol, "battle 0 general traitor=always");
    s.act(Hacan, "battle 5 trade_lord traitor=if-losing");
    assert_eq!(s.victors(), [None]);
}

#[test]
fn no_stance_is_asked_of_a_side_without_traitors_or_an_opposing_leader() {
    let mut s = Scene::duel(Sol, Hacan);
    s.deal_traitors(Hacan, "general").slain("fleet_admiral general colonel major sergeant");
    s.begin(Phase::Battle).refuses(Sol, "battle 0 none traitor=ask", "no-traitor");
    s.refuses(Hacan, "battle 0 broker traitor=ask", "no-traitor");
}

#[test]
fn the_letnev_may_reveal_a_traitor_for_an_ally() {
    let mut s = Scene::duel(Sol, Hacan);
    s.ally([Sol, Letnev]).deal_traitors(Letnev, "trade_lord").begin(Phase::Battle);
    s.awaits([Sol, Hacan, Letnev]).act(Sol, "battle 1 major").act(Hacan, "battle 5 trade_lord");
    assert_eq!(s.clone().act(Letnev, "battle traitor=never").victors(), [Some(Hacan)]);
    s.act(Letnev, "battle traitor=ask").act(Letnev, "betray");
    assert_eq!((s.victors(), s.casualties(Sol)), (vec![Some(Sol)], 0));
    assert_eq!((s.game.table.players[Letnev].traitors, s.credits("letnev-ally")), (0, true));
}

#[test]
fn the_traitors_of_other_allies_and_of_bystanders_do_not_count() {
    let mut s = Scene::duel(Sol, Hacan);
    s.ally([Sol, Lazax]).deal_traitors(Lazax, "trade_lord").deal_traitors(Letnev, "major");
    s.begin(Phase::Battle).awaits([Sol, Hacan]);
    s.act(Sol, "battle 1 major").act(Hacan, "battle 1 trade_lord");
    assert_eq!((s.victors(), told!(s, Event::Traitor { .. })), (vec![Some(Hacan)], 0));
}
