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
about-sheet-leaders = **Leaders:** { $leaders }.
about-ally-advantage = Ally Advantage
about-special-victory = Special victory
about-leader = Adds { $strength } to your dial in battle. Once destroyed, costs { $strength } influence to recruit. An opponent who holds this leader's Traitor card can win the battle with it.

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

## What an Informant does to each advantage

about-informant = **Informant:** { $effect }
about-cancel-impossible = Can't cancel this.
about-cancel-auction-income = One card is paid to the pool.
about-cancel-fleet-sight = You don't see this round's card.
about-cancel-free-deployment = You choose that deployment anew, in any sector, and pay for it.
about-cancel-shelter = That Offensive destroys your units, though not your allies'.
about-cancel-long-march = You choose that move anew, with the usual range.
about-cancel-entrenched = That move of the fleet destroys all your units that it hits.
about-cancel-auction-sight = You don't see the card at hand.
about-cancel-influence-sight = You don't see the card in this round.
about-cancel-question = Your opponent needn't answer in that battle.
about-cancel-half-price = You choose that deployment anew, without your discount.
about-cancel-deployment-income = One deployment is paid to the pool.
about-cancel-shift = You can't shift in this turn, but can still deploy.
about-cancel-bonus-card = That purchase brings no extra card.
about-cancel-large-hand = After you buy a card, or as the Battle Phase starts, you discard down to 4. Your limit stays.
about-cancel-free-unit = That deployment earns you no unit.
about-cancel-ban = The ban is lifted for that battle.
about-cancel-facedown = You can't turn units facedown in this round.

## Decks

about-copies = Copies in the deck: { $count }.
about-placing = Places influence: { $placements }. A space under bombardment gets none. With three players, only the first space gets any.
about-offensive = Destroys all units and influence in the spaces of the last card that placed influence, shield or not. The Sol and their allies are spared and can relocate. Only a phase's first Offensive strikes, and none in round 1. Then the next card is drawn.
about-ceasefire = Everyone can make and leave alliances and give influence, until all are done. Only a phase's first Ceasefire takes place. Then the next card is drawn.
about-bombardment = The fleet moves { $sectors ->
        [one] 1 sector
       *[other] { $sectors } sectors
    } on, and destroys the units and influence without a shield on its way.
about-betrayal-use = If that is true when your alliance wins, you can reveal this card to win alone. A higher difficulty beats it.

## Spaces

about-space-sector = **Sector:** { $sector }
about-icon-council = **Council:** open to all, with no battles and no bombardment. Deploying here costs 1 a unit, whoever is there.
about-icon-stronghold = **Stronghold:** counts towards victory for whoever controls it.
about-icon-spaceport = **Spaceport:** whoever controls it as Maneuvering begins has a range of 4.
about-icon-shielded = **Shield:** the fleet destroys nothing here, unless a card has destroyed the shield.
about-icon-influence = **Influence icon:** Influence cards can place influence here.
about-space-unshielded = **No shield:** the fleet destroys units and influence here.
about-space-demolished = **Demolished** with three or four players: no unit can enter or cross it.
about-space-neighbours = **Neighbours:** { $spaces }.
about-kind-names-stronghold = Strongholds, stronghold
about-kind-text-stronghold = These are the strongholds: { $spaces }. End a round in control of 3 to win. Two allies need 4, and three need 5. See also Winning.
about-kind-names-spaceport = Spaceports, spaceport
about-kind-text-spaceport = If you control a spaceport as Maneuvering begins, your move has a range of 4 spaces. These have one: { $spaces }.

## Titles

about-title-strategy = { $name } (Strategy card)
about-title-influence = { $name } (Influence card)
about-title-bombardment = Bombardment card { $sectors }
about-title-betrayal = { $name } (Betrayal card)
about-title-space = { $name } (space)
about-title-leader = { $name } ({ $race } leader)
about-title-advantage = { $name } ({ $race } advantage)
about-title-ally = Ally Advantage of the { $race }
about-title-race-lazax = Lazax Empire
about-title-race-sol = Federation of Sol
about-title-race-jolnar = Universities of Jol-Nar
about-title-race-hacan = Emirates of Hacan
about-title-race-letnev = Barony of Letnev
about-title-race-xxcha = Xxcha Kingdom

## Notes under an article

about-see-rules = Rules: { $ids }
about-see-topic = See also: { $title }
about-continued = Continued in: { $title }
about-ruling = This is our ruling, as the rulebook is silent or unclear.
about-rulings = AMB marks our rulings, where the rulebook is silent or unclear.
about-mark-reconstructed = Reconstructed, so your box may differ: { $values }.
about-mark-sourced = From a fan source, not the rulebook: { $values }.
about-mark-printed = Read off the printed components: { $values }.

## The values that a mark can be for

about-value-amounts = amounts
about-value-bounty = influence for a kill
about-value-cards = cards
about-value-ceasefire = use in a Ceasefire
about-value-condition = condition
about-value-copies = number of copies
about-value-council = Council
about-value-demolished = being demolished
about-value-difficulty = difficulty
about-value-effect = effect
about-value-first-sector = first sector
about-value-free-recruits = free recruits
about-value-half-price = half price
about-value-icon = icon
about-value-influence = influence
about-value-informant = what an Informant does
about-value-last-sector = last sector
about-value-leader-names = some or all leaders' names
about-value-leader-strengths = some or all leaders' strengths
about-value-limit = hand limit
about-value-lines = neighbours
about-value-mechanized = number of Mechanized units
about-value-name = name
about-value-once-a-round = once a round
about-value-power = the advantage itself
about-value-price = price
about-value-range = range
about-value-sector = sector
about-value-sectors = number of sectors
about-value-shielded = shield
about-value-spaceport = spaceport
about-value-spaces = spaces
about-value-start-spaces = starting spaces
about-value-start-units = starting units
about-value-strength = strength
about-value-stronghold = stronghold
about-value-timing = timing
about-value-units = number of units

## Topics. Of a topic's names the first is its title, and the others help to find it.

about-topic-names-basics = Basics, round, phases, order of play, control
about-topic-text-basics = Up to 8 rounds of seven phases each, in a fight over five strongholds.
about-topic-names-winning = Winning, victory, goal
about-topic-text-winning = Hold enough strongholds when a round ends. If nobody has by round 8, see Special victories.
about-topic-names-special-victories = Special victories, prediction
about-topic-text-special-victories = Three races have a way to win of their own.
about-topic-names-board = Board, map, spaces, sectors
about-topic-text-board = This is what the rulebook tells of the map. Each space's entry has this game's values, and says which are reconstructed.
about-topic-names-setup = Setup
about-topic-text-setup = You choose a race and a traitor. Most of the rest is done for you.
about-topic-names-influence = Influence Phase, influence
about-topic-text-influence = Influence cards are drawn until one puts influence on the map.
about-topic-names-offensives = Sol Offensives
about-topic-text-offensives = The spaces that got influence last round are dangerous as the next round starts.
about-topic-names-ceasefires = Ceasefires, gifts
about-topic-text-ceasefires = A Ceasefire is the only time at which alliances change.
about-topic-names-alliances = Alliances, allies
about-topic-text-alliances = Allies win together and lend each other an advantage, but need more strongholds.
about-topic-names-bidding = Bidding, auction
about-topic-text-bidding = Strategy cards are sold unseen to the highest bidder.
about-topic-names-hand = Strategy cards, hand limit
about-topic-text-hand = Attack and defense cards are for battles. The others each have their moment and are used once. Every card has its own entry.
about-topic-names-reactions = Reactions, timing, cancelling, armed cards
about-topic-text-reactions = Some cards are played outside your turn: as a phase starts, or against an advantage. All who are asked answer in secret and at the same time. You can arm such a card beforehand, and it is then played for you when its moment comes.
about-topic-names-recruitment = Recruitment, recruiting, casualties
about-topic-text-recruitment = Destroyed units and leaders can be bought back.
about-topic-names-movement = Movement, maneuvering, moving, range
about-topic-text-movement = You get one move a round, with one group.
about-topic-names-deployment = Deployment, deploying, reserve
about-topic-text-deployment = After your move, you can pay to bring units from your reserve onto the board.
about-topic-names-battle = Battle, combat, fighting
about-topic-text-battle = Both sides secretly pick a dial, a leader and a slot, which says what kinds of card they will commit: attack, defense, both or neither. Then they pick the cards. The higher sum of dial and leader wins, unless a traitor is revealed. The loser loses every unit there, the winner as many as they dialed. See also Battle plans, Traitors and Battle results.
about-topic-names-plans = Battle plans, dial, slot, leaders
about-topic-text-plans = Your dial is both your strength and what a win will cost you.
about-topic-names-traitors = Traitors
about-topic-text-traitors = A Traitor card wins you one battle against the leader that it shows.
about-topic-names-results = Battle results, losses, tie
about-topic-text-results = Without a traitor, the cards act first and then the sums are compared.
about-topic-names-collection = Collection, collecting, income
about-topic-text-collection = After the battles, influence is picked up from the map.
about-topic-names-bombardment = Bombardment, fleet, dreadnoughts, shields
about-topic-text-bombardment = The fleet circles the city and closes the sector that it stops in.
about-topic-names-secrets = Secrets and deals, table talk
about-topic-text-secrets = Talk is free, open to all and never binding.
about-topic-names-cards = Rules for single cards
about-topic-text-cards = Each card's own entry has its full effect in this game.
about-topic-names-informant = Rules for the Informant
about-topic-text-informant = An Informant buys an extra deployment or cancels an advantage. Each advantage's entry says what that does to it.
about-topic-names-lazax = Rules for the Lazax
about-topic-text-lazax = The entry Lazax Empire has their whole sheet in this game.
about-topic-names-sol = Rules for the Sol
about-topic-text-sol = The entry Federation of Sol has their whole sheet in this game.
about-topic-names-jolnar = Rules for the Jol-Nar
about-topic-text-jolnar = The entry Universities of Jol-Nar has their whole sheet in this game.
about-topic-names-hacan = Rules for the Hacan
about-topic-text-hacan = The entry Emirates of Hacan has their whole sheet in this game.
about-topic-names-letnev = Rules for the Letnev
about-topic-text-letnev = The entry Barony of Letnev has their whole sheet in this game.
about-topic-names-xxcha = Rules for the Xxcha
about-topic-text-xxcha = The entry Xxcha Kingdom has their whole sheet in this game.
about-topic-names-few = Fewer than six players, three players, four players, five players
about-topic-text-few = Small tables have smaller alliances and one space fewer.
about-topic-names-betrayal = Betrayal, optional rule
about-topic-text-betrayal = With this optional rule, one member of a winning alliance can take the victory alone.
about-topic-names-box = Components, reconstructed values, box
about-topic-text-box = The rulebook doesn't print the map, the race sheets or the cards. Many of their values here are reconstructed and may differ from your box, and each entry says which. Whoever runs the bot can correct them.
