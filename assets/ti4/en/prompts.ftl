# Commands, prompts, questions, labels and previews.

## The game and its options

game-name = Twilight Imperium 4
game-title = Twilight Imperium, Fourth Edition
phase-setup = Setup
phase-strategy = Strategy
phase-action = Action
phase-status = Status
phase-agenda = Agenda
phase-help-setup = Factions are chosen and the galaxy is laid out
phase-help-strategy = Strategy cards are picked
phase-help-action = Players take turns until all have passed
phase-help-status = Objectives are scored, and everything is readied
phase-help-agenda = The council votes on two agendas
option-name-first-game = First game
option-help-first-game = The beginners' setup: a preset map and six simple factions
option-name-preset-map = Preset map
option-help-preset-map = Play on the preset map instead of building the galaxy tile by tile
option-name-deal-factions = Deal factions
option-help-deal-factions = Factions are dealt at random instead of chosen
option-name-fourteen-points = 14 points
option-help-fourteen-points = Play to 14 victory points instead of 10
option-name-few-pictures = Few pictures
option-help-few-pictures = Show the board once a phase, not after each turn
option-name-map = Map string
option-help-map = Tile numbers ring by ring, clockwise from north, with 0 for each home system
option-two-maps = The option { $option } brings its own map. Leave out either it or the map string.
reaction-name-sabotage = Cancel a card
reaction-help-sabotage = When another player plays an action card
reaction-name-combat = Combat cards
reaction-help-combat = During a combat that you are in
reaction-name-tactical = Tactical cards
reaction-help-tactical = When a system is activated, ships move or planets are invaded
reaction-name-agenda = Agenda cards
reaction-help-agenda = Before and after the vote on an agenda
reaction-name-round = Cards between turns
reaction-help-round = When a phase starts or ends, and when strategy cards are picked

## Commands

verb-help-faction = Choose your faction
verb-help-tile = Place a system tile in the galaxy
verb-help-pick = Pick a strategy card
verb-help-activate = Activate a system, to move, invade and produce there
verb-help-strategy = Play your strategy card
verb-help-play = Use an action card, technology, note or other ability
verb-help-pass = Take no more turns in this round
verb-help-skip = Decline what you are asked: fight on, abstain, don't follow or end your turn
verb-help-move = Move ships and their cargo
verb-help-fire = Fire your space cannon
verb-help-retreat = Announce a retreat from the space combat
verb-help-hits = Assign hits to your units
verb-help-bombard = Bombard planets in the active system
verb-help-land = Land ground forces in the active system
verb-help-produce = Produce units
verb-help-research = Research a technology
verb-help-tokens = Gain, buy and arrange command tokens
verb-help-score = Score objectives
verb-help-vote = Vote on the agenda
verb-help-follow = Use the secondary ability of another player's strategy card
verb-help-choose = Make the choice that a card or rule asks of you
verb-help-trade = Offer another player a deal
verb-help-accept = Accept a deal
verb-help-refuse = Refuse a deal, or withdraw your offer
verb-help-odds = Work out the chances of a battle
verb-help-rank = Rank the strategy cards ahead of your pick

field-help-faction = The faction
field-help-tile = The tile, by its number or a planet
field-help-system = The system, by its position or a planet
field-help-card = The strategy card
field-help-ability = The card or ability
field-help-target = What it is aimed at
field-help-fire-target = Whose ships to fire at
field-help-then = Its second target, if it has one
field-help-route = The route, where there are several
field-help-graviton = Whether to use the Graviton Laser System
field-help-to = Where to
field-help-swap = The planet whose values Hegemonic Trade Policy swaps
field-help-dock = The space dock that produces
field-help-planet = The planet to place on
field-help-unit = The structure to place
field-help-technology = The technology
field-help-public = The public objective
field-help-secret = The secret objective
field-help-outcome = What you vote for
field-help-councilor = Whether to play Distinguished Councilor for 5 more votes
field-help-player = The other player
field-help-give-note = The promissory note that you give
field-help-get-note = The promissory note that you ask for
field-help-buy = How many tokens to buy, at 3 influence each
field-help-tactic = Tokens for your tactic pool
field-help-score-tactic = How many of the tokens come from your tactic pool
field-help-fleet = Tokens for your fleet pool. The rest go to strategy
field-help-give-goods = Trade goods that you give
field-help-give-commodities = Commodities that you give
field-help-get-goods = Trade goods that you ask for
field-help-get-commodities = Commodities that you ask for
field-help-get-cards = How many action cards you ask for
field-help-ships = The ships, with commas: carrier jord, 2 dn
field-help-cargo = Fighters and infantry to carry: 2 inf, ff
field-help-losses = A unit for each hit, or suggested: sustain dn, 2 ff
field-help-planets = The planets, with commas
field-help-bombard-planets = A planet for each bombarding unit, with commas
field-help-vote-planets = The planets to exhaust for votes, with commas
field-help-follow-planets = The planets to ready, with commas
field-help-infantry = A planet for each infantry: abyz, abyz, fria
field-help-fighters = A planet for each fighter that lands
field-help-units = The units, with commas: dn, 2 inf
field-help-pay = Planets and goods, with commas, or suggested
field-help-skips = Planets to exhaust for their technology specialty
field-help-cards = The action cards that you give up, with commas
field-help-choice = What you choose, with commas if several

## How things can be typed

spelling-goods = tg, goods
spelling-sustain = sustain { $what }
spelling-damaged = damaged { $what }
spelling-war_sun = ws, sun
spelling-flagship = fs, flag
spelling-dreadnought = dn, dread, dreads
spelling-carrier = cv
spelling-cruiser = ca, cr
spelling-destroyer = dd
spelling-fighter = ff
spelling-infantry = inf, gf
spelling-pds = pd
spelling-space_dock = sd, dock

## Briefings

prompt-faction = **Choose your faction.**
prompt-tile = **Place one of your tiles.** The rings are filled from the inside out.
prompt-pick = **Pick a strategy card.** The lowest number goes first.
prompt-turn = **Your turn.** Take one action.
prompt-turn-end = **You have acted.** Take another action, or end your turn.
prompt-follow = **Follow { $card }?** { $text }
prompt-move = **Move ships to { $what }.**
prompt-fleet-limit = Your fleet pool allows { $count } { $count ->
        [one] ship
       *[other] ships
    } in a system, besides fighters.
prompt-fire = **You may fire space cannon** at ships in { $what }.
prompt-retreat = **Fight on, or retreat?** If you announce a retreat, this round is fought first.
prompt-withdraw = **Move your ships out of { $what }.**
prompt-hits = **You take { $hits }** { $place }.
prompt-their-hits = The { $who } take { $hits }.
prompt-hits-capitals = { $count } must go to ships other than fighters.
prompt-bombard = **You may bombard** in { $what }.
prompt-land = **You may land** in { $what }.
prompt-custodians = Removing the custodians costs you { $count } influence, and gains you 1 point.
prompt-produce = **You may produce** { $what }.
prompt-discount = Sarween Tools takes { $count } off the total cost.
prompt-research = **Research a technology**{ $count ->
        [0] .
       *[other] {" "}for { count-resources }.
    }
prompt-may-research = **You may research a technology**{ $count ->
        [0] .
       *[other] {" "}for { count-resources }.
    }
prompt-colours = Your technologies: { $what }.
prompt-tokens = **Command tokens.**
prompt-tokens-gain = You gain { $count }.
prompt-tokens-buy = You may buy more for 3 influence each.
prompt-tokens-rearrange = You may rearrange all three pools.
prompt-pools = Tactic tokens activate systems, fleet tokens limit your ships in each system, and strategy tokens follow cards.
prompt-score = **You may score** one public and one secret objective.
prompt-score-public = **You may score** one public objective.
prompt-score-nothing = **You can't score now.** You are asked anyway, so that nobody can tell.
prompt-unmet = Out of reach now: { $what }.
prompt-voters = Still to vote, in this order: { $what }
prompt-vote = **You have { count-votes }.**
prompt-vote-first = Planets that you exhaust stay exhausted for the second agenda.
prompt-choose = **Now { $what }.**
prompt-may-choose = **You may { $what }.**
prompt-pay = **Pay { $what }.**
prompt-discard = **Discard { count-cards }.**
prompt-bury = **Shuffle one secret objective back into the deck.**
prompt-steal = **Take one action card from the { $what }.**
prompt-stack = **Put each agenda on top of the deck or below it.**
prompt-surplus = **Remove units from { $what }.** They exceed your fleet pool or your capacity.

## Names and facts

word-all = All
word-space = Space
word-goods = Trade goods
word-commodities = Commodities
word-top = Top
word-bottom = Bottom
name-of-pool = { $what } pool
name-of-sustain = Sustain damage: { $what }
name-of-damaged = (damaged)
fact-free = unclaimed
fact-exhausted = exhausted

## Buttons

button-verb-faction = Choose a faction
button-verb-tile = Place a tile
button-verb-pick = Pick a card
button-verb-activate = Activate a system
button-verb-strategy = Strategy card
button-verb-play = Card or ability
button-verb-pass = Pass
button-verb-skip = No reaction
button-verb-move = Move
button-verb-fire = Fire
button-verb-retreat = Retreat
button-verb-hits = Assign hits
button-verb-bombard = Bombard
button-verb-land = Land
button-verb-produce = Produce
button-verb-research = Research
button-verb-tokens = Command tokens
button-verb-score = Score
button-verb-vote = Vote
button-verb-follow = Follow
button-verb-choose = Choose
button-verb-trade = Offer a deal
button-verb-accept = Accept deal
button-verb-refuse = Refuse deal
button-verb-odds = Battle odds
button-verb-rank = Rank cards
button-play-card = Play { $what }
button-end-turn = End turn
button-not-follow = Don't follow
button-move-nothing = Move nothing
button-hold-fire = Hold fire
button-fight-on = Fight on
button-not-bombard = Don't bombard
button-not-land = Don't land
button-produce-nothing = Produce nothing
button-research-nothing = Research nothing
button-score-nothing = Score nothing
button-abstain = Abstain
button-decline = Decline
button-withdraw = Withdraw
button-pay = Pay
button-discard = Discard
button-remove = Remove units

## Questions

question-pay = How do you pay **{ $what }**?
question-pay-more = How do you pay the other **{ $left }** of { $what }?
question-paid = That covers { $what }.
question-which-route = Which route does the { $unit } from { $system } take?
question-load = { $count ->
        [0] Your ships are full.
       *[other] What do you carry? There is room for **{ $count }** more.
    }
question-assign = { $count ->
        [0] All hits are assigned.
       *[other] Which units take the hits? **{ $count }** left.
    }
question-bombard = Which planet does the next { $what } bombard?
question-bombard-done = Every unit has its target.
question-land = { $count ->
        [0] No { $what } are left to land.
       *[other] Where do your { $what } land? **{ $count }** left in space.
    }
question-produce = { $count ->
        [0] That is all you can produce.
       *[other] What do you produce? Up to **{ $count }** more.
    } Cost so far: **{ $cost }** of { $budget }.
question-site = { $count ->
        [0] All the new infantry has its place.
       *[other] Where does the new infantry go? **{ $count }** left.
    }
question-to-tactic = You have **{ count-tokens }** to share out. How many go to your **tactic** pool?
question-to-fleet = How many of the other { $count } go to your **fleet** pool? The rest go to strategy.
question-pools = So far: { $what }
question-fleet-needed = To keep all your ships, your fleet pool needs **{ $count }**.
question-spend-tokens = How many of the { $count } tokens come from your tactic pool? The rest come from strategy.
question-votes = Which planets do you exhaust? { $count ->
        [0] Each gives its influence in votes.
       *[other] **{ count-votes }** so far.
    }
question-fire-at = Whose ships do you fire at?
question-top-or-bottom = On top of the deck, or at the bottom?
question-next-agenda = Which agenda do you put back? Of two on top, the second comes up first.
question-ready = Which planets do you ready?
question-activate = Which system? Those where you can move or produce come first.
    -# A planet's numbers are its resources/influence.
question-remove = Which units do you remove?
question-tile-place = Where does it go?
question-discard = Which action cards do you discard?
question-whose-deal = The deal with whom?
question-field-faction = Which faction?
question-field-tile = Which tile?
question-field-system = Which system?
question-field-card = Which strategy card?
question-field-ability = What do you use?
question-field-target = On what?
question-field-then = And then?
question-field-route = By which route?
question-field-graviton = Exhaust Graviton Laser System, so that the hits go to ships other than fighters?
question-field-to = Where to?
question-field-swap = Exhaust Hegemonic Trade Policy to swap a planet's resources and influence?
question-field-dock = Which space dock?
question-field-planet = On which planet?
question-field-unit = Which structure?
question-field-technology = Which technology?
question-field-public = Which public objective?
question-field-secret = Which secret objective?
question-field-outcome = How do you vote?
question-field-councilor = Play Distinguished Councilor for 5 more votes?
question-field-player = With whom?
question-field-give-note = Which promissory note do you **give**?
question-field-get-note = Which promissory note do you **ask for**?
question-field-buy = How many command tokens do you buy, at 3 influence each?
question-field-tactic = How many go to your tactic pool?
question-field-fleet = How many go to your fleet pool?
question-field-give-goods = How many trade goods do you **give**?
question-field-give-commodities = How many commodities do you **give**?
question-field-get-goods = How many trade goods do you **ask for**?
question-field-get-commodities = How many commodities do you **ask for**?
question-field-get-cards = How many action cards do you **ask for**?
question-field-ships = Which ships move?
question-field-cargo = What do they carry?
question-field-losses = Which units take the hits?
question-field-planets = Which planets?
question-field-infantry = Where does the infantry go?
question-field-fighters = Where do the fighters land?
question-field-units = Which units?
question-field-pay = How do you pay?
question-field-skips = What do you exhaust for the missing prerequisites?
question-field-cards = Which action cards do you **give**?
question-field-choice = Which?

## Labels

value-pay = Pay with { $what }
value-goods = { $count } TG
value-do-damage = damage { $what }
value-do-lose = lose { $what }
value-ship = Move { $movement }{ $capacity ->
        [0] {""}
       *[other] {" "}· Capacity { $capacity }
    }
value-rifts = { $count } gravity rift { $count ->
        [one] roll
       *[other] rolls
    }
value-stops = can load in { $what }
value-all-votes = All planets: { count-votes }
value-in-range = { $count } { $count ->
        [one] ship
       *[other] ships
    } in range
value-idle = Nothing to move or produce
value-produces = can produce
value-skips = skip { $count }

## Previews

preview-cancel = It cancels { $card } of the { $who }.
preview-cards = Your cards: { $what }.
preview-sealed = Your answer is hidden until those before you have answered.
does-shoot = roll { $count } { $count ->
        [one] die
       *[other] dice
    } against the { $who } { $place }
does-strike = score { count-hits } on the { $who } { $place }
does-steal-card = take **{ $card }** from the { $who }
does-bury-secret = shuffle **{ $what }** back
does-put-on-top = put { $what } on top
does-put-below = put { $what } at the bottom
declined-turn = You end your turn.
declined-follow = You don't follow **{ $what }**.
declined-move = You move nothing into { $what }.
declined-fire = You don't fire at the ships in { $what }.
declined-retreat = You fight on in { $what }.
declined-bombard = You don't bombard in { $what }.
declined-land = You don't land in { $what }.
declined-produce = You produce nothing { $what }.
declined-research = You research nothing.
declined-score = You score no objective.
warn-idle = **Beware:** no ship of yours can move there, and you can't produce there. Unless a card helps, you spend a tactic token and your action for nothing.
warn-custodians = **You can't land there yet:** the custodians cost { $count } influence, and you have { $has }.
warn-no-troops = You bring **no infantry**, so you can't take { $what }.
warn-no-neighbours = You two aren't neighbours. The deal waits until you are, or until an agenda.
warn-pass = You take no more turns in this round, but can still follow strategy cards.
warn-note = **Beware:** this returns { $what }.
warn-rift = **Gravity rift** for { $what }: a ship that rolls 1 to 3 is lost with its cargo.
warn-combat = This starts a **space combat**. { $what }.
warn-fleet-pool = **Beware:** that is { $count } over your fleet pool in { $system }, and the excess is removed.
warn-capacity = **Beware:** that is { $count } over your capacity in { $system }, and the excess is removed.
