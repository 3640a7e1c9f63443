# Namen, Befehle und kleine Wendungen. Jede Rasse steht im Plural: „die Sol ziehen“.

game-name = Rex
game-title = Rex: Die letzten Tage eines Imperiums

race-lazax = Lazax
race-sol = Sol
race-jolnar = Jol-Nar
race-hacan = Hacan
race-letnev = Letnev
race-xxcha = Xxcha

race-help-lazax = Verdienen an den Auktionen und haben mechanische Einheiten
race-help-sol = Setzen kostenlos ein und wissen, wohin die Flotte zieht
race-help-jolnar = Sehen die angebotenen Karten und befragen ihre Gegner
race-help-hacan = Verdienen an jedem Einsatz und gewinnen ein Patt
race-help-letnev = Haben mehr Verräter und mehr Karten als alle anderen
race-help-xxcha = Verbieten Karten im Kampf und gewinnen durch Vorhersage

phase-setup = Spielaufbau
phase-influence = Einfluss
phase-bidding = Bieten
phase-recruitment = Rekrutierung
phase-maneuvering = Manöver
phase-battle = Kampf
phase-collection = Sammeln
phase-bombardment = Bombardierung

phase-help-setup = Rassen, Verräter und Starteinheiten
phase-help-influence = Neuer Einfluss erscheint auf dem Plan
phase-help-bidding = Strategiekarten werden verdeckt versteigert
phase-help-recruitment = Vernichtete Einheiten und Anführer kehren zurück
phase-help-maneuvering = Jede Rasse bewegt und setzt dann ein
phase-help-battle = Gegner im selben Bezirk kämpfen
phase-help-collection = Einheiten sammeln Einfluss
phase-help-bombardment = Die Flotte zieht und vernichtet alles ohne Schild

option-name-betrayal = Hinterlistkarten
option-help-betrayal = Wer im Bündnis siegt, kann den Sieg mit einer geheimen Karte an sich reißen

reaction-name-cancel-look = Vorschau aufheben
reaction-help-cancel-look = Wenn eine Rasse gleich eine verdeckte Karte sieht
reaction-name-cancel-command = Kampfbefehl aufheben
reaction-help-cancel-command = Wenn eine Rasse im Kampf eine Karte verbietet oder ihre Frage stellt
reaction-name-cancel-other = Anderen Vorteil aufheben
reaction-help-cancel-other = Wenn eine Rasse einen anderen Vorteil nutzt, etwa Erlöse oder einen Nachlass
reaction-name-phase-cards = Karten zwischen den Zügen
reaction-help-phase-cards = Wenn eine Phase beginnt, Einfluss ausgelegt oder ein Waffenstillstand gezogen wird

## Wendungen

none = keine
nobody = niemand
either = { $first } oder { $second }
seat = Platz { $number }
count-influence = { $count } Einfluss
count-units = { $count ->
        [one] 1 Einheit
       *[other] { $count } Einheiten
    }
count-cards = { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
count-strongholds = { $count ->
        [one] 1 Festung
       *[other] { $count } Festungen
    }
with-mechanized = { $all } ({ $count } mechanisch)
with-facedown = { $all } ({ $count } verdeckt)
amount-in = { $amount } im Bezirk { $space }
paid-to-race = { $amount } Einfluss an die { $race } (ihr Vorteil)
paid-to-pool = { $amount } Einfluss an den Vorrat
facing-down = Verdeckt: { $spaces }.
facing-up = Aufgedeckt: { $spaces }.
cause-race-advantage = Rassenvorteil
cause-ally-advantage = Bündnisvorteil
demand-noun-leader = ihren Anführer
demand-noun-attack = ihre Angriffskarte
demand-noun-defense = ihre Verteidigungskarte
demand-noun-dial = ihre Stärke

## Werte zum Auswählen oder Eintippen

value-done = Fertig
value-no-leader = Kein Anführer
value-no-card = Keine Karte
value-richer-space = Wo mehr hinkommt
value-later = Später wählen
value-demand-leader = Anführer
value-demand-attack = Angriffskarte
value-demand-defense = Verteidigungskarte
value-demand-dial = Stärke
value-slot-none = Keine Karten
value-slot-attack = Angriffskarte
value-slot-defense = Verteidigungskarte
value-slot-both = Beide
value-stance-always = Immer
value-stance-if-losing = Nur bei drohender Niederlage
value-stance-never = Nie
value-stance-ask = Mich dann fragen
value-dossier-cards = Strategiekarten
value-dossier-traitors = Verräterkarten
value-cue-bidding = Zu Beginn der Bietphase
value-cue-battle = Zu Beginn der Kampfphase
value-cue-ceasefire = Beim Waffenstillstand
value-scope-next = Die nächste Nutzung
value-scope-against-me = Die nächste Nutzung gegen mich
value-scope-my-stronghold-battle = Gegen mich, um eine Festung
value-habit-take-free-unit = Gratis-Einheit immer nehmen
value-habit-decline-free-unit = Gratis-Einheit nie nehmen
value-habit-allow-shift = Verlegung immer erlauben
value-habit-refuse-shift = Verlegung nie erlauben
value-habit-keep-cards = Karten immer behalten
value-habit-keep-facing = Ohne Gegner offen bleiben
value-habit-reveal-for-ally = Für Verbündete immer aufdecken
value-habit-reveal-for-losing-ally = Nur zur Rettung aufdecken
value-habit-never-reveal-for-ally = Für Verbündete nie aufdecken

## Slash-Befehle. Ein Name ist ein kleingeschriebenes Wort.

verb-name-race = rasse
verb-name-predict = vorhersagen
verb-name-traitor = verräter
verb-name-fleet = flotte
verb-name-propose = vorschlagen
verb-name-accept = annehmen
verb-name-decline = ablehnen
verb-name-leave = austreten
verb-name-give = geben
verb-name-done = fertig
verb-name-bid = bieten
verb-name-pass = passen
verb-name-recruit = rekrutieren
verb-name-move = bewegen
verb-name-deploy = einsetzen
verb-name-shift = verlegen
verb-name-flip = umdrehen
verb-name-command = befehlen
verb-name-declare = ansagen
verb-name-battle = kampf
verb-name-cards = karten
verb-name-losses = verluste
verb-name-discard = abwerfen
verb-name-play = spielen
verb-name-betray = verraten
verb-name-arm = vormerken
verb-name-standing = dauerauftrag

verb-help-race = Wähle deine Rasse
verb-help-predict = Sage geheim voraus, wer in welcher Runde gewinnt
verb-help-traitor = Behalte eine deiner Verräterkarten
verb-help-fleet = Wähle geheim eine Zahl für den Startsektor der Flotte
verb-help-propose = Schlage im Waffenstillstand ein Bündnis vor
verb-help-accept = Stimme einem Bündnis, einer Gratis-Einheit oder einer Verlegung zu
verb-help-decline = Lehne ein Bündnis ab oder ziehe deinen Vorschlag zurück
verb-help-leave = Verlasse im Waffenstillstand dein Bündnis
verb-help-give = Gib einer anderen Rasse Einfluss
verb-help-done = Melde, dass du mit dem Waffenstillstand fertig bist
verb-help-bid = Biete auf die angebotene Strategiekarte
verb-help-pass = Passe oder lass den aktuellen Schritt aus
verb-help-recruit = Hole vernichtete Einheiten und einen Anführer in die Reserve zurück
verb-help-move = Bewege Einheiten von einem Bezirk in einen anderen
verb-help-deploy = Setze Einheiten aus deiner Reserve auf den Plan
verb-help-shift = Verlege Einheiten auf dem Plan, statt einzusetzen
verb-help-flip = Verdecke deine Einheiten oder decke sie auf
verb-help-command = Verbiete zu Kampfbeginn eine Karte oder befrage den Gegner
verb-help-declare = Beantworte die Frage, die dir im Kampf gestellt wurde
verb-help-battle = Plane geheim deinen Kampf oder wähle den nächsten
verb-help-cards = Lege die Karten fest, die dein Kampfplan angekündigt hat
verb-help-losses = Wähle, welche Einheiten dein Sieg kostet
verb-help-discard = Wirf Karten nach einem Kampf oder bis zum Limit ab
verb-help-play = Spiele eine Strategiekarte
verb-help-betray = Decke eine Verräterkarte oder deine Hinterlistkarte auf
verb-help-arm = Lass eine Karte von selbst spielen, wenn ihr Moment kommt
verb-help-standing = Beantworte eine wiederkehrende Frage ein für alle Mal

field-name-race = rasse
field-name-leader = anführer
field-name-proposer = vorschlag
field-name-from = von
field-name-to = ziel
field-name-space = bezirk
field-name-card = karte
field-name-question = frage
field-name-slot = kartenarten
field-name-attack = angriff
field-name-defense = verteidigung
field-name-traitor = verräter
field-name-look = einblick
field-name-when = wann
field-name-advantage = vorteil
field-name-scope = umfang
field-name-order = auftrag
field-name-round = runde
field-name-dial = wert
field-name-amount = betrag
field-name-units = einheiten
field-name-mechanized = mechanisch
field-name-facedown = verdeckt
field-name-sectors = sektoren
field-name-with = mit
field-name-down = verdecken
field-name-up = aufdecken
field-name-cards = karten

field-help-race-race = Die Rasse, die du spielst
field-help-predict-race = Die Rasse, die gewinnen wird
field-help-predict-round = Die Runde, in der sie gewinnt
field-help-traitor-leader = Der Anführer, dessen Verräterkarte du behältst
field-help-fleet-dial = Deine geheime Zahl
field-help-propose-with = Alle anderen Mitglieder
field-help-accept-proposer = Wessen Vorschlag
field-help-decline-proposer = Wessen Vorschlag
field-help-give-to = Wer ihn bekommt
field-help-give-amount = Wie viel Einfluss
field-help-bid-amount = Dein Gebot in Einfluss
field-help-recruit-units = Wie viele Einheiten insgesamt
field-help-recruit-mechanized = Wie viele davon mechanisch sind
field-help-recruit-leader = Ein vernichteter Anführer oder keiner
field-help-move-from = Der Bezirk, den sie verlassen
field-help-move-to = Der Bezirk, in den sie ziehen
field-help-move-units = Wie viele Einheiten insgesamt
field-help-move-mechanized = Wie viele davon mechanisch sind
field-help-move-facedown = Wie viele davon verdeckt sind
field-help-shift-from = Der Bezirk, den sie verlassen
field-help-shift-to = Der Bezirk, in den sie kommen
field-help-shift-units = Wie viele Einheiten insgesamt
field-help-shift-mechanized = Wie viele davon mechanisch sind
field-help-shift-facedown = Wie viele davon verdeckt sind
field-help-deploy-space = Der Bezirk, in den sie kommen
field-help-deploy-units = Wie viele Einheiten insgesamt
field-help-deploy-mechanized = Wie viele davon mechanisch sind
field-help-flip-down = Die Bezirke, in denen du verdeckst
field-help-flip-up = Die Bezirke, in denen du aufdeckst
field-help-command-card = Die Karte, die du verbietest
field-help-command-question = Was der Gegner ansagen muss
field-help-declare-leader = Der Anführer, den du einsetzt
field-help-declare-card = Die Karte, die du spielst, oder keine
field-help-declare-dial = Die Stärke, die du wählst
field-help-battle-dial = Die gewählte Stärke; du verlierst sie auch beim Sieg
field-help-battle-leader = Dein Anführer
field-help-battle-slot = Welche Arten von Karten du spielst
field-help-battle-traitor = Wann du einen Verräter aufdeckst, falls du ihn hast
field-help-battle-attack = Deine Angriffskarte, jetzt oder später
field-help-battle-defense = Deine Verteidigungskarte, jetzt oder später
field-help-battle-space = Welcher deiner Kämpfe als Nächstes kommt
field-help-cards-attack = Deine Angriffskarte
field-help-cards-defense = Deine Verteidigungskarte
field-help-losses-mechanized = Wie viele mechanische Einheiten du verlierst
field-help-discard-cards = Die Karten, die du abwirfst
field-help-play-card = Die Karte, die du spielst
field-help-play-race = Die Rasse, gegen die sie geht
field-help-play-look = Welche ihrer Karten du ansiehst
field-help-play-space = Der Bezirk, auf den sie wirkt
field-help-play-leader = Der Anführer, den du zurückholst, oder keiner
field-help-play-units = Wie viele Einheiten insgesamt
field-help-play-mechanized = Wie viele davon mechanisch sind
field-help-play-sectors = Wie weit die Flotte zieht
field-help-arm-card = Die Karte, die du vormerkst
field-help-arm-when = Wann sie gespielt wird
field-help-arm-advantage = Der Vorteil, den sie aufhebt
field-help-arm-scope = Welche Nutzung
field-help-arm-race = Die Rasse, gegen die sie geht
field-help-arm-look = Welche ihrer Karten du ansiehst
field-help-arm-space = Der Bezirk, auf den sie wirkt
field-help-arm-sectors = Wie weit die Flotte zieht
field-help-standing-order = Die Antwort, die ab jetzt gilt
