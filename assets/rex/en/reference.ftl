# The primer, and what the reference says about the components. Single rules are in rules.ftl.

primer =
    {"**Goal.**"} End a round in control of 3 of the 5 strongholds. Two allies need 4, three need all 5. You control a space if only you have units there. Round 8 is the last, and some races have a victory of their own.
    {"**A round**"}
    1. Influence, the game's money, appears on the map. In a Ceasefire you can ally.
    2. Bid for facedown Strategy cards.
    3. Recruit destroyed units and leaders.
    4. Move one group up to 2 spaces, then pay to deploy one group from your reserve.
    5. Enemies who share a space battle.
    6. Each unit collects up to 2 influence from its space, and everyone gets 2 more.
    7. The fleet moves on and destroys all that has no shield.
    {"**A battle.**"} Both sides secretly dial a number, up to their units there, and pick a leader. Cards can destroy or protect a leader. The higher sum of dial and leader wins. The loser loses every unit there, the winner as many as they dialed. If you hold the Traitor card of the opposing leader, you can win without losses.

## Strategy cards

about-card-attack = Attack card, committed in battle. Destroys the opposing leader.
about-card-attack-bounty = You then gain that leader's strength in influence, win or lose.
about-card-stopped-by = Stopped by: { $cards }.
about-card-defense = Defense card, committed in battle. Saves your leader from this attack card: { $card }.
about-card-retreat = Defense card, committed in battle. Your leader and your units there go to your reserve, and your opponent wins. Nobody takes losses and no other card acts, but a traitor overrides it. It is always discarded.
about-card-informant = When another race uses an advantage: cancel that use. Or, before your normal deployment: make an extra one to any open space for { $price } influence a unit, enemies or not.
about-card-recruits = In your Recruitment turn: take back one leader or { $units ->
        [one] 1 unit
       *[other] up to { $units } units
    } for free, on top of the usual limits.
about-card-mobilization = After your move and before you deploy: make another move, with the same units or others.
about-card-interference = As Bidding starts: one player can't bid in this phase. Or, when a Ceasefire is drawn: one player can't enter a new alliance during it.
about-card-double-agent = As the Battle Phase starts: draw a random Traitor card, and keep those you have.
about-card-beacon = As the Influence Phase starts, from round 2 on: a Sol Offensive strikes the spaces of the last card that placed influence. It is this phase's only Offensive.
about-card-negator = In your Maneuvering turn, or as Bombardment starts: destroy for good the shield of a space where you have a unit. If the fleet is over it, all units and influence there are lost at once. This card then leaves the game.
about-card-sabotage = As Bombardment starts: you choose how many sectors the fleet moves, from 0 to { $sectors }. No Bombardment card is drawn.
about-card-cache = Right after influence is placed: double the amount just placed on one space.
about-card-interrogation = As Bidding or the Battle Phase starts: secretly see one player's Strategy cards or their Traitor cards.

about-brief-attack = Attack: destroys the opposing leader.{ $count ->
        [0] {""}
       *[other] {" "}Stopped by: { $cards }.
    }
about-brief-defense = Defense against: { $card }.
about-brief-retreat = Defense: give up the battle and take your units back to your reserve.
about-brief-informant = Cancel one use of a race advantage, or make an extra deployment for { $price } a unit.
about-brief-recruits = Recruitment: one leader or { $units ->
        [one] 1 unit
       *[other] up to { $units } units
    }, free and extra.
about-brief-mobilization = After your move: make another one.
about-brief-interference = Bar a player from this round's bidding, or from allying in a Ceasefire.
about-brief-double-agent = Start of the Battle Phase: draw another Traitor card.
about-brief-beacon = Start of the Influence Phase: launch a Sol Offensive.
about-brief-negator = Destroy the shield of a space where you have a unit.
about-brief-sabotage = Start of Bombardment: set the fleet's move, from 0 to { $sectors }.
about-brief-cache = Double the influence just placed on one space.
about-brief-interrogation = Start of Bidding or Battle: see a player's Strategy or Traitor cards.

## Advantages

about-power-name-auction-income = Auction income
about-power-name-mechanized = Mechanized units
about-power-name-fleet-sight = Fleet foresight
about-power-name-free-deployment = Free deployment
about-power-name-shelter = Shelter from Offensives
about-power-name-long-march = Long march
about-power-name-entrenched = Entrenchment
about-power-name-auction-sight = Auction foresight
about-power-name-influence-sight = Influence foresight
about-power-name-question = Battle question
about-power-name-half-price = Half-price deployment
about-power-name-deployment-income = Deployment income
about-power-name-shift = Shift
about-power-name-all-traitors = Four traitors
about-power-name-starting-cards = Extra starting cards
about-power-name-bonus-card = Bonus card
about-power-name-large-hand = Large hand
about-power-name-free-unit = Free Council unit
about-power-name-ban = Card ban
about-power-name-facedown = Facedown units

about-power-text-auction-income = What others pay at auction goes to you.
about-power-text-mechanized = Each Mechanized unit counts as { $strength } on the dial and when you take losses.
about-power-text-fleet-sight = You see the next Bombardment card.
about-power-text-free-deployment = You deploy for free, but only to sectors { $first } to { $last }.
about-power-text-shelter = Sol Offensives spare your units, which may then go to any open space.
about-power-text-long-march = Your move covers up to { $range } spaces without a spaceport.
about-power-text-entrenched = The moving fleet destroys only half of your units in a space, rounded up.
about-power-text-auction-sight = You see each card as it comes up for bids.
about-power-text-influence-sight = From the Maneuvering Phase on, you see the next Influence card.
about-power-text-question = As your battle starts, you can make the opponent declare their leader, attack card, defense card or dial.
about-power-text-half-price = You deploy at half price, rounded up.
about-power-text-deployment-income = What others pay to deploy goes to you.
about-power-text-shift = In place of deploying, you can shift units from one space to any other for { $price } influence each.
about-power-text-all-traitors = You keep all four Traitor cards that you are dealt.
about-power-text-starting-cards = You start with { $cards ->
        [one] 1 Strategy card
       *[other] { $cards } Strategy cards
    }.
about-power-text-bonus-card = With each card that you buy you draw another for free, if your hand has room.
about-power-text-large-hand = You can hold { $limit } Strategy cards.
about-power-text-free-unit = Whenever another race deploys, you can put 1 unit from your reserve in the Council for free.
about-power-text-ban = As your battle starts, you can forbid the opponent one of these cards: { $cards }.
about-power-text-facedown = As the Battle Phase starts, you can turn your units facedown or faceup, space by space. Facedown units don't battle, control or collect.

about-ally-gift = Once a round, the { $race } can give each ally influence during Bidding, before that ally has bid on the present card.
about-ally-shelter = Sol Offensives spare the allies of the { $race }, whose units may then go to any open space.
about-ally-question = The { $race } can put their battle question to an ally's opponent.
about-ally-transport = Allies of the { $race } deploy at half price.
about-ally-shift = If the { $race } agree, an ally can instead shift units from one space to any other for { $price } influence each.
about-ally-traitor = The { $race } can reveal their Traitor cards against an ally's opponent.
about-ally-ban = The { $race } can use their card ban on an ally's opponent.

about-victory-unopposed = You and your allies win if round 8 ends without a stronghold victory and nobody but you controls any of these spaces: { $spaces }.
about-victory-stalemate = You and your allies win if round 8 ends and nobody else has won.
about-victory-prediction = At setup you secretly predict a race and a round. If that race wins in that round, you win alone instead.

## Race sheets

about-sheet-start-off-board = **Start:** { $influence } influence, nothing on the board and { $reserve ->
        [one] 1 unit
       *[other] { $reserve } units
    } in reserve.
about-sheet-start-in-space = **Start:** { $influence } influence, { $units ->
        [one] 1 unit
       *[other] { $units } units
    } on the board ({ $spaces }) and { $reserve } in reserve.
about-sheet-start-split = **Start:** { $influence } influence and { $units ->
        [one] 1 unit
       *[other] { $units } units
    } to place ({ $spaces }), with { $reserve } in reserve.
about-sheet-recruits = **Free recruits:** { $count } a round.
about-sheet-ally = **Ally Advantage:** { $text }
about-sheet-victory = **Special victory:** { $text }

## Betrayal and Influence cards

about-betrayal = Difficulty { $difficulty }. { $condition }
about-condition-council = You have more units in the Council than each of your allies.
about-condition-casualties = You have fewer units in the casualty pool than each of your allies.
about-condition-cards = You hold more Strategy cards than each of your allies.
about-condition-influence = You have more influence than each of your allies.
about-condition-units = You have more units on the board than each of your allies, not counting the Council.
about-condition-spaces = You control more spaces than each of your allies, not counting the Council.
about-condition-strongholds = You control more strongholds than each of your allies.
about-condition-holds = You control { $others ->
        [0] this space
        [one] at least 1 other stronghold and this space
       *[other] at least { $others } other strongholds and this space
    }: { $space }.

about-offensive-name = Sol Offensive
about-ceasefire-name = Temporary Ceasefire
