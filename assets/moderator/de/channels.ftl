## Permissions, as Discord's settings name them

permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden
permission-attach-files = Dateien anhängen
permission-create-public-threads = Öffentliche Threads erstellen
permission-pin-messages = Nachrichten anheften
missing-permissions = ⚠️ **Ich kann hier noch nicht schreiben.** Wer diesen Kanal verwaltet, muss mir { $permissions } erlauben. Die Nachrichten des Spiels folgen dann.
missing-pictures = ⚠️ Den Spielplan kann ich hier erst zeigen, wenn mir jemand, der diesen Kanal verwaltet, { $permissions } erlaubt.

## A channel that takes no messages

trouble-deleted = ⚠️ **Der Kanal dieses Spiels wurde gelöscht.**
trouble-removed = ⚠️ **Ich wurde vom Server dieses Spiels entfernt.** Wer ihn verwaltet, kann mich wieder einladen.
trouble-no-access = ⚠️ **Ich sehe { $channel } nicht mehr.** Wer den Server verwaltet, muss mir dort die Berechtigung „Kanal anzeigen“ geben oder mich wieder einladen, falls ich entfernt wurde.
trouble-no-permission = ⚠️ **Ich darf in { $channel } nicht schreiben.** Wer den Kanal verwaltet, muss mir die Berechtigung „Nachrichten senden“ geben, bei einem Thread „Nachrichten in Threads senden“.
trouble-locked = ⚠️ **Ich kann in { $channel } nicht schreiben: Der Thread ist gesperrt oder lässt sich nicht wieder öffnen.** Wer Threads verwaltet, muss ihn öffnen.
trouble-no-pictures = ⚠️ Den Spielplan kann ich in { $channel } erst zeigen, wenn mir jemand, der den Kanal verwaltet, die Berechtigung „Dateien anhängen“ gibt.
trouble-outage = Discord nimmt meine Nachrichten für { $channel } gerade nicht an.
messages-wait = Nichts geht verloren: Die Nachrichten warten, und keine Frist läuft ab. Um woanders weiterzuspielen, nutze im neuen Kanal `/spiel umziehen`.
button-retry = Erneut versuchen
trying-again = Ich versuche es erneut. Wenn es klappt, erscheinen die wartenden Nachrichten in { $channel }.
post-refused = Discord hat hier eine Nachricht von mir abgelehnt, vielleicht wegen AutoMod. `/verlauf` erzählt, was geschah, und `/spiel stand`, wo das Spiel steht.
dm-refused = Discord hat eine Nachricht von mir an dich abgelehnt. `/hand` zeigt deine Geheimnisse und `/zug`, was ansteht.

## Moving

moved-away = { $name } hat dieses Spiel nach { $channel } verlegt.
moved-here = Dieses Spiel geht hier weiter. Bisher lief es in { $channel }.
you-moved = Das Spiel läuft jetzt in { $channel }.
game-elsewhere = Dieses Spiel läuft in { $channel }. Tippe dort auf **Mein Zug**.
move-which = Welches Spiel soll in diesem Kanal weitergehen?
move-where-to = In diesem Kanal läuft ein Spiel. Verlege es mit `/spiel umziehen nach:#kanal` oder mit `/spiel umziehen` im neuen Kanal.
move-from-where = In diesem Kanal läuft kein Spiel. Mit `/spiel umziehen` ohne Option holst du eines hierher.
move-nothing = Du hast kein Spiel, das du hierher holen könntest. Verlegen darf ein Spiel, wer es eröffnet hat, und sobald ich in seinem Kanal nicht schreiben kann, jeder Mitspieler.
move-not-yours = Verlegen darf ein Spiel nur, wer es eröffnet hat oder seinen Server verwaltet, und sobald ich in seinem Kanal nicht schreiben kann, jeder Mitspieler.
move-needs-a-channel = Nutze `/spiel umziehen` in dem Serverkanal, in dem das Spiel weitergehen soll.
move-not-there = Wähle einen Textkanal oder Thread, in dem du selbst schreiben darfst.
move-taken = In { $channel } läuft schon ein Spiel.

## Limits

too-fast = Das war mir zu schnell, darum habe ich nichts getan. Warte eine Sekunde und versuche es erneut.
too-many-games = Dieser Server hat meine Grenze an gleichzeitigen Spielen erreicht ({ $most }). Beende erst eines oder brich es ab, oder bitte den Betreiber des Bots, sie anzuheben.
restarting = Ich starte gerade neu, darum habe ich nichts getan. Versuche es gleich noch einmal.
