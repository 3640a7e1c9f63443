## Export und Import

command-game-export = exportieren
purpose-game-export = Die Datei eines beendeten Spiels holen, um zu prüfen, ob der Zufall fair war
button-export = Exportieren
export-hint = -# `/spiel exportieren` gibt dir dieses Spiel als Datei, und `mecatol verify` prüft, ob sein Zufall fair war.
export-ready =
    Das ist das ganze Spiel, mit allen Karten und dem Startwert.
    -# `mecatol verify { $file }` prüft jedes Mischen und jeden Wurf. Vergleiche den Hash, den es ausgibt, mit dem, den ich zu Beginn gezeigt habe.
export-too-early = Dieses Spiel ist nicht vorbei, und seine Datei würde jedes Geheimnis zeigen. Für ein früheres Spiel tippe unter seiner letzten Nachricht auf **Exportieren**.
export-never-started = Dieses Spiel hat nie begonnen, daher gibt es nichts zu exportieren.
export-too-large = Die Datei dieses Spiels ist zu groß für Discord. Wer den Bot betreibt, bekommt sie mit `mecatol export { $number }`.
imported = **Dieses Spiel wurde importiert und geht hier weiter.** Ältere Knöpfe funktionieren vielleicht nicht mehr.

## Eine Person, die vergessen wurde

forgotten-name = Ehemaliges Mitglied
export-goes-on = Eine wiederhergestellte Kopie dieses Spiels läuft noch, und diese Datei würde ihre Geheimnisse zeigen.
