# What a player is told and asked while deciding.

## Briefings

brief-race = Each race has advantages of its own.
brief-race-suggested = Suggested for { $count } players: { $races }. You may choose any.
brief-predict = Name another race and a round. If that race wins in that round, alone or in an alliance, you win instead.
brief-keep-traitor = **Keep one Traitor card.**
brief-fleet-dial = You and one other player each dial a secret number. The fleet starts over the sector that equals their difference, or over sector 1 if there is no such sector.
brief-place = You have **{ $count ->
        [one] 1 starting unit
       *[other] { $count } starting units
    }** to place, one space at a time.
brief-relocate = The Offensive spared { $units } of yours in { $space }. You may move any of them to one open space, however far.
brief-means = You have **{ $amount } influence** and hold { $count } of at most { $limit } cards.
brief-funds = You have **{ $amount } influence**, and { $reserve } in reserve.
brief-pass-is-final = Once you pass, you are out for this card. If nobody bids on it, Bidding ends.
brief-recruit = In your casualty pool: { $units }. You can recruit up to 5 a round: { $free } for free, the rest for { $price } influence each.
brief-recruit-leader = One destroyed leader can return, for their strength in influence: { $leaders }.
brief-move = Move one group **up to { $range } spaces**. You deploy afterwards.
brief-move-spaceport = Move one group **up to { $range } spaces** (spaceport). You deploy afterwards.
brief-move-advantage = Move one group **up to { $range } spaces** (race advantage). You deploy afterwards.
brief-move-again = You can play { $card } after this move, before you deploy.
brief-stuck = None of your units on the board can move now.
brief-fleet = The fleet closes sector { $sector } and can get as far as sector { $to } this round.
brief-fleet-seen = The fleet closes sector { $sector }. The card that you have seen takes it to sector { $to }.
brief-deploy = Deploy from your reserve to one space: **1 influence a unit**, or 2 where enemies stand.
brief-deploy-half = Deploy from your reserve to one space at half price: **1 influence for 2 units**, or 1 each where enemies stand.
brief-deploy-free = Deploy from your reserve **for free** to one space in sectors { $first } to { $last }.
brief-deploy-unable = You lack the units or the influence for a normal deployment.
brief-asked-anyway = You are asked anyway, so that a skipped turn doesn't tell whether you hold a card for it.
brief-shift = Instead you can shift units from one space to any other, for { $price } influence each.
brief-free-unit = Another race has deployed, so you may put 1 unit in { $space } for free. You have { $reserve } in reserve.
brief-flip = Turn your units over, space by space. Facedown units don't battle, control or collect, but the fleet still hits them.
brief-flip-mixed = Where you have both kinds, all turn faceup unless you name the space or an ally stands there.
brief-battles = You have several battles and choose their order. A leader can only fight in one space each round.
brief-battle-cards = Your battle cards: { $cards }.
brief-traitors = Your traitors among the leaders of the { $race }: **{ $leaders }**.
brief-no-traitors = None of the leaders that the { $race } can send is your traitor.
brief-traitor-leads = **{ $leader } is your traitor.**
brief-traitor-absent = You hold no traitor for this battle.
brief-declare = The { $by } want to know: **{ $what }**. Everyone will see your answer, and it binds you.
brief-outlook = Without a traitor, the { $race } win.
brief-outlook-none = Without a traitor, nobody wins.
brief-losses = Your losses must cover your dial of { $dial }. You have { $units } in { $space }.
brief-keep = As the winner you may keep what you committed: { $cards }. Discarding makes room for new cards.
brief-discard = Your larger hand was cancelled. Discard { $count ->
        [one] 1 card
       *[other] { $count } cards
    }, down to { $limit }. Nobody sees which.
brief-betrayal = Your alliance is about to win. Share the victory, or try to win alone: of the Betrayal cards revealed, the highest difficulty wins.
brief-betrayed = The { $race } win alone, unless you meet and reveal a card of difficulty above { $rank }.
brief-playable = You can play **{ $card }**. { $text }
brief-nothing-to-play = You hold no card for this moment.
brief-play-before-recruiting = Play it first: recruiting or passing ends your turn.
brief-play-before-deploying = Play cards first: deploying or passing ends your turn.

## Buttons

button-verb-race = Choose a race
button-verb-predict = Predict
button-verb-traitor = Choose a traitor
button-verb-fleet = Dial a number
button-verb-propose = Propose an alliance
button-verb-accept = Accept
button-verb-decline = Decline or withdraw
button-verb-leave = Leave my alliance
button-verb-give = Give influence
button-verb-done = I'm done
button-verb-bid = Bid
button-verb-pass = Pass
button-verb-recruit = Recruit
button-verb-move = Move
button-verb-deploy = Deploy
button-verb-shift = Shift units
button-verb-flip = Turn units over
button-verb-command = Ask a question
button-verb-declare = Answer
button-verb-battle = Plan the battle
button-verb-cards = Pick cards
button-verb-losses = Choose losses
button-verb-discard = Discard
button-verb-play = Play a card
button-verb-betray = Betray my allies
button-verb-arm = Arm a card
button-verb-standing = Set a standing order
button-no-ban = Ban nothing
button-no-question = Ask nothing
button-no-traitor = Reveal no traitor
button-stay = Stay there
button-no-recruits = Don't recruit
button-no-move = Don't move
button-no-deployment = Don't deploy
button-refuse-shift = Refuse the shift
button-no-free-unit = Decline the unit
button-no-flip = Turn nothing over
button-keep-cards = Keep my cards
button-share = Share the victory
button-concede = Reveal nothing
button-no-card = Play nothing
button-allow-shift = Allow the shift
button-free-unit = Take the free unit
button-place = Place units
button-ban = Ban a card
button-choose-battle = Choose a battle
button-reveal-traitor = Reveal the traitor

## Questions

ask-race = Which race do you play?
ask-predict-race = Who will win?
ask-predict-round = In which round?
ask-traitor = Which traitor do you keep?
ask-fleet = Which number do you dial?
ask-with = Who is to be in the alliance with you?
ask-accept = Whose proposal do you accept?
ask-decline = Whose proposal do you turn down?
ask-give-to = Who gets the influence?
ask-give-amount = How much do you give?
ask-bid = How much do you bid?
ask-losses = How many Mechanized units do you lose?
ask-discard = Which cards do you discard?
ask-standing = Which answer should be given for you from now on?
ask-ban = Which card do you ban?
ask-declare-card = Which card will you commit?
ask-arm = Which card should play itself when its moment comes?
ask-play = Which card do you play?
ask-recruit-leader = Do you recruit a leader?
ask-leader-or-units = Do you take back a leader, or units instead?
ask-leader = Who leads?
ask-battlefield = Where do you fight next?
ask-shield = Which space loses its shield?
ask-double = Where is the new influence doubled?
ask-deploy = Where do the units go?
ask-interrogate = Whom do you interrogate?
ask-bar = Whom do you bar?
ask-to = From { $from } to where?
ask-units-route = { $from } → { $to }: how many units?
ask-units-space = { $space }: how many units?
ask-units-recruit = How many units do you recruit?
ask-more = { $question } So far: { $chosen }.
ask-field-from = From which space?
ask-field-mechanized = How many of them are Mechanized?
ask-field-facedown = How many of them are facedown?
ask-field-down = Where do you turn your units facedown?
ask-field-up = Where do you turn your units faceup?
ask-field-question = What must the opponent declare?
ask-field-dial = What do you dial? It adds to your leader's strength, but you lose that much even if you win.
ask-field-slot = Which kinds of card will you commit?
ask-field-attack = Which attack card?
ask-field-defense = Which defense card?
ask-field-traitor = If the opposing leader is your traitor, do you reveal it?
ask-field-look = What do you look at?
ask-field-sectors = How many sectors does the fleet move?
ask-field-when = When should it be played?
ask-field-advantage = Which advantage should it cancel?
ask-field-scope = Which use of that advantage?

## What picking a value would mean, as plain text of under 100 characters

detail-no-more = Add no more
detail-none-at-all = Pick none
detail-not-suggested = Best with more players
detail-allies = allied with the { $allies }
detail-own-leader = Your own leader: can't betray you, but wins you nothing
detail-leader-of = Leader of the { $race }
detail-advantage-of = Advantage of the { $race }
detail-total = Total { $total }
detail-loyal = can't be their traitor: you hold the card
detail-units-instead = Take back units instead
detail-later = Decide once both dials and leaders are shown
detail-stance-always = Win without losses and destroy that leader
detail-stance-if-losing = Keep the card if the battle is won anyway
detail-stance-never = Keep the card, whatever happens
detail-stance-ask = Decide after the cards are shown. Everyone sees that you are asked
detail-own = { $units } of yours
detail-battle = battle with { $enemies }
detail-stronghold = stronghold
detail-spaceport = spaceport
detail-shielded = shielded
detail-council = no battles, no bombardment
detail-sector = sector { $sector }
detail-distance = { $count } away
detail-new = { $amount } just placed
detail-price-each = { $price } a unit
detail-price-pair = { $price } for 2 units
detail-fleet-path = in the fleet's path
detail-fleet-reach = in the fleet's reach
detail-left = Would leave you { $left }
detail-cost = { $price ->
        [0] Free
        [one] Costs 1, leaving you { $left }
       *[other] Costs { $price }, leaving you { $left }
    }
detail-staying = { $count ->
        [0] All of them
        [one] 1 stays behind
       *[other] { $count } stay behind
    }
detail-lose = You lose { $units }
detail-hit = To sector { $sector }, hitting the { $races }
detail-miss = To sector { $sector }, hitting no units
stake-nothing = A win costs no units
stake-all = Win or lose, you lose every unit there
stake-strength = A win costs units of strength { $dial }
stake-units = A win costs { $dial ->
        [one] 1 unit
       *[other] { $dial } units
    }

## Previews. They have no tense, as they are shown before and after the move.

preview-race = Your race: the **{ $race }**.
preview-fleet-dial = Your secret number for the fleet: **{ $dial }**.
preview-place = Start with { $place }.
preview-propose = Propose the alliance **{ $side }**.
preview-join = Accept the alliance **{ $side }**.
preview-alliance-goal = It needs { $needed } strongholds to win and holds { $held }.
preview-parting = It means breaking with the { $races }.
preview-instead = It withdraws your proposal of { $side }.
preview-decline = Decline the alliance { $side }.
preview-withdraw = Withdraw your proposal of { $side }.
preview-leave = Leave your alliance with the { $allies }.
preview-give = Give **{ $amount } influence** to the { $race }, leaving you { $left }.
preview-done = No more business in this Ceasefire, unless something changes.
preview-bid = Bid **{ $amount }**. If it wins, you pay { $paid }.
preview-recruit = Recruit **{ $recruits }**.
preview-free = Cost: nothing.
preview-cost = Cost: { $paid }, leaving you { $left }.
preview-move = Move **{ $units }**: { $route }.
preview-shift = Shift **{ $units }**: { $route }.
preview-consent = It takes the consent of the { $race }.
preview-deploy = Deploy **{ $place }**.
preview-abandon = This gives up the stronghold { $space }.
preview-foes = That means a **battle with { $enemies }**.
preview-fleet-reach = The space has no shield and is in the fleet's reach.
preview-fleet-path = The space has no shield and is **in the fleet's path**.
preview-battle = Next battle: { $space }.
preview-ban = Ban **{ $card }** for this battle.
preview-demand = The opposing side must declare: **{ $what }**.
preview-declare = Your public and binding answer: **{ $what }**.
preview-stakes = { $win }; a loss costs all that you have there ({ $count }).
preview-cards = Your cards: **{ $cards }**.
preview-cards-later = You pick your cards once both plans are shown.
preview-stance-always = Reveal a traitor: always.
preview-stance-if-losing = Reveal a traitor: only to avoid defeat.
preview-stance-never = Reveal a traitor: never.
preview-stance-ask = Reveal a traitor: you are asked once the cards are shown.
preview-reveal = Reveal the opposing leader as your **traitor**, which uses up the card.
preview-losses = Your losses: **{ $units }**.
preview-discard = Discard { $cards }.
preview-betray = **Betray your allies.** You win alone unless one of them reveals a higher card.
preview-play = Play **{ $card }**.
preview-cancel = It cancels an advantage of the { $race } this once: { $power }.
preview-mobilize = It gives you another move.
preview-gain-traitor = It gives you another Traitor card.
preview-shield-under-fire = **The fleet is overhead, so everything there is destroyed, your units too.**
preview-look-cards = It shows you the Strategy cards of the { $race }.
preview-look-traitors = It shows you the Traitor cards of the { $race }.

## Orders, as plain text of under 100 characters

order-prefer = Take the first free race of: { $races }.
order-habit-take-free-unit = Always take the free unit in the Council.
order-habit-decline-free-unit = Never take the free unit in the Council.
order-habit-allow-shift = Always let your allies shift units.
order-habit-refuse-shift = Never let your allies shift units.
order-habit-keep-cards = After a won battle, always keep your cards.
order-habit-keep-facing = Turn nothing over while all your units outside the Council are faceup and face no enemy.
order-habit-reveal-for-ally = In an ally's battle, always reveal your traitor.
order-habit-reveal-for-losing-ally = In an ally's battle, reveal your traitor only to avoid defeat.
order-habit-never-reveal-for-ally = In an ally's battle, never reveal your traitor.
order-standing-hint = It holds until you remove it with `/orders`.
order-armed-hint = The card is played once, without asking you. Until then you can remove the order with `/orders`.
order-cancel-next = cancel the next use of “{ $power }”.
order-cancel-against-me = cancel the next use of “{ $power }” against you.
order-cancel-my-stronghold-battle = cancel the next use of “{ $power }” against you in a battle for a stronghold.
order-bar-allying = at the next Ceasefire, bar the { $race } from new alliances.
order-bar-bidding = when Bidding next starts, bar the { $race } from it.
order-at-bidding = when Bidding next starts
order-at-battle = when the Battle Phase next starts
order-look-cards = { $when }, see the Strategy cards of the { $race }.
order-look-traitors = { $when }, see the Traitor cards of the { $race }.
order-offensive = launch a Sol Offensive when an Influence Phase next starts, from round 2 on.
order-traitor = draw a Traitor card when the Battle Phase next starts.
order-shield = at a Bombardment with you there, destroy the shield of { $space }.
order-fleet = at the next Bombardment, the fleet { $count ->
        [0] doesn't move
        [one] moves 1 sector
       *[other] moves { $count } sectors
    }.
order-double = double the next influence placed in { $space }.
order-double-richer = double the next influence placed, in the space that gets more.
