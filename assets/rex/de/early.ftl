# Antworten im Voraus und die Aufträge für die Auktionen.

## Namen

verb-name-bids = gebote
verb-name-prices = preisliste
verb-name-request = bitten
verb-name-topup = aufstocken
verb-name-recruits = rekruten
verb-name-maneuver = manöver
verb-name-commands = befehle
verb-name-plan = planen
verb-help-bids = Hinterlege ein geheimes Limit
verb-help-prices = Biete nach Kartentitel
verb-help-request = Bitte um Einfluss
verb-help-topup = Hilf Verbündeten beim Bieten
verb-help-recruits = Rekrutiere im Voraus
verb-help-maneuver = Plane deinen Zug vor
verb-help-commands = Befiehl im Voraus
verb-help-plan = Plane einen Kampf vor
field-name-limit = limit
field-name-style = art
field-name-span = geltung
field-name-opening = einstieg
field-name-beyond = darüber
field-name-count = anzahl
field-name-spend = budget
field-name-extras = extras
field-name-first = zuerst
field-name-then = danach
button-verb-bids = Bis zu einem Limit bieten
button-verb-prices = Preisliste
button-verb-request = Um Einfluss bitten
button-verb-topup = Verbündete immer aufstocken
button-verb-recruits = Im Voraus rekrutieren
button-verb-maneuver = Zug vorplanen
button-verb-commands = Im Voraus befehlen
button-verb-plan = Kampf vorplanen
value-habit-free-recruits = Immer kostenlos rekrutieren
value-pick-this-card = Diese Karte
value-pick-one-card = Bis ich eine habe
value-pick-whole-row = Rest der Reihe
value-pick-then-ask = Dann frag mich
value-pick-exact = Genau so viel
value-pick-custom = Mehr Optionen
value-pick-pass = Passen
value-pick-ask = Frag mich
value-pick-spare-ally = Verbündete nicht überbieten
value-pick-heed-sight = Frag mich, wenn Wissende bieten
value-pick-play-card = Karte spielen
value-pick-keep-card = Behalten
value-pick-move = Bewegen
value-pick-stay = Nicht bewegen
value-pick-deploy = Einsetzen
value-pick-shift = Einheiten verlegen
value-pick-finish = Zug beenden
value-pick-command = Befehl geben
value-pick-no-command = Kein Befehl

## Fragen

now-early = Wer noch drankommt, kann mit `/zug` schon im Voraus antworten.
brief-ahead = **Im Voraus** und geheim:
ask-early-more = { $question } Bisher gewählt: { $count }.
ask-early-bids-limit = Wie viel zahlst du höchstens für eine Karte? Das bleibt geheim, und mit 0 passt du.
ask-early-bids-style = Wie soll dieses Limit gelten?
ask-early-bids-span = Für welche Karten?
ask-early-bids-opening = Womit steigst du ein? Mehr als 1 ist ein Sprunggebot.
ask-early-bids-beyond = Und wenn dein Limit nicht reicht?
ask-early-bids-count = Wie viele Karten willst du höchstens?
ask-early-bids-spend = Wie viel dürfen sie zusammen kosten?
ask-early-bids-extras = Noch etwas?
ask-early-prices-limit = Nenne einen Preis und dann die Titel, die ihn wert sind. Mit 0 passt du bei ihnen.
ask-early-prices-cards = Für welche Titel gilt der Preis? Wählst du keinen, gilt er für alle ohne eigenen Preis.
ask-early-request-amount = Um wie viel Einfluss bittest du?
ask-early-topup-amount = Wie viel Einfluss sollen Verbündete haben, wenn sie mit Bieten dran sind?
ask-early-recruits-first = Du hast eine Karte, die Verluste zurückholt. Spielst du sie zuerst?
ask-early-maneuver-first = Wirst du Einheiten bewegen?
ask-early-maneuver-then = Und danach?
ask-early-commands-space = Für welchen Kampf?
ask-early-commands-first = Nutzt du deinen Vorteil in diesem Kampf?
detail-limit-none = Passen
detail-style-this-card = { $limit ->
        [0] Bei dieser Karte passen
       *[other] Bis { $limit } für diese Karte, dann passen
    }
detail-style-one-card = Bis { $limit } für jede Karte, bis du eine gekauft hast
detail-style-whole-row = { $limit ->
        [0] In dieser Runde bei jeder Karte passen
       *[other] Bis { $limit } für jede Karte dieser Runde
    }
detail-style-then-ask = Bis { $limit } für diese Karte, dann entscheidest du
detail-style-exact = Sofort { $limit } bieten, dann passen
detail-style-custom = Sprunggebot, Kartenzahl, Budget, Verbündete
detail-heed-sight = Die { $race } wissen, was versteigert wird
detail-ask-after-move = Entscheide in deinem Zug, wo du auch Karten spielen kannst
detail-all-titles = Alle Titel ohne eigenen Preis
refusal-bid-limit = So viel kannst du nicht bieten
refusal-card-limit = Nenne mindestens eine Karte und höchstens so viele, wie ausliegen und auf deine Hand passen
refusal-spend-limit = Das Budget liegt zwischen deinem Limit für eine Karte und dem für alle
refusal-request-amount = Bitte um mindestens 1 Einfluss und höchstens um so viel, wie deine Verbündeten haben

## Aufträge. Ihre erste Zeile hat unter 100 Zeichen.

order-habit-free-recruits = Immer die kostenlosen Einheiten rekrutieren und sonst nichts.
order-bids-card = Karte { $number }
order-bids-row = Rest der Reihe
order-then-ask = dich fragen
order-then-pass = passen
order-bids-pass = { $span }: passen.
order-bids-up-to = { $span }: bis **{ $limit }** bieten, dann { $then }.
order-bids-exact = { $span }: genau **{ $limit }** bieten, dann { $then }.
order-bids-jump = { $span }: mit { $opening } einsteigen und bis **{ $limit }** bieten, dann { $then }.
order-bids-cards = Noch höchstens { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } kaufen.
order-bids-spend = Noch höchstens { $amount } ausgeben.
order-bids-ally = Passen, wenn Verbündete vorn liegen.
order-bids-sight = Du wirst gefragt, wenn die { $race } bieten.
order-bids-hint = Geboten wird, wenn du dran bist: so niedrig wie möglich und nie mehr, als du hast.
order-prices-all = { $count ->
        [0] Preisliste: bis { $amount } für jede Karte.
        [one] Preisliste mit 1 Titel, und bis { $amount } für jede andere Karte.
       *[other] Preisliste mit { $count } Titeln, und bis { $amount } für jede andere Karte.
    }
order-prices-more = { $count } weitere
order-prices-hint = Neue Preise ergänzen deine Liste. Sie bietet in jeder Runde auf Karten, die du gesehen hast.
order-top-up = Verbündete auf { $amount } Einfluss aufstocken, wenn sie mit Bieten dran sind.
order-top-up-hint = Einmal pro Runde und Rasse, soweit du es entbehren kannst, bis du den Auftrag mit `/aufträge` entfernst.
order-request = Die { $race } um **{ $amount } Einfluss** bitten.
order-request-hint = Sie erfahren es privat. Das Geschenk muss kommen, bevor du auf die Karte bietest.
order-request-received = Die { $race } bitten dich um **{ $amount } Einfluss** zum Bieten.
order-recruits = In deinem Zug rekrutieren: **{ $recruits }**.
order-recruits-none = In deinem Zug nichts rekrutieren.
order-recruits-card = Zuerst **{ $card }** spielen, für: { $recruits }.
order-recruits-terms = Gilt, solange du die { $amount } Einfluss dafür hast.
order-turn-move = bewegen
order-turn-stay = nicht bewegen
order-turn-deploy = In deinem Zug: { $first }, dann einsetzen.
order-turn-shift = In deinem Zug: { $first }, dann verlegen.
order-turn-finish = In deinem Zug: { $first } und nichts einsetzen.
order-turn-ask = In deinem Zug: { $first }, dann wirst du gefragt.
order-price = Kosten: { $amount }.
order-turn-terms = Gilt, solange keine Festung den Besitzer wechselt.
order-turn-spaces = Gilt, solange fremde Einheiten in diesen Bezirken, Kosten und Besitzer der Festungen gleich bleiben.
order-ban = **{ $card }** verbieten.
order-demand = Ansage verlangen: **{ $what }**.
order-no-command = keinen Befehl geben.
order-plan = { $space }: dein Kampfplan.
order-battle-terms = Gilt, solange beide Seiten ihre Einheiten, Anführer und Kartenzahl behalten.
order-plan-terms = Musst du etwas ansagen, antwortet der Plan. Einen Informanten spielt er gegen einen Befehl nur, wenn du ihn vormerkst.

## Warum ein Auftrag verfallen ist

setback-impossible = Er lässt sich nicht mehr ausführen.
setback-too-dear = Dein Einfluss reicht dafür nicht mehr.
setback-space-changed = Im Bezirk { $space } sind fremde Einheiten hinzugekommen oder abgezogen.
setback-holders-changed = Eine Festung hat den Besitzer gewechselt.
setback-price-changed = Seine Kosten haben sich geändert.
setback-brink = Einer Seite fehlt höchstens noch eine Festung zum Sieg, deshalb entscheiden alle erst in ihrem Zug.
setback-move-cancelled = Deine weitere Bewegung wurde aufgehoben.
setback-battle-changed = Einheiten, Anführer oder Karten in diesem Kampf haben sich geändert.
