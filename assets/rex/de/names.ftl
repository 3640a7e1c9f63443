# Namen, die mehrere Teile brauchen. Jede Rasse steht im Plural: „die Sol ziehen“.

race-lazax = Lazax
race-sol = Sol
race-jolnar = Jol-Nar
race-hacan = Hacan
race-letnev = Letnev
race-xxcha = Xxcha

phase-setup = Spielaufbau
phase-influence = Einfluss
phase-bidding = Bieten
phase-recruitment = Rekrutierung
phase-maneuvering = Manöver
phase-battle = Kampf
phase-collection = Sammeln
phase-bombardment = Bombardierung
