# Antworten im Voraus.

early-invitation = **Du kannst schon jetzt antworten**, und zwar geheim. Deine Antwort gilt, sobald du am Zug bist, und niemand muss auf dich warten.
early-dropped = **Ein Auftrag von dir ist verfallen.** { $why }
    -# Er lautete: { $what }
early-went-back = Das Spiel wurde auf einen früheren Stand zurückgesetzt.
early-look-again = Seit du das gesehen hast, ist das Spiel weitergegangen. Prüfe es noch einmal.
