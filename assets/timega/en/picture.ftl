# The words in the pictures, and the pictures in words.

## The map, and around it

picture-round = Round { $round }
picture-before = Before round 1
picture-over = Game over
picture-winner = Winner
picture-turn = Active player
picture-order = Order of turns
picture-building = Placing tiles in
picture-ring = Ring { $ring }
picture-home = Home
picture-guards = Guards
picture-nexus = Nexus
picture-biohazard = Biohazard
picture-siege = Siege
picture-delayed = Battle

## The players

picture-speaker = Speaker
picture-tiles = { $count } { $count ->
        [one] tile
       *[other] tiles
    } in hand
picture-passed = Passed
picture-met = Objective met
picture-resources = Resources
picture-influence = Influence
picture-counters = Counters left
picture-supply = Fleet supply
picture-goods = Stolen goods
picture-contracts = Contracts
picture-charts = Deep space
picture-credits = Technology credits

## The council and the legend

picture-council = Council
picture-motion = up for a vote
picture-law-for = passed
picture-law-against = failed
picture-no-laws = Nothing in play
picture-no-council = It convenes once half of the players are republics
picture-key-damage = Damaged, or an exhausted dock
picture-key-values = Resources/influence
picture-key-exhausted = Exhausted
picture-key-colours = Specialty, or colour of a card
picture-key-name = Abc
picture-key-person = Personnel
picture-key-fortune = Fortune card
picture-key-tunnel = Private wormhole
picture-key-home = Home system
picture-key-counter = Command counter
picture-key-ember = Ember
picture-key-larva = Larva
picture-key-deep_space = Deep space token

## The close-up

picture-system = { $at } ({ $name })
picture-battle = Battle in { $at } ({ $name })
picture-attacker = Attacker
picture-defender = Defender
picture-units = Units
picture-hits-on = Hits on
picture-hits = { $count } { $count ->
        [one] hit
       *[other] hits
    } to assign

## Alt texts

alt-board = The tiMEGA map. { $round }. { $phase }.
alt-winner = { $who } won.
alt-turn = { $who } is the active player.
alt-player = { $who }: { $stage }, { $count } { $count ->
        [one] planet
       *[other] planets
    } worth { $r } { $r ->
        [one] resource
       *[other] resources
    } and { $i } influence.
alt-guarded = The Winnaran guards hold Mecatol Rex.
alt-mecatol = { $who } owns Mecatol Rex.
alt-delayed = Battles wait in { $list }.
alt-order = Order of turns: { $list }.
alt-laws = In play: { $list }.
alt-neutral = neutral
alt-owner = owned by { $who }
alt-exhausted = exhausted
alt-damaged = { $count ->
        [one] damaged
       *[other] damaged twice
    }
alt-home = Home system of { $list }.
alt-counters = Command counters: { $list }.
alt-sieges = Besieged by { $list }.
