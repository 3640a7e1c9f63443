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
about-sheet-leaders = **Anführer:** { $leaders }.
about-ally-advantage = Bündnisvorteil
about-special-victory = Sondersieg
about-leader = Zählt im Kampf { $strength } zu deiner gewählten Stärke. Nach einer Vernichtung kostet das Rekrutieren { $strength } Einfluss. Ein Gegner mit der passenden Verräterkarte kann damit den Kampf gewinnen.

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

## Was ein Informant gegen jeden Vorteil ausrichtet

about-informant = **Informant:** { $effect }
about-cancel-impossible = Kann das nicht aufheben.
about-cancel-auction-income = Eine Karte wird in den Vorrat bezahlt.
about-cancel-fleet-sight = Du siehst die Karte dieser Runde nicht.
about-cancel-free-deployment = Du wählst diesen Einsatz neu, in einem beliebigen Sektor, und bezahlst ihn.
about-cancel-shelter = Dieser Angriff vernichtet deine Einheiten, aber nicht die deiner Verbündeten.
about-cancel-long-march = Du wählst diese Bewegung neu, mit der üblichen Reichweite.
about-cancel-entrenched = Dieser Zug der Flotte vernichtet alle deine Einheiten, die er trifft.
about-cancel-auction-sight = Du siehst die aktuelle Karte nicht.
about-cancel-influence-sight = Du siehst die Karte in dieser Runde nicht.
about-cancel-question = Dein Gegner muss in diesem Kampf nicht antworten.
about-cancel-half-price = Du wählst diesen Einsatz neu, ohne deinen Nachlass.
about-cancel-deployment-income = Ein Einsatz wird in den Vorrat bezahlt.
about-cancel-shift = Du kannst in diesem Zug nicht verlegen, aber noch einsetzen.
about-cancel-bonus-card = Dieser Kauf bringt keine weitere Karte.
about-cancel-large-hand = Nach einem Kauf oder zu Beginn der Kampfphase wirfst du bis auf 4 Karten ab. Dein Limit bleibt.
about-cancel-free-unit = Dieser Einsatz bringt dir keine Einheit.
about-cancel-ban = Das Verbot gilt in diesem Kampf nicht.
about-cancel-facedown = Du kannst in dieser Runde keine Einheiten verdecken.

## Kartenstapel

about-copies = Exemplare im Stapel: { $count }.
about-placing = Legt Einfluss aus: { $placements }. Ein Bezirk unter Bombardierung bekommt nichts. Zu dritt wird nur der erste Bezirk versorgt.
about-offensive = Vernichtet alle Einheiten und allen Einfluss in den Bezirken der letzten Karte, die Einfluss gebracht hat, auch unter einem Schild. Die Sol und ihre Verbündeten bleiben verschont und dürfen ausweichen. Nur der erste Angriff einer Phase trifft, in Runde 1 keiner. Danach wird weitergezogen.
about-ceasefire = Alle können Bündnisse schließen und verlassen und Einfluss geben, bis alle fertig sind. Nur der erste Waffenstillstand einer Phase findet statt. Danach wird weitergezogen.
about-bombardment = Die Flotte zieht { $sectors ->
        [one] 1 Sektor
       *[other] { $sectors } Sektoren
    } weiter und vernichtet unterwegs Einheiten und Einfluss ohne Schild.
about-betrayal-use = Trifft das beim Sieg deines Bündnisses zu, kannst du diese Karte aufdecken und allein gewinnen. Eine höhere Schwierigkeit schlägt sie.

## Bezirke

about-space-sector = **Sektor:** { $sector }
about-icon-council = **Rat:** offen für alle, ohne Kämpfe und ohne Bombardierung. Der Einsatz kostet hier 1 je Einheit, egal wer dort steht.
about-icon-stronghold = **Festung:** Wer sie kontrolliert, kommt dem Sieg näher.
about-icon-spaceport = **Raumhafen:** Wer ihn zu Beginn der Manöverphase kontrolliert, hat Reichweite 4.
about-icon-shielded = **Schild:** Die Flotte vernichtet hier nichts, solange keine Karte den Schild zerstört hat.
about-icon-influence = **Einflusssymbol:** Einflusskarten können hier Einfluss auslegen.
about-space-unshielded = **Kein Schild:** Die Flotte vernichtet hier Einheiten und Einfluss.
about-space-demolished = **Vernichtet** zu dritt und zu viert: Keine Einheit kann ihn betreten oder durchqueren.
about-space-neighbours = **Nachbarn:** { $spaces }.
about-kind-names-stronghold = Festungen, Festung
about-kind-text-stronghold = Das sind die Festungen: { $spaces }. Wer am Ende einer Runde 3 kontrolliert, gewinnt. Zwei Verbündete brauchen 4, drei brauchen 5. Siehe auch Spielsieg.
about-kind-names-spaceport = Raumhäfen, Raumhafen
about-kind-text-spaceport = Kontrollierst du zu Beginn der Manöverphase einen Raumhafen, hat deine Bewegung Reichweite 4. Diese Bezirke haben einen: { $spaces }.

## Titel

about-title-strategy = { $name } (Strategiekarte)
about-title-influence = { $name } (Einflusskarte)
about-title-bombardment = Bombardierungskarte { $sectors }
about-title-betrayal = { $name } (Hinterlistkarte)
about-title-space = { $name } (Bezirk)
about-title-leader = { $name } (Anführer der { $race })
about-title-advantage = { $name } (Vorteil der { $race })
about-title-ally = Bündnisvorteil der { $race }
about-title-race-lazax = Lazax-Imperium
about-title-race-sol = Sol-Föderation
about-title-race-jolnar = Universitäten von Jol-Nar
about-title-race-hacan = Emirate von Hacan
about-title-race-letnev = Baronat von Letnev
about-title-race-xxcha = Xxcha-Königreich

## Hinweise unter einem Eintrag

about-see-rules = Regeln: { $ids }
about-see-topic = Siehe auch: { $title }
about-continued = Weiter in: { $title }
about-ruling = Das ist unsere Auslegung, weil das Regelheft schweigt oder unklar ist.
about-rulings = AMB steht für unsere Auslegungen, wo das Regelheft schweigt oder unklar ist.
about-mark-reconstructed = Rekonstruiert, kann also von deinem Spiel abweichen: { $values }.
about-mark-sourced = Aus einer Fanquelle, nicht aus dem Regelheft: { $values }.
about-mark-printed = Vom gedruckten Material abgelesen: { $values }.

## Die Werte, für die eine Herkunft angegeben sein kann

about-value-amounts = Mengen
about-value-bounty = Einfluss für den Anführer
about-value-cards = Karten
about-value-ceasefire = Wirkung im Waffenstillstand
about-value-condition = Bedingung
about-value-copies = Zahl der Exemplare
about-value-council = Rat
about-value-demolished = Vernichtung zu dritt und zu viert
about-value-difficulty = Schwierigkeit
about-value-effect = Wirkung
about-value-first-sector = erster Sektor
about-value-free-recruits = kostenlose Rekrutierung
about-value-half-price = halber Preis
about-value-icon = Symbol
about-value-influence = Einfluss
about-value-informant = Wirkung des Informanten
about-value-last-sector = letzter Sektor
about-value-leader-names = einige oder alle Anführernamen
about-value-leader-strengths = einige oder alle Anführerstärken
about-value-limit = Handkartenlimit
about-value-lines = Nachbarn
about-value-mechanized = Zahl der mechanischen Einheiten
about-value-name = Name
about-value-once-a-round = einmal pro Runde
about-value-power = der Vorteil selbst
about-value-price = Preis
about-value-range = Reichweite
about-value-sector = Sektor
about-value-sectors = Zahl der Sektoren
about-value-shielded = Schild
about-value-spaceport = Raumhafen
about-value-spaces = Bezirke
about-value-start-spaces = Startbezirke
about-value-start-units = Starteinheiten
about-value-strength = Stärke
about-value-stronghold = Festung
about-value-timing = Zeitpunkt
about-value-units = Zahl der Einheiten

## Themen. Der erste Name eines Themas ist sein Titel, die übrigen helfen bei der Suche.

about-topic-names-basics = Grundlagen, Runde, Phasen, Spielerreihenfolge, Kontrolle
about-topic-text-basics = Bis zu 8 Runden mit je sieben Phasen, im Kampf um fünf Festungen.
about-topic-names-winning = Spielsieg, Sieg, gewinnen, Ziel
about-topic-text-winning = Halte am Ende einer Runde genug Festungen. Schafft das bis Runde 8 niemand, siehe Sondersiege.
about-topic-names-special-victories = Sondersiege, Vorhersage
about-topic-text-special-victories = Drei Rassen haben einen eigenen Weg zum Sieg.
about-topic-names-board = Spielplan, Bezirke, Sektoren
about-topic-text-board = Das verrät das Regelheft über den Plan. Der Eintrag jedes Bezirks nennt die Werte dieser Partie und sagt, welche rekonstruiert sind.
about-topic-names-setup = Spielaufbau, Aufbau
about-topic-text-setup = Du wählst eine Rasse und einen Verräter. Das meiste andere geschieht von selbst.
about-topic-names-influence = Einflussphase, Einfluss
about-topic-text-influence = Einflusskarten werden gezogen, bis eine Einfluss auf den Plan bringt.
about-topic-names-offensives = Sol-Angriffe
about-topic-text-offensives = Die Bezirke, die zuletzt Einfluss bekamen, sind zu Beginn der nächsten Runde gefährlich.
about-topic-names-ceasefires = Waffenstillstände, Waffenstillstand, Geschenke
about-topic-text-ceasefires = Nur im Waffenstillstand ändern sich Bündnisse.
about-topic-names-alliances = Bündnisse, Verbündete
about-topic-text-alliances = Verbündete gewinnen gemeinsam und leihen einander einen Vorteil, brauchen aber mehr Festungen.
about-topic-names-bidding = Bieten, Bietphase, Auktion, Versteigerung
about-topic-text-bidding = Strategiekarten gehen ungesehen an den Meistbietenden.
about-topic-names-hand = Strategiekarten, Handkartenlimit
about-topic-text-hand = Angriffs- und Verteidigungskarten sind für Kämpfe. Die übrigen haben je ihren Zeitpunkt und wirken einmal. Jede Karte hat einen eigenen Eintrag.
about-topic-names-reactions = Reaktionen, Zeitpunkt, aufheben
about-topic-text-reactions = Manche Karten spielst du außerhalb deines Zugs: zu Beginn einer Phase oder gegen einen Vorteil. Alle Gefragten antworten geheim und gleichzeitig. Du kannst so eine Karte vormerken, dann wird sie im passenden Moment für dich gespielt.
about-topic-names-recruitment = Rekrutierung, rekrutieren, Verlustbereich
about-topic-text-recruitment = Vernichtete Einheiten und Anführer lassen sich zurückkaufen.
about-topic-names-movement = Bewegung, Manöver, bewegen, Reichweite
about-topic-text-movement = Du hast pro Runde eine Bewegung, mit einer Gruppe.
about-topic-names-deployment = Einsatz, einsetzen, platzieren, Reserve
about-topic-text-deployment = Nach deiner Bewegung kannst du gegen Einfluss Einheiten aus deiner Reserve auf den Plan bringen.
about-topic-names-battle = Kampf, Kampfphase, kämpfen
about-topic-text-battle = Beide wählen geheim Stärke, Anführer und Kartenarten, danach die Karten. Die höhere Summe aus Stärke und Anführer siegt, außer ein Verräter wird aufgedeckt. Der Verlierer verliert dort alle Einheiten, der Sieger so viele, wie er gewählt hat. Siehe auch Kampfplanung, Verräter und Kampfergebnis.
about-topic-names-plans = Kampfplanung, Stärke, Kampfanzeiger, Anführer
about-topic-text-plans = Deine gewählte Stärke ist zugleich das, was dich ein Sieg kostet.
about-topic-names-traitors = Verräter
about-topic-text-traitors = Eine Verräterkarte gewinnt dir einen Kampf gegen den Anführer, den sie zeigt.
about-topic-names-results = Kampfergebnis, Verluste, Gleichstand
about-topic-text-results = Ohne Verräter wirken erst die Karten, dann werden die Summen verglichen.
about-topic-names-collection = Sammeln, Sammelphase, Einkommen
about-topic-text-collection = Nach den Kämpfen wird Einfluss vom Plan eingesammelt.
about-topic-names-bombardment = Bombardierung, Flotte, Schlachtschiff-Verband, Schilde
about-topic-text-bombardment = Die Flotte umkreist die Stadt und sperrt den Sektor, in dem sie anhält.
about-topic-names-secrets = Geheimnisse und Absprachen, Geheimhaltung
about-topic-text-secrets = Reden ist frei, für alle hörbar und nie bindend.
about-topic-names-cards = Regeln zu einzelnen Karten
about-topic-text-cards = Der Eintrag jeder Karte nennt ihre ganze Wirkung in dieser Partie.
about-topic-names-informant = Regeln zum Informanten
about-topic-text-informant = Ein Informant bringt einen zusätzlichen Einsatz oder hebt einen Vorteil auf. Der Eintrag jedes Vorteils sagt, was dann geschieht.
about-topic-names-lazax = Regeln zu den Lazax
about-topic-text-lazax = Ihre ganze Tafel in dieser Partie steht unter Lazax-Imperium.
about-topic-names-sol = Regeln zu den Sol
about-topic-text-sol = Ihre ganze Tafel in dieser Partie steht unter Sol-Föderation.
about-topic-names-jolnar = Regeln zu den Jol-Nar
about-topic-text-jolnar = Ihre ganze Tafel in dieser Partie steht unter Universitäten von Jol-Nar.
about-topic-names-hacan = Regeln zu den Hacan
about-topic-text-hacan = Ihre ganze Tafel in dieser Partie steht unter Emirate von Hacan.
about-topic-names-letnev = Regeln zu den Letnev
about-topic-text-letnev = Ihre ganze Tafel in dieser Partie steht unter Baronat von Letnev.
about-topic-names-xxcha = Regeln zu den Xxcha
about-topic-text-xxcha = Ihre ganze Tafel in dieser Partie steht unter Xxcha-Königreich.
about-topic-names-few = Weniger als sechs Spieler, drei Spieler, vier Spieler, fünf Spieler
about-topic-text-few = Mit wenigen Spielern sind Bündnisse kleiner, und ein Bezirk fällt weg.
about-topic-names-betrayal = Hinterlist, optionale Regel
about-topic-text-betrayal = Mit dieser optionalen Regel kann ein Mitglied des siegreichen Bündnisses den Sieg allein an sich reißen.
about-topic-names-box = Spielmaterial, rekonstruierte Werte, Schachtel
about-topic-text-box = Das Regelheft zeigt weder den Plan noch die Rassentafeln oder Karten. Viele ihrer Werte sind hier rekonstruiert und können von deinem Spiel abweichen; jeder Eintrag sagt, welche. Wer den Bot betreibt, kann sie korrigieren.
