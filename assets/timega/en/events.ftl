# What has happened. A deed can follow "You" or "The Hacan".

## Deeds

does-lead = lead { $what }
does-lay = place { $what }
does-advance = advance to **{ $what }**
does-research = research { $what }
does-learn = get { $what }
does-smuggle = buy { $what }
does-hire = hire { $what }
does-release = release { $what }
does-build = build { $what }
does-gain = get { $what }
does-found = build a dock on { $what }
does-scuttle = scuttle { $what }
does-spend = spend { $what }
does-lose = lose { $what }
does-damage = take damage on { $what }
does-repair = repair { $what }
does-exhaust = exhaust { $what }
does-pay = exhaust { $what }
does-capture = capture **{ $what }**
does-conquer = capture **{ $what }** from the { $from }
does-revert = turn **{ $what }** neutral
does-mark = place { $what }
does-unmark = remove { $what }
does-gain_goods = get { $count } stolen { $count ->
        [one] good
       *[other] goods
    }
does-spend_goods = pay { $count } stolen { $count ->
        [one] good
       *[other] goods
    }
does-gain_credits = get { $what } credits
does-activate = activate **{ $what }**
does-double = place a second counter there
does-lock = get a counter in { $what }
does-flip = flip the counter in { $what }
does-spend_counter = spend a command counter
does-lose_supply = have 1 less fleet supply this round
does-sail = move { $what }
does-relocate = move { $what }
does-dragged = have { $what } dragged
does-besiege = besiege it
does-stall = skip a turn
does-pass = pass
does-portal = open the { $what }
does-tunnel = open a private { $what }
does-quarry = set the Conqueror on { $what }
does-focus = give { $what } +1 this round
does-nova = turn { $what } into a **supernova**
does-hatch = hatch the larvae in **{ $what }**
does-schedule = choose: { $what }
does-frenzy = fight at +1
does-overclock = double { $what }
does-board = board with { $count } ground { $count ->
        [one] force
       *[other] forces
    }
does-seize = take over { $what }
does-intend = declare { $what }
does-decide = decide { $what }
does-single = name { $what }
does-strike = discard { $what }
does-queue = put the tied players in this order: { $what }
does-elect = make the { $what } the speaker
does-withhold = leave { $what } unrefreshed
does-contaminate = put a biohazard counter on Mecatol Rex
does-draw = draw a trade contract
does-give = hand a trade contract to the { $what }
does-discard = discard { $what }
does-offer = offer { $what }
does-accept = accept { $what }
does-refuse = call off { $what }
swap = the swap of the { $from }'s { $gives } for the { $to }'s { $gets }
tile-at = { $tile } at { $at }
place-to = to { $what }
slot-first = { $what } first
slot-last = { $what } last
cause-race = { $what } ability
lot-damaged = { $count } damaged { $what }
lot-twice-damaged = { $count } twice damaged { $what }
lot-exhausted = { $count } exhausted { $what }
with-clauses = Clauses: { $what }

## Announcements

told-initiative = Speaker: **{ $who }**. Order of turns: { $order }.
told-shown = The { $who } have no tile with planets left, and show their hand: { $tiles }.
told-galaxy = The map is complete, and the Winnaran guards hold Mecatol Rex.
told-reopened = The { $what } take their draft back.
told-council = **The galactic council convenes.** It votes in each development phase from the next on.
told-decree = For the speaker alone to decide: { $what }
told-resolved-for = **{ $what } passes.** { $effect }
told-resolved-against = **{ $what } fails.** { $effect }
told-expired = { $what } leaves play.
told-delayed = The { $attacker } and the { $defender } both have large fleets { $place }, so they fight in the battle phase.
told-threw = Dice for { $what }: { $faces }.
told-redeemed = The { $who } complete the contract { $contract }, and get { $fortune }
told-returned = A contract that the { $what } had for the round goes back to the Hacan.
told-won = **The { $what } hold Mecatol Rex and ascend to Imperium Rex.**
got-contract = You get a trade contract: { $what }
got-votes = The others have voted:

## Battles

combat-field = Battle { $what }
combat-drawn = **Nobody wins { $what }.**
roll-barrage = Barrage ·
roll-pre_combat = Pre-combat ·
roll-combat = R{ $count } ·
roll-troops = Troops ·
