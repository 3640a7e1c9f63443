# Early answers.

early-invitation = **You can answer now**, in secret. Your answer is given when your turn comes, so nobody has to wait for you.
early-dropped = **An order of yours was dropped.** { $why }
    -# It was: { $what }
early-went-back = The game went back to an earlier point.
early-look-again = The game has moved on since you saw this. Check it once more.
