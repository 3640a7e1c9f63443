# The names of everything in tiMEGA, and what it does. A `brief` stands in for a long text in menus.

## Races

term-race-arborec = Arborec
text-race-arborec =
    They build no docks and make no landings. After each development phase, each ground force may be spent on a neutral planet in or next to its system, and then each of their green planets grows one, if there is room.
    After the battles, enemy planets under their ships turn neutral, which counts for the federation.
    A ground force costs 1 and builds 1 unit a round, or none in a system that they have activated. From republic on, it builds 1 more. They may research one technology a round.
brief-race-arborec = Spread without landings, and build with their ground forces
race-title-arborec = The Arborec
term-race-letnev = Letnev
text-race-letnev = Their dreadnoughts cost 5, and they have five. One in each system is special: it takes a second hit as damage or, once all five are in play, has a second die instead.
brief-race-letnev = Cheap, tough dreadnoughts, and one more of them
race-title-letnev = The Barony of Letnev
term-race-saar = Saar
text-race-saar =
    Each planet that they capture gives 2 fighters, if there is room. They can advance without their home.
    Their docks float: they move 2, one to a system, and are lost if left alone with enemy ships. A dock holds and builds 3, and 1 more with each stage. In the development phase, each takes up the specialties of one planet in its system.
brief-race-saar = Moving docks, and fighters for each planet taken
race-title-saar = The Clan of Saar
term-race-muaat = Muaat
text-race-muaat =
    Their ships cross supernovas, and for free on the way to an attack.
    As an action, a command counter buys 2 fighters or 1 destroyer at a war sun.
    Each destroyer that they lose leaves an ember, and crossing an ember adds one. Other players' ships set off an ember in each system of their path, which burns a destroyer of every fleet there but the Muaat's.
    From republic on, once a game, as an action: a neutral system other than a home or Mecatol Rex becomes a supernova, with an ember in each system around it.
brief-race-muaat = Start with a war sun, leave embers, and can ignite a star
race-title-muaat = The Embers of Muaat
term-race-hacan = Hacan
text-race-hacan = They draw a trade contract in each action phase, and can hand it to anyone, with clauses. At the end of a round, whoever holds a completed contract gets a fortune card for it.
brief-race-hacan = Trade contracts that turn into fortune cards
race-title-hacan = The Emirates of Hacan
term-race-sol = Sol
text-race-sol =
    Their carriers hold 8. Each action phase they get 1 more command counter, and name a kind of unit, which gets +1 in combat.
    Once a round, as an action, a counter buys 2 fighters or 2 ground forces at a carrier.
    With Hyper Metabolism, each ground force fires once after the first combat round, and hits on 8.
brief-race-sol = An extra action, large carriers, and a bonus for one kind of unit
race-title-sol = The Federation of Sol
term-race-creuss = Creuss
text-race-creuss =
    Their home lies off the map, behind a delta wormhole. Nothing closes wormholes to them, and they move between alpha and beta for free. Their cruisers and destroyers get +1 in systems with a wormhole.
    As a federation they place an alpha wormhole in a neutral system. From republic on they may move a token each development phase, and as an empire they have a beta token too.
    Each cruiser that they lose gives 2 blue credits.
brief-race-creuss = Live behind a wormhole, and place wormholes of their own
race-title-creuss = The Ghosts of Creuss
term-race-l1z1x = L1Z1X
text-race-l1z1x =
    Technologies that name dreadnoughts cost 1 less for every two that they have.
    In a landing, each dreadnought can capture a planet that would take up to 1/1/2/3 ground forces, by stage.
    A dreadnought gets +1 in combat for each adjacent system with another of theirs. Their docks hold 1 more unit.
brief-race-l1z1x = Dreadnoughts that capture planets and fight as a network
race-title-l1z1x = The L1Z1X Mindnet
term-race-mentak = Mentak
text-race-mentak =
    They get a stolen good each development phase, and one for each ground force spent on an enemy planet.
    Up to two cruisers or destroyers fire in pre-combat, and each of their hits is a stolen good.
    In place of a technology, 4 stolen goods buy one of the black market: Combined Arms, Orphan Blood Biodiesel, Kraken Cannons, Treasure Fleets, Salvage Ops or Boarding Parties.
brief-race-mentak = Ambushes, stolen goods and a black market
race-title-mentak = The Mentak Coalition
term-race-naalu = Naalu
text-race-naalu =
    When another player activates a system where only they have ships, those may all leave for an adjacent neutral system, which then has their counter.
    From republic on, whoever activates a system that they control has 1 less fleet supply for the round.
    Their fighters get +0/1/2/3 in combat by stage, and +1 move as an empire. Their ships carry shields in place of fighters.
brief-race-naalu = Strong free-flying fighters, shields, and fleets that slip away
race-title-naalu = The Naalu Collective
term-race-nekro = Nekro
text-race-nekro =
    They can't research, vote or hold trade contracts. After a battle in which they destroyed a ship of another player, they copy one of that player's technologies.
    Ships that they scuttle in a draft pay for other ships in that system, which take no production.
brief-race-nekro = Copy technologies in battle, and reshape their fleets
race-title-nekro = The Nekro Virus
term-race-sardakk = Sardakk
text-race-sardakk =
    Before a battle, they may exhaust a dock for +1 on all their rolls in it.
    They have 8 larvae. They may place one in a system that they control after each development phase, and get one for each battle won and each planet taken. Larvae among enemy ships die at the end of the round.
    As an action, they put a counter in a system, fleet side up, and its larvae become destroyers. Any battle there is fought at once.
brief-race-sardakk = Larvae that hatch into destroyers, and a battle frenzy
race-title-sardakk = The Sardakk N'Orr
term-race-jol_nar = Jol-Nar
text-race-jol_nar =
    They roll at −1, until a kind of unit has scored 6 hits and is rid of it.
    One technology a round is free. Completing a colour gives another, and lowers the hits needed by 1.
brief-race-jol_nar = A free technology each round, but poor in battle at first
race-title-jol_nar = The Universities of Jol-Nar
term-race-winnu = Winnu
text-race-winnu =
    Their credits buy any colour, and their planets earn them even when exhausted for influence.
    A fleet of 5 kinds of ship gets +1 in combat, and one of 7 kinds gets +2.
brief-race-winnu = Flexible credits, and a bonus for mixed fleets
race-title-winnu = The Winnu
term-race-yssaril = Yssaril
text-race-yssaril =
    Their cruisers and destroyers get +1 in the action phase. They may skip their turn 1/2/3/4 times a round, by stage.
    A cruiser that crosses an enemy fleet on its way to a neutral system may drag along 2 of its fighters, or 1 other ship of its owner's choice. All must be one player's, and up to 3 of the fighters are destroyed on arrival.
brief-race-yssaril = Pass through fleets, drag ships away, and stall
race-title-yssaril = The Yssaril Tribes

## Flagships

term-flagship-duha_menaimon = Duha Menaimon
text-flagship-duha_menaimon = For each enemy ship that is destroyed in an adjacent system, you may build one of that kind here in the next development phase, beyond any production limit.
brief-flagship-duha_menaimon = Regrows ships that die beside it
term-flagship-arc_secundus = Arc Secundus
text-flagship-arc_secundus = A dreadnought of yours in an adjacent system can take its damage for it.
term-flagship-son_of_ragh = Son of Ragh
text-flagship-son_of_ragh = It can be built at any of your docks.
term-flagship-inferno = Inferno
text-flagship-inferno = After it moves, it sets off all embers where it stops and leaves a new one. After crossing a supernova, it does so in all adjacent systems too.
brief-flagship-inferno = Sets off and leaves embers
term-flagship-wrath_of_kenara = Wrath of Kenara
text-flagship-wrath_of_kenara = Each time that a player activates a system with your ships, it gains +1 against that player, for as long as it lives.
brief-flagship-wrath_of_kenara = Grows stronger against attackers
term-flagship-genesis = Genesis I
text-flagship-genesis = It carries any number of ground forces, and gains one for each system that it enters.
term-flagship-hil_colish = Hil Colish
text-flagship-hil_colish = Its system has a delta wormhole. For the ships that move with it, the wormhole is at the goal.
brief-flagship-hil_colish = Carries a delta wormhole
term-flagship-will_of_the_emperor = Will of the Emperor
text-flagship-will_of_the_emperor = It rolls a die for each adjacent system with a dreadnought of yours. Those dreadnoughts fire once in pre-combat.
brief-flagship-will_of_the_emperor = Draws on the dreadnoughts around it
term-flagship-fourth_moon = Fourth Moon
text-flagship-fourth_moon = In and next to its system, no ship of another side can sustain damage.
term-flagship-matriarch = Matriarch
text-flagship-matriarch = Each of its hits gives a shield, here or at an adjacent carrier. You control its system and all adjacent neutral ones.
brief-flagship-matriarch = Makes shields, and controls the systems around it
term-flagship-alastor = Alastor
text-flagship-alastor = If it is destroyed, so is every ship in its system.
term-flagship-morran = C'Morran N'Orr
text-flagship-morran = As each development phase begins, each adjacent neutral system without a larva gets one.
term-flagship-hylarim = J.N.S. Hylarim
text-flagship-hylarim = As its battle begins, you pick one of your technologies, whose number counts double in it.
term-flagship-salai_sai_corian = Salai Sai Corian
text-flagship-salai_sai_corian = It rolls a die for each enemy ship that is no fighter, and gets +1 for each enemy fleet in adjacent systems, up to +3.
brief-flagship-salai_sai_corian = The more enemies, the stronger
term-flagship-yssrila = Y'sia Y'ssrila
text-flagship-yssrila = Your other ships get all their movement back when they enter its system.

## Technologies

term-tech-hylar_assault_laser = Hylar V Assault Laser
text-tech-hylar_assault_laser = Cruisers and destroyers get +1 in combat.
term-tech-ion_cannons = Ion Cannons
text-tech-ion_cannons = Dreadnoughts get +2 in combat.
term-tech-defence_turrets = Automated Defence Turrets
text-tech-defence_turrets = Your barrage gets +1, and kills at least as many fighters as you have destroyers.
term-tech-hyper_metabolism = Hyper Metabolism
text-tech-hyper_metabolism = Destroyers gain +1 after each combat round, for the rest of the battle.
term-tech-magen_defence_grid = Magen Defence Grid
text-tech-magen_defence_grid = You can build SASs, and each dreadnought holds one.
term-tech-auxiliary_drones = Auxiliary Drones
text-tech-auxiliary_drones = A fleet with a dreadnought rolls one more die, on 9, with the dreadnoughts' bonuses.
term-tech-assault_cannon = Assault Cannon
text-tech-assault_cannon = In a fleet of up to three ships, each cruiser fires in pre-combat, at +3.
term-tech-deep_space_cannon = Deep Space Cannon
text-tech-deep_space_cannon = You can activate an enemy system next to a fleet of yours to besiege it. The first time leaves a token. After that, each defender loses a capital ship, and takes a hit for each adjacent system with a dreadnought of yours. A token goes if a development phase finds no enemy ships with it.
brief-tech-deep_space_cannon = Besiege adjacent fleets: first a token, then a capital ship and hits each time.
term-tech-antimass_deflectors = Antimass Deflectors
text-tech-antimass_deflectors = Your ships cross asteroid fields and ion storms, and leave nebulae at full speed.
term-tech-striker_fleets = Striker Fleets
text-tech-striker_fleets = When they attack in a small battle, cruisers and destroyers add their unused movement.
term-tech-xrd_transporters = XRD Transporters
text-tech-xrd_transporters = Carriers and dreadnoughts move 1 more.
term-tech-fighter_bays = Fighter Bays
text-tech-fighter_bays = Each dreadnought holds 3 fighters.
term-tech-type_iv_drive = Type IV Drive
text-tech-type_iv_drive = Cruisers and your flagship move 1 more.
term-tech-advanced_fighters = Advanced Fighters
text-tech-advanced_fighters = Fighters get +1 in combat, move 2 by themselves and bar the way like other ships. Those beyond your capacity take fleet supply.
brief-tech-advanced_fighters = Fighters get +1, move 2 by themselves, and can take fleet supply in place of capacity.
term-tech-fleet_logistics = Fleet Logistics
text-tech-fleet_logistics = Once a round, flip one of your counters, so that ships can leave its system.
term-tech-wave_deflectors = Wave Deflectors
text-tech-wave_deflectors = Enemy fleets no longer bar your way.
term-tech-stasis_capsules = Stasis Capsules
text-tech-stasis_capsules = Each cruiser and dreadnought holds a ground force.
term-tech-hydroponics = Hydroponics
text-tech-hydroponics = Your fleet supply is 1 higher where you have no capital ship.
term-tech-cybernetics = Cybernetics
text-tech-cybernetics = Fighters get +1 in combat.
term-tech-biomechanical_circuits = Biomechanical Circuits
text-tech-biomechanical_circuits = You get 1 more command counter each round.
term-tech-xeno_psychology = Xeno Psychology
text-tech-xeno_psychology = All ships get +1 in the first combat round of your first battle with each opponent in a round.
brief-tech-xeno_psychology = +1 in the first combat round of each round's first battle with an opponent.
term-tech-neural_computing = Neural Computing
text-tech-neural_computing = Technologies cost 6, and you may research four a round.
term-tech-biosphere_influence = Biosphere Influence
text-tech-biosphere_influence = A planet without a dock builds as many units as it has resources, and holds as many fighters as it has influence.
brief-tech-biosphere_influence = Planets without a dock build units and hold fighters.
term-tech-organ_printing = Organ Printing
text-tech-organ_printing = Each dreadnought builds 1 unit a round. You can exhaust a dock to lend its production to a dreadnought.
brief-tech-organ_printing = Dreadnoughts build units, and can borrow a dock's production.
term-tech-enviro_compensator = Enviro Compensator
text-tech-enviro_compensator = Each dock builds 1 more unit.
term-tech-transfabrication = Transfabrication
text-tech-transfabrication = A dreadnought lost to hits leaves a destroyer. If you win with a destroyer left, one becomes a damaged dreadnought again.
brief-tech-transfabrication = Lost dreadnoughts leave destroyers, and one comes back after a victory.
term-tech-sarween_tools = Sarween Tools
text-tech-sarween_tools = Each dock that builds anything adds 1 resource towards units.
term-tech-duranium_armor = Duranium Armor
text-tech-duranium_armor = After pre-combat and each combat round, one damaged ship is repaired.
term-tech-war_sun = War Sun
text-tech-war_sun = You can build war suns. They move 1 more to a neutral system.
term-tech-arkan_iridium = Arkan Iridium
text-tech-arkan_iridium = Docks cost 2, and can research and build in the phase in which they are built.
term-tech-space_gates = Space Gates
text-tech-space_gates = Your docks' systems are adjacent for movement. A ship that starts at or passes one moves 1 more to a neutral system.
brief-tech-space_gates = Move between your docks, and 1 further from them to neutral systems.
term-tech-integrated_economy = Integrated Economy
text-tech-integrated_economy = Your docks can place new units in any neutral system next to one of them.

## The black market

term-contraband-combined_arms = Combined Arms
text-contraband-combined_arms = In pre-combat, your destroyers fire as cruisers.
term-contraband-biodiesel = Orphan Blood Biodiesel
text-contraband-biodiesel = Cruisers move 1 more for each enemy planet that you capture from now on. You can't use this and Wave Deflectors in one turn.
brief-contraband-biodiesel = Cruisers move 1 more for each enemy planet that you capture from now on.
term-contraband-kraken_cannons = Kraken Cannons
text-contraband-kraken_cannons = Once a battle, destroying a capital ship gives a stolen good and deals a hit to each enemy fleet in the adjacent systems.
brief-contraband-kraken_cannons = Destroying a capital ship gives a good, and hits the fleets around.
term-contraband-treasure_fleets = Treasure Fleets
text-contraband-treasure_fleets = You have 2 more cruisers, and can build 2 for free in this draft.
term-contraband-salvage_ops = Salvage Ops
text-contraband-salvage_ops = After a victory, stolen goods rebuild one ship that was lost in it. It takes its cost, less 1 for each cruiser or destroyer that you lost, and at least 1.
brief-contraband-salvage_ops = After a victory, stolen goods rebuild a ship that was lost in it.
term-contraband-boarding_parties = Boarding Parties
text-contraband-boarding_parties = After the first combat round, roll a die for any of your ground forces there. Each 1 to 5 is lost. You take over enemy ships that cost up to the number of the others.
brief-contraband-boarding_parties = After the first combat round, ground forces can take over enemy ships.

## Personnel

term-person-fleet_control = Fleet Control
text-person-fleet_control = Your fleet supply is 1 higher at your docks.
term-person-moneylender = Moneylender
text-person-moneylender = After building, you can exhaust docks for as many destroyers as their planets have resources. Those planets then stay exhausted for the next round.
brief-person-moneylender = Exhaust a dock for destroyers now. Its planet gives nothing next round.
term-person-marauder = Marauder
text-person-marauder = You have a mercenary, and can put it in any friendly system each round. If it dies, the Marauder does nothing more for you.
brief-person-marauder = A mercenary ship that you can put in any friendly system each round.
term-person-cultist = Cultist
text-person-cultist = Three or more ships of a kind get +1 in combat, until one of them is lost.
term-person-usurper = Usurper
text-person-usurper = 2 free votes for each capital ship in or next to Mecatol Rex, up to 6.
term-person-advisor = Advisor
text-person-advisor = You get 1 more command counter. With your first activation you can place a second one, for +1 in the first combat round there.
brief-person-advisor = 1 more command counter, which can also strengthen your first attack.
term-person-conqueror = Conqueror
text-person-conqueror = Name a kind of ship. Those that you destroy can't be rebuilt in the next development phase.
brief-person-conqueror = Ships of one kind that you destroy can't be rebuilt for a round.
term-person-astronomer = Astronomer
text-person-astronomer = A carrier picks up the deep space token where it stops. Three of them buy any blue technology, once a game.
brief-person-astronomer = Three deep space tokens, picked up by carriers, buy any blue technology.
term-person-lookout = Lookout
text-person-lookout = After the battles, twice: move a cruiser or destroyer to an adjacent empty system.
term-person-cartographer = Cartographer
text-person-cartographer = The wormhole nexus, off the map, is open to you.
term-person-scavenger = Scavenger
text-person-scavenger = A fleet gets 2 fighters for each asteroid field that it crosses, if it has room.
term-person-admiral = Admiral
text-person-admiral = Your ships move 1 more to a neutral system.
term-person-technician = Technician
text-person-technician = One of your docks has an alpha or beta wormhole that only you can use.
term-person-champion = Champion
text-person-champion = Your ships get +1 for each ship that you have fewer than the enemy has non-fighters.
term-person-envoy = Envoy
text-person-envoy = 2 free votes on each resolution, if you follow the speaker's intent.
term-person-salvager = Salvager
text-person-salvager = Each non-fighter ship that you scuttle adds 1 resource to your next build.
term-person-engineer = Engineer
text-person-engineer = Each dock builds at least 4 units, before other bonuses.
term-person-mechanic = Mechanic
text-person-mechanic = Each SAS rolls two dice.
term-person-chancellor = Chancellor
text-person-chancellor = The first player in a round to activate a system with your ships pays a second counter.
term-person-explorer = Explorer
text-person-explorer = Carriers roll a die in combat, and hit on 6.
term-person-tactician = Tactician
text-person-tactician = A ship gets +1 while the enemy has none of its kind.

## Agendas

term-agenda-no_confidence = Vote of No Confidence
outcome-for-no_confidence = Whoever cast most votes for it becomes the speaker.
outcome-against-no_confidence = Those who voted for it each leave two planets unrefreshed.
text-agenda-no_confidence = For: { outcome-for-no_confidence } Against: { outcome-against-no_confidence } Either way, the speaker alone then decides one more agenda.
brief-agenda-no_confidence = A new speaker, or a penalty for those who wanted one
term-agenda-imperial_peace = Imperial Peace
outcome-for-imperial_peace = This round, nobody lands on Mecatol Rex.
outcome-against-imperial_peace = This round, nobody lands anywhere but on Mecatol Rex.
text-agenda-imperial_peace = Until the vote, nobody advances. For: { outcome-for-imperial_peace } Against: { outcome-against-imperial_peace }
brief-agenda-imperial_peace = Shields Mecatol Rex for a round, or all other planets
term-agenda-new_constitution = New Constitution
outcome-for-new_constitution = All resolutions leave play, and two new agendas are voted on at once. Its supporters can use their ready planets for that.
outcome-against-new_constitution = The planets exhausted for votes aren't refreshed.
text-agenda-new_constitution = No agenda is revealed after this one. For: { outcome-for-new_constitution } Against: { outcome-against-new_constitution }
brief-agenda-new_constitution = Clears all resolutions, or punishes buying votes
term-agenda-wormhole_reconstruction = Wormhole Reconstruction
outcome-for-wormhole_reconstruction = All wormholes lead to each other.
outcome-against-wormhole_reconstruction = Each wormhole swallows the ships in its system.
text-agenda-wormhole_reconstruction = For: { outcome-for-wormhole_reconstruction } Against: { outcome-against-wormhole_reconstruction }
brief-agenda-wormhole_reconstruction = Joins all wormholes, or destroys the ships at them
term-agenda-closing_the_wormholes = Closing the Wormholes
outcome-for-closing_the_wormholes = Nobody but the Creuss can travel by wormhole.
outcome-against-closing_the_wormholes = Each wormhole swallows the ships in its system.
text-agenda-closing_the_wormholes = For: { outcome-for-closing_the_wormholes } Against: { outcome-against-closing_the_wormholes }
brief-agenda-closing_the_wormholes = Closes the wormholes, or destroys the ships at them
term-agenda-technology_tariffs = Technology Tariffs
outcome-for-technology_tariffs = Red technologies cost 2 more.
outcome-against-technology_tariffs = Only red technologies can be researched in the next development phase.
text-agenda-technology_tariffs = Until the vote, no red technology can be researched. For: { outcome-for-technology_tariffs } Against: { outcome-against-technology_tariffs }
brief-agenda-technology_tariffs = Red technology costs more, or is all there is for a round
term-agenda-research_grant = Research Grant
outcome-for-research_grant = Credits buy technologies of any colour.
outcome-against-research_grant = Whoever has the fewest technologies names one that all get.
text-agenda-research_grant = For: { outcome-for-research_grant } Against: { outcome-against-research_grant }
brief-agenda-research_grant = Credits buy any colour, or all get a technology
term-agenda-war_funding = War Funding
outcome-for-war_funding = Fleet supply doesn't count in the action phase.
outcome-against-war_funding = All fighters get +1 in combat.
text-agenda-war_funding = Until the vote, fighters and destroyers cost double. For: { outcome-for-war_funding } Against: { outcome-against-war_funding }
brief-agenda-war_funding = No fleet supply in the action phase, or stronger fighters
term-agenda-ancient_artifact = Ancient Artifact
outcome-for-ancient_artifact = A die is rolled. On 6 or more, all with a ship in or next to Mecatol Rex get a technology. Otherwise all units there are destroyed.
outcome-against-ancient_artifact = The Winnaran guards get a dreadnought and +2 in combat.
text-agenda-ancient_artifact = For: { outcome-for-ancient_artifact } Against: { outcome-against-ancient_artifact }
brief-agenda-ancient_artifact = A gamble around Mecatol Rex, or stronger guards
term-agenda-holder_of_mecatol_rex = Holder of Mecatol Rex
outcome-for-holder_of_mecatol_rex = The owner of Mecatol Rex may discard a resolution in play.
outcome-against-holder_of_mecatol_rex = The owner of Mecatol Rex may give it a biohazard counter, which kills the first 3 ground forces, shock troop or mechanized unit to land.
text-agenda-holder_of_mecatol_rex = For: { outcome-for-holder_of_mecatol_rex } Against: { outcome-against-holder_of_mecatol_rex }
brief-agenda-holder_of_mecatol_rex = Its owner strikes a resolution, or poisons the planet
term-agenda-humane_labor = Humane Labor
outcome-for-humane_labor = A dock builds at most 4 units a round.
outcome-against-humane_labor = From the next round on, a dock that builds fewer than 4 units is destroyed.
text-agenda-humane_labor = For: { outcome-for-humane_labor } Against: { outcome-against-humane_labor }
brief-agenda-humane_labor = Docks build at most 4 units, or must build 4
term-agenda-repeal = Repeal
outcome-for-repeal = The named resolution is discarded.
outcome-against-repeal = The speaker can't stay the speaker.
text-agenda-repeal = The speaker names a resolution in play when this is revealed. For: { outcome-for-repeal } Against: { outcome-against-repeal }
brief-agenda-repeal = Discards a resolution, or unseats the speaker
term-agenda-revote = Revote
text-agenda-revote = The speaker names a resolution that is in play or discarded, and that is voted on in its place.
brief-agenda-revote = An earlier agenda is voted on again
term-agenda-subsidized_industry = Subsidized Industry
outcome-for-subsidized_industry = Everyone may place two free docks.
outcome-against-subsidized_industry = All docks build 1 more unit.
text-agenda-subsidized_industry = For: { outcome-for-subsidized_industry } Against: { outcome-against-subsidized_industry }
brief-agenda-subsidized_industry = Free docks, or more production
term-agenda-arms_reduction = Arms Reduction
outcome-for-arms_reduction = Nobody may keep more than 2 dreadnoughts and 3 cruisers this round.
outcome-against-arms_reduction = Planets with a red specialty aren't refreshed.
text-agenda-arms_reduction = For: { outcome-for-arms_reduction } Against: { outcome-against-arms_reduction }
brief-agenda-arms_reduction = Scuttles dreadnoughts and cruisers, or idles red planets

## Trade contracts

term-contract-polymath = Polymath
text-contract-polymath = Have two technologies of each colour.
term-contract-scholar = Scholar
text-contract-scholar = Have nine technologies.
term-contract-specialist = Specialist
text-contract-specialist = Have five technologies of one colour.
term-contract-spectrum = Spectrum
text-contract-spectrum = Own planets with a red, a blue and a green specialty.
term-contract-collector = Collector
text-contract-collector = Own five planets with a specialty.
term-contract-monopoly = Monopoly
text-contract-monopoly = Own three planets with a specialty of one colour.
term-contract-industry = Industry
text-contract-industry = Have all your docks on the board.
term-contract-blockade = Blockade
text-contract-blockade = Have a ship at another player's dock.
term-contract-throne = Throne
text-contract-throne = Control Mecatol Rex.
term-contract-approaches = Approaches
text-contract-approaches = Control three systems next to Mecatol Rex.
term-contract-victories = Victories
text-contract-victories = Win two battles in a round, each against three ships or more.
term-contract-conquests = Conquests
text-contract-conquests = Capture two planets in a round.
term-contract-savings = Savings
text-contract-savings = Leave 10 resources unspent in the round's development phase.
term-contract-favours = Favours
text-contract-favours = Leave 10 influence unspent in the round's development phase.
term-contract-landslide = Landslide
text-contract-landslide = Cast at least two votes more than anyone else in a round.

## Fortune cards

term-fortune-yellow_discount = Yellow Discount
text-fortune-yellow_discount = Yellow technologies cost 1 less.
term-fortune-war_sun_plans = War Sun Plans
text-fortune-war_sun_plans = The technology War Sun costs 1.
term-fortune-free_destroyer = Free Destroyer
text-fortune-free_destroyer = One destroyer in each draft is free, and takes no production.
term-fortune-free_votes = Free Votes
text-fortune-free_votes = You have 2 more free votes each round.
term-fortune-overtime = Overtime
text-fortune-overtime = Each dock builds 1 more unit.
term-fortune-nebula_charts = Nebula Charts
text-fortune-nebula_charts = Your ships cross nebulae.
term-fortune-sun_lenses = Sun Lenses
text-fortune-sun_lenses = War suns get +2 in combat.
term-fortune-insurance = Insurance
text-fortune-insurance = If your flagship is destroyed, you may discard this and exhaust planets for 9 resources to rebuild it at home.
brief-fortune-insurance = Rebuild a destroyed flagship at once, for 9 resources.
term-fortune-guard_codes = Guard Codes
text-fortune-guard_codes = You get +2 against the Winnaran guards, and they get +2 against everyone else.
term-fortune-veterans = Veterans
text-fortune-veterans = Once a round, in your turn, turn a ground force into a shock troop.
term-fortune-aces = Aces
text-fortune-aces = Fighters get +1 in combat. You lose this in a development phase in which you build fewer than four.
brief-fortune-aces = Fighters get +1, for as long as you build four each round.
term-fortune-timetable = Timetable
text-fortune-timetable = Each round, you may have one delayed battle fought first or last.
term-fortune-shortcut = Shortcut
text-fortune-shortcut = A technology can do without one prerequisite, for 2 more resources.
term-fortune-flak = Flak
text-fortune-flak = Your barrage gets +1.
term-fortune-privateer = Privateer
text-fortune-privateer = You get the Hacan mercenary, in any friendly system. The card goes when it dies.

## Causes

term-rule-choice = choice
term-rule-battle = battle
term-rule-landing = landing
term-rule-limits = over the limit
term-rule-slots = no hiring slot
term-rule-republic = for the republic
term-rule-gravity_rift = gravity rift
term-rule-supernova = supernova
term-rule-stalemate = the battle can't end
term-rule-undefended = alone with enemy ships
term-rule-ember = ember

## The rest

term-stage-coalition = Coalition
term-stage-federation = Federation
term-stage-republic = Republic
term-stage-empire = Empire
term-stage-imperium_rex = Imperium Rex
term-colour-red = Red
term-colour-blue = Blue
term-colour-green = Green
term-colour-yellow = Yellow
term-wormhole-alpha = Alpha wormhole
term-wormhole-beta = Beta wormhole
term-wormhole-delta = Delta wormhole
term-hazard-asteroid_field = Asteroid field
term-hazard-ion_storm = Ion storm
term-hazard-nebula = Nebula
term-hazard-supernova = Supernova
term-hazard-gravity_rift = Gravity rift
term-marker-ember = an ember
term-marker-larva = a larva
term-marker-deep_space = a deep space token
term-clause-no_resale = Not for resale
meaning-no_resale = It can only go back to the Hacan
term-clause-peace = Peace with the Hacan
meaning-peace = It isn't completed in a round in which its holder fights the Hacan
term-clause-this_round = This round only
meaning-this_round = It goes back to the Hacan unless it is completed this round
term-ability-siege = Besiege
meaning-siege = Activate an enemy system next to your fleet, with Deep Space Cannon
term-ability-forge = Forge
meaning-forge = A counter buys 2 fighters or 1 destroyer at a war sun
term-ability-nova = Ignite a star
meaning-nova = Once a game, turn a neutral system into a supernova
term-ability-reinforce = Reinforce
meaning-reinforce = A counter buys 2 fighters or 2 ground forces at a carrier
term-ability-hatch = Hatch
meaning-hatch = A counter turns a system's larvae into destroyers
term-ability-stall = Skip this turn
meaning-stall = You stay in the round, and spend nothing
term-ability-feint = Activate without moving
meaning-feint = Spend a counter on any system, for instance to wait
term-ability-flip = Flip a counter
meaning-flip = Ships can leave that system again. This takes no action
term-ability-promote = Promote
meaning-promote = A ground force becomes a shock troop. This takes no action
term-habit-tiles = Place my tiles for me
meaning-tiles = As the computer would
term-habit-landings = Always take what planets I can
meaning-landings = The richest first, after each move and as the Arborec
term-habit-intent = As speaker, declare for everything
meaning-intent = Your intent binds nobody
term-habit-ties = As speaker, keep the order in a tie
meaning-ties = Players with equal votes move in the order that they had
term-habit-leave = Leave my tokens as they are
meaning-leave = No moves of mercenary, wormholes or scouts, no new larva, no new order of battles
guards = Winnaran guards
fact-two-specialties = 2 { $what } specialties
tile-empty = Empty space
tile-gate = Creuss Gate

## Units. The first spelling is the short name.

unit-flagship = { $count ->
        [one] flagship
       *[other] flagships
    }
spelling-flagship = fs
unit-war_sun = { $count ->
        [one] war sun
       *[other] war suns
    }
spelling-war_sun = ws
unit-dreadnought = { $count ->
        [one] dreadnought
       *[other] dreadnoughts
    }
spelling-dreadnought = dn, dread
unit-carrier = { $count ->
        [one] carrier
       *[other] carriers
    }
spelling-carrier = cv
unit-cruiser = { $count ->
        [one] cruiser
       *[other] cruisers
    }
spelling-cruiser = cr, ca
unit-destroyer = { $count ->
        [one] destroyer
       *[other] destroyers
    }
spelling-destroyer = dd
unit-mercenary = { $count ->
        [one] mercenary
       *[other] mercenaries
    }
spelling-mercenary = merc
unit-hacan_mercenary = { $count ->
        [one] Hacan mercenary
       *[other] Hacan mercenaries
    }
spelling-hacan_mercenary = h-merc
unit-fighter = { $count ->
        [one] fighter
       *[other] fighters
    }
spelling-fighter = ff
unit-shield = { $count ->
        [one] shield
       *[other] shields
    }
spelling-shield = sh
unit-sas = { $count ->
        [one] SAS
       *[other] SASs
    }
spelling-sas = sas, artillery, spaceborne artillery system
unit-ground_force = { $count ->
        [one] ground force
       *[other] ground forces
    }
spelling-ground_force = gf, infantry, troops
unit-shock_troop = { $count ->
        [one] shock troop
       *[other] shock troops
    }
spelling-shock_troop = st
unit-mech = { $count ->
        [one] mechanized unit
       *[other] mechanized units
    }
spelling-mech = mu, mech
unit-dock = { $count ->
        [one] space dock
       *[other] space docks
    }
spelling-dock = sd, dock
