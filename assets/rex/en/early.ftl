# Early answers, and the orders for the auctions.

## Names

verb-name-bids = bids
verb-name-prices = prices
verb-name-request = request
verb-name-topup = topup
verb-name-recruits = recruits
verb-name-maneuver = maneuver
verb-name-commands = commands
verb-name-plan = plan
verb-help-bids = Leave a secret limit
verb-help-prices = Bid by card title
verb-help-request = Ask your ally for influence
verb-help-topup = Fund your allies' bids
verb-help-recruits = Recruit ahead
verb-help-maneuver = Queue your turn
verb-help-commands = Give a command ahead
verb-help-plan = Plan a battle ahead
field-name-limit = limit
field-name-style = style
field-name-span = span
field-name-opening = opening
field-name-beyond = beyond
field-name-count = count
field-name-spend = spend
field-name-extras = extras
field-name-first = first
field-name-then = then
button-verb-bids = Bid up to a limit
button-verb-prices = Price list
button-verb-request = Ask for influence
button-verb-topup = Always top up allies
button-verb-recruits = Recruit ahead
button-verb-maneuver = Queue my turn
button-verb-commands = Give a command ahead
button-verb-plan = Plan my battle ahead
value-habit-free-recruits = Always take the free recruits
value-pick-this-card = This card
value-pick-one-card = Until I have one
value-pick-whole-row = Rest of the row
value-pick-then-ask = Then ask me
value-pick-exact = Exactly that
value-pick-custom = More options
value-pick-pass = Pass
value-pick-ask = Ask me
value-pick-spare-ally = Don't outbid an ally
value-pick-heed-sight = Ask me if the card's seer bids
value-pick-play-card = Play the card
value-pick-keep-card = Keep it
value-pick-move = Move
value-pick-stay = Don't move
value-pick-deploy = Deploy
value-pick-shift = Shift units
value-pick-finish = End my turn
value-pick-command = Give a command
value-pick-no-command = No command

## Questions

now-early = Anyone still to come can answer ahead with `/turn`.
brief-ahead = **Ahead of your turn**, and in secret:
ask-early-more = { $question } Picked so far: { $count }.
ask-early-bids-limit = What is the most you would pay for a card? It stays secret, and 0 passes.
ask-early-bids-style = How should that limit be used?
ask-early-bids-span = For which cards?
ask-early-bids-opening = What is your lowest bid? More than 1 is a jump.
ask-early-bids-beyond = And if your limit isn't enough?
ask-early-bids-count = How many cards do you want at most?
ask-early-bids-spend = How much may they cost together?
ask-early-bids-extras = Anything else?
ask-early-prices-limit = Name a price, and then the titles that are worth it. With 0 you pass on them.
ask-early-prices-cards = Which titles get this price? Pick none for all that have no price of their own.
ask-early-request-amount = How much influence do you ask for?
ask-early-topup-amount = How much influence should an ally have when their turn to bid comes?
ask-early-recruits-first = You hold a card that brings back casualties. Do you play it first?
ask-early-maneuver-first = Will you move?
ask-early-maneuver-then = And then?
ask-early-commands-space = For which battle?
ask-early-commands-first = Do you use your advantage in this battle?
detail-limit-none = Pass
detail-style-this-card = { $limit ->
        [0] Pass on this card
       *[other] Up to { $limit } for this card, then pass
    }
detail-style-one-card = Up to { $limit } for each card, until you have bought one
detail-style-whole-row = { $limit ->
        [0] Pass on every card this round
       *[other] Up to { $limit } for every card this round
    }
detail-style-then-ask = Up to { $limit } for this card, then you decide
detail-style-exact = Bid { $limit } straight away, then pass
detail-style-custom = A jump bid, a number of cards, a budget, allies
detail-heed-sight = The { $race } know what is on offer
detail-ask-after-move = Decide in your turn, when you can also play cards
detail-all-titles = All titles without a price of their own
refusal-bid-limit = That is beyond what you could bid
refusal-card-limit = Name at least one card, and no more than are on offer and fit your hand
refusal-spend-limit = The total lies between your limit for one card and that for all of them
refusal-request-amount = Ask for at least 1 influence, and no more than your ally has

## Orders. The first line of each has under 100 characters.

order-habit-free-recruits = Always recruit the free units, and nothing else.
order-bids-card = Card { $number }
order-bids-row = Rest of the row
order-then-ask = ask you
order-then-pass = pass
order-bids-pass = { $span }: pass.
order-bids-up-to = { $span }: bid up to **{ $limit }**, then { $then }.
order-bids-exact = { $span }: bid exactly **{ $limit }**, then { $then }.
order-bids-jump = { $span }: jump to { $opening } and bid up to **{ $limit }**, then { $then }.
order-bids-cards = Buy at most { $count ->
        [one] 1 more card
       *[other] { $count } more cards
    }.
order-bids-spend = Spend at most { $amount } more.
order-bids-ally = Pass if an ally leads.
order-bids-sight = You are asked if the { $race } bid.
order-bids-hint = Each bid is made in your turn, as low as it can be, and never for more than you have.
order-prices-all = { $count ->
        [0] Price list: up to { $amount } for any card.
        [one] Price list with 1 title, and up to { $amount } for any other card.
       *[other] Price list with { $count } titles, and up to { $amount } for any other card.
    }
order-prices-more = { $count } more
order-prices-hint = New prices join your list. It bids in every round, on cards that you have seen.
order-top-up = When an ally's turn to bid comes, bring them up to { $amount } influence.
order-top-up-hint = Once a round for each ally, as far as you can spare it, until you remove it with `/orders`.
order-request = Ask the { $race } for **{ $amount } influence**.
order-request-hint = They are told in private. A gift must come before you bid on the card.
order-request-received = The { $race } ask you for **{ $amount } influence** to bid with.
order-recruits = In your turn, recruit **{ $recruits }**.
order-recruits-none = In your turn, recruit nothing.
order-recruits-card = First play **{ $card }** for { $recruits }.
order-recruits-terms = It stands while you have the { $amount } influence that it costs.
order-turn-move = move
order-turn-stay = don't move
order-turn-deploy = In your turn: { $first }, then deploy.
order-turn-shift = In your turn: { $first }, then shift units.
order-turn-finish = In your turn: { $first }, and deploy nothing.
order-turn-ask = In your turn: { $first }, then you are asked.
order-price = Cost: { $amount }.
order-turn-terms = It stands while no stronghold changes hands.
order-turn-spaces = It stands while the other races' units in these spaces, the cost and the strongholds' holders stay the same.
order-ban = ban **{ $card }**.
order-demand = have them declare **{ $what }**.
order-no-command = give no command.
order-plan = { $space }: your battle plan.
order-battle-terms = It stands while both sides keep their units, leaders and number of cards.
order-plan-terms = If you must declare something, the plan answers. It plays no Informant against a command unless you arm that.

## Why an order was dropped

setback-impossible = It can no longer be carried out.
setback-too-dear = You no longer have the influence for it.
setback-space-changed = Other races' units have come to or left { $space }.
setback-holders-changed = A stronghold has changed hands.
setback-price-changed = Its cost has changed.
setback-brink = A side needs at most one more stronghold to win, so everyone moves in their turn.
setback-move-cancelled = Your longer move was cancelled.
setback-battle-changed = The units, leaders or cards in that battle have changed.
