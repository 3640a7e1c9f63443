# What has happened, what the game waits for, and where everyone stands.

## Setup

first-player = **{ $player }** draws the lowest card and goes first ({ $draws }).
race-chosen = { $player } plays the **{ $race }**.
predicted = The { $race } have made their secret prediction.
traitors-kept = Everyone has their traitors.
fleet-placed = The fleet starts over **sector { $sector }** (dials: { $dials }).
units-placed = The { $race } place { $places }.

## Influence

round-began = **Round { $round } of { $last }** begins.
round-began-with = **Round { $round } of { $last }** begins. The { $race } go first.
first-passed = The round ends. The { $race } go first in the next.
influence-placed = New influence: { $places }.
influence-withheld = Under bombardment, so no new influence: { $spaces }.
offensive = A **Sol Offensive** strikes { $spaces }.
offensive-too-early = { $count ->
        [one] A Sol Offensive is drawn. In round 1 it does nothing and is
       *[other] { $count } Sol Offensives are drawn. In round 1 they do nothing and are
    } shuffled back.
second-offensive = { $count ->
        [one] Another Sol Offensive is
       *[other] { $count } more Sol Offensives are
    } drawn and discarded: only one strikes each round.
second-ceasefire = { $count ->
        [one] Another Ceasefire is
       *[other] { $count } more Ceasefires are
    } drawn and discarded: only one is held each round.
struck-offensive = { $space }: the Offensive destroys **{ $losses }**.
sheltered = { $space }: the { $race } are spared (race advantage).
sheltered-by = { $space }: the { $race } are spared (Ally Advantage of the { $ally }).
relocated = The { $race } evade the Offensive with { $units }: { $route }.
skipped-relocation = The { $race } stay where they are.

## Ceasefire

ceasefire-began = A **Temporary Ceasefire** is drawn.
proposed = The { $race } propose an alliance with the { $others }.
proposed-instead = The { $race } withdraw their proposal, and propose an alliance with the { $others } instead.
proposal-accepted = The { $race } accept the proposal of the { $by }.
proposal-declined = The { $race } decline the proposal of the { $by }.
proposal-withdrawn = The { $race } withdraw their proposal.
allied = **The { $races } are now allies.**
left-alliance = The { $race } leave their alliance with the { $former }.
gave = The { $race } give the { $to } { $amount } influence.
gave-as-ally = The { $race } give the { $to } { $amount } influence (Ally Advantage).
ceasefire-ended = The Ceasefire ends.
alliances = Alliances: { $sides }
no-alliances = Nobody is allied.
talks-heading = **Round { $round } · Temporary Ceasefire**
talks-open = Talk it over: now you can form alliances of up to { $size }, leave them and give influence.
talks-gifts-only = Now you can give each other influence. With three players there are no alliances.
talks-proposal = The { $by } propose **{ $side }**. Yet to accept: { $open }.
talks-influence = Influence: { $amounts }
talks-done = Done: { $races }
talks-waiting = Not done: { $races }
talks-hint = The Ceasefire ends when everyone is done. Any change clears everyone's “done”.

## Bidding

no-auction = No cards are auctioned this round.
card-seen = The { $race } see each card on offer (race advantage).
bids-bid = { $races } bid { $amount }
bids-pass = { $races } pass
bids-unable-barred = { $races } can't bid (barred)
bids-unable-full-hand = { $races } can't bid (full hand)
bids-unable-influence = { $races } can't bid (too little influence)
bids-alone = The { $text }.
bought = **The { $race } buy card { $number }**, paying { $paid }.
bonus-card = The { $race } draw a bonus card (race advantage).
unsold = Nobody bids, so Bidding ends. { $count ->
        [one] The last card goes
       *[other] The last { $count } cards go
    } back into the deck.
discarded-unseen = The { $race } discard { $cards } facedown.
discards-shuffled = The Strategy deck has run out, so its discards are shuffled into a new one.

## Recruitment and Maneuvering

recruited = The { $race } recruit { $recruits } { $cost ->
        [0] for free
        [one] for 1 influence, paid to the pool
       *[other] for { $cost } influence, paid to the pool
    }.
skipped-recruitment = The { $race } recruit nothing.
moved = The { $race } move { $units }: { $route }.
shifted = The { $race } shift { $units }: { $route }. They pay { $paid }.
shift-refused = The { $owner } don't let the { $race } shift.
deployed = The { $race } deploy { $place }{ $terms }.
deployed-full = , paying { $paid }
deployed-half = {" "}at half price, paying { $paid }
deployed-free = {" "}for free (race advantage)
deployed-by-card = {" "}by playing **{ $card }**, paying { $paid }
facing-enemies = They face **{ $enemies }**.
free-unit = The { $race } put a free unit in { $space } (race advantage).
skipped-free-unit = The { $race } decline their free unit.
skipped-movement = The { $race } don't move.
skipped-deployment = The { $race } don't deploy.
skipped-turn = The { $race } neither move nor deploy.

## Battle

flipped = The { $race } turn units over.
skipped-flip = The { $race } turn no units over.
battle-began = **Battle: { $space }.** The { $race } win ties.
battle-for-stronghold = **Battle: { $space }** (stronghold). The { $race } win ties.
report-strength = strength { $strength }
report-leaders = leader strengths { $strengths }
banned = The { $by } forbid the { $against } to use **{ $card }** ({ $cause }).
demanded = The { $by } make the { $against } declare **{ $what }** ({ $cause }).
skipped-ban = The { $race } ban no card.
skipped-question = The { $race } ask no question.
declared = The { $race } declare: **{ $what }**.
declaration-no-leader = no leader
declaration-no-attack = no attack card
declaration-no-defense = no defense card
declaration-dial = dial { $dial }
plan-led = Dial { $dial } + { $leader } = **{ $total }**, { $cards }.
plan-unled = Dial **{ $dial }**, with no leader and no cards.
plan-slot-none = with no cards
plan-slot-attack = with an attack card
plan-slot-defense = with a defense card
plan-slot-both = with an attack and a defense card
committed = The { $race } reveal { $cards }.
traitor = **{ $leader } is a traitor** and is destroyed! The { $race } reveal the Traitor card, which is shuffled back.
retreated = { $card }: the { $race } take { $units } back into their reserve.
attack-stopped = { $defense } stops { $attack }.
leader-killed = { $leader } is destroyed by { $card }.
bounty = That earns the { $race } { $amount } influence.
battle-won = **The { $race } win** in { $space }, { $won } to { $lost }.
battle-won-tie = **The { $race } win** in { $space }: at { $won } to { $lost }, the order of play decides.
battle-won-traitor = **The { $race } win** in { $space } without losses.
battle-won-retreat = **The { $race } win** in { $space } without a fight.
battle-both-betrayed = **Both sides lose** in { $space }: both leaders were traitors.
battle-both-retreat = **Nobody wins** in { $space }: both sides retreat.
lost-all = The defeated { $race } lose { $units }.
lost-dialed = The { $race } lose { $units } for their dial.
lost-nothing = The { $race } lose no units.
discarded = The { $race } discard { $cards }.
kept = The { $race } keep { $cards }.

## Collection and Bombardment

collection = **Collection:** { $gains }
support-for-all = everyone +{ $amount } influence (fleet support)
support-for-some = fleet support until the pool ran out: { $gains }
fleet-moved = **Bombardment:** the fleet moves { $count ->
        [one] 1 sector
       *[other] { $count } sectors
    }, to sector { $sector }.
fleet-steered = **Bombardment:** the sabotaged fleet { $count ->
        [0] stays over
        [one] moves 1 sector, to
       *[other] moves { $count } sectors, to
    } sector { $sector }.
struck-bombardment = { $space }: the fleet destroys **{ $losses }**.
struck-half = The { $race } lose only half (race advantage).

## Strategy cards

played = The { $race } play **{ $card }**.
cancelled = The { $race } play **{ $card }** and cancel an advantage of the { $owner } this once: { $power }.
play-recruit = Back in the reserve for free: { $recruits }.
play-mobilize = They get another move.
play-bar-bidding = The { $race } can't bid this round.
play-bar-allying = The { $race } can't enter a new alliance in this Ceasefire.
play-traitor = They draw another Traitor card.
play-shield = { $space } loses its shield for good.
play-fleet = This round the fleet { $count ->
        [0] doesn't move
        [one] moves 1 sector
       *[other] moves { $count } sectors
    }.
play-double = The new influence in { $space } is doubled: **{ $amount } more**.
play-look-cards = They look at the Strategy cards of the { $race }.
play-look-traitors = They look at the Traitor cards of the { $race }.

## Winning

strongholds-held = Strongholds held/needed: { $counts }
strongholds-free = Nobody controls a stronghold.
victory-at-hand = **The { $races } are about to win.**
won = **The { $races } win the game!**
ending-strongholds = They control enough strongholds on their own.
ending-allied_strongholds = Together they control enough strongholds.
ending-sol = Special victory of the Sol: after the last round, no other race controls { $spaces }.
ending-hacan = Special victory of the Hacan: the last round is over and nobody else has won.
ending-most_strongholds = After the last round, they control the most strongholds.
ending-prediction = Their prediction came true, so the victory is theirs alone.
ending-betrayal = They have betrayed their allies and win alone.
betrayed = **The { $race } betray their allies** with { $card }!
betrayed-card = The card reads: “{ $text }”
prediction-revealed = The { $race } predicted a win for the { $winner } in round { $round }.
traitors-revealed = **Who held which traitors at the end:**

## Secrets

secret-you-are = **You are the { $race }.**
goal-alone = Win by ending a round in control of 3 strongholds.
goal-pairs = Win by ending a round in control of 3 strongholds, or 4 together with an ally.
goal-alliances = Win by ending a round in control of 3 strongholds (two allies need 4, three need 5).
secret-traitors-dealt = You are dealt these Traitor cards and keep one: { $leaders }.
traitor-hint = If an opponent sends your traitor into battle against you, you can reveal the card and win without losses.
secret-card = New card: { $card }
arming-hint = Outside your own turn, this card is only played if you arm it or ask to be asked. Set either with `/orders`.
betrayal-hint = If your alliance wins and this is true, you can reveal the card to win alone. The highest difficulty prevails.
secret-forestalled = Another card came first, so you keep **{ $card }**. If it was armed, arm it again.
look-auction = Card { $number } on offer: { $card }
look-influence = Next Influence card: { $card }
look-first-space-only = With three players, only the first space gets influence.
look-offensive = It will strike { $spaces }.
look-fleet = Next Bombardment card: the fleet moves **{ $count ->
        [one] 1 sector
       *[other] { $count } sectors
    }**.
look-cards = Strategy cards of the { $race }: { $cards }.
look-traitors = Traitors held by the { $race }: { $leaders }.
look-dated = Seen in round { $round } · { $findings }
hand-empty = There are no secrets to show before you have a race.
hand-cards = **Your Strategy cards** ({ $count } of at most { $limit })
hand-traitors = **{ $count ->
        [one] Your traitor
       *[other] Your traitors
    }:** { $leaders }.
hand-prediction = **Your prediction:** the { $race } win in round { $round }.
hand-betrayal = **Your Betrayal card:** { $card }. “{ $condition }”
hand-betrayal-idle = The card only counts in an alliance.
hand-betrayal-met = **You meet this now.**
hand-betrayal-unmet = You don't meet this now.
hand-sealed = Your sealed answer

## What the game waits for

now-heading = **Round { $round } · { $phase }**
now-over = The game is over.
now-race = { $player } chooses a race.
now-predict = The { $race } secretly predict the winner.
now-traitors = Traitors are chosen in secret.
now-fleet = The first player's neighbours each dial a secret number to place the fleet.
now-place = The { $race } have { $count ->
        [one] 1 starting unit
       *[other] { $count } starting units
    } to place.
now-relocate = The { $race } may leave { $space } for any open space.
now-ceasefire = The Ceasefire lasts until everyone is done.
now-auction = Card { $number } of { $count }.
now-top-bid = Top bid: **{ $amount }** ({ $race }).
now-no-bid = No bid yet.
now-means = Influence (cards): { $means }
now-recruit = The { $race } may recruit.
now-move = The { $race } may move.
now-deploy = The { $race } may deploy.
now-consent = The { $race } ask the { $owner } to let them shift { $units }: { $route }.
now-free-unit = The { $race } may put a free unit in the Council.
now-flip = The { $race } may turn units facedown or faceup.
now-flip-up = The { $race } may still turn units faceup.
now-battles = The { $race } choose which of their battles comes next.
now-ban = the { $by } may forbid the { $against } one card.
now-question = the { $by } may make the { $against } declare part of their plan.
now-declare = the { $race } must answer.
now-plans = the { $first } and the { $second } plan in secret.
now-cards = the { $races } pick their cards in secret.
now-reveal = the { $races } say whether they reveal a traitor.
now-losses = The { $race } choose which units their victory costs.
now-keep = The { $race } keep or discard the cards they committed.
now-discard = The { $race } must discard down to the usual hand limit.
now-betrayal = Each ally secretly chooses to share the victory or to betray the others.
now-counter-betrayal = The betrayed may answer with a Betrayal card of higher difficulty.
window-advantage = The { $race } are about to use an advantage: **{ $power }**.
window-cancel = The { $cards } card would cancel the advantage.
intent-purchase = The { $race } owe { $amount } influence for card { $number }.
intent-fee = The { $race } owe { $amount } influence for { $place }.
window-influence-start = Before the Influence card is drawn: a chance to play { $cards }.
window-ceasefire = Before the talks begin: a chance to play { $cards }.
window-influence-placed = A chance to play { $cards } on the new influence.
window-bidding = Before the first auction: a chance to play { $cards }.
window-battle = Before any battle: a chance to play { $cards }.
window-bombardment = Before the fleet moves: a chance to play { $cards }.

## Standings

standing-no-race = { $player } · no race yet
standing-won = **winner**
standing-alone = { $held }/{ $needed } strongholds
standing-allied = { $held }/{ $needed } strongholds with the { $allies }
standing-units = units: { $board } on the board, { $reserve } in reserve, { $lost } lost
