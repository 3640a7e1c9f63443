//! What each resolution does at once. The rules that it changes ask whether it is in play.

use super::strike;
use crate::games::timega::board::around;
use crate::games::timega::components::MECATOL;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::{carry_out, losses};
use crate::games::timega::underway::Motion;

/// The Ancient Artifact is a boon on this roll or more.
const BOON: u8 = 6;

impl Agenda {
    /// Whether it is in play after this outcome, for good or for a time.
    pub fn stays(self, verdict: Verdict) -> bool {
        use Agenda::*;
        match self {
            ImperialPeace | TechnologyTariffs | WarFunding | HumaneLabor => true,
            WormholeReconstruction | ClosingTheWormholes | ResearchGrant | ArmsReduction => {
                verdict == Verdict::For
            }
            AncientArtifact | SubsidizedIndustry => verdict == Verdict::Against,
            NoConfidence | NewConstitution | HolderOfMecatolRex | Repeal | Revote => false,
        }
    }
}

/// The seats with the greatest value.
fn foremost<T: Ord + Copy>(values: impl Iterator<Item = (Seat, T)> + Clone) -> Set<Seat> {
    let most = values.clone().map(|(_, value)| value).max();
    values.filter(|&(_, value)| Some(value) == most).map(|(seat, _)| seat).collect()
}

/// `supporters` have voted for it, each with this many votes.
pub fn enact(game: &mut Timega, motion: Motion, verdict: Verdict, supporters: &[(Seat, u8)]) {
    use {Agenda::*, Verdict::*};
    let (agenda, table) = (motion.agenda, &mut game.table);
    let (speaker, seats) = (table.speaker, table.order.clone());
    let everyone = |errand| Step::errands(seats.iter().map(|&seat| (seat, errand)));
    let holder = seats.iter().copied().find(|&seat| table[seat].planets.contains(MECATOL));
    match (agenda, verdict) {
        (NoConfidence, _) => {
            let outcome = match verdict {
                For => Errand::Successor(foremost(supporters.iter().copied())).of(speaker),
                Against => {
                    Step::errands(supporters.iter().map(|&(seat, _)| (seat, Errand::Withhold)))
                }
            };
            game.push([outcome, Flow::Agendas { count: 1, is_decree: true }.into()]);
        }
        (NewConstitution, For) => {
            table.council.reformers = Some(supporters.iter().map(|(seat, _)| *seat).collect());
            for (law, _) in table.council.laws.clone() {
                strike(&mut game.table.council, law);
                game.tell(Event::Expired(law));
            }
        }
        (NewConstitution, Against) => {
            let lobbies = table.players.iter().map(|player| player.ledger.lobby);
            table.council.withheld = lobbies.fold(table.council.withheld, |all, it| all | it);
        }
        (WormholeReconstruction | ClosingTheWormholes, Against) => {
            let doomed = table.wormhole_systems();
            losses::wipe(game, agenda, |force| force.unit.is_ship() && doomed.contains(force.at));
        }
        (ResearchGrant, Against) => {
            let techs = table.empires().map(|it| (it.seat, std::cmp::Reverse(it.techs.len())));
            let fewest = foremost(techs);
            game.push([Errand::Grantee(fewest).of(speaker)]);
        }
        (AncientArtifact, For) => open_artifact(game),
        (AncientArtifact, Against) if table.is_guarded() => {
            let at = Position::CENTRE;
            table.add(Force::new(Side::Guards, Unit::Dreadnought, at), 1);
            game.tell(Event::Did(
                Side::Guards,
                Deed::Gain(Unit::Dreadnought, 1, at),
                agenda.into(),
            ));
        }
        (HolderOfMecatolRex, For) => game.push(holder.map(|seat| Errand::StrikeLaw.of(seat))),
        (HolderOfMecatolRex, Against) => game.push(holder.map(|seat| Errand::Biohazard.of(seat))),
        (Repeal, For) => {
            motion
                .target
                .into_iter()
                .for_each(|law| carry_out(game, speaker, Deed::Strike(law), agenda));
        }
        (Repeal, Against) => table.council.ousted = Some(speaker),
        (SubsidizedIndustry, For) => game.push([everyone(Errand::Subsidy)]),
        (ArmsReduction, For) => {
            let both = |&seat: &Seat| {
                [Unit::Dreadnought, Unit::Cruiser].map(|it| (seat, Errand::Disarm(it)))
            };
            game.push([Step::errands(seats.iter().flat_map(both))]);
        }
        (ArmsReduction, Against) => {
            let is_red =
                |planet: Planet| table.components[planet].specialties.contains(&Colour::Red);
            table.council.withheld = table.council.withheld | table.controlled().such(is_red);
        }
        _ => {}
    }
}

fn open_artifact(game: &mut Timega) {
    let (faces, near, agenda) =
        (game.roll("artifact", 1), around(Position::CENTRE), Agenda::AncientArtifact);
    let is_boon = faces.iter().all(|&face| face >= BOON);
    game.tell(Event::Threw { seat: game.table.speaker, source: agenda.into(), faces });
    if !is_boon {
        return losses::wipe(game, agenda, |force| near.contains(force.at));
    }
    let finders = game.table.empires().filter(|it| it.fleets().meets(near));
    game.push([Step::errands(finders.map(|it| (it.seat, Errand::FreeTech)))]);
}
