# The board picture and its alt text. Room is tight: a text that is too long is set smaller.

picture-round = Round { $round } of { $last }
picture-winners = The { $races } win!
picture-ending-strongholds = Victory by strongholds
picture-ending-allied-strongholds = Victory by the alliance's strongholds
picture-ending-sol = Special victory of the Sol
picture-ending-hacan = Special victory of the Hacan
picture-ending-most-strongholds = Most strongholds after the last round
picture-ending-prediction = Victory by prediction
picture-ending-betrayal = Victory by betrayal

# A space's name may be broken before these, where they end a word.
picture-word-endings = front quarters

## The players

picture-no-race = No race yet
picture-influence = Influence
picture-strongholds = Strongholds
picture-reserve = Reserve
picture-casualties = Casualties
picture-cards = Cards
picture-leaders = Leaders
picture-allies = Allies

## The legend

picture-key-stronghold = Stronghold
picture-key-spaceport = Spaceport
picture-key-shield = Shield
picture-key-destroyed-shield = Destroyed shield
picture-key-sector = Sector
picture-key-fleet = Fleet
picture-key-reach = In the fleet's reach
picture-key-target = Next Sol Offensive
picture-key-source = Influence can appear
picture-key-first = First player
picture-key-battle = Battle
picture-key-fought = Leader has fought
picture-key-destroyed-leader = Destroyed leader
picture-key-mechanized = Mechanized units
picture-key-facedown = Facedown units
picture-key-demolished = Demolished
picture-key-stronghold-count = Strongholds: own + allies' / needed to win
picture-reconstructed = This map is a reconstruction and may differ from the printed one.

## The alt text

alt-board = The board of Rex.
alt-battle = The { $first } fight the { $second } in { $space }.
alt-fleet = The fleet is in sector { $sector } and can move as far as sector { $furthest }.
alt-player = { $who }: { $influence } influence, { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }{ $count ->
        [0] {""}
       *[other] , holding { $strongholds }
    }.
alt-alliance = The { $races } are allies.
alt-influence = Influence: { $list }.
alt-targets = A Sol Offensive would strike { $spaces }.
alt-units = Units of the { $race }: { $list }.
