# Why something isn't allowed. The rule's id and the full stop are added to each.

refusal-other-phase = It is { $now } now, and `{ $verb }` belongs to { $due }
refusal-other-step = This step of { $now } asks you for something other than `{ $verb }`

refusal-race-taken = The { $race } are taken
refusal-predict-other = You must predict a race other than your own
refusal-predict-round = The game has rounds 1 to 8
refusal-fleet-dial = The dial goes from 0 to 20
refusal-start-space = Your units can't start in { $space }
refusal-start-units = Place at least one unit, and no more than you have left to place

refusal-no-ceasefire = Alliances can only change during a Temporary Ceasefire
refusal-no-alliances = With three players there are no alliances
refusal-alliance-too-large = At this table an alliance has at most { $count } members
refusal-alliance-too-small = An alliance needs at least one other race
refusal-already-allied = That is the alliance you are already in
refusal-barred-from-allying = A card bars the { $race } from new alliances in this Ceasefire
refusal-not-allied = You are in no alliance
refusal-gift-outside-ceasefire = You can only give influence during a Temporary Ceasefire
refusal-gift-amount = A gift is at least 1 influence, and no more than you have to spare
refusal-gift-too-late = The { $race } have already bid on this card, so a gift must wait for the next
refusal-gift-again = The { $race } have already had your gift this round
refusal-gift-to-stranger = The { $race } aren't your allies, and during Bidding you can only give to allies

refusal-bid-range = A bid must be at least { $least }, and no more than the { $have } influence you have
refusal-hand-full = Your hand is full, so you can't bid
refusal-no-influence = You have no influence to bid
refusal-barred-from-bidding = A card bars you from bidding this round
refusal-already-passed = You have passed on this card, and can bid again on the next

refusal-recruit-count = You can recruit at most 5 units, and only those you have lost and can pay for
refusal-leader-alive = { $leader } isn't destroyed, so needs no recruiting
refusal-leader-too-dear = { $leader } costs more influence than you would have left

refusal-no-units-there = You have no units in { $space }
refusal-leave-bombarded = Sector { $sector } is under bombardment, so nothing can leave { $space }
refusal-enter-bombarded = Sector { $sector } is under bombardment, so nothing can enter { $space }
refusal-deploy-bombarded = Sector { $sector } is under bombardment, so you can't deploy to { $space }
refusal-demolished = With fewer than five players, { $space } is demolished and closed
refusal-move-to-ally = Your allies the { $race } are in { $space }, so you can't end a move there
refusal-deploy-to-ally = Your allies the { $race } are in { $space }, so you can't deploy there
refusal-same-space = The units are already there
refusal-too-far = { $space } is { $distance } spaces away, and your range is { $range }
refusal-way-blocked = Every way to { $space } within your range leads through a closed space
refusal-nowhere-to-go = No open space can be reached from { $space }
refusal-unit-count = Take at least one unit, and no more than are available
refusal-unit-mix = You don't have the units for that mix
refusal-outside-zone = You can only deploy in sectors { $first } to { $last }
refusal-too-dear = One unit in { $space } costs { $price } influence, which is more than you have
refusal-deploy-count = Deploy at least one unit, and no more than you have in reserve and can pay for
refusal-shift-count = Shift at least one unit, and no more than you have there and can pay for
refusal-deploy-after-moving = Movement comes first: move or pass, and then deploy
refusal-move-is-over = Your move is over, and now you deploy or pass

refusal-flip-time = Units can only be turned over as the Battle Phase starts
refusal-flip-up-with-ally = Your allies the { $race } are in { $space }, so your units there stay facedown
refusal-flip-cancelled = Your advantage was cancelled, so this round you can only turn units faceup

refusal-no-battle-there = You have no battle to fight in { $space }
refusal-not-on-sheet = { $card } isn't among the cards you can ban
refusal-dial-range = You can dial no more than the strength of your units in this battle, and never over 20
refusal-leader-destroyed = { $leader } is destroyed and must be recruited first
refusal-leader-elsewhere = { $leader } has already fought in { $space } this round
refusal-leader-required = You must commit a leader while you have one
refusal-cards-need-leader = Without a leader you can't commit cards
refusal-no-card-for-slot = You hold no card of that kind that you may commit
refusal-banned = { $card } is banned for you in this battle
refusal-wrong-icon = { $card } isn't the kind of card that is asked for
refusal-declared = You must keep to what you declared
refusal-losses-must-cover = Your losses must cover your dial, with no unit to spare
refusal-no-traitor = You have no traitor to reveal in this battle

refusal-wrong-moment = This isn't the moment for { $card }
refusal-no-use-now = { $card } can't be used like that now
refusal-nothing-to-play = None of your cards can be played now
refusal-needs-shield-and-unit = That takes both a shield and a faceup unit of yours in { $space }
refusal-sector-range = The card can't move the fleet that far
refusal-no-discarding = You can't discard at will, only the cards you commit to a battle
refusal-discard-count = You must discard exactly { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
refusal-cannot-betray = You don't meet your Betrayal card, or it doesn't beat the one revealed
