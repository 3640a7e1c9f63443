# Names, commands and small phrases. Every race is plural: "the Sol move".

game-name = Rex
game-title = Rex: Final Days of an Empire

race-lazax = Lazax
race-sol = Sol
race-jolnar = Jol-Nar
race-hacan = Hacan
race-letnev = Letnev
race-xxcha = Xxcha

race-help-lazax = Grow rich on the auctions and field Mechanized units
race-help-sol = Deploy for free and know where the fleet will go
race-help-jolnar = See the cards on offer and question their opponents
race-help-hacan = Earn from every deployment and win a stalemate
race-help-letnev = Hold more traitors and more cards than anyone
race-help-xxcha = Ban cards in battle and win by predicting the winner

phase-setup = Setup
phase-influence = Influence
phase-bidding = Bidding
phase-recruitment = Recruitment
phase-maneuvering = Maneuvering
phase-battle = Battle
phase-collection = Collection
phase-bombardment = Bombardment

phase-help-setup = Races, traitors and starting units
phase-help-influence = New influence appears on the map
phase-help-bidding = Strategy cards are auctioned facedown
phase-help-recruitment = Destroyed units and leaders come back
phase-help-maneuvering = Each race moves, then deploys
phase-help-battle = Enemies who share a space fight
phase-help-collection = Units gather influence
phase-help-bombardment = The fleet moves and destroys what has no shield

option-name-betrayal = Betrayal cards
option-help-betrayal = A member of a winning alliance may steal the victory with a secret card

reaction-name-cancel-look = Cancel a look
reaction-help-cancel-look = When a race is about to see a hidden card
reaction-name-cancel-command = Cancel a battle command
reaction-help-cancel-command = When a race bans a card or asks its question in a battle
reaction-name-cancel-other = Cancel another advantage
reaction-help-cancel-other = When a race uses any other advantage, such as an income or a discount
reaction-name-phase-cards = Cards between turns
reaction-help-phase-cards = When a phase starts, influence is placed or a Ceasefire is drawn

## Phrases

none = none
nobody = nobody
either = { $first } or { $second }
seat = Seat { $number }
count-influence = { $count } influence
count-units = { $count ->
        [one] 1 unit
       *[other] { $count } units
    }
count-cards = { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
count-strongholds = { $count ->
        [one] 1 stronghold
       *[other] { $count } strongholds
    }
with-mechanized = { $all } ({ $count } Mechanized)
with-facedown = { $all } ({ $count } facedown)
amount-in = { $amount } in { $space }
paid-to-race = { $amount } influence to the { $race } (their advantage)
paid-to-pool = { $amount } influence to the pool
facing-down = Facedown: { $spaces }.
facing-up = Faceup: { $spaces }.
cause-race-advantage = race advantage
cause-ally-advantage = Ally Advantage
demand-noun-leader = their leader
demand-noun-attack = their attack card
demand-noun-defense = their defense card
demand-noun-dial = their dial

## Values that can be picked or typed

value-done = Done
value-no-leader = No leader
value-no-card = No card
value-richer-space = Whichever gets more
value-later = Pick later
value-demand-leader = Leader
value-demand-attack = Attack card
value-demand-defense = Defense card
value-demand-dial = Dial
value-slot-none = No cards
value-slot-attack = Attack card
value-slot-defense = Defense card
value-slot-both = Both
value-stance-always = Always
value-stance-if-losing = Only to avoid defeat
value-stance-never = Never
value-stance-ask = Ask me then
value-dossier-cards = Strategy cards
value-dossier-traitors = Traitor cards
value-cue-bidding = As Bidding starts
value-cue-battle = As the Battle Phase starts
value-cue-ceasefire = At a Ceasefire
value-scope-next = The next use
value-scope-against-me = The next use against me
value-scope-my-stronghold-battle = Against me, at a stronghold
value-habit-take-free-unit = Always take the free unit
value-habit-decline-free-unit = Never take the free unit
value-habit-allow-shift = Always allow shifts
value-habit-refuse-shift = Never allow shifts
value-habit-keep-cards = Always keep my cards
value-habit-keep-facing = Stay faceup when safe
value-habit-reveal-for-ally = Always reveal for allies
value-habit-reveal-for-losing-ally = Reveal to save an ally
value-habit-never-reveal-for-ally = Never reveal for allies

## Slash commands. A name is one word in lower case, and in English it is the id.

verb-name-race = race
verb-name-predict = predict
verb-name-traitor = traitor
verb-name-fleet = fleet
verb-name-propose = propose
verb-name-accept = accept
verb-name-decline = decline
verb-name-leave = leave
verb-name-give = give
verb-name-done = done
verb-name-bid = bid
verb-name-pass = pass
verb-name-recruit = recruit
verb-name-move = move
verb-name-deploy = deploy
verb-name-shift = shift
verb-name-flip = flip
verb-name-command = command
verb-name-declare = declare
verb-name-battle = battle
verb-name-cards = cards
verb-name-losses = losses
verb-name-discard = discard
verb-name-play = play
verb-name-betray = betray
verb-name-arm = arm
verb-name-standing = standing

verb-help-race = Choose your race
verb-help-predict = Secretly predict who wins, and in which round
verb-help-traitor = Keep one of the Traitor cards you were dealt
verb-help-fleet = Dial a secret number for the fleet's starting sector
verb-help-propose = Propose an alliance during a Ceasefire
verb-help-accept = Accept an alliance, a free unit or an ally's shift
verb-help-decline = Decline a proposed alliance, or withdraw your own
verb-help-leave = Leave your alliance during a Ceasefire
verb-help-give = Give influence to another race
verb-help-done = Say that you are done with the Ceasefire
verb-help-bid = Bid for the Strategy card on offer
verb-help-pass = Pass, or skip the step at hand
verb-help-recruit = Take destroyed units and a leader back into your reserve
verb-help-move = Move units from one space to another
verb-help-deploy = Put units from your reserve on the board
verb-help-shift = Shift units across the board in place of deploying
verb-help-flip = Turn your units facedown or faceup
verb-help-command = Ban a card or question the opponent as a battle starts
verb-help-declare = Answer the question put to you in a battle
verb-help-battle = Plan your battle in secret, or choose the next one
verb-help-cards = Commit the cards that your battle plan promised
verb-help-losses = Choose which units your victory costs
verb-help-discard = Discard cards after a battle, or down to your limit
verb-help-play = Play a Strategy card
verb-help-betray = Reveal a Traitor card or your Betrayal card
verb-help-arm = Have a card play itself when its moment comes
verb-help-standing = Answer a recurring question once and for all

field-name-race = race
field-name-leader = leader
field-name-proposer = proposer
field-name-from = from
field-name-to = to
field-name-space = space
field-name-card = card
field-name-question = question
field-name-slot = slot
field-name-attack = attack
field-name-defense = defense
field-name-traitor = traitor
field-name-look = look
field-name-when = when
field-name-advantage = advantage
field-name-scope = scope
field-name-order = order
field-name-round = round
field-name-dial = dial
field-name-amount = amount
field-name-units = units
field-name-mechanized = mechanized
field-name-facedown = facedown
field-name-sectors = sectors
field-name-with = with
field-name-down = down
field-name-up = up
field-name-cards = cards

field-help-race-race = The race to play
field-help-predict-race = The race that will win
field-help-predict-round = The round in which it will win
field-help-traitor-leader = The leader whose Traitor card you keep
field-help-fleet-dial = Your secret number
field-help-propose-with = All the other members
field-help-accept-proposer = Whose proposal
field-help-decline-proposer = Whose proposal
field-help-give-to = Who gets it
field-help-give-amount = How much influence
field-help-bid-amount = Your bid, in influence
field-help-recruit-units = How many units in all
field-help-recruit-mechanized = How many of them are Mechanized
field-help-recruit-leader = A destroyed leader, or none
field-help-move-from = The space they leave
field-help-move-to = The space they go to
field-help-move-units = How many units in all
field-help-move-mechanized = How many of them are Mechanized
field-help-move-facedown = How many of them are facedown
field-help-shift-from = The space they leave
field-help-shift-to = The space they go to
field-help-shift-units = How many units in all
field-help-shift-mechanized = How many of them are Mechanized
field-help-shift-facedown = How many of them are facedown
field-help-deploy-space = The space they go to
field-help-deploy-units = How many units in all
field-help-deploy-mechanized = How many of them are Mechanized
field-help-flip-down = The spaces to turn facedown
field-help-flip-up = The spaces to turn faceup
field-help-command-card = The card to ban
field-help-command-question = What the opponent must declare
field-help-declare-leader = The leader you will commit
field-help-declare-card = The card you will commit, or none
field-help-declare-dial = The number you will dial
field-help-battle-dial = The strength you stake, lost even if you win
field-help-battle-leader = Your leader
field-help-battle-slot = Which kinds of card you will commit
field-help-battle-traitor = When to reveal a traitor, should you hold one
field-help-battle-attack = Your attack card, now or later
field-help-battle-defense = Your defense card, now or later
field-help-battle-space = Which of your battles comes next
field-help-cards-attack = Your attack card
field-help-cards-defense = Your defense card
field-help-losses-mechanized = How many Mechanized units you lose
field-help-discard-cards = The cards to discard
field-help-play-card = The card to play
field-help-play-race = The race it is aimed at
field-help-play-look = Which of their cards you look at
field-help-play-space = The space it is aimed at
field-help-play-leader = The leader to take back, or none
field-help-play-units = How many units in all
field-help-play-mechanized = How many of them are Mechanized
field-help-play-sectors = How far the fleet moves
field-help-arm-card = The card to arm
field-help-arm-when = The moment to play it
field-help-arm-advantage = The advantage to cancel
field-help-arm-scope = Which use of it
field-help-arm-race = The race it is aimed at
field-help-arm-look = Which of their cards you look at
field-help-arm-space = The space it is aimed at
field-help-arm-sectors = How far the fleet moves
field-help-standing-order = The answer to give from now on
