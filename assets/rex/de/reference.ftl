# Die Kurzanleitung und was das Nachschlagewerk zum Spielmaterial sagt. Regeln stehen in rules.ftl.

primer =
    {"**Ziel.**"} Kontrolliere am Ende einer Runde 3 der 5 Festungen. Zwei Verbündete brauchen 4, drei alle 5. Du kontrollierst einen Bezirk, wenn nur du dort Einheiten hast. Runde 8 ist die letzte; manche Rassen haben einen Sondersieg.
    {"**Eine Runde**"}
    1. Einfluss, das Geld des Spiels, erscheint auf dem Plan. Im Waffenstillstand entstehen Bündnisse.
    2. Biete auf verdeckte Strategiekarten.
    3. Rekrutiere vernichtete Einheiten und Anführer.
    4. Bewege eine Gruppe bis zu 2 Bezirke weit und setze dann gegen Einfluss eine aus der Reserve ein.
    5. Gegner im selben Bezirk kämpfen.
    6. Jede Einheit sammelt bis zu 2 Einfluss aus ihrem Bezirk; alle erhalten 2 dazu.
    7. Die Flotte zieht weiter und vernichtet alles ohne Schild.
    {"**Ein Kampf.**"} Beide wählen geheim einen Anführer und eine Stärke, höchstens die Zahl ihrer Einheiten dort. Karten vernichten oder schützen Anführer. Die höhere Summe siegt. Der Verlierer verliert dort alle Einheiten, der Sieger so viele, wie er gewählt hat. Mit der Verräterkarte des gegnerischen Anführers siegst du ohne Verluste.

## Strategiekarten

about-card-attack = Angriffskarte für den Kampf. Vernichtet den gegnerischen Anführer.
about-card-attack-bounty = Du erhältst dann seine Stärke als Einfluss, auch wenn du verlierst.
about-card-stopped-by = Abgewehrt durch: { $cards }.
about-card-defense = Verteidigungskarte für den Kampf. Schützt deinen Anführer vor dieser Angriffskarte: { $card }.
about-card-retreat = Verteidigungskarte für den Kampf. Dein Anführer und deine Einheiten dort gehen in deine Reserve, und dein Gegner siegt. Niemand hat Verluste und keine andere Karte wirkt, aber ein Verräter geht vor. Sie wird immer abgeworfen.
about-card-informant = Wenn eine andere Rasse einen Vorteil nutzt: Hebe diese Nutzung auf. Oder vor deinem normalen Einsatz: Setze zusätzlich in einem beliebigen offenen Bezirk ein, für { $price } Einfluss je Einheit, auch bei Gegnern.
about-card-recruits = Wenn du rekrutierst: Hole einen Anführer oder { $units ->
        [one] 1 Einheit
       *[other] bis zu { $units } Einheiten
    } kostenlos zurück, über die üblichen Grenzen hinaus.
about-card-mobilization = Nach deiner Bewegung und vor deinem Einsatz: Bewege noch einmal, dieselben Einheiten oder andere.
about-card-interference = Zu Beginn der Bietphase: Ein Spieler darf in dieser Phase nicht bieten. Oder wenn ein Waffenstillstand gezogen wird: Ein Spieler darf darin kein neues Bündnis schließen.
about-card-double-agent = Zu Beginn der Kampfphase: Ziehe eine zufällige Verräterkarte und behalte deine bisherigen.
about-card-beacon = Zu Beginn der Einflussphase, ab Runde 2: Ein Sol-Angriff trifft die Bezirke der letzten Karte, die Einfluss gebracht hat. Er bleibt der einzige dieser Phase.
about-card-negator = In deinem Manöverzug oder zu Beginn der Bombardierung: Zerstöre für immer den Schild eines Bezirks, in dem du eine Einheit hast. Steht die Flotte darüber, gehen dort sofort alle Einheiten und aller Einfluss verloren. Die Karte kommt dann aus dem Spiel.
about-card-sabotage = Zu Beginn der Bombardierung: Du bestimmst, wie viele Sektoren die Flotte zieht, von 0 bis { $sectors }. Es wird keine Bombardierungskarte gezogen.
about-card-cache = Direkt nachdem Einfluss ausgelegt wurde: Verdopple die neue Menge in einem Bezirk.
about-card-interrogation = Zu Beginn der Biet- oder der Kampfphase: Sieh dir geheim die Strategiekarten oder die Verräterkarten eines Spielers an.

about-brief-attack = Angriff: vernichtet den gegnerischen Anführer.{ $count ->
        [0] {""}
       *[other] {" "}Abwehr: { $cards }.
    }
about-brief-defense = Verteidigung gegen: { $card }.
about-brief-retreat = Verteidigung: Gib den Kampf auf und nimm deine Einheiten in die Reserve.
about-brief-informant = Hebe einen Rassenvorteil einmal auf oder setze zusätzlich ein, für { $price } je Einheit.
about-brief-recruits = Rekrutierung: ein Anführer oder { $units ->
        [one] 1 Einheit
       *[other] bis zu { $units } Einheiten
    }, kostenlos und zusätzlich.
about-brief-mobilization = Nach deiner Bewegung: Bewege noch einmal.
about-brief-interference = Sperre einen Spieler für diese Bietphase oder im Waffenstillstand für neue Bündnisse.
about-brief-double-agent = Beginn der Kampfphase: Ziehe eine weitere Verräterkarte.
about-brief-beacon = Beginn der Einflussphase: Löse einen Sol-Angriff aus.
about-brief-negator = Zerstöre den Schild eines Bezirks, in dem du eine Einheit hast.
about-brief-sabotage = Beginn der Bombardierung: Bestimme den Zug der Flotte, von 0 bis { $sectors }.
about-brief-cache = Verdopple den gerade ausgelegten Einfluss in einem Bezirk.
about-brief-interrogation = Beginn der Biet- oder Kampfphase: Sieh die Strategie- oder Verräterkarten eines Spielers.

## Vorteile

about-power-name-auction-income = Auktionserlöse
about-power-name-mechanized = Mechanische Einheiten
about-power-name-fleet-sight = Flottenvorschau
about-power-name-free-deployment = Kostenloser Einsatz
about-power-name-shelter = Schutz vor Sol-Angriffen
about-power-name-long-march = Eilmarsch
about-power-name-entrenched = Verschanzung
about-power-name-auction-sight = Auktionsvorschau
about-power-name-influence-sight = Einflussvorschau
about-power-name-question = Frage im Kampf
about-power-name-half-price = Einsatz zum halben Preis
about-power-name-deployment-income = Einsatzerlöse
about-power-name-shift = Verlegung
about-power-name-all-traitors = Vier Verräter
about-power-name-starting-cards = Mehr Startkarten
about-power-name-bonus-card = Bonuskarte
about-power-name-large-hand = Große Hand
about-power-name-free-unit = Kostenlose Einheit im Rat
about-power-name-ban = Kartenverbot
about-power-name-facedown = Verdeckte Einheiten

about-power-text-auction-income = Was andere für ersteigerte Karten zahlen, geht an dich.
about-power-text-mechanized = Jede mechanische Einheit zählt { $strength }, bei der gewählten Stärke wie bei Verlusten.
about-power-text-fleet-sight = Du siehst die nächste Bombardierungskarte.
about-power-text-free-deployment = Du setzt kostenlos ein, aber nur in den Sektoren { $first } bis { $last }.
about-power-text-shelter = Sol-Angriffe verschonen deine Einheiten, die danach in einen beliebigen offenen Bezirk ausweichen dürfen.
about-power-text-long-march = Deine Bewegung reicht ohne Raumhafen bis zu { $range } Bezirke weit.
about-power-text-entrenched = Die ziehende Flotte vernichtet nur die Hälfte deiner Einheiten in einem Bezirk, aufgerundet.
about-power-text-auction-sight = Du siehst jede Karte, sobald auf sie geboten wird.
about-power-text-influence-sight = Ab der Manöverphase siehst du die nächste Einflusskarte.
about-power-text-question = Zu Beginn deines Kampfes kannst du den Gegner Anführer, Angriffskarte, Verteidigungskarte oder Stärke ansagen lassen.
about-power-text-half-price = Du setzt zum halben Preis ein, aufgerundet.
about-power-text-deployment-income = Was andere für ihren Einsatz zahlen, geht an dich.
about-power-text-shift = Statt einzusetzen, kannst du Einheiten für je { $price } Einfluss aus einem Bezirk in einen beliebigen anderen verlegen.
about-power-text-all-traitors = Du behältst alle vier Verräterkarten, die du bekommst.
about-power-text-starting-cards = Du beginnst mit { $cards ->
        [one] 1 Strategiekarte
       *[other] { $cards } Strategiekarten
    }.
about-power-text-bonus-card = Zu jeder ersteigerten Karte ziehst du kostenlos eine weitere, wenn auf deiner Hand Platz ist.
about-power-text-large-hand = Du darfst { $limit } Strategiekarten halten.
about-power-text-free-unit = Immer wenn eine andere Rasse einsetzt, kannst du kostenlos 1 Einheit aus deiner Reserve in den Rat stellen.
about-power-text-ban = Zu Beginn deines Kampfes kannst du dem Gegner eine dieser Karten verbieten: { $cards }.
about-power-text-facedown = Zu Beginn der Kampfphase kannst du deine Einheiten bezirksweise verdecken oder aufdecken. Verdeckte Einheiten kämpfen, kontrollieren und sammeln nicht.

about-ally-gift = Einmal pro Runde können die { $race } jedem Verbündeten in der Bietphase Einfluss geben, bevor er auf die aktuelle Karte geboten hat.
about-ally-shelter = Sol-Angriffe verschonen die Verbündeten der { $race }, deren Einheiten danach in einen beliebigen offenen Bezirk ausweichen dürfen.
about-ally-question = Die { $race } können ihre Frage im Kampf auch dem Gegner eines Verbündeten stellen.
about-ally-transport = Verbündete der { $race } setzen zum halben Preis ein.
about-ally-shift = Stimmen die { $race } zu, kann ein Verbündeter stattdessen Einheiten für je { $price } Einfluss aus einem Bezirk in einen beliebigen anderen verlegen.
about-ally-traitor = Die { $race } können ihre Verräterkarten auch gegen den Gegner eines Verbündeten aufdecken.
about-ally-ban = Die { $race } können ihr Kartenverbot auch gegen den Gegner eines Verbündeten aussprechen.

about-victory-unopposed = Du gewinnst mit deinen Verbündeten, wenn Runde 8 ohne Festungssieg endet und niemand außer dir einen dieser Bezirke kontrolliert: { $spaces }.
about-victory-stalemate = Du gewinnst mit deinen Verbündeten, wenn Runde 8 endet und sonst niemand gewonnen hat.
about-victory-prediction = Beim Aufbau sagst du geheim eine Rasse und eine Runde voraus. Gewinnt diese Rasse in dieser Runde, gewinnst stattdessen du allein.

## Rassentafeln

about-sheet-start-off-board = **Start:** { $influence } Einfluss, nichts auf dem Plan und { $reserve ->
        [one] 1 Einheit
       *[other] { $reserve } Einheiten
    } in der Reserve.
about-sheet-start-in-space = **Start:** { $influence } Einfluss, { $units ->
        [one] 1 Einheit
       *[other] { $units } Einheiten
    } auf dem Plan ({ $spaces }) und { $reserve } in der Reserve.
about-sheet-start-split = **Start:** { $influence } Einfluss und { $units ->
        [one] 1 Einheit
       *[other] { $units } Einheiten
    } zum Verteilen ({ $spaces }), dazu { $reserve } in der Reserve.
about-sheet-recruits = **Kostenlose Rekrutierung:** { $count } pro Runde.
about-sheet-ally = **Bündnisvorteil:** { $text }
about-sheet-victory = **Sondersieg:** { $text }

## Hinterlist- und Einflusskarten

about-betrayal = Schwierigkeit { $difficulty }. { $condition }
about-condition-council = Du hast mehr Einheiten im Rat als jeder deiner Verbündeten.
about-condition-casualties = Du hast weniger Einheiten im Verlustbereich als jeder deiner Verbündeten.
about-condition-cards = Du hältst mehr Strategiekarten als jeder deiner Verbündeten.
about-condition-influence = Du hast mehr Einfluss als jeder deiner Verbündeten.
about-condition-units = Du hast mehr Einheiten auf dem Plan als jeder deiner Verbündeten, den Rat nicht mitgezählt.
about-condition-spaces = Du kontrollierst mehr Bezirke als jeder deiner Verbündeten, den Rat nicht mitgezählt.
about-condition-strongholds = Du kontrollierst mehr Festungen als jeder deiner Verbündeten.
about-condition-holds = Du kontrollierst { $others ->
        [0] diesen Bezirk
        [one] mindestens 1 weitere Festung und diesen Bezirk
       *[other] mindestens { $others } weitere Festungen und diesen Bezirk
    }: { $space }.

about-offensive-name = Sol-Angriff
about-ceasefire-name = Vorübergehender Waffenstillstand
