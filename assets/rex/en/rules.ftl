# Each rule in one sentence, under the id that refusals cite.

## Basics

rule-gen-1 = Three to six people play, and no two of them have the same race.
rule-gen-2 = Every round has seven phases: Influence, Bidding, Recruitment, Maneuvering, Battle, Collection and Bombardment.
rule-gen-3 = The game ends with round 8 at the latest.
rule-gen-4 = Order of play begins with the first player and goes to the left, in every phase.
rule-gen-5 = When several players act at the same moment, order of play says whose effect comes first.
rule-gen-6 = Cancelling a card or an advantage always comes before any other effect.
rule-gen-7 = Where a card or an ability contradicts a general rule, the card or ability holds.
rule-gen-8 = Where a Strategy card contradicts a race advantage, the card holds.
rule-gen-9 = You control a space if yours are the only units in it.
rule-gen-10 = Only your own race is friendly, and every race outside your alliance is an enemy.
rule-gen-11 = The casualty pool takes every unit and leader that is destroyed.
rule-gen-12 = Influence that is destroyed returns to the pool.
rule-gen-13 = You can pay or give only influence that you have, and the pool gets a payment unless an ability says otherwise.
rule-gen-14 = When you pay or lose half of something, round up.
rule-gen-15 = What the box holds is all there is of each component (for influence, see AMB-18).
rule-gen-16 = You can make change with the pool, which isn't needed here, as influence is just a number.
rule-gen-17 = The rulebook gives every race 20 units, and 5 of those of the Lazax are Mechanized.
rule-gen-18 = The box holds 30 leaders with a Traitor card each, and 12 Ally Advantage cards.
rule-gen-19 = The box holds 42 Strategy cards, 16 Influence cards, 8 Betrayal cards, 6 Bombardment cards and 67 influence tokens.
rule-gen-20 = The players settle on any optional rules before the game starts.

## Board

rule-board-1 = Five of the 28 spaces on the printed board are strongholds.
rule-board-2 = The 18 sectors divide up all spaces except the Galactic Council, and one sector can have several.
rule-board-3 = The fleet never reaches the Galactic Council, which lies in no sector.
rule-board-4 = The Galactic Council is open to allies and enemies at the same time.
rule-board-5 = Spaceports are found in two spaces: the Civilian Spaceport and the Imperial Navy Base.
rule-board-6 = New influence appears only in spaces with an influence icon.
rule-board-7 = A destroyed shield no longer protects its space.
rule-board-8 = Getting from Embassy Quarters to Vel Terro Residential takes 2 movement points.
rule-board-9 = Getting from the Hall of Cartography to Adminus Imperialis takes 2 movement points.
rule-board-10 = Mecatol Power North (sector 1) and the Civilian Spaceport (sector 2) have shields, and Tarraguth Slums (sector 1) has none.

## Setup

rule-setup-1 = Before the game, the pool holds all influence.
rule-setup-2 = Influence, Strategy and Bombardment cards form three shuffled, hidden decks.
rule-setup-3 = The first player is whoever draws the lowest Bombardment card.
rule-setup-4 = The Bombardment cards drawn for first player go back, and the deck is shuffled.
rule-setup-5 = Players choose their races in order of play.
rule-setup-6 = A race that nobody chose is left out, along with its Traitor cards.
rule-setup-7 = You are dealt four random Traitor cards from the races in the game.
rule-setup-8 = You secretly keep one of your four Traitor cards (but see LETNEV-1).
rule-setup-9 = Traitor cards that aren't kept are shuffled back without being shown.
rule-setup-10 = You keep a Traitor card even if all four show your own leaders, though you can never reveal such a card.
rule-setup-11 = To place the fleet, the players on either side of the first player each dial 0 to 20 in secret.
rule-setup-12 = The difference between the two dials is the fleet's starting sector.
rule-setup-13 = If the dials are equal or more than 18 apart, the fleet starts in sector 1.
rule-setup-14 = You start with one hidden Strategy card (but see LETNEV-2).
rule-setup-15 = Your starting influence is on your race sheet, and comes from the pool.
rule-setup-16 = Your race sheet says how many starting units go to which spaces, and the others form your reserve.
rule-setup-17 = Setup settles the first player, then races, traitors, the fleet, Strategy cards, influence and units.

## Influence Phase

rule-inf-1 = The Influence Phase turns over the next Influence card and carries it out.
rule-inf-2 = A card with spaces and amounts puts that much influence from the pool on each.
rule-inf-3 = No influence is placed in a space under bombardment.
rule-inf-4 = A card that places influence is the phase's last, and is discarded openly.
rule-inf-5 = The discarded Influence cards count the rounds, as each round adds one.
rule-inf-6 = The Influence discard pile is public and keeps its order.
rule-inf-7 = A Sol Offensive hits the left and then the right space of the last card that placed influence.
rule-inf-8 = A Sol Offensive destroys every unit and all influence where it hits (but see SOL-4).
rule-inf-9 = After a Sol Offensive, its card is out of the game and the next one is drawn.
rule-inf-10 = Only a phase's first Sol Offensive strikes; later ones are removed and the drawing goes on.
rule-inf-11 = No Sol Offensive strikes in round 1; the next card is drawn instead.
rule-inf-12 = Sol Offensives drawn in round 1 return to the deck, which is shuffled at the end of the phase.
rule-inf-13 = In a Temporary Ceasefire, everyone can enter and leave alliances.
rule-inf-14 = In a Ceasefire you can give influence to any player.
rule-inf-15 = Once all are done, the Ceasefire card is out of the game and the next one is drawn.
rule-inf-16 = Only a phase's first Ceasefire takes place; later ones are removed and the drawing goes on.
rule-inf-17 = If all agree, a Ceasefire can have a time limit, which you must keep yourselves here.

## Alliances

rule-ally-1 = You can't make an alliance outside a Ceasefire.
rule-ally-2 = It takes two players to make an alliance, and three is the most.
rule-ally-3 = You can't be in two alliances, though the table can have several.
rule-ally-4 = Allies openly exchange Ally Advantage cards, so that each holds one from every other.
rule-ally-5 = You can't leave an alliance outside a Ceasefire.
rule-ally-6 = A member can leave an alliance without anyone's consent, and the Ally Advantage cards are returned.
rule-ally-7 = You can leave one alliance and join another in a single Ceasefire.
rule-ally-8 = From an ally you get only what their Ally Advantage card says, not their other advantages.
rule-ally-9 = Where an Ally Advantage card says "may", the race that it comes from must agree.
rule-ally-10 = A spaceport that your ally controls doesn't lengthen your move.
rule-ally-11 = There are no battles between allies.

## Bidding Phase

rule-bid-1 = As many Strategy cards come up for auction as there are players with room in their hand.
rule-bid-2 = You bid on one facedown card at a time, in the order that they were drawn.
rule-bid-3 = On the first card, the first player is the first to bid or pass.
rule-bid-4 = The auction goes round to the left, and in your turn you bid or pass.
rule-bid-5 = Bids start at 1 influence.
rule-bid-6 = Your bid must be higher than the top bid.
rule-bid-7 = You can't bid more influence than you have.
rule-bid-8 = Without influence you can't bid.
rule-bid-9 = With a full hand you pass in every auction.
rule-bid-10 = Once you pass, you can't bid on that card again.
rule-bid-11 = After passing on one card, you can bid on the next.
rule-bid-12 = The last bidder left pays their bid and gets the card, which stays secret.
rule-bid-13 = Only the buyer pays.
rule-bid-14 = With each card, the opening bid moves one seat to the left.
rule-bid-15 = If you can't open for want of influence or room in your hand, your left neighbour opens.
rule-bid-16 = A card that gets no bid ends the phase, and all unsold cards are shuffled back.
rule-bid-17 = Bidding is over once every card has a buyer.

## Strategy cards

rule-hand-1 = Your hand limit is four Strategy cards (but see LETNEV-3).
rule-hand-2 = You can play a Strategy card only when and how the card says.
rule-hand-3 = You can't just discard a card; that takes a battle in which you used it, or a card's effect.
rule-hand-4 = An attack or defense icon only says which battle slot a card fits.
rule-hand-5 = As soon as the Strategy deck is empty, its discards are shuffled to replace it.

## Recruitment Phase

rule-rec-1 = Recruiting is optional and goes in order of play.
rule-rec-2 = You can recruit only your own units and leaders that have been destroyed.
rule-rec-3 = You can recruit up to five units a round.
rule-rec-4 = Your race sheet says how many recruits are free.
rule-rec-5 = The limit of five units includes the free recruits.
rule-rec-6 = Beyond the free ones, you pay 2 influence for each recruit.
rule-rec-7 = Besides units, you can recruit one leader a round.
rule-rec-8 = To recruit a leader, pay their strength in influence.
rule-rec-9 = Whatever you recruit joins your reserve.
rule-rec-10 = A leader who comes back is like any other, and can die or turn traitor again.

## Maneuvering Phase

rule-move-1 = In your Maneuvering turn you first move and then deploy, and then the next player does both.
rule-move-2 = You can skip your move, your deployment or both.
rule-move-3 = You move some or all of your units in one space, together, to a different space.
rule-move-4 = Your movement range is 2 spaces, along the lines.
rule-move-5 = If you controlled a spaceport as the Maneuvering Phase began, your range is 4.
rule-move-6 = The spaceport's range holds for a move from any space, and a second spaceport adds nothing.
rule-move-7 = You can't enter a space under bombardment, even one with a shield.
rule-move-8 = You can't leave a space under bombardment, even one with a shield.
rule-move-9 = You can't cross a space under bombardment, even one with a shield.
rule-move-10 = Outside the Galactic Council, you can't stop in a space that holds an ally's units.
rule-move-11 = You can cross a space that holds an ally's units.
rule-move-12 = Enemies don't hinder your move, and a space holds any number of units.
rule-move-13 = A move can't take units off the board into your reserve.
rule-deploy-1 = Once in your turn, you can deploy as many units as you like from your reserve to any one space.
rule-deploy-2 = Deploying costs 1 influence a unit where there are no enemies.
rule-deploy-3 = Deploying costs 2 influence a unit where there are enemies.
rule-deploy-4 = Deploying to the Galactic Council costs 1 influence a unit, even among enemies.
rule-deploy-5 = You can't deploy to a space under bombardment, even one with a shield.
rule-deploy-6 = You can't deploy to a space that holds an ally's units (for the Council, see AMB-32).

## Battle Phase

rule-battle-1 = There is a battle wherever enemies are in the same space, and it can't be declined.
rule-battle-2 = Nobody fights in the Galactic Council.
rule-battle-3 = The first player's battles all come first, then the next player's, and so on.
rule-battle-4 = In your turn, you pick which of your battles is next.
rule-battle-5 = Three or more races in a space fight two at a time, by order of play.
rule-battle-6 = A battle opens with a report of each side's units there, number of cards and leaders' strengths.
rule-battle-7 = You secretly dial 0 or more, up to the number of your units in the space (but see LAZAX-3).
rule-battle-8 = You secretly choose one of your leaders who isn't destroyed.
rule-battle-9 = You can't fight without a leader if one is available.
rule-battle-10 = Your leader's slot secretly promises an attack card, a defense card, both or neither.
rule-battle-11 = One attack card and one defense card are the most that you can commit.
rule-battle-12 = Both sides' dials, leaders and slots are shown at the same time.
rule-battle-13 = After seeing the dials, both sides secretly choose their cards, which are then shown at once.
rule-battle-14 = You must commit just the kinds of card that your slot promised.
rule-battle-15 = If you hold the Traitor card of the leader who fights you, you can choose to reveal it.
rule-battle-16 = If only you reveal a traitor, you win the battle regardless of strength.
rule-battle-17 = A leader exposed as a traitor is destroyed.
rule-battle-18 = With a traitor revealed, no committed card acts, but the loser's are still discarded.
rule-battle-19 = A Traitor card is spent once revealed, and is shuffled back into its deck.
rule-battle-20 = Winning by a traitor costs you no units.
rule-battle-21 = When each side reveals a traitor, both lose the battle.
rule-battle-22 = Committed cards take effect in order of play.
rule-battle-23 = A leader who is destroyed in a battle doesn't count in it, and goes to the casualty pool.
rule-battle-24 = Add your leader's strength to your dial, and the higher sum wins the battle.
rule-battle-25 = A tied battle is won by whoever comes first in order of play.
rule-battle-26 = If you lose a battle, all your units in that space are destroyed.
rule-battle-27 = If you lose a battle, the cards that you committed are discarded.
rule-battle-28 = Your leader survives a lost battle, unless killed by a card or exposed as a traitor.
rule-battle-29 = If you win a battle, your dial is the number of units that you lose.
rule-battle-30 = If you win a battle, you can keep or discard each card that you committed.
rule-battle-31 = A leader fights in only one space a round.
rule-battle-32 = A leader can fight several battles in one space.
rule-battle-33 = With no leader available you fight with just your dial, and your opponent is told.
rule-battle-34 = You can't commit cards without a leader.
rule-battle-35 = The number on a Traitor card never counts towards a battle.

## Collection Phase

rule-coll-1 = In a space that you control, you collect up to 2 of its influence for each of your units.
rule-coll-2 = Influence left in a space can be collected in a later round.
rule-coll-3 = Your home fleet sends you 2 influence every round, on top of what you collect.

## Bombardment Phase

rule-bomb-1 = The next Bombardment card says how many sectors the fleet moves.
rule-bomb-2 = The fleet goes up through the sectors one by one, and from 18 on to 1.
rule-bomb-3 = The fleet destroys the units without a shield in each sector that it crosses or stops in.
rule-bomb-4 = The fleet also destroys the influence in spaces without a shield.
rule-bomb-5 = A shield keeps a space's units and influence safe from the fleet.
rule-bomb-6 = "Under bombardment" means every space in the sector where the fleet stands.
rule-bomb-7 = A sector that the fleet has only crossed stays open.
rule-bomb-8 = The Bombardment card goes back and the deck is shuffled, so any card can come next.
rule-bomb-9 = After the bombardment, the next player to the left becomes first player.

## Winning

rule-win-1 = Whoever has enough strongholds when a round ends wins the game (see AMB-1).
rule-win-2 = Alone, you win with 3 strongholds.
rule-win-3 = Two allies win together with 4 strongholds in all.
rule-win-4 = Three allies win together with all 5 strongholds.
rule-win-5 = While you have an ally, 3 strongholds of your own aren't enough.
rule-win-6 = If round 8 brings no stronghold victory, the Sol win unless another race, even an ally, controls the Imperial Palace or Mecatol Power South.
rule-win-7 = The special victory of the Sol is their allies' too.
rule-win-8 = The Hacan win if round 8 ends and neither strongholds nor the Sol have decided the game.
rule-win-9 = The special victory of the Hacan is their allies' too.
rule-win-10 = If nothing else decides the game, the player with the most strongholds wins, without their allies.
rule-win-11 = A tie for the most strongholds makes all the tied players winners.
rule-win-12 = At setup the Xxcha make a secret prediction: another race in the game, and a round from 1 to 8.
rule-win-13 = If the predicted race wins in the predicted round, in any way, the victory goes to the Xxcha instead.
rule-win-14 = The prediction also comes true if that race wins in an alliance, with or without the Xxcha.
rule-win-15 = When their prediction comes true, the Xxcha win without their allies.

## Secrets and deals

rule-secret-1 = You show your Strategy and Traitor cards only by using them.
rule-secret-2 = You can tell the truth about your cards, or lie.
rule-secret-3 = You can look at your own secret cards whenever you like.
rule-secret-4 = Everyone may know your influence, your reserve, your leaders and how many cards you hold.
rule-secret-5 = There is no private talk about the game, not even with allies.
rule-secret-6 = Taking notes isn't allowed, so you must remember the cards that you have seen.
rule-deal-1 = You can make a deal whenever you like, and nobody has to keep it.
rule-deal-2 = You can't give influence to another player outside a Ceasefire (but see LAZAX-7).
rule-deal-3 = A gift of influence is final.
rule-deal-4 = Only influence can change hands in a deal, never cards, units, leaders or advantages.
rule-deal-5 = The rules hold whatever you have agreed.

## Single Strategy cards

rule-card-1 = Double Agent adds a Traitor card from the deck to those that you hold.
rule-card-2 = Double Agent can draw a Traitor card that has been revealed before.
rule-card-3 = Fresh Recruits can be played more than once in the same phase, if you hold several.
rule-card-4 = Diplomatic Interference bars a player as its card says, and a bar on bidding takes one card off the auction.
rule-card-5 = Diplomatic Interference doesn't stop the Jol-Nar from seeing the cards at auction.
rule-card-6 = Graviton Negator works on a space that has a shield and a unit of yours, with or without enemies.
rule-card-7 = Graviton Negator destroys the shield of its space, as the rulebook implies.
rule-card-8 = Graviton Negator on a space under bombardment immediately destroys all units there.
rule-card-9 = An Informant can give you a second deployment in your turn, which can go to another space.
rule-card-10 = An Informant's deployment is paid to the pool, never to the Hacan.
rule-card-11 = An Informant's deployment frees the Sol from their sectors, but costs them 1 influence a unit.
rule-card-12 = An Informant's deployment doesn't oblige you to make your normal one.
rule-card-13 = An Informant can cancel a race advantage, but not an Ally Advantage.
rule-card-14 = An Informant against the auction income of the Lazax sends one card's price to the pool.
rule-card-15 = An Informant can do nothing against Mechanized units.
rule-card-16 = An Informant against the fleet foresight of the Sol hides the card until the next Bombardment Phase.
rule-card-17 = An Informant against the free deployment of the Sol makes them deploy like anyone else, anywhere and for pay.
rule-card-18 = An Informant can do nothing against the extra Traitor and Strategy cards that the Letnev start with.
rule-card-19 = An Informant against the large hand of the Letnev makes them discard down to four, but their limit stays.
rule-card-20 = An Informant against the auction foresight of the Jol-Nar hides just the card at hand.
rule-card-21 = An Informant against the Xxcha's turning means that no unit goes facedown in this round.
rule-card-22 = After that Informant, Xxcha units that are facedown can stay so, unless faceup Xxcha are in their space.
rule-card-23 = An Informant against the deployment income of the Hacan sends one deployment's price to the pool.
rule-card-24 = An Informant against the half price of the Hacan makes them pay in full.
rule-card-25 = Rapid Mobilization gives you one more move, bound by the same rules as the first.
rule-card-26 = Rapid Mobilization can move the same units a second time.
rule-card-27 = Tactical Retreat takes your units in the space, and your leader, back to your reserve.
rule-card-28 = Tactical Retreat makes your opponent the winner of the battle.
rule-card-29 = Tactical Retreat spares both sides all losses, even those dialed.
rule-card-30 = Tactical Retreat voids every other card in the battle.
rule-card-31 = Tactical Retreat on both sides clears both from the space, with no winner.
rule-card-32 = Tracking Beacon launches a Sol Offensive on the spaces of the last card that placed influence.
rule-card-33 = Tracking Beacon counts as the phase's Sol Offensive, so one drawn after it is just removed.
rule-card-34 = Tracking Beacon spares the Sol and their allies, who can relocate as usual (SOL-5).
rule-card-35 = Biological Weapon, if it isn't stopped, kills the opposing leader and pays you their strength in influence.
rule-card-36 = Energy Shield defends against the attack card Energy Rifle.

## Races

rule-lazax-1 = The Lazax receive what others pay for Strategy cards, as the rulebook implies.
rule-lazax-2 = In battle, each Mechanized unit is as strong as two others.
rule-lazax-3 = The Lazax can dial as high as their units' strength in the space, and 20 at most.
rule-lazax-4 = The Lazax decide whether their losses are Mechanized or ordinary units.
rule-lazax-5 = Losing one Mechanized unit pays for 2 of the dial.
rule-lazax-6 = The Lazax must lose at least the strength that they dialed, even if a Mechanized unit makes it more.
rule-lazax-7 = During Bidding, the Lazax can make an ally a gift of any size (for how often, see AMB-27).
rule-lazax-8 = The Lazax can't give to an ally who has already bid on the card at hand.
rule-lazax-9 = A gift from the Lazax is the ally's to keep, whether or not they bid with it.
rule-jolnar-1 = The Jol-Nar alone see the card that is up for bids.
rule-jolnar-2 = As their battle starts, the Jol-Nar can ask the opponent one thing: dial, leader, attack card or defense card.
rule-jolnar-3 = Everyone hears the answer to the Jol-Nar, before the battle plans are made.
rule-jolnar-4 = What you declare to the Jol-Nar binds you in that battle.
rule-sol-1 = The Sol pay nothing for their normal deployment, however large.
rule-sol-2 = The Sol deploy to one space within the sectors on their race sheet, which the rulebook gives as 13 to 17.
rule-sol-3 = The free deployment of the Sol also earns the Xxcha a unit (XXCHA-1).
rule-sol-4 = The Sol and their allies lose no units to a Sol Offensive.
rule-sol-5 = You can relocate any of your units that a Sol Offensive spared to another space, at no cost and any distance.
rule-sol-6 = You can't relocate to a space under bombardment.
rule-sol-7 = The Sol alone see the next Bombardment card.
rule-xxcha-1 = When another race deploys, the Xxcha can add one unit to the Galactic Council for free.
rule-xxcha-2 = As their battle starts, the Xxcha can ban one of the Strategy cards that their race sheet lists.
rule-xxcha-3 = A card that the Xxcha ban is closed to their opponent for that battle.
rule-xxcha-4 = The Xxcha's ban comes before the Jol-Nar's question, also when either is used for an ally.
rule-xxcha-5 = Before the Battle Phase's first battle, the Xxcha can turn their units facedown or faceup.
rule-xxcha-6 = The start of the Battle Phase is the only moment for turning units.
rule-xxcha-7 = The Xxcha turn space by space, and all their units in a space end up the same way.
rule-xxcha-8 = Where faceup and facedown units have met, the Xxcha must pick one side as the next Battle Phase starts.
rule-xxcha-9 = Facedown units neither control a space nor keep others from controlling it.
rule-xxcha-10 = Facedown units stay out of battles.
rule-xxcha-11 = Facedown units gather no influence.
rule-xxcha-12 = Facedown units aren't safe from the fleet or from Sol Offensives.
rule-xxcha-13 = Cards, abilities and deployment prices ignore facedown units (for allies, see AMB-40).
rule-xxcha-14 = Facedown units move like any others.
rule-xxcha-15 = The Xxcha can't turn faceup in a space that holds an ally's units.
rule-hacan-1 = The Hacan pay half of a deployment's total price, rounded up.
rule-hacan-2 = The Hacan receive what others pay to deploy, as the rulebook implies.
rule-hacan-3 = Allies of the Hacan pay them for deployments too.
rule-hacan-4 = An ally of the Hacan can give up deploying to shift units between spaces, at the price in the Hacan's Ally Advantage.
rule-hacan-5 = A shift is paid to the pool, so the Hacan earn nothing by it.
rule-hacan-6 = An alliance with the Hacan doesn't let the Sol deploy outside their sectors (SOL-2).
rule-hacan-7 = An alliance with the Hacan lets the Sol shift units like any other ally.
rule-letnev-1 = The Letnev keep all four of the Traitor cards dealt to them.
rule-letnev-2 = The Letnev draw two Strategy cards at setup, not one.
rule-letnev-3 = The Letnev can hold up to eight Strategy cards.

## Fewer than six players

rule-few-1 = With three players, nobody can ally.
rule-few-2 = With three players, a Ceasefire is still a chance to give influence.
rule-few-3 = With three players, only an Influence card's left space gets influence.
rule-few-4 = With three players, a Sol Offensive hits the card's right space as well as its left.
rule-few-5 = With three or four players, Mecatol Power South is demolished and closed to all units.
rule-few-6 = With four players, you can have only one ally.
rule-few-7 = With five players, the rules are those for six.
rule-few-8 = The rulebook suggests the Lazax, Sol and Jol-Nar for three players, the Letnev as fourth race and the Hacan as fifth.

## Betrayal

rule-betray-1 = Betrayal is played only if all agree beforehand, which you do by joining a lobby that shows the option.
rule-betray-2 = At setup you are dealt one Betrayal card.
rule-betray-3 = Your Betrayal card stays secret unless you betray with it.
rule-betray-4 = If your alliance wins, you choose between sharing the victory and betraying your allies.
rule-betray-5 = If nobody betrays, the whole alliance wins.
rule-betray-6 = Betraying is voluntary, and possible only if you meet the condition on your card.
rule-betray-7 = If only you betray, you are the only winner.
rule-betray-8 = If several betray, the card of the highest difficulty makes the only winner.
rule-betray-9 = Even if you chose to share, you can top an ally's betrayal with a more difficult card whose condition you meet.
rule-betray-10 = A true prediction of the Xxcha leaves no room for betrayal.
rule-betray-11 = The prediction is judged on the winning alliance before any betrayal.

## Our rulings, where the rulebook is silent or unclear

rule-amb-1 = Strongholds are counted after the fleet has moved, not in the Collection Phase.
rule-amb-2 = A demolished space has no controller, so it never stands in the way of the Sol's special victory.
rule-amb-3 = For the Sol's special victory, each of its spaces can be either theirs or nobody's.
rule-amb-4 = A demolished stronghold doesn't lower the number that you need to win.
rule-amb-5 = Victories are checked in this order: strongholds, Sol, Hacan, most strongholds, then the prediction and last Betrayal.
rule-amb-6 = If the most strongholds decide and nobody has one, everyone wins.
rule-amb-7 = A true prediction also takes a victory by most strongholds, from all who tied for it.
rule-amb-8 = The Xxcha predict after the races are chosen and before traitors are dealt, and can't name themselves.
rule-amb-9 = A true prediction wins by itself, and the Xxcha can't hold it back.
rule-amb-10 = Betrayal can follow an alliance's stronghold, Sol or Hacan victory, but not a victory by most strongholds.
rule-amb-11 = Allies decide on betrayal in secret, and after one the rest are asked again; order of play breaks a tie in difficulty.
rule-amb-12 = The fleet's starting sector is under bombardment from round 1 on.
rule-amb-13 = Starting units are placed under the fleet unharmed, but a race with a choice of spaces must avoid it.
rule-amb-14 = The fleet does no harm in the sector that it sets out from.
rule-amb-15 = The Sol are shown the next Bombardment card as each round starts, and can look again until it is drawn.
rule-amb-16 = A Ceasefire drawn in round 1 takes place like any other.
rule-amb-17 = The Influence deck is never refilled, as it has a card with influence for each of the 8 rounds.
rule-amb-18 = The influence pool is endless unless the component files limit it, and then it pays out only what is left.
rule-amb-19 = Influence meant for a space under bombardment isn't passed on, and the card's other space is unaffected.
rule-amb-20 = A Sol Offensive hits a space on the card even if no influence was placed there.
rule-amb-21 = A shield is no protection from a Sol Offensive.
rule-amb-22 = From each space hit you relocate to one space, even from under the fleet or into enemies but not to an ally, and need no consent from the Sol.
rule-amb-23 = Tracking Beacon can't be played in round 1, or once the phase has had a Sol Offensive.
rule-amb-24 = A Ceasefire ends when all are done, and any proposal, answer to one, departure or gift reopens it for everyone.
rule-amb-25 = An alliance forms when all its members accept, nobody can be thrown out, and two stay allied if the third leaves.
rule-amb-26 = Players who share a space can ally, and then neither controls it, collects there or adds units.
rule-amb-27 = The Lazax can give to each ally once a round (a limit from a public page), and an ally who needs the gift to bid isn't passed automatically.
rule-amb-28 = In Bidding, a full hand means each race's own limit, so the Letnev go on past four cards.
rule-amb-29 = After a skipped opener, the next auction opens to the left of whoever really opened.
rule-amb-30 = As the only possible bidder, you still pay at least 1 for a card.
rule-amb-31 = The Lazax pay the pool for their own cards, and so do the Hacan for their own deployments.
rule-amb-32 = You can deploy to the Galactic Council while an ally is there.
rule-amb-33 = A move can't cross the demolished space.
rule-amb-34 = The Sol can't pay to deploy outside their sectors; only an Informant lifts the limit.
rule-amb-35 = An Informant's deployment comes before your normal one, costs no more among enemies, and can't go to a closed space.
rule-amb-36 = Rapid Mobilization is played before you deploy, and its move has the spaceport's range if your first move had.
rule-amb-37 = A shift takes one group any distance, even into enemies; start and end are limited as for a move, and the Xxcha get no unit.
rule-amb-38 = The Xxcha's free unit is optional, comes from their reserve, and is offered once for each deployment.
rule-amb-39 = Outside battle, a Mechanized unit is recruited, deployed and collects like any other.
rule-amb-40 = Xxcha units arrive faceup and keep their side as they move; facedown ones still close a space to their allies, and the reverse.
rule-amb-41 = The Xxcha ban before the Jol-Nar ask, whatever the order of play.
rule-amb-42 = You pick your battle cards only once you have seen the opposing dial, leader and slot.
rule-amb-43 = Against several enemies in a space you fight one after another in order of play, for as long as you have units there.
rule-amb-44 = You can't bluff with a slot: you need a card for it that isn't banned.
rule-amb-45 = Asked for a card by the Jol-Nar, you name one that you can commit or say "none", and there is no second question.
rule-amb-46 = Both sides decide on traitors in secret, and "if I would lose" also reveals yours when the opponent reveals theirs.
rule-amb-47 = An ally's Traitor cards help you only if their Ally Advantage says so.
rule-amb-48 = Your cards still act if your leader is killed first, so both leaders can die.
rule-amb-49 = Tactical Retreat acts before the opponent's cards, whatever the order of play.
rule-amb-50 = After your Tactical Retreat you discard your committed cards, and your leader can't fight elsewhere that round.
rule-amb-51 = Mechanized units raise the highest dial by their strength, not their number.
rule-amb-52 = The Lazax can't give up a unit that isn't needed to cover their dial.
rule-amb-53 = Before a battle you learn which leaders your opponent could use, but not the one chosen.
rule-amb-54 = Killing a leader earns influence only if the attack card says so, and a traitor earns none.
rule-amb-55 = Faceup and facedown Xxcha in a space with an ally all go facedown.
rule-amb-56 = The Hacan must allow an ally's shift, each time or by a standing order, but half price is automatic.
rule-amb-57 = Advantages that can only help you, such as looks and income, are applied without asking.
rule-amb-58 = An Informant cancels one use of another race's advantage, never your own and never a special victory.
rule-amb-59 = An Informant doesn't keep the Xxcha from turning units faceup.
rule-amb-60 = An advantage is announced and can be cancelled before it acts, and a choice that relied on it is then made anew.
rule-amb-61 = A destroyed shield never comes back, and if the fleet is overhead, the influence there is lost with the units.
rule-amb-62 = Fresh Recruits don't count towards the round's five units and one leader.
rule-amb-63 = If the Strategy deck and its discards both run out, fewer cards are auctioned.
rule-amb-64 = Cards that were played are known to all, but of cards that an Informant makes you discard only the number is.
rule-amb-65 = The bans on notes and private talk rest on trust, as nobody can check them in a chat.
rule-amb-66 = You sit in the order in which you joined, and your left neighbour is whoever joined next.
rule-amb-67 = You get a chance to react whenever others can't rule out that you hold a fitting card, so a pause gives nothing away.
