# Warum etwas nicht erlaubt ist. Regelkennung und Punkt werden angehängt.

refusal-other-phase = Gerade läuft die Phase „{ $now }“, und `{ $verb }` gehört zur Phase „{ $due }“
refusal-other-step = In diesem Schritt der Phase „{ $now }“ ist etwas anderes gefragt als `{ $verb }`

refusal-race-taken = Die { $race } sind schon vergeben
refusal-predict-other = Du musst eine andere Rasse als deine eigene vorhersagen
refusal-predict-round = Das Spiel hat die Runden 1 bis 8
refusal-fleet-dial = Die Zahl muss zwischen 0 und 20 liegen
refusal-start-space = Deine Einheiten können nicht im Bezirk { $space } starten
refusal-start-units = Platziere mindestens eine Einheit und höchstens so viele, wie noch übrig sind

refusal-no-ceasefire = Bündnisse ändern sich nur im Waffenstillstand
refusal-no-alliances = Zu dritt gibt es keine Bündnisse
refusal-alliance-too-large = In dieser Partie hat ein Bündnis höchstens { $count } Mitglieder
refusal-alliance-too-small = Ein Bündnis braucht mindestens eine weitere Rasse
refusal-already-allied = In genau diesem Bündnis bist du schon
refusal-barred-from-allying = Eine Karte sperrt die { $race } in diesem Waffenstillstand für neue Bündnisse
refusal-not-allied = Du bist in keinem Bündnis
refusal-gift-outside-ceasefire = Einfluss kannst du nur im Waffenstillstand geben
refusal-gift-amount = Du kannst nur Einfluss geben, den du übrig hast, und mindestens 1
refusal-gift-too-late = Die { $race } haben schon auf diese Karte geboten; geben kannst du erst bei der nächsten
refusal-gift-again = Den { $race } hast du in dieser Runde schon Einfluss gegeben
refusal-gift-to-stranger = Die { $race } sind nicht mit dir verbündet, und in der Bietphase gibst du nur Verbündeten

refusal-bid-range = Ein Gebot muss mindestens { $least } betragen und darf deinen Einfluss von { $have } nicht übersteigen
refusal-hand-full = Deine Hand ist voll, also kannst du nicht bieten
refusal-no-influence = Du hast keinen Einfluss zum Bieten
refusal-barred-from-bidding = Eine Karte sperrt dich in dieser Runde fürs Bieten
refusal-already-passed = Du hast bei dieser Karte gepasst und kannst erst auf die nächste wieder bieten

refusal-recruit-count = Du kannst höchstens 5 Einheiten rekrutieren, und nur verlorene, die du bezahlen kannst
refusal-leader-alive = { $leader } ist nicht vernichtet und muss nicht rekrutiert werden
refusal-leader-too-dear = { $leader } kostet mehr Einfluss, als dir bliebe

refusal-no-units-there = Du hast keine Einheiten im Bezirk { $space }
refusal-leave-bombarded = Sektor { $sector } wird bombardiert, also kann nichts den Bezirk { $space } verlassen
refusal-enter-bombarded = Sektor { $sector } wird bombardiert, also kann nichts den Bezirk { $space } betreten
refusal-deploy-bombarded = Sektor { $sector } wird bombardiert, also kannst du im Bezirk { $space } nicht einsetzen
refusal-demolished = Bei weniger als fünf Personen ist der Bezirk { $space } vernichtet und gesperrt
refusal-move-to-ally = Im Bezirk { $space } stehen die verbündeten { $race }, also kann deine Bewegung dort nicht enden
refusal-deploy-to-ally = Im Bezirk { $space } stehen die verbündeten { $race }, also kannst du dort nicht einsetzen
refusal-same-space = Dort stehen die Einheiten schon
refusal-too-far = Der Bezirk { $space } ist { $distance } Schritte entfernt, deine Reichweite ist { $range }
refusal-way-blocked = Jeder Weg zum Bezirk { $space } in deiner Reichweite führt durch einen gesperrten Bezirk
refusal-nowhere-to-go = Vom Bezirk { $space } aus ist kein offener Bezirk erreichbar
refusal-unit-count = Nimm mindestens eine Einheit und höchstens so viele, wie verfügbar sind
refusal-unit-mix = Für diese Mischung fehlen dir die Einheiten
refusal-outside-zone = Du kannst nur in den Sektoren { $first } bis { $last } einsetzen
refusal-too-dear = Eine Einheit im Bezirk { $space } kostet { $price } Einfluss, mehr als du hast
refusal-deploy-count = Setze mindestens eine Einheit ein und höchstens so viele, wie du in der Reserve hast und bezahlen kannst
refusal-shift-count = Verlege mindestens eine Einheit und höchstens so viele, wie du dort hast und bezahlen kannst
refusal-deploy-after-moving = Die Bewegung kommt zuerst: Bewege oder passe, dann setzt du ein
refusal-move-is-over = Deine Bewegung ist vorbei: Jetzt setzt du ein oder passt

refusal-flip-time = Einheiten lassen sich nur zu Beginn der Kampfphase umdrehen
refusal-flip-up-with-ally = Im Bezirk { $space } stehen die verbündeten { $race }, also bleiben deine Einheiten dort verdeckt
refusal-flip-cancelled = Dein Vorteil wurde aufgehoben, also kannst du in dieser Runde nur aufdecken

refusal-no-battle-there = Im Bezirk { $space } hast du keinen Kampf auszutragen
refusal-not-on-sheet = Die Karte { $card } kannst du nicht verbieten
refusal-dial-range = Du kannst höchstens die Stärke deiner Einheiten in diesem Kampf wählen, und nie mehr als 20
refusal-leader-destroyed = { $leader } ist vernichtet und muss erst rekrutiert werden
refusal-leader-elsewhere = { $leader } hat in dieser Runde schon im Bezirk { $space } gekämpft
refusal-leader-required = Solange du einen Anführer hast, musst du einen einsetzen
refusal-cards-need-leader = Ohne Anführer kannst du keine Karten spielen
refusal-no-card-for-slot = Du hast keine Karte dieser Art, die du spielen darfst
refusal-banned = Die Karte { $card } ist dir in diesem Kampf verboten
refusal-wrong-icon = Die Karte { $card } ist nicht von der gefragten Art
refusal-declared = Du musst dich an deine Ansage halten
refusal-losses-must-cover = Deine Verluste müssen die gewählte Stärke decken, ohne überzählige Einheit
refusal-no-traitor = In diesem Kampf hast du keinen Verräter zum Aufdecken

refusal-wrong-moment = Für die Karte { $card } ist jetzt nicht der Moment
refusal-no-use-now = Die Karte { $card } lässt sich so gerade nicht nutzen
refusal-nothing-to-play = Keine deiner Karten ist gerade spielbar
refusal-needs-shield-and-unit = Dafür braucht es im Bezirk { $space } einen Schild und eine offene Einheit von dir
refusal-sector-range = So weit kann die Karte die Flotte nicht ziehen lassen
refusal-no-discarding = Du kannst nicht beliebig abwerfen, nur im Kampf gespielte Karten
refusal-discard-count = Du musst genau { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } abwerfen
refusal-cannot-betray = Du erfüllst deine Hinterlistkarte nicht, oder sie schlägt die aufgedeckte nicht
