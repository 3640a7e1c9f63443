# Das Bild des Spielplans und sein Alternativtext. Der Platz ist knapp: Was zu lang ist, wird
# kleiner gesetzt.

picture-round = Runde { $round } von { $last }
picture-winners = Die { $races } gewinnen!
picture-ending-strongholds = Sieg durch Festungen
picture-ending-allied-strongholds = Sieg durch die Festungen des Bündnisses
picture-ending-sol = Sondersieg der Sol
picture-ending-hacan = Sondersieg der Hacan
picture-ending-most-strongholds = Die meisten Festungen nach der letzten Runde
picture-ending-prediction = Sieg durch Vorhersage
picture-ending-betrayal = Sieg durch Hinterlist

# Vor diesen Wortenden darf der Name eines Bezirks getrennt werden.
picture-word-endings = viertel quartier sektor bezirk zentrum palast hafen basis dienst

## Die Spieler

picture-no-race = Noch ohne Rasse
picture-influence = Einfluss
picture-strongholds = Festungen
picture-reserve = Reserve
picture-casualties = Verluste
picture-cards = Karten
picture-leaders = Anführer
picture-allies = Bündnis

## Die Legende

picture-key-stronghold = Festung
picture-key-spaceport = Raumhafen
picture-key-shield = Schutzschild
picture-key-destroyed-shield = Zerstörter Schild
picture-key-sector = Sektor
picture-key-fleet = Flotte
picture-key-reach = In Reichweite der Flotte
picture-key-target = Nächster Sol-Angriff
picture-key-source = Einflussquelle
picture-key-first = Startspieler
picture-key-battle = Kampf
picture-key-fought = Anführer hat gekämpft
picture-key-destroyed-leader = Vernichteter Anführer
picture-key-mechanized = Mechanische Einheiten
picture-key-facedown = Verdeckte Einheiten
picture-key-demolished = Vernichteter Ort
picture-key-stronghold-count = Festungen: eigene + verbündete / zum Sieg nötig
picture-reconstructed = Dieser Plan ist rekonstruiert und kann vom gedruckten abweichen.

## Der Alternativtext

alt-board = Der Spielplan von Rex.
alt-battle = Die { $first } kämpfen im Bezirk { $space } gegen die { $second }.
alt-fleet = Die Flotte steht in Sektor { $sector } und kann bis Sektor { $furthest } ziehen.
alt-player = { $who }: { $influence } Einfluss, { $cards ->
        [one] 1 Karte
       *[other] { $cards } Karten
    }{ $count ->
        [0] {""}
        [one] , Festung { $strongholds }
       *[other] , Festungen { $strongholds }
    }.
alt-alliance = Die { $races } sind verbündet.
alt-influence = Einfluss: { $list }.
alt-targets = Ziele eines Sol-Angriffs: { $spaces }.
alt-units = Einheiten der { $race }: { $list }.
