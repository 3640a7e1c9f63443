# The reason for each hint, in a line.

reason-harmless = Nothing that you could do here would gain you anything.
reason-any_race = This race is picked at random.
reason-rich_neighbourhood = Rich systems belong near your home, and poor ones near the others'.
reason-not_worth_it = It would cost more than it brings.
reason-research = You can afford a technology, and this one suits your plans.
reason-staff = Your spare influence pays for them.
reason-overstaffed = Your influence does more good elsewhere.
reason-dock = One more dock lets you build nearer to the front, and research more.
reason-build = Your forces there lack these most, and you have the room for them.
reason-borrow = Destroyers now are worth that planet's next yield.
reason-vote = This outcome does most for you.
reason-spent = Nothing more that you can pay for would help.
reason-expand = You can take planets there, and they pay you in every round.
reason-attack = The odds are on your side, and the gain is worth the likely losses.
reason-advance = From there, your ships are closer to troops to load, planets to take or fleets to fight.
reason-ability = It gains more now than a move would.
reason-rest = Your ships do most good where they are.
reason-take_planets = Planets pay for everything else.
reason-cheapest_losses = These losses are the cheapest to replace.
reason-best_on_offer = Of what you can pick, this gains you most.
reason-fair_swap = The card that you get suits you better.
reason-poor_swap = The card that you have suits you better.
