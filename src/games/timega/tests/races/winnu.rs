//! The Winnu.

use super::*;

#[test]
fn the_winnus_credits_buy_any_colour_and_come_with_influence_too() {
    let mut scene = as_the(Race::Winnu);
    scene.game.table[A].credits.add(Colour::Red, 3);
    assert_eq!(scene.develop().refusal(A, "research antimass_deflectors"), None);
    assert_eq!(
        scene.play(A, "extra influence-winnu_world").submit().empire(A).credits.of(Colour::Yellow),
        1
    );
}

#[test]
fn the_winnu_gain_with_five_and_seven_kinds_and_their_flagship_with_its_enemies() {
    let mut scene = as_the(Race::Winnu);
    scene.stage(A, Stage::Empire);
    let kinds =
        [Dreadnought, Carrier, Cruiser, Destroyer, Fighter, Sas, Mercenary].map(|unit| (1, unit));
    assert_eq!([4, 5, 7].map(|count| scene.first_round(&kinds[..count], TARGET)[0]), [6, 5, 4]);
    scene.put(B, TARGET, "301").put(C, TARGET, "101");
    assert_eq!(scene.first_round(&[(1, Flagship)], &[(3, Carrier), (2, Fighter)]), [6; 3]);
}
