//! The names of the game's pieces and cards.

pub use crate::games::galaxy::catalogue::{Planet, Tile};
use crate::games::set::{Listed, ids};

ids! {
    /// The first five are the rulebook's. The others are from the author's later draft.
    Race {
        Arborec, Letnev, Saar, Muaat, Hacan, Sol, Creuss, L1z1x, Mentak, Naalu, Nekro, Sardakk,
        JolNar, Winnu, Yssaril,
    }
}

ids! {
    /// In the order of the races.
    Flagship {
        DuhaMenaimon, ArcSecundus, SonOfRagh, Inferno, WrathOfKenara, Genesis, HilColish,
        WillOfTheEmperor, FourthMoon, Matriarch, Alastor, Morran, Hylarim, SalaiSaiCorian, Yssrila,
    }
}

ids! {
    Unit {
        Flagship, WarSun, Dreadnought, Carrier, Cruiser, Destroyer, Mercenary, HacanMercenary,
        Fighter, Shield, Sas, GroundForce, ShockTroop, Mech, Dock,
    }
}

ids! { Colour { Red, Blue, Green, Yellow } }
ids! { Wormhole { Alpha, Beta, Delta } }
ids! { Hazard { AsteroidField, IonStorm, Nebula, Supernova, GravityRift } }
ids! { Stage { Coalition, Federation, Republic, Empire, ImperiumRex } }

ids! {
    Tech {
        HylarAssaultLaser, IonCannons, DefenceTurrets, HyperMetabolism, MagenDefenceGrid,
        AuxiliaryDrones, AssaultCannon, DeepSpaceCannon,
        AntimassDeflectors, StrikerFleets, XrdTransporters, FighterBays, TypeIvDrive,
        AdvancedFighters, FleetLogistics, WaveDeflectors,
        StasisCapsules, Hydroponics, Cybernetics, BiomechanicalCircuits, XenoPsychology,
        NeuralComputing, BiosphereInfluence, OrganPrinting,
        EnviroCompensator, Transfabrication, SarweenTools, DuraniumArmor, WarSun, ArkanIridium,
        SpaceGates, IntegratedEconomy,
    }
}

ids! {
    /// A technology of the Mentak's black market.
    Contraband {
        CombinedArms, Biodiesel, KrakenCannons, TreasureFleets, SalvageOps, BoardingParties,
    }
}

ids! {
    Person {
        FleetControl, Moneylender, Marauder, Cultist, Usurper, Advisor, Conqueror,
        Astronomer, Lookout, Cartographer, Scavenger, Admiral, Technician, Champion,
        Envoy, Salvager, Engineer, Mechanic, Chancellor, Explorer, Tactician,
    }
}

ids! {
    Agenda {
        NoConfidence, ImperialPeace, NewConstitution, WormholeReconstruction, ClosingTheWormholes,
        TechnologyTariffs, ResearchGrant, WarFunding, AncientArtifact, HolderOfMecatolRex,
        HumaneLabor, Repeal, Revote, SubsidizedIndustry, ArmsReduction,
    }
}

ids! {
    /// A trade contract of the Hacan. The rulebook gives them no names.
    Contract {
        Polymath, Scholar, Specialist, Spectrum, Collector, Monopoly, Industry, Blockade, Throne,
        Approaches, Victories, Conquests, Savings, Favours, Landslide,
    }
}

ids! {
    /// What a completed contract is exchanged for. These have no names in the rulebook either.
    Fortune {
        YellowDiscount, WarSunPlans, FreeDestroyer, FreeVotes, Overtime, NebulaCharts, SunLenses,
        Insurance, GuardCodes, Veterans, Aces, Timetable, Shortcut, Flak, Privateer,
    }
}

ids! {
    /// What the Hacan can write on a contract that they hand over.
    Clause { NoResale, Peace, ThisRound }
}

ids! { Verdict { For, Against } }

impl Race {
    pub fn flagship(self) -> Flagship {
        Flagship::ALL[self as usize]
    }
}

impl Flagship {
    pub fn race(self) -> Race {
        Race::ALL[self as usize]
    }
}

impl Stage {
    pub fn next(self) -> Option<Stage> {
        Stage::ALL.get(self as usize + 1).copied()
    }

    /// The rulebook's w/x/y/z.
    pub fn scale<T: Copy>(self, values: [T; 4]) -> T {
        values[(self as usize).min(3)]
    }
}

impl Unit {
    pub fn is_ship(self) -> bool {
        self <= Unit::Sas
    }

    pub fn is_capital(self) -> bool {
        self <= Unit::Carrier
    }

    pub fn sustains(self) -> bool {
        self <= Unit::Dreadnought
    }

    /// A ship that takes fleet supply.
    pub fn is_hull(self) -> bool {
        self <= Unit::Destroyer
    }

    /// A ship that can be a casualty, as an SAS can't.
    pub fn is_target(self) -> bool {
        self <= Unit::Shield
    }

    /// What a barrage hits. The Naalu's shields stand in for fighters.
    pub fn is_small(self) -> bool {
        matches!(self, Unit::Fighter | Unit::Shield)
    }

    pub fn is_non_fighter_ship(self) -> bool {
        self.is_ship() && !self.is_small()
    }

    pub fn is_escort(self) -> bool {
        matches!(self, Unit::Cruiser | Unit::Destroyer)
    }

    /// It takes capacity.
    pub fn is_cargo(self) -> bool {
        (Unit::Fighter..=Unit::Mech).contains(&self)
    }

    pub fn is_troops(self) -> bool {
        (Unit::GroundForce..=Unit::Mech).contains(&self)
    }

    /// A ship that every race has pieces for, so that one can stand in for an enemy's.
    pub fn is_common_ship(self) -> bool {
        (Unit::WarSun..=Unit::Destroyer).contains(&self)
            || matches!(self, Unit::Fighter | Unit::Sas)
    }
}
