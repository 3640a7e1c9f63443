# Names that several parts use. Every race is plural: "the Sol move".

race-lazax = Lazax
race-sol = Sol
race-jolnar = Jol-Nar
race-hacan = Hacan
race-letnev = Letnev
race-xxcha = Xxcha

phase-setup = Setup
phase-influence = Influence
phase-bidding = Bidding
phase-recruitment = Recruitment
phase-maneuvering = Maneuvering
phase-battle = Battle
phase-collection = Collection
phase-bombardment = Bombardment
