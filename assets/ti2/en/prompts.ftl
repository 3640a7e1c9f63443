# Commands, prompts, questions, labels and previews.

## The game and its options

game-name = Twilight Imperium 2
game-title = Twilight Imperium, Second Edition
phase-setup = Setup
phase-political = Politics
phase-economy = Economy
phase-turns = Turns
phase-technology = Technology
phase-placement = New units
phase-progression = Progression
phase-help-setup = Races are handed out and the galaxy is laid out
phase-help-political = The council votes on a political card
phase-help-economy = Cards are drawn, income is paid and units are bought
phase-help-turns = Each player moves, fights and invades
phase-help-technology = Each player may buy a technology
phase-help-placement = The units that were bought come into play
phase-help-progression = Those who qualify advance on the chart
option-name-choose-races = Choose races
option-help-choose-races = Races are chosen instead of dealt at random
option-name-bid-races = Bid for races
option-help-bid-races = Races go to the highest secret bids, paid from the starting credits
option-name-random-galaxy = Random galaxy
option-help-random-galaxy = The tiles are laid at random instead of one by one by the players
option-name-manifest-destiny = Manifest Destiny
option-help-manifest-destiny = Before the first round, players may buy the planets next to their home
option-name-distant-suns = Distant Suns
option-help-distant-suns = Each neutral planet hides a danger or a reward
option-name-few-pictures = Few pictures
option-help-few-pictures = Show the board once a phase, not after each turn
option-two-ways = The options { $one } and { $other } are two ways to hand out races. Leave out one of them.
reaction-name-sabotage = Cancel a card
reaction-help-sabotage = When another player plays an action card
reaction-name-combat = Battle cards
reaction-help-combat = Between the rounds of a battle that you are in
reaction-name-turn = Cards in others' turns
reaction-help-turn = Before another player moves, and after a planet is taken
reaction-name-council = Council cards
reaction-help-council = Before the political card is drawn, and before the votes are counted
reaction-name-round = Cards between turns
reaction-help-round = At income, before technologies are bought, and when new units are placed

## Commands

verb-help-race = Choose a race, or bid for one
verb-help-tile = Place a system tile in the galaxy
verb-help-vote = Vote on the political card, or settle a tie
verb-help-buy = Buy units, to be placed at the end of the round
verb-help-move = Move your fleets and load their cargo
verb-help-fire = Fire your PDS at enemy ships
verb-help-hits = Choose your losses
verb-help-withdraw = Break off your attack and withdraw
verb-help-land = Land on planets, or bombard, probe or raze them
verb-help-research = Buy a technology
verb-help-place = Place the units that you bought
verb-help-sell = Sell units or technologies to pay a debt
verb-help-choose = Make the choice that a card or rule asks of you
verb-help-agree = Accept the Trade Agreement that you are offered
verb-help-play = Play an action card or use an ability
verb-help-skip = Decline what you are asked: abstain, buy nothing, stay put or fight on
verb-help-offer = Offer or give credits and cards, in the Political Phase
verb-help-accept = Accept an offer
verb-help-refuse = Refuse an offer, or withdraw your own
verb-help-cancel = End one of your Trade Agreements

field-help-race = The race
field-help-bid = The credits that you bid
field-help-tile = The tile, by its number or a planet
field-help-system = The position, such as 204
field-help-outcome = What you vote for
field-help-and = The second of the pair, if two are elected
field-help-units = The units, with commas: carrier, 2 gf
field-help-place-units = Each unit and its spacedock's planet, or suggested: carrier jord, 2 gf jord
field-help-from = The system to move from, by its position or a planet
field-help-to = The system to move to, by its position or a planet
field-help-ships = The ships, with commas: carrier, 2 cruisers
field-help-land-ships = The ships that unload, with commas
field-help-route = The route, where there are several
field-help-cargo = What the ships pick up, with commas: 2 gf, fighter
field-help-targets = A system for each PDS to fire at, or suggested
field-help-losses = A unit for each hit, or suggested: 2 fighters, cruiser
field-help-planets = The planets, with commas, or suggested
field-help-mission = Land, bombard, probe or raze
field-help-troops = How many ground forces land
field-help-pds = How many PDS land
field-help-fighters = How many fighters join the invasion
field-help-dreadnoughts = How many dreadnoughts bombard
field-help-germs = Whether to use the X-89 Bacterial Weapon
field-help-technology = The technology
field-help-return = The technology to return under Technology Buy-back
field-help-assets = The units and technologies to sell, with commas, or suggested
field-help-choice = What you choose, with commas if several
field-help-ability = The card or ability
field-help-target = What it is aimed at
field-help-then = Its second target, if it has one
field-help-count = How many, if it asks for a number
field-help-player = The other player
field-help-give = The credits that you give
field-help-cards = The action cards that you give, with commas
field-help-get = The credits that you ask for
field-help-get-card = The action card that you ask for

## How things can be typed

spelling-dreadnought = dn, dread, dreads
spelling-carrier = cv
spelling-cruiser = ca, cr
spelling-fighter = ff
spelling-ground_force = gf, troops, infantry
spelling-pds = pds, p.d.s.
spelling-spacedock = sd, dock, space dock

## Briefings

prompt-purse = You have **{ count-credits }**.
prompt-race = **Choose your race.**
prompt-bid = **Bid for a race.** The highest bidder gets it, and pays out of its starting credits. Whoever is outbid bids again.
prompt-tile = **Place one of your tiles.** The rings are filled from the inside out.
prompt-annex = **You may buy neutral planets** next to your home. Each comes with a ground force.
prompt-annex-one = **You may buy one neutral planet** in or next to your systems. It comes with a ground force.
prompt-voters = Still to vote, in this order:
prompt-vote = **You have { count-votes }**, and cast all or none.
prompt-decide = **The vote has no winner, so you decide.**
prompt-make-room = **You may discard action cards before the draw.** You hold { $count } and may draw { $draws }, but the hand limit is { $limit }.
prompt-discard = **Discard { count-cards }** to keep to the hand limit.
prompt-expose = **Pick an action card for the { $what } to discard.**
prompt-buy = **Buy units.** They are placed at the end of the round.
prompt-docks = Your spacedocks can build { $what }.
prompt-no-docks = You have no spacedock, so a spacedock is all that you can place.
dock-room = { $count } at { $planet }
dock-blockaded = { $count } at { $planet } (blockaded: no ships)
prompt-save = A technology will cost you { $count } or more.
prompt-outlook = On the progression chart, you are { $what }.
prompt-move = **Your turn.** Plan all your moves in one go. Battles and landings follow.
prompt-could-play = You can first play { $what }.
prompt-agree = **The { $who } offer you a Trade Agreement.** Each of you would earn 1 credit a round for each planet of the other: now { $theirs } for you and { $yours } for them.
prompt-agree-free = Either can end it at any time.
prompt-agree-binding = As you are the Hacan, neither of you can cancel it.
prompt-fire = **Your PDS may fire** at enemy ships.
prompt-hits = **You take { $hits }** { $place } ({ $cause }).
prompt-withdraw = **Fight on, or withdraw?**
prompt-land = **You may invade.** Give your orders for all planets in one go.
prompt-one-planet = Each ship can land on one planet only.
prompt-research = **You may buy a technology.**
prompt-cannot-buy = **You can't afford a unit.**
prompt-cannot-move = **Your turn.** None of your ships can move.
prompt-cannot-research = **You can't buy a technology.**
prompt-barred = You are barred by { $what }.
prompt-asked-anyway = You are asked anyway, so that nobody can tell whether you have a card to play.
prompt-place = **Place { $what }.**
prompt-place-early = **You may place { $what } at once**, by Integrated Economy.
prompt-pay = **Sell units or technologies to pay { $what }.**
prompt-choose = **Now { $what }.**
prompt-may-choose = **You may { $what }.**

## Names and facts

word-land = Land
word-bombard = Bombard
word-probe = Probe
word-raze = Raze
mission-land = Put ground forces or PDS on the planet
mission-bombard = Fire at it with dreadnoughts, and land nothing
mission-probe = Look at its counter in secret. You can't land there in this turn
mission-raze = Destroy its counter, at a risk. Nobody can land there in this round
name-of-copy = { $genius } as { $card }
name-of-technology = { $what } (technology)
gist-quash = Pay { count-credits } to discard the political card.
name-of-quash = Xxcha diplomacy
name-of-build = { $what } on { $planet }
name-of-launch = { $what } at { $planet }
name-of-drop = Leave { $what } in { $system }
name-of-laden = { $lot } ({ $load }{ $count ->
        [one] {""}
       *[other] {" "}each
    })
fact-neutral = neutral
fact-unexplored = unexplored
fact-hits-on = hits on { $count }+
fact-moves = moves { $count }
fact-holds = holds { $count }
fact-fighter = needs a carrier or a spacedock
fact-spacedock = builds as many units as its planet has resources · keeps { $count } fighters

## Buttons

button-verb-race = Choose a race
button-verb-tile = Place a tile
button-verb-vote = Vote
button-verb-buy = Buy units
button-verb-move = Move
button-verb-fire = Fire PDS
button-verb-hits = Choose losses
button-verb-withdraw = Withdraw
button-verb-land = Invade
button-verb-research = Buy technology
button-verb-place = Place units
button-verb-sell = Sell
button-verb-choose = Choose
button-verb-agree = Agree
button-verb-play = Card or ability
button-verb-skip = No reaction
button-verb-offer = Offer a deal
button-verb-accept = Accept deal
button-verb-refuse = Refuse deal
button-verb-cancel = End a Trade Agreement
button-abstain = Abstain
button-keep-cards = Keep all cards
button-buy-nothing = Buy nothing
button-research-nothing = No technology
button-move-nothing = Move nothing
button-hold-fire = Hold fire
button-fight-on = Fight on
button-not-land = Don't invade
button-place-later = Place later
button-decline = Decline
button-bid = Bid for a race
button-decide = Decide
button-annex = Buy planets
button-discard = Discard

## Questions

question-aim-count =
    { $what }
    How many?
question-aim-player =
    { $what }
    Which player?
question-budget = Anything else? **{ count-credits }** left.
question-room-used = That makes { $units } of the { $room } units that your spacedocks can build.
question-yard = Where do they go? Left to place: **{ $what }**.
question-room = Room left: { $what }
question-more-legs = So far you move to { $what }. Move more ships, or finish?
question-load = { $count ->
        [0] The ships are full.
       *[other] What do they pick up? There is room for **{ $count }** more.
    }
question-battery = What do your PDS in { $system } fire at? **{ $count }** left.
question-more-sorties = You have given orders for { $what }. Another planet, or finish?
question-raised = That covers the debt.
question-owing = What do you sell? **{ count-credits }** still to raise.
question-discard = Which action cards go?
question-annex = Which planets do you buy?
question-extra_tile = Who gets it? To keep it costs you { $fee } credits.
question-wreck = Which units do you destroy?
question-destroy_own = Which units do you give up?
question-drop_technology = Which technology do you give up?
question-free_technology = Which technology do you take?
question-repeal_law = Which law?
question-end_agreements = With whom?
question-free_dock = Where?
question-bid = How many of their **{ $count }** starting credits do you bid?
question-site = Where do you place **{ $what }**?
question-withdraw-to = Where do you withdraw to?
question-land-ships = Which ships unload?
question-accept-player = Whose offer?
question-refuse-player = The offer with whom?
question-cancel-player = The Trade Agreement with whom?
question-field-race = Which race?
question-field-tile = Which tile? A planet's numbers are its resources/influence.
question-field-outcome = How do you vote?
question-field-and = And the second of the pair?
question-field-units = Which units?
question-field-from = Which system do ships move from?
question-field-to = Where to?
question-field-ships = Which ships go?
question-field-route = By which route?
question-field-cargo = What do they pick up?
question-field-targets = What do you fire at?
question-field-losses = Which units do you lose?
question-field-planets = Which planet?
question-field-mission = What do you do there?
question-field-troops = How many ground forces land?
question-field-pds = How many PDS land?
question-field-fighters = How many fighters join the invasion?
question-field-dreadnoughts = How many dreadnoughts bombard it?
question-field-germs = Use the X-89 Bacterial Weapon? It costs you all your action cards.
question-field-technology = Which technology?
question-field-return = Return a technology instead, under Technology Buy-back?
question-field-assets = What do you sell?
question-field-choice = Which?
question-field-ability = What do you use?
question-field-target = On what?
question-field-then = And then?
question-field-count = How many?
question-field-player = With whom?
question-field-give = How many credits do you **give**?
question-field-cards = Which action cards do you **give**?
question-field-get = How many credits do you **ask for**?
question-field-get-card = Which action card do you **ask for**?

## Labels

value-do-lose = lose { $what }
value-stay = Stay in { $what } and load
value-unmoved = Still to move: { $what }
value-stops = can load in { $what }
value-brings = Brings { $what }

## Previews

preview-blind = Your answer stays hidden until all have answered.
preview-sealed = Your answer stays hidden until its turn comes.
preview-legs = You move:
preview-gift = You give the { $to } { $gives }.
preview-left = That leaves you { count-credits }.
does-lead = lead **{ $what }**
does-bid = bid **{ count-credits }** for the **{ $race }**
does-keep-tile = keep the extra tile for { count-credits }
does-pass-tile = give the extra tile to the { $what }
does-wreck = destroy { $what }
does-annex = buy **{ $what }** for { count-credits }
does-agree = make a **Trade Agreement** with the { $what }
does-cancel = end the **Trade Agreement** with the { $what }
does-vote = cast { count-votes }: **{ $what }**
does-abstain = abstain
does-decide = decide: **{ $what }**
does-repeal = repeal **{ $what }**
does-return = return **{ $what }** for { count-credits }
does-fire = fire { $count } PDS at the ships in { $system }
does-bombard = bombard { $planet } with { $what }
does-infect = use the **{ $what }** on { $planet }
declined-discard = You keep all your action cards.
declined-annex = You buy no planet.
declined-buy = You buy no units in this round.
declined-move = You move nothing in this round.
declined-fire = You hold your fire.
declined-withdraw = You fight on { $what }.
declined-land = You invade nothing in this round.
declined-research = You buy no technology in this round.
declined-place = You place your units at the end of the round.
warn-overbought = **Beware:** your spacedocks can build only { count-units }. What can't be placed is lost.
warn-blockade = **Beware:** a blockade leaves you room for only { $count } { $count ->
        [one] ship
       *[other] ships
    }, unless you break it in this round.
warn-no-technology = **Beware:** that is too little for a technology, which costs you { $count } or more.
warn-new-fighters = **Beware:** as your ships stand, there is room for only { $count } more { $count ->
        [one] fighter
       *[other] fighters
    } at your spacedocks.
warn-overdiscard = **Beware:** you draw only { count-cards }, however many you discard.
warn-unplaced = **Beware:** you lose { $what }, which you don't place.
warn-fighters = **Beware:** you lose { $what }, for lack of a carrier or spacedock.
warn-pds = **Beware:** you come under the fire of { $what }.
warn-battle = **Battle** in { $system }: the { $who } have { $what }.
warn-battles = **Battles** in { $what }.
warn-truce = **Beware:** this breaks the { $what }, and costs you { count-credits }.
warn-agreement = **Beware:** this ends your Trade Agreement with the { $what }.
warn-no-troops = You bring no ground forces to take { $what }.
warn-outnumbered = **Beware:** { $planet } is defended by { $what }, against your { $count }.
warn-license = Colonization Licensing costs you { count-credits } for { $planet }.
warn-no-landing = **Beware:** you could land on { $what }.
