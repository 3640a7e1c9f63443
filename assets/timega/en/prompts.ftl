# Commands, prompts, questions, labels, previews and orders.

## The game and its options

game-name = tiMEGA
game-title = tiMEGA, David Mayans's variant of Twilight Imperium
phase-setup = Setup
phase-development = Development
phase-action = Action
phase-battle = Battles
phase-help-setup = Races are handed out and the map is laid out
phase-help-development = All at once research, hire, build and vote, in secret
phase-help-action = Players take turns to move, fight small battles and land
phase-help-battle = The battles between large fleets are fought
option-name-choose-races = Choose races
option-help-choose-races = Races are chosen instead of dealt at random
option-name-random-galaxy = Random galaxy
option-help-random-galaxy = The tiles are laid at random instead of one by one by the players
option-name-few-pictures = Few pictures
option-help-few-pictures = Show the board once a phase, not after each turn

## Commands

verb-help-race = Choose a race
verb-help-tile = Place a system tile on the map
verb-help-research = Add technologies to your draft
verb-help-hire = Add personnel to your draft
verb-help-build = Add units in one system to your draft
verb-help-dock = Add space docks to your draft
verb-help-vote = Put your secret votes in your draft
verb-help-extra = Add something else to your draft: scuttle, use an ability, or set a planet aside
verb-help-drop = Take something out of your draft, or release personnel
verb-help-submit = Hand in your draft
verb-help-activate = Activate a system, and move ships there
verb-help-move = Move ships to the system that you have activated
verb-help-use = Use an ability in your turn
verb-help-pass = Take no more actions this round
verb-help-land = Capture planets in the system that you have activated
verb-help-hits = Choose your losses
verb-help-choose = Make the choice that an ability or an agenda asks of you
verb-help-skip = Decline what you are asked
verb-help-revise = Take back the draft that you have handed in
verb-help-intent = As the speaker, declare for or against each agenda
verb-help-give = Hand a trade contract to another player
verb-help-swap = Offer one of your fortune cards for another player's
verb-help-accept = Accept a swap of fortune cards
verb-help-refuse = Refuse a swap, or withdraw your own
verb-help-plan = Plan your next actions
field-help-race = The race
field-help-tile = The tile, by its number or a planet
field-help-system = The system, by its number or a planet
field-help-technology = The technologies, with commas
field-help-personnel = The personnel, with commas
field-help-units = The units, such as: carrier, 4 fighter
field-help-planets = The planets, with commas
field-help-first = For or against the first agenda
field-help-second = For or against the second agenda
field-help-first-votes = The votes on the first agenda
field-help-second-votes = The votes on the second agenda
field-help-items = The items, with commas
field-help-advisor = Whether the Advisor places a second counter
field-help-drive = Wave Deflectors or Orphan Blood Biodiesel
field-help-ships = The ships, such as: carrier, 2 cruiser 401
field-help-route = The route, where there are several
field-help-cargo = What the ships take along, such as: 2 gf, fighter
field-help-ability = The ability
field-help-unit = The kind of unit
field-help-losses = The losses, such as: damage dreadnought, 2 fighter
field-help-choice = Your choice
field-help-card = Your card
field-help-get = The card that you want
field-help-player = The other player
field-help-clauses = The clauses that the Hacan write on it

button-verb-race = Choose a race
button-verb-tile = Place a tile
button-verb-research = Research
button-verb-hire = Hire
button-verb-build = Build units
button-verb-dock = Build a dock
button-verb-vote = Vote
button-verb-extra = More…
button-verb-drop = Remove…
button-verb-submit = Hand in draft
button-verb-activate = Activate a system
button-verb-move = Move
button-verb-use = Other action…
button-verb-pass = Pass
button-verb-land = Land
button-verb-hits = Choose losses
button-verb-choose = Choose
button-verb-skip = Decline
button-verb-revise = Revise my draft
button-verb-intent = Declare intent
button-verb-give = Give a contract
button-verb-swap = Offer a swap
button-verb-accept = Accept
button-verb-refuse = Refuse
button-verb-plan = Plan actions
button-not-land = Don't land
button-cast = Hand in votes

## Where the game stands

now-race = Races are being chosen.
now-tile = The { $who } place a tile.
now-intent = The { $who }, as speaker, declare their intent.
now-develop = Everyone makes a secret draft.
now-vote = The { $who } vote.
now-turn = Turn of the { $who }.
now-move = The { $who } move to { $what }.
now-land = The { $who } may land in { $what }.
now-hits = The { $who } choose losses in { $what }.
now-trim = The { $who } have too much in { $what }.
now-choose = The { $who } are asked to { $what }.
now-several = Several players have a choice to make.
now-docket = Before the council: { $what }.
now-intended = { $what } (the speaker's intent: { $intent })
now-later = Then: { $what }
now-delayed = Battles wait in { $what }
standing-no-race = { $what } has no race yet
standing-planets = { $count } { $count ->
        [one] planet
       *[other] planets
    } ({ $r }/{ $i })
standing-speaker = speaker
standing-qualifies = objective met
standing-laws = In play: { $what }
count-technologies = { $count } { $count ->
        [one] technology
       *[other] technologies
    }
goal-short-strike = No planet or capital ship won yet
goal-short-border_docks = Border docks { $has }/{ $needs }
goal-short-officials = Tier III { $has }/{ $needs }
goal-short-unique_techs = Unique techs { $has }/{ $needs }
goal-short-battles = Battles won { $has }/{ $needs }
goal-short-destruction = Destroyed { $has }/{ $needs }
goal-short-throne = Needs Mecatol Rex
goal-long-strike = capture another player's planet or destroy one of their capital ships
goal-long-border_docks = docks in { $needs } border systems (you have { $has })
goal-long-officials = { $needs } tier III personnel ({ $has })
goal-long-unique_techs = { $needs } researched technologies that nobody else has ({ $has })
goal-long-battles = win { $needs } battles (you have { $has })
goal-long-destruction = destroy ships worth { $needs } ({ $has })
goal-long-throne = own Mecatol Rex, with a non-fighter ship there, as a round begins
outlook = For { $stage }: { $goals }.
outlook-met = You meet the objective for { $what }.
outlook-homeless = You meet the objective for { $what }, but must control your home system to advance.
outlook-peace = You meet the objective for { $what }, but nobody advances while Imperial Peace is before the council.
hand-draft = Your draft
hand-contracts = Trade contracts
hand-fortunes = Fortune cards
hand-personnel = Personnel
hand-technologies = Technologies
hand-credits = Technology credits
hand-race = Race and flagship

## Prompts

prompt-race = **Choose your race.** If a player ahead of you takes it, you are asked again.
prompt-tile = **Place a tile** in the innermost ring that isn't full.
prompt-intent = **Declare your intent** on each agenda. It doesn't bind you, but whoever employs the Envoy gets free votes for following it.
prompt-develop = **Your secret draft.** Change it in any order, then hand it in.
prompt-vote = **Cast your votes**, then hand them in. The more you cast, the later you move, and whoever casts most becomes the speaker.
prompt-votes-later = As the speaker you vote last, with what your draft leaves.
prompt-left = Left: { $what }
prompt-turn = **Your turn.** You have { $count } command { $count ->
        [one] counter
       *[other] counters
    }, and a fleet supply of { $supply }.
prompt-more-fleets = More ships in { $what }
prompt-no-move = None of your ships can move.
prompt-move = **Move your ships** to { $what }.
prompt-land = **You may land** in { $what }. Ground forces and shock troops are used up.
prompt-biohazard = The biohazard counter kills 3 more ground forces, or else a shock troop or a mechanized unit.
prompt-hits-any_ship = **Take { $hits }** from { $cause } { $place }.
prompt-hits-fighters = **Take { $hits }** from the barrage of { $cause } { $place }.
prompt-hits-capital_ship = **Give up a capital ship** { $place } ({ $cause }).
prompt-piercing = Cruisers scored { $count }, which can't be taken as damage.
cause-side = the { $what }
prompt-trim = **You have too much** in { $what }.
prompt-over-supply = It is { $count } over your fleet supply.
prompt-over-capacity = It is { $count } over your capacity.
prompt-swap = The { $who } offer you { $theirs } They want your **{ $own }** for it.

## Drafts

draft-empty = No research, personnel, ships or votes.
draft-more = and { $count } more
draft-advance = Advance: { $what }
draft-research = Research: { $what }
draft-personnel = Personnel: { $what }
draft-released = Released: { $what }
draft-build = Build: { $what }
draft-votes = Votes: { $what }
draft-other = Also: { $what }
item-advance = advance to { $what }
item-moor = take up the specialties of { $what }
item-print = lend the dock { $dock } to a dreadnought { $place }
item-scuttle = scuttle { $what }
item-borrow = borrow destroyers on { $what }
item-dock = a dock on { $what }
item-pin-resources = exhaust { $what } for resources
item-pin-influence = exhaust { $what } for influence
item-pin-ready = keep { $what } ready
budget = up to **{ $resources }** { $resources ->
        [one] resource
       *[other] resources
    } or **{ $influence }** influence
budget-credits = credits afterwards: { $what }
budget-votes = { $count } free { $count ->
        [one] vote
       *[other] votes
    }
budget-goods = { $count } stolen { $count ->
        [one] good
       *[other] goods
    }
budget-reserve = { $count } { $count ->
        [one] vote
       *[other] votes
    }
room-research = room for { $count } { $count ->
        [one] technology
       *[other] technologies
    }
room-slots = hiring slots: { $what }
room-production = production: { $what }
room-more-yards = more elsewhere
room-sarween = Sarween Tools pays 1 at each dock that builds
price-free = free
remind-idle = ⚠ Humane Labor destroys your dock { $what }, unless it builds 4 units.
remind-gifts = You can still build { $what } for free.
remind-spores = The Duha Menaimon can build { $what }.
remind-free-tech = Your first technology is free.
remind-aces = You lose Aces unless you build 4 fighters.
price-upkeep = { $count } influence a round
price-half = { $count ->
        [0] ½ resource
       *[other] { $count }½ resources
    }

## Questions

question-more = Anything more?
question-then-left = That leaves { $what }.
question-site = { $what }: where does it go?
question-ability-site = **{ $what }.** { $effect }. Which system?
question-route = Which way for { $what }?
question-votes = How many votes { $what }? You can cast up to { $count }.
question-plan-first = Which system do you activate first, or do you pass?
question-plan-next = What follows { $what }?
question-at-advisor = Does the Advisor place a second counter in { $what }, for +1 in the first combat round?
question-at-ships = Which ships move to { $what }?
question-at-landing = Do you then capture what you can in { $what }?
question-field-race = Which race?
question-field-tile = Which tile?
question-field-system = Which system?
question-build-system = Where do you build?
question-activate-system = Which system do you activate?
question-field-technology = What do you research?
question-field-personnel = Whom do you hire?
question-field-units = What do you build?
question-dock-planets = On which planet?
question-land-planets = Which planets do you capture?
question-field-first = For or against?
question-field-second = For or against?
question-extra-items = What do you add? I pick the thriftiest planets to pay with, unless you set one aside here.
question-drop-items = What do you take out? Whatever rests on it goes too.
question-field-drive = Which do you use this turn?
question-field-cargo = What do they take along?
question-field-ability = What do you do?
question-field-unit = Which kind?
question-field-losses = What do you give up?
question-field-card = Which of your cards?
question-field-get = For which card?
question-field-player = Whose offer?
question-give-player = To whom?
question-field-clauses = Do you write any clauses on it?
question-field-habits = Which standing answers do you want?
motion-target = It is about { $what }.
motion-intent = The speaker's intent: **{ $what }**.

## Choices: what the table is told, why the player is asked, and the question

errand-do-starting_techs = choose starting technologies
errand-why-starting_techs = **Choose your starting technologies.**
errand-question-starting_techs = Which?
errand-do-dismiss = release personnel
errand-why-dismiss = **You have lost a { $what } hiring slot.**
errand-question-dismiss = Whom do you release?
errand-do-verdict = decide an agenda
errand-why-verdict = **As the speaker, you decide:**
errand-question-verdict = For or against?
errand-do-repeal_target = name the resolution to repeal
errand-why-repeal_target = **Repeal** is revealed, and you are the speaker.
errand-question-repeal_target = Which resolution is it about?
errand-do-revote_target = name the resolution to vote on again
errand-why-revote_target = **Revote** is revealed, and you are the speaker.
errand-question-revote_target = Which resolution is voted on again?
errand-do-precedence = break ties in initiative
errand-why-precedence = **Some players cast equally many votes**, and as the speaker you put them in order. Whoever ends up last of all is the next speaker.
errand-question-precedence = Who moves earliest?
errand-do-successor = break a tie for the speaker token
errand-why-successor = **Several players cast most votes** for the Vote of No Confidence.
errand-question-successor = Who becomes the speaker?
errand-do-grantee = break a tie for Research Grant
errand-why-grantee = **Several players have the fewest technologies.**
errand-question-grantee = Who names the technology that all get?
errand-do-grant = name a technology for all
errand-why-grant = **Research Grant has failed**, and you have the fewest technologies.
errand-question-grant = Which technology does everyone get?
errand-do-free_tech = take a technology
errand-why-free_tech = **The Ancient Artifact** gives you a technology.
errand-question-free_tech = Which?
errand-do-withhold = leave planets unrefreshed
errand-why-withhold = **The Vote of No Confidence has failed**, and you voted for it.
errand-question-withhold = Which planets aren't refreshed?
errand-do-strike_law = discard a resolution
errand-why-strike_law = **You own Mecatol Rex**, and may discard a resolution.
errand-question-strike_law = Which?
errand-do-biohazard = place a biohazard counter
errand-why-biohazard = **You own Mecatol Rex**, and may give it a biohazard counter. It kills the first troops that land.
errand-question-biohazard = Do you place it?
errand-do-subsidy = place free docks
errand-why-subsidy = **Subsidized Industry** gives you up to two docks.
errand-question-subsidy = On which planets?
errand-do-disarm = scuttle ships
errand-why-disarm = **Arms Reduction** leaves you too many { $what }.
errand-question-disarm = Which do you scuttle?
errand-do-spread = capture neutral planets
errand-why-spread = **Each ground force can take a neutral planet** in or next to its system, and is used up. Only those that you keep can build.
errand-question-spread = Which planets?
errand-do-larva = place a larva
errand-why-larva = **You may place a larva** in a system that you control.
errand-question-larva = Where?
errand-do-portal = place a wormhole
errand-why-portal = **You may place a wormhole token** in a neutral system. Everyone can use it.
errand-question-portal = Which, and where?
errand-do-mercenary = place a mercenary
errand-why-mercenary = **The Marauder** puts your mercenary in a friendly system.
errand-question-mercenary = Where?
errand-do-privateer = place the Hacan mercenary
errand-why-privateer = **Privateer** gives you the Hacan mercenary.
errand-question-privateer = Where?
errand-do-tunnel = place a private wormhole
errand-why-tunnel = **The Technician** can put your wormhole at one of your docks.
errand-question-tunnel = Which, and where?
errand-do-quarry = name a kind of ship for the Conqueror
errand-why-quarry = **The Conqueror** keeps one kind of ship that you destroy from being rebuilt for a round.
errand-question-quarry = Which kind?
errand-do-focus = name a kind of unit for +1
errand-why-focus = **One kind of your units gets +1** in combat this round.
errand-question-focus = Which kind?
errand-do-blue_tech = take a blue technology
errand-why-blue_tech = **Your Astronomer has the third deep space token.**
errand-question-blue_tech = Which blue technology do you take?
errand-do-flee = withdraw the fleet
errand-why-flee = **{ $what } is activated.** All your ships may leave before the attacker moves.
errand-question-flee = Where to?
errand-do-drag = drag ships along
errand-why-drag = **Your cruisers have crossed an enemy fleet.** Each can drag ships along. Up to 3 fighters die, and the rest is fought.
errand-question-drag = What do you drag?
errand-do-surrender = choose the ship that is dragged away
errand-why-surrender = **The Yssaril drag a ship** out of { $what }.
errand-question-surrender = Which?
errand-do-schedule = move a battle to the front or the end
errand-why-schedule = **Timetable** lets you have one battle fought first or last.
errand-question-schedule = Which?
errand-do-frenzy = exhaust a dock for +1
errand-why-frenzy = **You may exhaust a dock** for +1 in this battle. It then builds nothing next round.
errand-question-frenzy = Which?
errand-do-overclock = double a technology
errand-why-overclock = **The J.N.S. Hylarim** doubles one technology's number in this battle.
errand-question-overclock = Which?
errand-do-board = send boarding parties
errand-why-board = **You may board.** Each ground force is lost on 1 to 5, and else takes 1 resource's worth of ships.
errand-question-board = With how many?
errand-do-seize = take over ships
errand-why-seize = **Your boarders can take ships** that cost up to { $what }.
errand-question-seize = Which?
errand-do-salvage = salvage a ship
errand-why-salvage = **Salvage Ops** can rebuild one ship that was lost here.
errand-question-salvage = Which?
errand-do-assimilate = copy a technology
errand-why-assimilate = **You copy a technology** of the { $what }.
errand-question-assimilate = Which?
errand-do-rebuild = rebuild the flagship
errand-why-rebuild = **Insurance** can rebuild your flagship at home. The planets that pay for it give nothing next round.
errand-question-rebuild = Do you rebuild it?
errand-do-scout = move a scout
errand-why-scout = **The Lookout** can move a cruiser or destroyer to an adjacent empty system. Moves left: { $what }.
errand-question-scout = Which, and where?

## Values

word-pass = Pass
word-or = or
value-abstain = Abstain
value-ask-again = Ask me again
value-damage = Damage { $what }
value-do-damage = damage { $what }
value-do-lose = lose { $what }
value-release = Release { $what }
value-production = Production { $count }
name-of-assault = { $planet }, with { $troops }
name-of-seed = { $planet }, from { $from }
name-of-tow-fighters = 2 fighters of the { $who } { $place }
name-of-tow-ship = A ship of the { $who } { $place }
fact-hits-on = { $count ->
        [one] hits on { $on }+
       *[other] { $count } dice on { $on }+
    }
fact-moves = moves { $count }
fact-holds = holds { $count }
fact-flagship = sustains damage
fact-war_sun = sustains damage
fact-dreadnought = sustains damage
fact-cruiser = its hits can't be sustained
fact-destroyer = shoots down fighters
fact-fighter = needs capacity
fact-shield = takes a hit · needs capacity
fact-sas = can't be hit · needs capacity
fact-ground_force = captures planets · needs capacity
fact-mech = captures any planet, and isn't used up · needs capacity

## Previews

preview-added = Added: { $what }.
preview-dropped = Taken out: { $what }.
preview-unchanged = Your draft stays as it is.
preview-cost = That costs { $what }.
preview-submit = You hand in your draft.
preview-submit-empty = You hand in an empty draft.
preview-cast = You hand in your votes, and with them your draft.
preview-unspent = You leave { $what } unspent. Resources don't keep.
preview-reopen = You take your draft back. { $count ->
        [0] That is the last time in this phase.
       *[other] You can do so once more in this phase.
    }
preview-give = You hand the { $who } this contract: { $what }
preview-choice = You choose { $what }.
preview-no-move = You move nothing.
declined-land = You don't land.
warn-idle = ⚠ Nothing moves, so this only spends a counter.
warn-chancellor = ⚠ A Chancellor makes you place a second counter.
warn-swayed = ⚠ The Naalu control it, so you have 1 less fleet supply this round.
warn-fugitive = The Naalu may leave first. Then you move.
warn-rift = ⚠ The gravity rift in { $what } destroys each ship on 1 to 5.
warn-ember = ⚠ You lose a destroyer to the embers in { $what }.
warn-stranded = ⚠ Units without room stay behind in { $what }, and are lost.
warn-crowded = ⚠ That is more than can stay there, so you will give up the rest.
warn-undefended = ⚠ A dock that is alone with enemy ships is destroyed.
warn-battle = You fight the { $who } at once. Your chance to win is about { $chance }%.
warn-delayed = You fight the { $who } in the battle phase, and can't land this round. As the fleets are, your chance to win is about { $chance }%.

## Orders

foreword-plan = Plan your next actions, and your turns won't wait for you. You have { $count } command { $count ->
        [one] counter
       *[other] counters
    }.
order-prefer = Take the first free race of { $what }.
order-plan = My next actions: { $what }.
order-pass = pass
order-lands = Then you capture what you can.
order-landing = Capture what I can in this action.
order-plan-terms = An action is played if the others' units and planets at its goal are as now, and the same ships can go the same way. If not, the rest is dropped and you are told.
order-cheapest = Take hits as damage first, and then lose the cheapest ships.
order-casualties = Take hits as damage first. Then lose { $what }, and then the cheapest.
order-habits = Standing answers: { $what }.
order-habits-terms = These join the standing answers that you have. They are removed together.
setback-enemy_changed = The other players' units in that system have changed.
setback-owner_changed = A planet in that system has changed hands.
setback-move_barred = That move can no longer be made as you planned it.
