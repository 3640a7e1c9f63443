# Was beim Entscheiden gesagt und gefragt wird.

## Lage

brief-race = Jede Rasse hat eigene Vorteile.
brief-race-suggested = Für { $count } Personen empfohlen: { $races }. Du darfst jede wählen.
brief-predict = Nenne eine andere Rasse und eine Runde. Gewinnt sie in dieser Runde, allein oder im Bündnis, gewinnst stattdessen du.
brief-keep-traitor = **Behalte eine Verräterkarte.**
brief-fleet-dial = Ihr seid zu zweit und wählt je eine geheime Zahl. Die Differenz ist der Startsektor der Flotte; gibt es ihn nicht, startet sie über Sektor 1.
brief-place = Du hast noch **{ $count ->
        [one] 1 Starteinheit
       *[other] { $count } Starteinheiten
    }** zu platzieren, Bezirk für Bezirk.
brief-relocate = Der Angriff hat im Bezirk { $space } { $units } von dir verschont. Du darfst beliebig viele davon in einen offenen Bezirk bewegen, egal wie weit.
brief-means = Du hast **{ $amount } Einfluss** und { $count } von höchstens { $limit } Karten.
brief-funds = Du hast **{ $amount } Einfluss** und { $reserve } in der Reserve.
brief-pass-is-final = Wer passt, ist für diese Karte raus. Bietet niemand auf sie, endet die Bietphase.
brief-recruit = In deinem Verlustbereich: { $units }. Du kannst bis zu 5 pro Runde rekrutieren: { $free } kostenlos, jede weitere für { $price } Einfluss.
brief-recruit-leader = Ein vernichteter Anführer kann zurückkehren und kostet seine Stärke in Einfluss: { $leaders }.
brief-move = Bewege eine Gruppe **bis zu { $range } Bezirke** weit. Danach setzt du ein.
brief-move-spaceport = Bewege eine Gruppe **bis zu { $range } Bezirke** weit (Raumhafen). Danach setzt du ein.
brief-move-advantage = Bewege eine Gruppe **bis zu { $range } Bezirke** weit (Rassenvorteil). Danach setzt du ein.
brief-move-again = Die Karte { $card } kannst du nach dieser Bewegung spielen, bevor du einsetzt.
brief-stuck = Keine deiner Einheiten auf dem Plan kann sich gerade bewegen.
brief-fleet = Die Flotte sperrt Sektor { $sector } und kommt in dieser Runde höchstens bis Sektor { $to }.
brief-fleet-seen = Die Flotte sperrt Sektor { $sector }. Die Karte, die du gesehen hast, bringt sie bis Sektor { $to }.
brief-deploy = Setze aus der Reserve in einem Bezirk ein: **1 Einfluss je Einheit**, bei Gegnern 2.
brief-deploy-half = Setze aus der Reserve in einem Bezirk zum halben Preis ein: **1 Einfluss für 2 Einheiten**, bei Gegnern 1 je Einheit.
brief-deploy-free = Setze aus der Reserve **kostenlos** in einem Bezirk der Sektoren { $first } bis { $last } ein.
brief-deploy-unable = Für einen normalen Einsatz fehlen dir Einheiten oder Einfluss.
brief-asked-anyway = Du wirst trotzdem gefragt, damit ein übersprungener Zug nicht verrät, ob du eine Karte dafür hast.
brief-shift = Stattdessen kannst du Einheiten für je { $price } Einfluss aus einem Bezirk in einen beliebigen anderen verlegen.
brief-free-unit = Eine andere Rasse hat eingesetzt, also darfst du kostenlos 1 Einheit in den Bezirk { $space } stellen. Du hast { $reserve } in der Reserve.
brief-flip = Drehe deine Einheiten bezirksweise um. Verdeckte Einheiten kämpfen, kontrollieren und sammeln nicht, die Flotte trifft sie aber.
brief-flip-mixed = Wo du beide Arten hast, werden alle aufgedeckt, außer du nennst den Bezirk oder dort steht ein Verbündeter.
brief-battles = Du hast mehrere Kämpfe und bestimmst ihre Reihenfolge. Ein Anführer kann pro Runde nur in einem Bezirk kämpfen.
brief-battle-cards = Deine Kampfkarten: { $cards }.
brief-traitors = Deine Verräter unter den Anführern der { $race }: **{ $leaders }**.
brief-no-traitors = Keiner der Anführer, die die { $race } schicken können, ist dein Verräter.
brief-traitor-leads = **{ $leader } ist dein Verräter.**
brief-traitor-absent = Für diesen Kampf hast du keinen Verräter.
brief-declare = Die { $by } wollen wissen: **{ $what }**. Alle sehen deine Antwort, und sie bindet dich.
brief-outlook = Ohne Verräter siegen die { $race }.
brief-outlook-none = Ohne Verräter siegt niemand.
brief-losses = Deine Verluste müssen die gewählte Stärke { $dial } decken. Du hast { $units } im Bezirk { $space }.
brief-keep = Nach deinem Sieg darfst du behalten, was du gespielt hast: { $cards }. Abwerfen schafft Platz für neue Karten.
brief-discard = Deine große Hand wurde aufgehoben. Wirf { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } ab, bis du { $limit } hast. Niemand sieht, welche.
brief-betrayal = Dein Bündnis steht vor dem Sieg. Teile ihn oder versuche, allein zu gewinnen: Von den aufgedeckten Hinterlistkarten siegt die schwierigste.
brief-betrayed = Die { $race } siegen allein, außer du erfüllst eine Karte mit Schwierigkeit über { $rank } und deckst sie auf.
brief-playable = Spielbar: **{ $card }**. { $text }
brief-nothing-to-play = Du hast keine Karte für diesen Moment.
brief-play-before-recruiting = Spiele Karten zuerst: Rekrutieren oder Passen beendet deinen Zug.
brief-play-before-deploying = Spiele Karten zuerst: Einsetzen oder Passen beendet deinen Zug.

## Schaltflächen

button-verb-race = Rasse wählen
button-verb-predict = Vorhersagen
button-verb-traitor = Verräter wählen
button-verb-fleet = Zahl wählen
button-verb-propose = Bündnis vorschlagen
button-verb-accept = Annehmen
button-verb-decline = Ablehnen/zurückziehen
button-verb-leave = Bündnis verlassen
button-verb-give = Einfluss geben
button-verb-done = Ich bin fertig
button-verb-bid = Bieten
button-verb-pass = Passen
button-verb-recruit = Rekrutieren
button-verb-move = Bewegen
button-verb-deploy = Einsetzen
button-verb-shift = Einheiten verlegen
button-verb-flip = Einheiten umdrehen
button-verb-command = Frage stellen
button-verb-declare = Antworten
button-verb-battle = Kampf planen
button-verb-cards = Karten wählen
button-verb-losses = Verluste wählen
button-verb-discard = Abwerfen
button-verb-play = Karte spielen
button-verb-betray = Verbündete hintergehen
button-verb-arm = Karte vormerken
button-verb-standing = Dauerauftrag erteilen
button-no-ban = Nichts verbieten
button-no-question = Nichts fragen
button-no-traitor = Keinen Verräter aufdecken
button-stay = Dort bleiben
button-no-recruits = Nicht rekrutieren
button-no-move = Nicht bewegen
button-no-deployment = Nicht einsetzen
button-refuse-shift = Verlegung verweigern
button-no-free-unit = Auf die Einheit verzichten
button-no-flip = Nichts umdrehen
button-keep-cards = Karten behalten
button-share = Den Sieg teilen
button-concede = Nichts aufdecken
button-no-card = Nichts spielen
button-allow-shift = Verlegung erlauben
button-free-unit = Gratis-Einheit nehmen
button-place = Einheiten platzieren
button-ban = Karte verbieten
button-choose-battle = Kampf wählen
button-reveal-traitor = Verräter aufdecken

## Fragen

ask-race = Welche Rasse spielst du?
ask-predict-race = Wer wird gewinnen?
ask-predict-round = In welcher Runde?
ask-traitor = Welchen Verräter behältst du?
ask-fleet = Welche Zahl wählst du?
ask-with = Wer soll mit dir im Bündnis sein?
ask-accept = Wessen Vorschlag nimmst du an?
ask-decline = Wessen Vorschlag lehnst du ab?
ask-give-to = Wer bekommt den Einfluss?
ask-give-amount = Wie viel gibst du?
ask-bid = Wie viel bietest du?
ask-losses = Wie viele mechanische Einheiten verlierst du?
ask-discard = Welche Karten wirfst du ab?
ask-standing = Welche Antwort soll ab jetzt für dich gelten?
ask-ban = Welche Karte verbietest du?
ask-declare-card = Welche Karte wirst du spielen?
ask-arm = Welche Karte soll von selbst gespielt werden, wenn ihr Moment kommt?
ask-play = Welche Karte spielst du?
ask-recruit-leader = Rekrutierst du einen Anführer?
ask-leader-or-units = Holst du einen Anführer zurück oder stattdessen Einheiten?
ask-leader = Wer führt an?
ask-battlefield = Wo kämpfst du als Nächstes?
ask-shield = Welcher Bezirk verliert seinen Schild?
ask-double = Wo wird der neue Einfluss verdoppelt?
ask-deploy = Wohin kommen die Einheiten?
ask-interrogate = Wen verhörst du?
ask-bar = Wen sperrst du?
ask-to = { $from } → wohin?
ask-units-route = { $from } → { $to }: Wie viele Einheiten?
ask-units-space = { $space }: Wie viele Einheiten?
ask-units-recruit = Wie viele Einheiten rekrutierst du?
ask-more = { $question } Bisher: { $chosen }.
ask-field-from = Aus welchem Bezirk?
ask-field-mechanized = Wie viele davon sind mechanisch?
ask-field-facedown = Wie viele davon sind verdeckt?
ask-field-down = Wo verdeckst du deine Einheiten?
ask-field-up = Wo deckst du deine Einheiten auf?
ask-field-question = Was muss der Gegner ansagen?
ask-field-dial = Welche Stärke wählst du? Sie zählt zu der deines Anführers, doch so viel verlierst du auch beim Sieg.
ask-field-slot = Welche Arten von Karten spielst du?
ask-field-attack = Welche Angriffskarte?
ask-field-defense = Welche Verteidigungskarte?
ask-field-traitor = Falls der gegnerische Anführer dein Verräter ist: Deckst du ihn auf?
ask-field-look = Was siehst du dir an?
ask-field-sectors = Wie viele Sektoren zieht die Flotte?
ask-field-when = Wann soll sie gespielt werden?
ask-field-advantage = Welchen Vorteil soll sie aufheben?
ask-field-scope = Welche Nutzung dieses Vorteils?

## Was ein Wert bedeutet, als reiner Text unter 100 Zeichen

detail-no-more = Nichts weiter hinzufügen
detail-none-at-all = Nichts auswählen
detail-not-suggested = Eher für mehr Personen
detail-allies = verbündet mit den { $allies }
detail-own-leader = Dein eigener Anführer: verrät dich nie, bringt aber keinen Sieg
detail-leader-of = Anführer der { $race }
detail-advantage-of = Vorteil der { $race }
detail-total = Summe { $total }
detail-loyal = sicher kein Verräter: Du hast die Karte
detail-units-instead = Stattdessen Einheiten zurückholen
detail-later = Entscheide, wenn Stärken und Anführer aufgedeckt sind
detail-stance-always = Sieg ohne Verluste, und der Anführer wird vernichtet
detail-stance-if-losing = Behalte die Karte, wenn der Kampf ohnehin gewonnen ist
detail-stance-never = Behalte die Karte in jedem Fall
detail-stance-ask = Entscheide nach den Karten. Alle sehen, dass du gefragt wirst
detail-own = { $units } von dir
detail-battle = Kampf gegen { $enemies }
detail-stronghold = Festung
detail-spaceport = Raumhafen
detail-shielded = Schild
detail-council = keine Kämpfe, keine Bombardierung
detail-sector = Sektor { $sector }
detail-distance = { $count } entfernt
detail-new = davon { $amount } neu
detail-price-each = { $price } je Einheit
detail-price-pair = { $price } für 2 Einheiten
detail-fleet-path = auf dem Weg der Flotte
detail-fleet-reach = in Reichweite der Flotte
detail-left = Dir blieben { $left }
detail-cost = { $price ->
        [0] Kostenlos
        [one] Kostet 1, Rest: { $left }
       *[other] Kostet { $price }, Rest: { $left }
    }
detail-staying = { $count ->
        [0] Alle
        [one] 1 bleibt zurück
       *[other] { $count } bleiben zurück
    }
detail-lose = Du verlierst { $units }
detail-hit = Bis Sektor { $sector }, trifft die { $races }
detail-miss = Bis Sektor { $sector }, trifft keine Einheiten
stake-nothing = Ein Sieg kostet keine Einheit
stake-all = Ob Sieg oder Niederlage: Du verlierst dort alle Einheiten
stake-strength = Ein Sieg kostet Einheiten der Stärke { $dial }
stake-units = Ein Sieg kostet { $dial ->
        [one] 1 Einheit
       *[other] { $dial } Einheiten
    }

## Vorschauen. Sie stehen vor und nach dem Zug da und haben deshalb keine Zeitform.

preview-race = Deine Rasse: die **{ $race }**.
preview-fleet-dial = Deine geheime Zahl für die Flotte: **{ $dial }**.
preview-place = Start mit { $place }.
preview-propose = Bündnis vorschlagen: **{ $side }**.
preview-join = Bündnis annehmen: **{ $side }**.
preview-alliance-goal = Es braucht { $needed } Festungen zum Sieg und hält { $held }.
preview-parting = Das bedeutet den Bruch mit den { $races }.
preview-instead = Damit entfällt dein bisheriger Vorschlag: { $side }.
preview-decline = Bündnis ablehnen: { $side }.
preview-withdraw = Deinen Vorschlag zurückziehen: { $side }.
preview-leave = Dein Bündnis mit den { $allies } verlassen.
preview-give = **{ $amount } Einfluss** an die { $race } geben. Dein Rest: { $left }.
preview-done = Nichts weiter in diesem Waffenstillstand, solange sich nichts ändert.
preview-bid = Dein Gebot: **{ $amount }**. Beim Zuschlag zahlst du { $paid }.
preview-recruit = Rekrutieren: **{ $recruits }**.
preview-free = Kosten: keine.
preview-cost = Kosten: { $paid }. Dein Rest: { $left }.
preview-move = **{ $units }** bewegen: { $route }.
preview-shift = **{ $units }** verlegen: { $route }.
preview-consent = Die { $race } müssen zustimmen.
preview-deploy = **{ $place }** einsetzen.
preview-abandon = Damit gibst du die Festung { $space } auf.
preview-foes = Das bedeutet **Kampf gegen { $enemies }**.
preview-fleet-reach = Der Bezirk hat keinen Schild und liegt in Reichweite der Flotte.
preview-fleet-path = Der Bezirk hat keinen Schild und liegt **auf dem Weg der Flotte**.
preview-battle = Nächster Kampf: { $space }.
preview-ban = Für diesen Kampf verbieten: **{ $card }**.
preview-demand = Die Gegenseite muss ansagen: **{ $what }**.
preview-declare = Deine öffentliche, bindende Antwort: **{ $what }**.
preview-stakes = { $win }; eine Niederlage kostet alle, die du dort hast ({ $count }).
preview-cards = Deine Karten: **{ $cards }**.
preview-cards-later = Deine Karten wählst du, wenn beide Pläne aufgedeckt sind.
preview-stance-always = Verräter aufdecken: immer.
preview-stance-if-losing = Verräter aufdecken: nur bei drohender Niederlage.
preview-stance-never = Verräter aufdecken: nie.
preview-stance-ask = Verräter aufdecken: Du wirst gefragt, sobald die Karten offen liegen.
preview-reveal = Den gegnerischen Anführer als deinen **Verräter** aufdecken. Die Karte ist damit verbraucht.
preview-losses = Deine Verluste: **{ $units }**.
preview-discard = Abwerfen: { $cards }.
preview-betray = **Deine Verbündeten hintergehen.** Du siegst allein, wenn niemand von ihnen eine höhere Karte aufdeckt.
preview-play = Karte spielen: **{ $card }**.
preview-cancel = Sie hebt einen Vorteil der { $race } dieses eine Mal auf: { $power }.
preview-mobilize = Sie gibt dir eine weitere Bewegung.
preview-gain-traitor = Sie gibt dir eine weitere Verräterkarte.
preview-shield-under-fire = **Die Flotte steht darüber, also wird dort alles vernichtet, auch deine Einheiten.**
preview-look-cards = Sie zeigt dir die Strategiekarten der { $race }.
preview-look-traitors = Sie zeigt dir die Verräterkarten der { $race }.

## Aufträge, als reiner Text unter 100 Zeichen

order-prefer = Die erste freie Rasse nehmen: { $races }.
order-habit-take-free-unit = Die Gratis-Einheit im Rat immer nehmen.
order-habit-decline-free-unit = Die Gratis-Einheit im Rat nie nehmen.
order-habit-allow-shift = Deinen Verbündeten das Verlegen immer erlauben.
order-habit-refuse-shift = Deinen Verbündeten das Verlegen nie erlauben.
order-habit-keep-cards = Nach einem gewonnenen Kampf deine Karten immer behalten.
order-habit-keep-facing = Nichts umdrehen, solange außerhalb des Rats alle deine Einheiten offen und ohne Gegner sind.
order-habit-reveal-for-ally = Im Kampf eines Verbündeten deinen Verräter immer aufdecken.
order-habit-reveal-for-losing-ally = Im Kampf eines Verbündeten deinen Verräter nur gegen eine Niederlage aufdecken.
order-habit-never-reveal-for-ally = Im Kampf eines Verbündeten deinen Verräter nie aufdecken.
order-standing-hint = Das gilt, bis du es mit `/aufträge` entfernst.
order-armed-hint = Die Karte wird einmal gespielt, ohne dich zu fragen. Bis dahin kannst du den Auftrag mit `/aufträge` entfernen.
order-cancel-next = „{ $power }“ bei der nächsten Nutzung aufheben.
order-cancel-against-me = „{ $power }“ bei der nächsten Nutzung gegen dich aufheben.
order-cancel-my-stronghold-battle = „{ $power }“ bei der nächsten Nutzung gegen dich im Kampf um eine Festung aufheben.
order-bar-allying = Die { $race } im nächsten Waffenstillstand für neue Bündnisse sperren.
order-bar-bidding = Die { $race } für die nächste Bietphase sperren.
order-at-bidding = Zu Beginn der nächsten Bietphase
order-at-battle = Zu Beginn der nächsten Kampfphase
order-look-cards = { $when } die Strategiekarten der { $race } ansehen.
order-look-traitors = { $when } die Verräterkarten der { $race } ansehen.
order-offensive = Zu Beginn der nächsten Einflussphase, ab Runde 2, einen Sol-Angriff auslösen.
order-traitor = Zu Beginn der nächsten Kampfphase eine Verräterkarte ziehen.
order-shield = Schild zerstören, wenn du zur Bombardierung da bist: { $space }.
order-fleet = Bei der nächsten Bombardierung zieht die Flotte { $count ->
        [0] nicht
        [one] 1 Sektor
       *[other] { $count } Sektoren
    } weiter.
order-double = Den nächsten neuen Einfluss im Bezirk { $space } verdoppeln.
order-double-richer = Den nächsten neuen Einfluss dort verdoppeln, wo mehr hinkommt.
