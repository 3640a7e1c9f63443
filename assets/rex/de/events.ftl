# Was geschehen ist, worauf das Spiel wartet und wie es steht.

## Spielaufbau

first-player = **{ $player }** zieht die niedrigste Karte und beginnt ({ $draws }).
race-chosen = { $player } spielt die **{ $race }**.
predicted = Die { $race } haben ihre geheime Vorhersage getroffen.
traitors-kept = Alle haben ihre Verräter.
fleet-placed = Die Flotte startet über **Sektor { $sector }** (gewählt: { $dials }).
units-placed = Die { $race } platzieren { $places }.

## Einfluss

round-began = **Runde { $round } von { $last }** beginnt.
round-began-with = **Runde { $round } von { $last }** beginnt. Die { $race } fangen an.
first-passed = Die Runde endet. In der nächsten fangen die { $race } an.
influence-placed = Neuer Einfluss: { $places }.
influence-withheld = Wegen der Bombardierung ohne neuen Einfluss: { $spaces }.
offensive = Ein **Sol-Angriff** trifft: { $spaces }.
offensive-too-early = { $count ->
        [one] Ein Sol-Angriff wird gezogen. In Runde 1 bewirkt er nichts und wird
       *[other] { $count } Sol-Angriffe werden gezogen. In Runde 1 bewirken sie nichts und werden
    } wieder eingemischt.
second-offensive = { $count ->
        [one] Ein weiterer Sol-Angriff wird
       *[other] { $count } weitere Sol-Angriffe werden
    } gezogen und abgelegt: Es gibt nur einen pro Runde.
second-ceasefire = { $count ->
        [one] Ein weiterer Waffenstillstand wird
       *[other] { $count } weitere Waffenstillstände werden
    } gezogen und abgelegt: Es gibt nur einen pro Runde.
struck-offensive = { $space }: Der Angriff vernichtet **{ $losses }**.
sheltered = { $space }: Die { $race } bleiben verschont (Rassenvorteil).
sheltered-by = { $space }: Die { $race } bleiben verschont (Bündnisvorteil der { $ally }).
relocated = Die { $race } weichen dem Angriff mit { $units } aus: { $route }.
skipped-relocation = Die { $race } bleiben, wo sie sind.

## Waffenstillstand

ceasefire-began = Ein **Vorübergehender Waffenstillstand** wird gezogen.
proposed = Die { $race } schlagen ein Bündnis mit den { $others } vor.
proposed-instead = Die { $race } ziehen ihren Vorschlag zurück und schlagen stattdessen ein Bündnis mit den { $others } vor.
proposal-accepted = Die { $race } nehmen den Vorschlag der { $by } an.
proposal-declined = Die { $race } lehnen den Vorschlag der { $by } ab.
proposal-withdrawn = Die { $race } ziehen ihren Vorschlag zurück.
allied = **Die { $races } sind jetzt verbündet.**
left-alliance = Die { $race } verlassen ihr Bündnis mit den { $former }.
gave = Die { $race } geben den { $to } { $amount } Einfluss.
gave-as-ally = Die { $race } geben den { $to } { $amount } Einfluss (Bündnisvorteil).
ceasefire-ended = Der Waffenstillstand endet.
alliances = Bündnisse: { $sides }
no-alliances = Niemand ist verbündet.
talks-heading = **Runde { $round } · Vorübergehender Waffenstillstand**
talks-open = Verhandelt: Jetzt könnt ihr Bündnisse aus bis zu { $size } Rassen schließen, sie verlassen und Einfluss geben.
talks-gifts-only = Jetzt könnt ihr einander Einfluss geben. Zu dritt gibt es keine Bündnisse.
talks-proposal = Die { $by } schlagen **{ $side }** vor. Noch ohne Zusage: { $open }.
talks-influence = Einfluss: { $amounts }
talks-done = Fertig: { $races }
talks-waiting = Noch nicht fertig: { $races }
talks-hint = Der Waffenstillstand endet, wenn alle fertig sind. Nach jeder Änderung werden alle erneut gefragt.

## Bieten

no-auction = In dieser Runde wird keine Karte versteigert.
card-seen = Die { $race } sehen jede angebotene Karte (Rassenvorteil).
bids-bid = { $races } bieten { $amount }
bids-pass = { $races } passen
bids-unable-barred = { $races } können nicht bieten (ausgeschlossen)
bids-unable-full-hand = { $races } können nicht bieten (Hand voll)
bids-unable-influence = { $races } können nicht bieten (zu wenig Einfluss)
bids-alone = Die { $text }.
bought = **Die { $race } ersteigern Karte { $number }** und zahlen { $paid }.
bonus-card = Die { $race } ziehen eine Bonuskarte (Rassenvorteil).
unsold = Niemand bietet, also endet die Bietphase. { $count ->
        [one] Die letzte Karte kommt
       *[other] Die letzten { $count } Karten kommen
    } zurück in den Stapel.
discarded-unseen = Die { $race } werfen { $cards } verdeckt ab.
discards-shuffled = Die Strategiekarten sind aufgebraucht; die Ablage wird zum neuen Stapel gemischt.

## Rekrutierung und Manöver

recruited = Die { $race } rekrutieren { $cost ->
        [0] kostenlos
        [one] für 1 Einfluss an den Vorrat
       *[other] für { $cost } Einfluss an den Vorrat
    }: { $recruits }.
skipped-recruitment = Die { $race } rekrutieren nichts.
moved = Die { $race } bewegen { $units }: { $route }.
shifted = Die { $race } verlegen { $units }: { $route }. Sie zahlen { $paid }.
shift-refused = Die { $owner } verweigern den { $race } die Verlegung.
deployed = Die { $race } setzen { $place } ein{ $terms }.
deployed-full = {" "}und zahlen { $paid }
deployed-half = {" "}und zahlen den halben Preis: { $paid }
deployed-free = , kostenlos (Rassenvorteil)
deployed-by-card = {" "}(Karte **{ $card }**) und zahlen { $paid }
facing-enemies = Dort treffen sie auf **{ $enemies }**.
free-unit = Die { $race } erhalten eine Gratis-Einheit im Bezirk { $space } (Rassenvorteil).
skipped-free-unit = Die { $race } verzichten auf ihre Gratis-Einheit.
skipped-movement = Die { $race } bewegen nichts.
skipped-deployment = Die { $race } setzen nichts ein.
skipped-turn = Die { $race } bewegen nichts und setzen nichts ein.

## Kampf

flipped = Die { $race } drehen Einheiten um.
skipped-flip = Die { $race } drehen keine Einheiten um.
battle-began = **Kampf: { $space }.** Bei Gleichstand siegen die { $race }.
battle-for-stronghold = **Kampf: { $space }** (Festung). Bei Gleichstand siegen die { $race }.
report-strength = Stärke { $strength }
report-leaders = Anführerstärken { $strengths }
banned = Die { $by } verbieten den { $against } die Karte **{ $card }** ({ $cause }).
demanded = Die { $by } lassen die { $against } **{ $what }** ansagen ({ $cause }).
skipped-ban = Die { $race } verbieten keine Karte.
skipped-question = Die { $race } stellen keine Frage.
declared = Die { $race } sagen an: **{ $what }**.
declaration-no-leader = kein Anführer
declaration-no-attack = keine Angriffskarte
declaration-no-defense = keine Verteidigungskarte
declaration-dial = Stärke { $dial }
plan-led = Stärke { $dial } + { $leader } = **{ $total }**, { $cards }.
plan-unled = Stärke **{ $dial }**, ohne Anführer und ohne Karten.
plan-slot-none = ohne Karten
plan-slot-attack = mit Angriffskarte
plan-slot-defense = mit Verteidigungskarte
plan-slot-both = mit Angriffs- und Verteidigungskarte
committed = Die { $race } zeigen: { $cards }.
traitor = **{ $leader } ist ein Verräter** und wird vernichtet! Die { $race } decken die Verräterkarte auf; sie wird wieder eingemischt.
retreated = { $card }: Die { $race } nehmen { $units } zurück in die Reserve.
attack-stopped = { $defense } wehrt den Angriff ab ({ $attack }).
leader-killed = { $leader } wird vernichtet ({ $card }).
bounty = Das bringt den { $race } { $amount } Einfluss.
battle-won = { $space }: **Die { $race } siegen** mit { $won } zu { $lost }.
battle-won-tie = { $space }: **Die { $race } siegen.** Bei { $won } zu { $lost } entscheidet die Spielerreihenfolge.
battle-won-traitor = { $space }: **Die { $race } siegen** ohne Verluste.
battle-won-retreat = { $space }: **Die { $race } siegen** kampflos.
battle-both-betrayed = { $space }: **Beide Seiten verlieren**, denn beide Anführer waren Verräter.
battle-both-retreat = { $space }: **Niemand siegt**, denn beide Seiten ziehen sich zurück.
lost-all = Die besiegten { $race } verlieren { $units }.
lost-dialed = Die { $race } verlieren { $units } für ihre gewählte Stärke.
lost-nothing = Die { $race } verlieren keine Einheit.
discarded = Die { $race } werfen ab: { $cards }.
kept = Die { $race } behalten: { $cards }.

## Sammeln und Bombardierung

collection = **Sammeln:** { $gains }
support-for-all = alle +{ $amount } Einfluss (Heimatflotte)
support-for-some = Heimatflotte, solange der Vorrat reichte: { $gains }
fleet-moved = **Bombardierung:** Die Flotte zieht { $count ->
        [one] 1 Sektor
       *[other] { $count } Sektoren
    } weiter bis Sektor { $sector }.
fleet-steered = **Bombardierung:** Die sabotierte Flotte { $count ->
        [0] bleibt über
        [one] zieht 1 Sektor weiter bis
       *[other] zieht { $count } Sektoren weiter bis
    } Sektor { $sector }.
struck-bombardment = { $space }: Die Flotte vernichtet **{ $losses }**.
struck-half = Die { $race } verlieren nur die Hälfte (Rassenvorteil).

## Strategiekarten

played = Die { $race } spielen die Karte **{ $card }**.
cancelled = Die { $race } spielen die Karte **{ $card }** und heben einen Vorteil der { $owner } dieses eine Mal auf: { $power }.
play-recruit = Kostenlos zurück in der Reserve: { $recruits }.
play-mobilize = Sie dürfen noch einmal bewegen.
play-bar-bidding = Die { $race } dürfen in dieser Runde nicht bieten.
play-bar-allying = Die { $race } dürfen in diesem Waffenstillstand kein neues Bündnis schließen.
play-traitor = Sie ziehen eine weitere Verräterkarte.
play-shield = Der Bezirk { $space } verliert für immer seinen Schild.
play-fleet = In dieser Runde zieht die Flotte { $count ->
        [0] nicht
        [one] 1 Sektor
       *[other] { $count } Sektoren
    } weiter.
play-double = Der neue Einfluss im Bezirk { $space } wird verdoppelt: **{ $amount } mehr**.
play-look-cards = Sie sehen sich die Strategiekarten der { $race } an.
play-look-traitors = Sie sehen sich die Verräterkarten der { $race } an.

## Spielsieg

strongholds-held = Festungen gehalten/nötig: { $counts }
strongholds-free = Niemand kontrolliert eine Festung.
victory-at-hand = **Die { $races } stehen vor dem Sieg.**
won = **Die { $races } gewinnen das Spiel!**
ending-strongholds = Sie kontrollieren allein genug Festungen.
ending-allied_strongholds = Zusammen kontrollieren sie genug Festungen.
ending-sol = Sondersieg der Sol: Nach der letzten Runde kontrolliert keine andere Rasse den Bezirk { $spaces }.
ending-hacan = Sondersieg der Hacan: Die letzte Runde ist vorbei, und sonst hat niemand gewonnen.
ending-most_strongholds = Nach der letzten Runde kontrollieren sie die meisten Festungen.
ending-prediction = Ihre Vorhersage ist eingetroffen, also gehört der Sieg ihnen allein.
ending-betrayal = Sie haben ihre Verbündeten hintergangen und siegen allein.
betrayed = **Die { $race } hintergehen ihre Verbündeten** mit der Karte { $card }!
betrayed-card = Auf der Karte steht: „{ $text }“
prediction-revealed = Die { $race } hatten einen Sieg der { $winner } in Runde { $round } vorhergesagt.
traitors-revealed = **Wer am Ende welche Verräter hatte:**

## Geheimnisse

secret-you-are = **Du spielst die { $race }.**
goal-alone = Du gewinnst, wenn du am Ende einer Runde 3 Festungen kontrollierst.
goal-pairs = Du gewinnst, wenn du am Ende einer Runde 3 Festungen kontrollierst, im Bündnis zusammen 4.
goal-alliances = Du gewinnst, wenn du am Ende einer Runde 3 Festungen kontrollierst (zwei Verbündete brauchen 4, drei alle 5).
secret-traitors-dealt = Du bekommst diese Verräterkarten und behältst eine: { $leaders }.
traitor-hint = Schickt ein Gegner deinen Verräter gegen dich in den Kampf, kannst du die Karte aufdecken und siegst ohne Verluste.
secret-card = Neue Karte: { $card }
arming-hint = Außerhalb deines Zugs kommt diese Karte nur ins Spiel, wenn du sie vormerkst oder dich fragen lässt. Beides geht mit `/aufträge`.
betrayal-hint = Gewinnt dein Bündnis und trifft das zu, kannst du die Karte aufdecken und allein siegen. Die höchste Schwierigkeit setzt sich durch.
secret-forestalled = Eine andere Karte kam zuvor, also behältst du deine: **{ $card }**. War sie vorgemerkt, merke sie neu vor.
look-auction = Karte { $number } im Angebot: { $card }
look-influence = Nächste Einflusskarte: { $card }
look-first-space-only = Zu dritt bekommt nur der erste Bezirk Einfluss.
look-offensive = Er wird treffen: { $spaces }.
look-fleet = Nächste Bombardierungskarte: Die Flotte zieht **{ $count ->
        [one] 1 Sektor
       *[other] { $count } Sektoren
    }** weiter.
look-cards = Strategiekarten der { $race }: { $cards }.
look-traitors = Verräterkarten der { $race }: { $leaders }.
look-dated = Gesehen in Runde { $round } · { $findings }
hand-empty = Ohne Rasse hast du noch keine Geheimnisse.
hand-cards = **Deine Strategiekarten** ({ $count } von höchstens { $limit })
hand-traitors = **{ $count ->
        [one] Dein Verräter
       *[other] Deine Verräter
    }:** { $leaders }.
hand-prediction = **Deine Vorhersage:** Die { $race } gewinnen in Runde { $round }.
hand-betrayal = **Deine Hinterlistkarte:** { $card }. „{ $condition }“
hand-betrayal-idle = Die Karte zählt nur im Bündnis.
hand-betrayal-met = **Das erfüllst du gerade.**
hand-betrayal-unmet = Das erfüllst du gerade nicht.
hand-sealed = Deine verdeckte Antwort

## Worauf das Spiel wartet

now-heading = **Runde { $round } · { $phase }**
now-over = Das Spiel ist vorbei.
now-race = { $player } wählt eine Rasse.
now-predict = Die { $race } sagen geheim den Sieger voraus.
now-traitors = Die Verräter werden geheim gewählt.
now-fleet = Die Nachbarn des Startspielers wählen je eine geheime Zahl für den Start der Flotte.
now-place = Die { $race } haben noch { $count ->
        [one] 1 Starteinheit
       *[other] { $count } Starteinheiten
    } zu platzieren.
now-relocate = Die { $race } dürfen aus dem Bezirk { $space } in einen beliebigen offenen ausweichen.
now-ceasefire = Der Waffenstillstand dauert, bis alle fertig sind.
now-auction = Karte { $number } von { $count }.
now-top-bid = Höchstgebot: **{ $amount }** ({ $race }).
now-no-bid = Noch kein Gebot.
now-means = Einfluss (Karten): { $means }
now-recruit = Die { $race } dürfen rekrutieren.
now-move = Die { $race } dürfen Einheiten bewegen.
now-deploy = Die { $race } dürfen Einheiten einsetzen.
now-consent = Die { $race } bitten die { $owner }, { $units } verlegen zu dürfen: { $route }.
now-free-unit = Die { $race } dürfen eine Gratis-Einheit in den Rat stellen.
now-flip = Die { $race } dürfen Einheiten verdecken oder aufdecken.
now-flip-up = Die { $race } dürfen noch Einheiten aufdecken.
now-battles = Die { $race } wählen ihren nächsten Kampf.
now-ban = Die { $by } dürfen den { $against } eine Karte verbieten.
now-question = Die { $by } dürfen die { $against } einen Teil ihres Plans ansagen lassen.
now-declare = Die { $race } müssen antworten.
now-plans = Die { $first } und die { $second } planen geheim.
now-cards = Die { $races } wählen geheim ihre Karten.
now-reveal = Die { $races } sagen, ob sie einen Verräter aufdecken.
now-losses = Die { $race } wählen, welche Einheiten ihr Sieg kostet.
now-keep = Die { $race } dürfen ihre gespielten Karten behalten oder abwerfen.
now-discard = Die { $race } müssen bis zum üblichen Handkartenlimit abwerfen.
now-betrayal = Alle im Bündnis wählen geheim: den Sieg teilen oder die anderen hintergehen.
now-counter-betrayal = Die Hintergangenen dürfen mit einer schwierigeren Hinterlistkarte antworten.
window-advantage = Die { $race } nutzen gleich einen Vorteil: **{ $power }**.
window-cancel = Die Karte { $cards } würde den Vorteil aufheben.
intent-purchase = Die { $race } schulden { $amount } Einfluss für Karte { $number }.
intent-fee = Die { $race } schulden { $amount } Einfluss für { $place }.
window-influence-start = Bevor die Einflusskarte gezogen wird, ist Gelegenheit für: { $cards }.
window-ceasefire = Vor den Verhandlungen ist Gelegenheit für: { $cards }.
window-influence-placed = Auf den neuen Einfluss darf gespielt werden: { $cards }.
window-bidding = Vor der ersten Auktion ist Gelegenheit für: { $cards }.
window-battle = Vor den Kämpfen ist Gelegenheit für: { $cards }.
window-bombardment = Bevor die Flotte zieht, ist Gelegenheit für: { $cards }.

## Spielstand

standing-no-race = { $player } · noch ohne Rasse
standing-won = **Sieg**
standing-alone = { $held }/{ $needed } Festungen
standing-allied = { $held }/{ $needed } Festungen mit den { $allies }
standing-units = Einheiten: { $board } auf dem Plan, { $reserve } in Reserve, { $lost } verloren
