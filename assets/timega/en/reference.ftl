# The primer, and what the reference says about the rules and the components.

primer =
    {""}**Goal.** Advance your empire through four objectives, at most one a round. The last is to hold Mecatol Rex.
    {""}**A round**
    1. Development: everyone at once makes a secret draft of research, personnel, units, docks and votes. Round 1 has none.
    2. Action: in turn, spend a command counter to move ships to one system, fight if a fleet is small, and land.
    3. Battles between large fleets.
    {""}**First steps.** Carry ground forces to nearby planets: one takes a neutral planet, and is used up. A planet shown as 3/1 gives 3 resources or 1 influence a round. Build more ground forces, and strike at a neighbour to become a federation.
    {""}**Playing here.** `/turn` opens your decision. `/hand` shows your race and your draft, and `/board` the map. Between your turns you can plan the next ones, and `/orders` can take your hits for you.
    {""}**About the rules.** tiMEGA is by David Mayans, and his rules are an unfinished draft. `/rules components` says what we filled in.

## Where values come from

about-mark-reconstructed = Reconstructed by us
about-mark-sourced = From the author's later draft or data files
about-mark-rulebook = From the rulebook
about-mark-printed = Read off printed components
about-marks = { $kinds ->
        [one] { $origin }.
       *[other] { $origin }: { $values }.
    }
about-part = { $name }'s { $value }
about-value-abilities = abilities
about-value-capacity = capacity
about-value-colour = colour
about-value-combat = combat value
about-value-contents = contents
about-value-cost = cost
about-value-details = finer points
about-value-effect = effect
about-value-flagship = flagship
about-value-guards = fleet
about-value-move = move
about-value-name = name
about-value-needs = prerequisites
about-value-rules = rules
about-value-supply = pieces
about-value-technologies = technologies
about-value-tier = tier
about-value-units = starting units
about-value-values = values

## Components

about-kind-race = Race
about-kind-flagship = Flagship
about-kind-unit = Unit
about-kind-tile = System
about-kind-tech = Technology
about-kind-contraband = Black market
about-kind-person = Personnel
about-kind-agenda = Agenda
about-kind-contract = Trade contract
about-kind-fortune = Fortune card
about-race =
    { $abilities }
    {""}**Home.** { $planets }
    {""}**Units.** { $units }{ $docks ->
        [0] {""}
       *[other] , and a space dock
    }
    {""}**Technologies.** { $picks ->
        [0] { $technologies }
       *[other] { $picks } of { $technologies }
    }
    {""}**Flagship.** { $flagship }
about-flagship = { $race } · { $dice ->
        [0] hits on { $on }+
        [one] hits on { $on }+
       *[other] { $dice } dice on { $on }+
    } · moves { $movement } · holds { $capacity }
about-person = { $colour } · tier { $tier }, so { $tier } influence a round
about-needs = needs { $what }
about-cost = costs { $count }
about-cost-pair = two cost { $count }
about-supply = { $count } { $count ->
        [one] piece
       *[other] pieces
    }
about-worth = { $resources } { $resources ->
        [one] resource
       *[other] resources
    }, { $influence } influence
about-tile = { $name } (tile { $number })
about-home = The home system of the { $race }.
about-nexus = The wormhole nexus. It lies off the map, and only the Cartographer's ships travel to or from it.
about-empty = It starts with a deep space token.
about-hazard-asteroid_field = Asteroid field: no ship stops here, and crossing takes Antimass Deflectors.
about-hazard-ion_storm = Ion storm: crossing takes Antimass Deflectors, and fighters roll no dice here.
about-hazard-nebula = Nebula: ships can't cross it, and leave it with move 1. The defender gets +1.
about-hazard-supernova = Supernova: no ship stops here, and only the Muaat cross it.
about-hazard-gravity_rift = Gravity rift: each ship that leaves or crosses it is destroyed on 1 to 5.
about-unit-flagship = A capital ship that sustains damage. It arrives for free when you become a republic, and is rebuilt at home. Each race has its own.
about-unit-war_sun = A capital ship that sustains damage. It takes the technology War Sun.
about-unit-dreadnought = A capital ship that sustains damage.
about-unit-carrier = A capital ship that rolls no dice.
about-unit-cruiser = Its hits can't be taken as damage.
about-unit-destroyer = It fires the barrage at fighters.
about-unit-mercenary = The Marauder's ship. It takes no fleet supply, and can't be built.
about-unit-hacan_mercenary = The ship of the fortune card Privateer. It takes no fleet supply, and can't be built.
about-unit-fighter = It takes capacity, and no fleet supply. Without Advanced Fighters it doesn't move by itself or bar the way.
about-unit-shield = Only the Naalu have them. A shield takes capacity and a hit, and rolls no dice. It takes no production, and costs double at a carrier away from a dock.
about-unit-sas = A spaceborne artillery system. It takes Magen Defence Grid and capacity. It counts as a destroyer for the barrage's dice, cancels a pre-combat hit, and can't be hit. It is lost with the battle.
about-unit-ground_force = It takes capacity, stays in space, and is used up in a landing.
about-unit-shock_troop = It captures any planet alone, and is used up. The fortune card Veterans makes them.
about-unit-mech = It captures any planet alone, one in each landing, and isn't used up. It takes capacity.
about-unit-dock = It builds 2 units plus its planet's resources, allows one technology a round, and gives its planet's influence as free votes. It is lost with its planet.

## Topics

topic-setup = Setting up
topic-names-setup = setup, map, tiles
topic-text-setup =
    The homes lie in the fourth ring, and six quiet systems around Mecatol Rex. The other tiles are dealt.
    From the speaker round the table and back again, each places one in the innermost ring that isn't full. After a tile without planets you must place one with planets, or show your hand. No hazard may lie next to another player's home.
    A system goes by its ring and its place clockwise from north: 000 is Mecatol Rex, and 401 lies at the top. The wormhole nexus is 501, and the home of the Creuss is 502.
topic-round = A round
topic-names-round = round, phases, turn order, initiative
topic-text-round =
    A round has a development phase, an action phase and a battle phase. The first has no development phase.
    Turns go by initiative. At first the speaker's left neighbour begins. Once the council votes, whoever cast the fewest votes moves first, and whoever cast most moves last and is the speaker.
topic-stages = Stages and winning
topic-names-stages = victory, winning, objectives, advance, coalition, federation, republic, empire, imperium rex, border system
topic-text-stages =
    Everyone starts as a coalition. You can advance one stage as a development phase begins, if you meet an objective, own your home planets and have no enemy ships at home.
    {""}**Federation.** You have captured another player's planet, or destroyed one of their capital ships.
    {""}**Republic.** You have docks in two border systems, or two tier III personnel, or two technologies that you didn't start with and nobody else has. A border system is next to another player's planet or ships. Your flagship arrives.
    {""}**Empire.** As a republic, you have won { $battles } battles or destroyed other players' ships that cost { $resources }.
    {""}**Imperium Rex.** You own Mecatol Rex and have a non-fighter ship there. You win.
    By stage you have { $commands } command counters and a fleet supply of { $supply }.
topic-development = The development phase
topic-names-development = development, draft, official order, scuttle
topic-text-development =
    Everyone makes a secret draft at once. It is carried out in this order: advance, research, personnel, scuttling, units, docks, votes. So a new technology helps with this round's units, but a new dock builds nothing yet.
    Add and remove things in any order. I offer only what fits with the rest, and what rests on a removed part goes with it. A draft starts with your advance and the personnel that you have.
    When all are handed in, the speaker sees the votes and casts their own, and then all is revealed. Until the last draft is in, you can take yours back twice.
    Then counters are cleared, ships are repaired, and planets and docks are refreshed.
topic-planets = Paying
topic-names-planets = planets, resources, influence, exhaust, credits, specialty
topic-text-planets =
    Each round a planet gives its resources or its influence. I pick the planets that give the influence that you need for the fewest resources. To overrule me, set a planet aside under "More".
    A planet exhausted for resources also earns a credit for each specialty. Credits pay for technologies of their colour and keep from round to round, so I spend them last.
    Unspent resources and influence are lost. Half prices are added up and then rounded up.
topic-research = Research
topic-names-research = technology, technologies, prerequisites
topic-text-research =
    A technology costs { $price }, less 1 for each of your docks on a planet with a specialty of its colour. You can research one a round for each dock. Its prerequisites may be in the same draft.
topic-personnel = Personnel
topic-names-personnel = hire, hiring slots, upkeep, release
topic-text-personnel =
    Each red, blue or green specialty on your planets is a hiring slot of its colour. A person takes a slot, and costs their tier in influence every round. You can have one of tier IV. Several players can employ the same person.
    If you lose a slot that is in use, you release somebody at once.
topic-docks = Building
topic-names-docks = production, build, blockade
topic-text-docks =
    A dock builds 2 units plus its planet's resources each round, unless enemy ships are in its system. What you build must fit your fleet supply and capacity there.
    A dock can go on any planet of yours. It works from the next round on, but its free votes count at once.
topic-council = The galactic council
topic-names-council = agendas, votes, voting, speaker, resolutions, intent
topic-text-council =
    Once half of the players are republics, two agendas are revealed after each development phase and voted on in the next.
    Each point of influence is a vote, and each planet with your dock gives its influence for free. You split them between the agendas, in secret. The speaker first declares an intent, which only the Envoy cares about, then sees the votes before casting, and breaks all ties.
    The votes also set the order of turns and the next speaker.
topic-actions = The action phase
topic-names-actions = tactical action, activate, command counters, pass
topic-text-actions =
    In your turn, put a command counter in a system that has none of yours, and move ships there. Then any small battle is fought, and you may land if no enemy ships are left.
    Ships can't leave a system with your counter, so each moves once a round. Once you pass you are out of the phase. Without counters you pass automatically.
topic-movement = Movement
topic-names-movement = move, wormholes, adjacent
topic-text-movement =
    Each step takes a movement point. Ships can't leave or cross a system with enemy ships, though plain fighters don't bar the way.
    Systems with the same wormhole are adjacent for movement, and for nothing else.
    Ships pick up cargo where they start and in the systems that they cross, unless your counter or enemy ships are there.
topic-capacity = Fleet supply and capacity
topic-names-capacity = capacity, fleet supply, cargo, limits
topic-text-capacity =
    Your fleet supply is the most ships that you can have in one system. Fighters, shields, SASs and mercenaries don't count.
    Fighters, shields, SASs and all troops take capacity, in a ship or a dock of their system. Troops never stay on planets.
    What is beyond either after a move or a battle is scuttled.
topic-hazards = Hazards
topic-names-hazards = special systems, anomalies, nexus
topic-text-hazards =
    { about-hazard-asteroid_field }
    { about-hazard-ion_storm }
    { about-hazard-nebula }
    { about-hazard-supernova }
    { about-hazard-gravity_rift }
    { about-nexus }
    -# The rulebook's appendix on these is empty, so most of this is reconstructed.
topic-battles = Battles
topic-names-battles = combat, battle, barrage, pre-combat, small battle, large fleet, capital ship, casualties, damage
topic-text-battles =
    Flagships, war suns, dreadnoughts and carriers are capital ships. A fleet with two of them or six fighters is large. Two large fleets fight in the battle phase, and all others at once. Nobody can retreat.
    {""}**Barrage.** Each side rolls its destroyers times the enemy's fighters, divided by four, at its destroyers' value. Only fighters are hit.
    {""}**Pre-combat.** Only some abilities fire.
    {""}**Rounds.** Both roll a ten-sided die for each ship, and hit on its value or more. The owner chooses the losses. A flagship, war sun or dreadnought can take one hit as damage, but not a cruiser's.
    If neither side can ever lose a ship, the attacker forfeits its fleet.
topic-landings = Landings
topic-names-landings = landing, invasion, capture, invade
topic-text-landings =
    Once you have moved and no enemy ships are left in the system, troops capture its planets without any dice. It takes 1 ground force, 2 if the planet has a dock and isn't in your own home, and 3 for Mecatol Rex or another player's home planet. They are used up.
    One shock troop or mechanized unit captures any planet. A dock on a captured planet is destroyed.
    No landing follows a delayed battle.
topic-guards = The Winnaran guards
topic-names-guards = guards, custodians
topic-text-guards =
    They hold Mecatol Rex with { $fleet }. They never move, and take hits as damage first and then with their cheapest ships. Their damage is repaired each round, but their losses are for good.
    Beating them counts as a battle won. Their ships count for no other objective.
    -# { $note }
topic-contracts = Trade contracts
topic-names-contracts = contracts, fortune cards, clauses, trade, swap
topic-text-contracts =
    The Hacan draw a secret contract each round. Its holder can `give` it to anyone but the Nekro, outside battles. The Hacan can write clauses on it as they do: not for resale, peace with the Hacan, or this round only.
    At the end of a round, a completed contract is exchanged for a fortune card, which lies face up. Fortune cards can only be swapped for each other.
topic-options = Options
topic-names-options = options, variants
topic-text-options =
    `choose-races`: { option-help-choose-races }.
    `random-galaxy`: { option-help-random-galaxy }.
    `few-pictures`: { option-help-few-pictures }.
topic-components = Where the rules come from
topic-names-components = components, sources, reconstructed, author, credits for the game
topic-text-components =
    tiMEGA is David Mayans's variant of Twilight Imperium, Third Edition. We play his draft of 5 July 2016, which has five races. Ten more are from his later draft, and their articles say so. He never finished the Xxcha and the Yin, so they are left out.
    No draft gives the units' costs and moves, most of the hazards or the guards' fleet. Those are our reconstruction, and each article marks them. Whoever hosts the bot can change them in the component files.
