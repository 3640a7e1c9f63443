# Jede Regel in einem Satz, unter der Kennung, die Ablehnungen nennen.

## Grundlagen

rule-gen-1 = Es spielen drei bis sechs Personen, jede mit einer anderen Rasse.
rule-gen-2 = Jede Runde hat sieben Phasen: Einfluss, Bieten, Rekrutierung, Manöver, Kampf, Sammeln und Bombardierung.
rule-gen-3 = Das Spiel endet spätestens mit Runde 8.
rule-gen-4 = Die Spielerreihenfolge beginnt in jeder Phase beim Startspieler und geht nach links.
rule-gen-5 = Handeln mehrere im selben Moment, bestimmt die Spielerreihenfolge, wessen Effekt zuerst wirkt.
rule-gen-6 = Das Aufheben einer Karte oder eines Vorteils geht jedem anderen Effekt vor.
rule-gen-7 = Widerspricht eine Karte oder Fähigkeit einer allgemeinen Regel, gilt die Karte oder Fähigkeit.
rule-gen-8 = Widerspricht eine Strategiekarte einem Rassenvorteil, gilt die Karte.
rule-gen-9 = Du kontrollierst einen Bezirk, wenn dort nur deine Einheiten stehen.
rule-gen-10 = „Eigen“ meint nur deine Rasse, und Gegner ist jede Rasse außerhalb deines Bündnisses.
rule-gen-11 = Der Verlustbereich nimmt alle vernichteten Einheiten und Anführer auf.
rule-gen-12 = Vernichteter Einfluss kehrt in den Vorrat zurück.
rule-gen-13 = Du kannst nur Einfluss zahlen oder geben, den du hast, und Zahlungen gehen in den Vorrat, sofern keine Fähigkeit anderes sagt.
rule-gen-14 = Zahlst oder verlierst du die Hälfte von etwas, wird aufgerundet.
rule-gen-15 = Von jedem Material gibt es nur, was in der Schachtel liegt (zum Einfluss siehe AMB-18).
rule-gen-16 = Du darfst Marker im Vorrat wechseln, was hier entfällt, weil Einfluss nur eine Zahl ist.
rule-gen-17 = Laut Regelheft hat jede Rasse 20 Einheiten, und bei den Lazax sind 5 davon mechanisch.
rule-gen-18 = Die Schachtel enthält 30 Anführer mit je einer Verräterkarte und 12 Bündnis-Vorteilskarten.
rule-gen-19 = Die Schachtel enthält 42 Strategiekarten, 16 Einflusskarten, 8 Hinterlistkarten, 6 Bombardierungskarten und 67 Einflussmarker.
rule-gen-20 = Auf optionale Regeln einigen sich die Spieler, bevor das Spiel beginnt.

## Spielplan

rule-board-1 = Fünf der 28 Bezirke des gedruckten Plans sind Festungen.
rule-board-2 = Alle Bezirke außer dem Galaktischen Rat verteilen sich auf 18 Sektoren, und ein Sektor kann mehrere umfassen.
rule-board-3 = Die Flotte erreicht den Galaktischen Rat nie, denn er liegt in keinem Sektor.
rule-board-4 = Der Galaktische Rat steht Verbündeten und Gegnern gleichzeitig offen.
rule-board-5 = Raumhäfen gibt es in zwei Bezirken: Ziviler Raumhafen und Imperiale Flottenbasis.
rule-board-6 = Neuer Einfluss erscheint nur in Bezirken mit Einflusssymbol.
rule-board-7 = Ein zerstörter Schild schützt seinen Bezirk nicht mehr.
rule-board-8 = Vom Botschaftsviertel ins Vel Terro-Wohnviertel sind es 2 Bewegungspunkte.
rule-board-9 = Von der Halle der Kartografie nach Adminus Imperialis sind es 2 Bewegungspunkte.
rule-board-10 = Mecatol-Machtzentrum Nord (Sektor 1) und Ziviler Raumhafen (Sektor 2) haben einen Schild, das Tarraguth-Elendsviertel (Sektor 1) hat keinen.

## Spielaufbau

rule-setup-1 = Vor dem Spiel liegt aller Einfluss im Vorrat.
rule-setup-2 = Einfluss-, Strategie- und Bombardierungskarten bilden drei gemischte, verdeckte Stapel.
rule-setup-3 = Startspieler wird, wer die niedrigste Bombardierungskarte zieht.
rule-setup-4 = Die für den Startspieler gezogenen Bombardierungskarten werden wieder eingemischt.
rule-setup-5 = Die Rassen werden in Spielerreihenfolge gewählt.
rule-setup-6 = Eine Rasse, die niemand gewählt hat, bleibt samt ihren Verräterkarten aus dem Spiel.
rule-setup-7 = Du bekommst vier zufällige Verräterkarten der Rassen, die mitspielen.
rule-setup-8 = Du behältst geheim eine deiner vier Verräterkarten (siehe aber LETNEV-1).
rule-setup-9 = Nicht behaltene Verräterkarten werden ungesehen wieder eingemischt.
rule-setup-10 = Du behältst auch dann eine Verräterkarte, wenn alle vier eigene Anführer zeigen, kannst so eine aber nie aufdecken.
rule-setup-11 = Für den Start der Flotte wählen beide Nachbarn des Startspielers geheim eine Zahl von 0 bis 20.
rule-setup-12 = Die Differenz der beiden Zahlen ist der Startsektor der Flotte.
rule-setup-13 = Sind die Zahlen gleich oder mehr als 18 auseinander, startet die Flotte in Sektor 1.
rule-setup-14 = Du beginnst mit einer geheimen Strategiekarte (siehe aber LETNEV-2).
rule-setup-15 = Dein Starteinfluss steht auf deiner Rassentafel und kommt aus dem Vorrat.
rule-setup-16 = Deine Rassentafel sagt, wie viele Starteinheiten in welche Bezirke kommen, und die übrigen bilden deine Reserve.
rule-setup-17 = Der Aufbau klärt erst den Startspieler, dann Rassen, Verräter, Flotte, Strategiekarten, Einfluss und Einheiten.

## Einflussphase

rule-inf-1 = In der Einflussphase wird die nächste Einflusskarte aufgedeckt und ausgeführt.
rule-inf-2 = Eine Karte mit Bezirken und Mengen legt dort so viel Einfluss aus dem Vorrat aus.
rule-inf-3 = In einem Bezirk unter Bombardierung wird kein Einfluss ausgelegt.
rule-inf-4 = Eine Karte, die Einfluss auslegt, ist die letzte der Phase und wird offen abgelegt.
rule-inf-5 = Die abgelegten Einflusskarten zählen die Runden, denn jede Runde kommt eine dazu.
rule-inf-6 = Der Ablagestapel der Einflusskarten ist öffentlich und behält seine Reihenfolge.
rule-inf-7 = Ein Sol-Angriff trifft erst den linken, dann den rechten Bezirk der letzten Karte, die Einfluss gebracht hat.
rule-inf-8 = Ein Sol-Angriff vernichtet in den getroffenen Bezirken alle Einheiten und allen Einfluss (siehe aber SOL-4).
rule-inf-9 = Nach einem Sol-Angriff kommt seine Karte aus dem Spiel, und die nächste wird gezogen.
rule-inf-10 = Nur der erste Sol-Angriff einer Phase trifft; weitere kommen aus dem Spiel, und es wird weitergezogen.
rule-inf-11 = In Runde 1 trifft kein Sol-Angriff; stattdessen wird die nächste Karte gezogen.
rule-inf-12 = In Runde 1 gezogene Sol-Angriffe werden am Ende der Phase wieder eingemischt.
rule-inf-13 = Im Vorübergehenden Waffenstillstand können alle Bündnisse schließen und brechen.
rule-inf-14 = Im Waffenstillstand kannst du jedem Spieler Einfluss geben.
rule-inf-15 = Sind alle fertig, kommt die Waffenstillstandskarte aus dem Spiel, und die nächste wird gezogen.
rule-inf-16 = Nur der erste Waffenstillstand einer Phase findet statt; weitere kommen aus dem Spiel, und es wird weitergezogen.
rule-inf-17 = Sind alle einverstanden, kann ein Waffenstillstand ein Zeitlimit haben, auf das ihr hier selbst achten müsst.

## Bündnisse

rule-ally-1 = Außerhalb eines Waffenstillstands kannst du kein Bündnis schließen.
rule-ally-2 = Ein Bündnis braucht zwei Spieler und fasst höchstens drei.
rule-ally-3 = Du kannst nicht in zwei Bündnissen sein, auch wenn es mehrere geben darf.
rule-ally-4 = Verbündete tauschen offen Bündnis-Vorteilskarten, sodass jeder eine von jedem anderen hat.
rule-ally-5 = Außerhalb eines Waffenstillstands kannst du kein Bündnis verlassen.
rule-ally-6 = Ein Mitglied kann sein Bündnis ohne Zustimmung verlassen, und die Bündnis-Vorteilskarten gehen zurück.
rule-ally-7 = Du kannst im selben Waffenstillstand ein Bündnis verlassen und einem anderen beitreten.
rule-ally-8 = Von einem Verbündeten bekommst du nur, was seine Bündnis-Vorteilskarte sagt, nicht seine übrigen Vorteile.
rule-ally-9 = Steht auf einer Bündnis-Vorteilskarte „darf“, muss die Rasse zustimmen, von der sie stammt.
rule-ally-10 = Der Raumhafen eines Verbündeten verlängert deine Bewegung nicht.
rule-ally-11 = Zwischen Verbündeten gibt es keine Kämpfe.

## Bietphase

rule-bid-1 = Es werden so viele Strategiekarten versteigert, wie Spieler Platz auf der Hand haben.
rule-bid-2 = Geboten wird auf eine verdeckte Karte nach der anderen, so wie sie gezogen wurden.
rule-bid-3 = Bei der ersten Karte bietet oder passt zuerst der Startspieler.
rule-bid-4 = Die Auktion geht nach links reihum, und wenn du dran bist, bietest oder passt du.
rule-bid-5 = Gebote beginnen bei 1 Einfluss.
rule-bid-6 = Dein Gebot muss über dem Höchstgebot liegen.
rule-bid-7 = Du kannst nicht mehr Einfluss bieten, als du hast.
rule-bid-8 = Ohne Einfluss kannst du nicht bieten.
rule-bid-9 = Mit voller Hand passt du in jeder Auktion.
rule-bid-10 = Hast du gepasst, kannst du auf diese Karte nicht mehr bieten.
rule-bid-11 = Hast du bei einer Karte gepasst, darfst du auf die nächste wieder bieten.
rule-bid-12 = Wer als Letzter noch bietet, zahlt sein Gebot und erhält die Karte, die geheim bleibt.
rule-bid-13 = Nur der Käufer zahlt.
rule-bid-14 = Mit jeder Karte wandert das Erstgebot einen Platz nach links.
rule-bid-15 = Kannst du mangels Einfluss oder Platz auf der Hand nicht eröffnen, tut es dein linker Nachbar.
rule-bid-16 = Eine Karte ohne Gebot beendet die Phase, und alle unverkauften Karten werden wieder eingemischt.
rule-bid-17 = Das Bieten ist vorbei, sobald jede Karte einen Käufer hat.

## Strategiekarten

rule-hand-1 = Dein Handkartenlimit ist vier Strategiekarten (siehe aber LETNEV-3).
rule-hand-2 = Du kannst eine Strategiekarte nur spielen, wann und wie sie es angibt.
rule-hand-3 = Du kannst Karten nicht einfach abwerfen, sondern nur nach ihrem Einsatz im Kampf oder durch einen Karteneffekt.
rule-hand-4 = Ein Angriffs- oder Verteidigungssymbol sagt nur, als was eine Karte im Kampf einsetzbar ist.
rule-hand-5 = Sobald der Strategiekartenstapel leer ist, wird die Ablage zu einem neuen gemischt.

## Rekrutierungsphase

rule-rec-1 = Rekrutieren ist freiwillig und geht in Spielerreihenfolge.
rule-rec-2 = Du kannst nur eigene Einheiten und Anführer rekrutieren, die vernichtet wurden.
rule-rec-3 = Du kannst pro Runde bis zu fünf Einheiten rekrutieren.
rule-rec-4 = Deine Rassentafel sagt, wie viele Rekruten kostenlos sind.
rule-rec-5 = Die Grenze von fünf Einheiten schließt die kostenlosen Rekruten ein.
rule-rec-6 = Über die kostenlosen hinaus zahlst du 2 Einfluss je Rekrut.
rule-rec-7 = Neben Einheiten kannst du pro Runde einen Anführer rekrutieren.
rule-rec-8 = Um einen Anführer zu rekrutieren, zahlst du seine Stärke in Einfluss.
rule-rec-9 = Was du rekrutierst, kommt in deine Reserve.
rule-rec-10 = Ein zurückgeholter Anführer ist wie jeder andere und kann erneut fallen oder zum Verräter werden.

## Manöverphase

rule-move-1 = In deinem Manöverzug bewegst du erst und setzt dann ein, danach tut der nächste Spieler beides.
rule-move-2 = Du kannst auf deine Bewegung, deinen Einsatz oder beides verzichten.
rule-move-3 = Du bewegst einige oder alle deine Einheiten eines Bezirks gemeinsam in einen anderen Bezirk.
rule-move-4 = Deine Reichweite beträgt 2 Bezirke, entlang der Verbindungen.
rule-move-5 = Hast du zu Beginn der Manöverphase einen Raumhafen kontrolliert, beträgt deine Reichweite 4.
rule-move-6 = Die Reichweite des Raumhafens gilt von jedem Bezirk aus, und ein zweiter Raumhafen bringt nichts dazu.
rule-move-7 = Einen Bezirk unter Bombardierung kannst du nicht betreten, auch nicht mit Schild.
rule-move-8 = Einen Bezirk unter Bombardierung kannst du nicht verlassen, auch nicht mit Schild.
rule-move-9 = Einen Bezirk unter Bombardierung kannst du nicht durchqueren, auch nicht mit Schild.
rule-move-10 = Außerhalb des Galaktischen Rats kannst du nicht in einem Bezirk mit Einheiten eines Verbündeten anhalten.
rule-move-11 = Einen Bezirk mit Einheiten eines Verbündeten darfst du durchqueren.
rule-move-12 = Gegner behindern deine Bewegung nicht, und ein Bezirk fasst beliebig viele Einheiten.
rule-move-13 = Eine Bewegung kann keine Einheiten vom Plan in deine Reserve bringen.
rule-deploy-1 = Einmal in deinem Zug kannst du beliebig viele Einheiten aus deiner Reserve in einem beliebigen Bezirk einsetzen.
rule-deploy-2 = Der Einsatz kostet 1 Einfluss je Einheit, wo keine Gegner stehen.
rule-deploy-3 = Der Einsatz kostet 2 Einfluss je Einheit, wo Gegner stehen.
rule-deploy-4 = Der Einsatz im Galaktischen Rat kostet 1 Einfluss je Einheit, auch bei Gegnern.
rule-deploy-5 = In einem Bezirk unter Bombardierung kannst du nicht einsetzen, auch nicht mit Schild.
rule-deploy-6 = In einem Bezirk mit Einheiten eines Verbündeten kannst du nicht einsetzen (zum Rat siehe AMB-32).

## Kampfphase

rule-battle-1 = Gekämpft wird überall, wo Gegner im selben Bezirk stehen, und niemand kann ablehnen.
rule-battle-2 = Im Galaktischen Rat kämpft niemand.
rule-battle-3 = Zuerst kommen alle Kämpfe des Startspielers, dann die des nächsten Spielers und so weiter.
rule-battle-4 = Bist du an der Reihe, wählst du, welcher deiner Kämpfe als Nächstes kommt.
rule-battle-5 = Drei oder mehr Rassen in einem Bezirk kämpfen paarweise, nach der Spielerreihenfolge.
rule-battle-6 = Ein Kampf beginnt mit der Angabe der Einheiten dort, der Kartenzahl und der Anführerstärken beider Seiten.
rule-battle-7 = Du wählst geheim eine Stärke von 0 bis zur Zahl deiner Einheiten im Bezirk (siehe aber LAZAX-3).
rule-battle-8 = Du wählst geheim einen deiner Anführer, der nicht vernichtet ist.
rule-battle-9 = Du kannst nicht ohne Anführer kämpfen, wenn einer verfügbar ist.
rule-battle-10 = Mit dem Anführer legst du dich geheim auf eine Angriffskarte, eine Verteidigungskarte, beides oder keines fest.
rule-battle-11 = Mehr als eine Angriffskarte und eine Verteidigungskarte kannst du nicht einsetzen.
rule-battle-12 = Stärke, Anführer und Kartenarten beider Seiten werden gleichzeitig aufgedeckt.
rule-battle-13 = Nach dem Aufdecken der Stärken wählen beide geheim ihre Karten, die dann gleichzeitig gezeigt werden.
rule-battle-14 = Du musst genau die Kartenarten einsetzen, auf die du dich festgelegt hast.
rule-battle-15 = Hältst du die Verräterkarte des Anführers, der gegen dich kämpft, darfst du sie aufdecken.
rule-battle-16 = Deckst nur du einen Verräter auf, gewinnst du den Kampf unabhängig von der Stärke.
rule-battle-17 = Ein als Verräter entlarvter Anführer wird vernichtet.
rule-battle-18 = Ist ein Verräter aufgedeckt, wirkt keine eingesetzte Karte, aber die des Verlierers werden trotzdem abgeworfen.
rule-battle-19 = Eine aufgedeckte Verräterkarte ist verbraucht und wird wieder in ihren Stapel gemischt.
rule-battle-20 = Ein Sieg durch einen Verräter kostet dich keine Einheiten.
rule-battle-21 = Decken beide Seiten einen Verräter auf, verlieren beide den Kampf.
rule-battle-22 = Eingesetzte Karten wirken in Spielerreihenfolge.
rule-battle-23 = Ein im Kampf vernichteter Anführer zählt darin nicht mit und kommt in den Verlustbereich.
rule-battle-24 = Addiere die Stärke deines Anführers zu deiner gewählten Stärke, und die höhere Summe gewinnt den Kampf.
rule-battle-25 = Bei Gleichstand gewinnt den Kampf, wer in der Spielerreihenfolge früher kommt.
rule-battle-26 = Verlierst du einen Kampf, werden alle deine Einheiten in diesem Bezirk vernichtet.
rule-battle-27 = Verlierst du einen Kampf, werden deine eingesetzten Karten abgeworfen.
rule-battle-28 = Dein Anführer überlebt eine Niederlage, außer eine Karte vernichtet ihn oder er ist ein Verräter.
rule-battle-29 = Gewinnst du einen Kampf, verlierst du so viele Einheiten, wie du als Stärke gewählt hast.
rule-battle-30 = Gewinnst du einen Kampf, darfst du jede eingesetzte Karte behalten oder abwerfen.
rule-battle-31 = Ein Anführer kämpft pro Runde nur in einem Bezirk.
rule-battle-32 = Ein Anführer kann in einem Bezirk mehrere Kämpfe bestreiten.
rule-battle-33 = Ohne verfügbaren Anführer kämpfst du nur mit der gewählten Stärke, und dein Gegner erfährt das.
rule-battle-34 = Ohne Anführer kannst du keine Karten einsetzen.
rule-battle-35 = Die Zahl auf einer Verräterkarte zählt im Kampf nie mit.

## Sammelphase

rule-coll-1 = In einem Bezirk, den du kontrollierst, sammelst du je Einheit bis zu 2 des Einflusses dort.
rule-coll-2 = Einfluss, der in einem Bezirk übrig bleibt, kann in einer späteren Runde gesammelt werden.
rule-coll-3 = Deine Heimatflotte schickt dir jede Runde 2 Einfluss, zusätzlich zum gesammelten.

## Bombardierungsphase

rule-bomb-1 = Die nächste Bombardierungskarte sagt, wie viele Sektoren die Flotte zieht.
rule-bomb-2 = Die Flotte zieht Sektor für Sektor aufwärts und von 18 weiter zu 1.
rule-bomb-3 = Die Flotte vernichtet die Einheiten ohne Schild in jedem Sektor, den sie durchquert oder in dem sie anhält.
rule-bomb-4 = Die Flotte vernichtet in Bezirken ohne Schild auch den Einfluss.
rule-bomb-5 = Ein Schild schützt Einheiten und Einfluss seines Bezirks vor der Flotte.
rule-bomb-6 = „Unter Bombardierung“ ist jeder Bezirk des Sektors, in dem die Flotte steht.
rule-bomb-7 = Ein Sektor, den die Flotte nur durchquert hat, bleibt offen.
rule-bomb-8 = Die Bombardierungskarte wird wieder eingemischt, also kann jede als nächste kommen.
rule-bomb-9 = Nach der Bombardierung wird der nächste Spieler links zum Startspieler.

## Spielsieg

rule-win-1 = Wer am Ende einer Runde genug Festungen hat, gewinnt das Spiel (siehe AMB-1).
rule-win-2 = Allein gewinnst du mit 3 Festungen.
rule-win-3 = Zwei Verbündete gewinnen gemeinsam mit insgesamt 4 Festungen.
rule-win-4 = Drei Verbündete gewinnen gemeinsam mit allen 5 Festungen.
rule-win-5 = Solange du einen Verbündeten hast, reichen 3 eigene Festungen nicht.
rule-win-6 = Bringt Runde 8 keinen Festungssieg, gewinnen die Sol, außer eine andere Rasse, auch eine verbündete, kontrolliert den Kaiserpalast oder den Mecatol-Machtbezirk Süd.
rule-win-7 = Der Sondersieg der Sol gilt auch für ihre Verbündeten.
rule-win-8 = Die Hacan gewinnen, wenn Runde 8 endet und weder Festungen noch die Sol das Spiel entschieden haben.
rule-win-9 = Der Sondersieg der Hacan gilt auch für ihre Verbündeten.
rule-win-10 = Entscheidet sonst nichts das Spiel, gewinnt der Spieler mit den meisten Festungen, ohne seine Verbündeten.
rule-win-11 = Bei Gleichstand um die meisten Festungen gewinnen alle daran Beteiligten.
rule-win-12 = Beim Aufbau machen die Xxcha eine geheime Vorhersage: eine andere Rasse im Spiel und eine Runde von 1 bis 8.
rule-win-13 = Gewinnt die vorhergesagte Rasse in der vorhergesagten Runde, egal wie, geht der Sieg stattdessen an die Xxcha.
rule-win-14 = Die Vorhersage trifft auch ein, wenn die Rasse in einem Bündnis gewinnt, mit den Xxcha oder ohne sie.
rule-win-15 = Trifft ihre Vorhersage ein, gewinnen die Xxcha ohne ihre Verbündeten.

## Geheimnisse und Absprachen

rule-secret-1 = Deine Strategie- und Verräterkarten zeigst du nur, indem du sie benutzt.
rule-secret-2 = Du darfst über deine Karten die Wahrheit sagen oder lügen.
rule-secret-3 = Deine eigenen geheimen Karten darfst du jederzeit ansehen.
rule-secret-4 = Alle dürfen deinen Einfluss, deine Reserve, deine Anführer und die Zahl deiner Karten kennen.
rule-secret-5 = Über das Spiel wird nicht privat gesprochen, auch nicht mit Verbündeten.
rule-secret-6 = Notizen sind nicht erlaubt, gesehene Karten musst du dir also merken.
rule-deal-1 = Absprachen kannst du jederzeit treffen, und niemand muss sie einhalten.
rule-deal-2 = Außerhalb eines Waffenstillstands kannst du niemandem Einfluss geben (siehe aber LAZAX-7).
rule-deal-3 = Verschenkter Einfluss lässt sich nicht zurückfordern.
rule-deal-4 = Bei Absprachen wechselt nur Einfluss den Besitzer, nie Karten, Einheiten, Anführer oder Vorteile.
rule-deal-5 = Die Regeln gelten, egal was ihr abgesprochen habt.

## Einzelne Strategiekarten

rule-card-1 = Der Doppelagent bringt dir zu deinen Verräterkarten eine weitere vom Stapel.
rule-card-2 = Der Doppelagent kann eine Verräterkarte bringen, die schon einmal aufgedeckt wurde.
rule-card-3 = Neue Rekruten kannst du in derselben Phase mehrmals spielen, wenn du mehrere davon hältst.
rule-card-4 = Die Diplomatische Intervention sperrt einen Spieler, wie die Karte es angibt, und bei einer Bietsperre wird eine Karte weniger versteigert.
rule-card-5 = Die Diplomatische Intervention hindert die Jol-Nar nicht daran, die versteigerten Karten zu sehen.
rule-card-6 = Der Schwerkraftnegator wirkt auf einen Bezirk mit Schild und einer deiner Einheiten, ob mit Gegnern oder ohne.
rule-card-7 = Der Schwerkraftnegator zerstört den Schild seines Bezirks, wie das Regelheft nahelegt.
rule-card-8 = Der Schwerkraftnegator vernichtet in einem Bezirk unter Bombardierung sofort alle Einheiten.
rule-card-9 = Ein Informant kann dir in deinem Zug einen zweiten Einsatz geben, auch in einem anderen Bezirk.
rule-card-10 = Der Einsatz per Informant wird in den Vorrat bezahlt, nie an die Hacan.
rule-card-11 = Der Einsatz per Informant befreit die Sol von ihren Sektoren, kostet sie aber 1 Einfluss je Einheit.
rule-card-12 = Der Einsatz per Informant verpflichtet dich nicht zu deinem normalen Einsatz.
rule-card-13 = Ein Informant kann einen Rassenvorteil aufheben, aber keinen Bündnisvorteil.
rule-card-14 = Ein Informant gegen die Auktionserlöse der Lazax lenkt den Preis einer Karte in den Vorrat.
rule-card-15 = Gegen mechanische Einheiten richtet ein Informant nichts aus.
rule-card-16 = Ein Informant gegen die Flottenvorschau der Sol verbirgt die Karte bis zur nächsten Bombardierungsphase.
rule-card-17 = Ein Informant gegen den kostenlosen Einsatz der Sol lässt sie wie alle anderen einsetzen, überall und gegen Bezahlung.
rule-card-18 = Gegen die zusätzlichen Verräter- und Strategiekarten, mit denen die Letnev starten, richtet ein Informant nichts aus.
rule-card-19 = Ein Informant gegen die große Hand der Letnev lässt sie bis auf vier Karten abwerfen, ihr Limit bleibt aber.
rule-card-20 = Ein Informant gegen die Auktionsvorschau der Jol-Nar verbirgt nur die aktuelle Karte.
rule-card-21 = Ein Informant gegen das Umdrehen der Xxcha bewirkt, dass in dieser Runde keine Einheit verdeckt wird.
rule-card-22 = Nach diesem Informanten dürfen verdeckte Xxcha verdeckt bleiben, außer in ihrem Bezirk stehen offene Xxcha.
rule-card-23 = Ein Informant gegen die Einsatzerlöse der Hacan lenkt den Preis eines Einsatzes in den Vorrat.
rule-card-24 = Ein Informant gegen den halben Preis der Hacan lässt sie voll zahlen.
rule-card-25 = Die Schnelle Mobilisierung gibt dir eine weitere Bewegung, nach denselben Regeln wie die erste.
rule-card-26 = Die Schnelle Mobilisierung kann dieselben Einheiten ein zweites Mal bewegen.
rule-card-27 = Der Taktische Rückzug bringt deine Einheiten im Bezirk und deinen Anführer zurück in deine Reserve.
rule-card-28 = Der Taktische Rückzug macht deinen Gegner zum Sieger des Kampfes.
rule-card-29 = Der Taktische Rückzug erspart beiden Seiten alle Verluste, auch die gewählten.
rule-card-30 = Der Taktische Rückzug macht alle anderen Karten im Kampf wirkungslos.
rule-card-31 = Ein Taktischer Rückzug auf beiden Seiten holt beide aus dem Bezirk, ohne Sieger.
rule-card-32 = Das Leitsignal löst einen Sol-Angriff auf die Bezirke der letzten Karte aus, die Einfluss gebracht hat.
rule-card-33 = Das Leitsignal zählt als Sol-Angriff der Phase, ein danach gezogener kommt also nur aus dem Spiel.
rule-card-34 = Das Leitsignal verschont die Sol und ihre Verbündeten, die wie üblich ausweichen dürfen (SOL-5).
rule-card-35 = Die Biologische Waffe X-35 vernichtet ohne Abwehr den gegnerischen Anführer und bringt dir seine Stärke als Einfluss.
rule-card-36 = Der Magen-Energieschild wehrt die Angriffskarte Energiekanone ab.

## Rassen

rule-lazax-1 = Die Lazax erhalten, was andere für Strategiekarten zahlen, wie das Regelheft nahelegt.
rule-lazax-2 = Im Kampf ist jede mechanische Einheit so stark wie zwei andere.
rule-lazax-3 = Die Lazax können bis zur Stärke ihrer Einheiten im Bezirk wählen, höchstens aber 20.
rule-lazax-4 = Die Lazax entscheiden, ob sie mechanische oder normale Einheiten verlieren.
rule-lazax-5 = Der Verlust einer mechanischen Einheit deckt 2 der gewählten Stärke.
rule-lazax-6 = Die Lazax müssen mindestens die gewählte Stärke verlieren, auch wenn es durch eine mechanische Einheit mehr wird.
rule-lazax-7 = In der Bietphase können die Lazax einem Verbündeten beliebig viel Einfluss schenken (wie oft, sagt AMB-27).
rule-lazax-8 = Die Lazax können einem Verbündeten nichts geben, der auf die aktuelle Karte schon geboten hat.
rule-lazax-9 = Ein Geschenk der Lazax gehört dem Verbündeten, ob er damit bietet oder nicht.
rule-jolnar-1 = Nur die Jol-Nar sehen die Karte, auf die gerade geboten wird.
rule-jolnar-2 = Zu Beginn ihres Kampfes können die Jol-Nar den Gegner eines fragen: Stärke, Anführer, Angriffskarte oder Verteidigungskarte.
rule-jolnar-3 = Die Antwort an die Jol-Nar hören alle, bevor der Kampf geplant wird.
rule-jolnar-4 = Was du den Jol-Nar ansagst, bindet dich in diesem Kampf.
rule-sol-1 = Die Sol zahlen für ihren normalen Einsatz nichts, egal wie groß er ist.
rule-sol-2 = Die Sol setzen in einem Bezirk der Sektoren ihrer Rassentafel ein, laut Regelheft 13 bis 17.
rule-sol-3 = Auch der kostenlose Einsatz der Sol bringt den Xxcha eine Einheit (XXCHA-1).
rule-sol-4 = Die Sol und ihre Verbündeten verlieren durch einen Sol-Angriff keine Einheiten.
rule-sol-5 = Mit Einheiten, die ein Sol-Angriff verschont hat, darfst du kostenlos und beliebig weit in einen anderen Bezirk ausweichen.
rule-sol-6 = In einen Bezirk unter Bombardierung kannst du nicht ausweichen.
rule-sol-7 = Nur die Sol sehen die nächste Bombardierungskarte.
rule-xxcha-1 = Setzt eine andere Rasse ein, dürfen die Xxcha kostenlos eine Einheit in den Galaktischen Rat stellen.
rule-xxcha-2 = Zu Beginn ihres Kampfes können die Xxcha eine der Strategiekarten verbieten, die ihre Rassentafel nennt.
rule-xxcha-3 = Eine von den Xxcha verbotene Karte ist für ihren Gegner in diesem Kampf gesperrt.
rule-xxcha-4 = Das Verbot der Xxcha kommt vor der Frage der Jol-Nar, auch wenn es um Verbündete geht.
rule-xxcha-5 = Vor dem ersten Kampf der Kampfphase können die Xxcha ihre Einheiten verdecken oder aufdecken.
rule-xxcha-6 = Einheiten lassen sich nur zu Beginn der Kampfphase umdrehen.
rule-xxcha-7 = Die Xxcha drehen bezirksweise um, und alle ihre Einheiten eines Bezirks liegen danach gleich.
rule-xxcha-8 = Wo offene und verdeckte Einheiten zusammenstehen, müssen die Xxcha zu Beginn der nächsten Kampfphase eine Seite wählen.
rule-xxcha-9 = Verdeckte Einheiten kontrollieren keinen Bezirk und hindern auch niemanden daran.
rule-xxcha-10 = Verdeckte Einheiten nehmen an Kämpfen nicht teil.
rule-xxcha-11 = Verdeckte Einheiten sammeln keinen Einfluss.
rule-xxcha-12 = Verdeckte Einheiten sind vor der Flotte und vor Sol-Angriffen nicht sicher.
rule-xxcha-13 = Karten, Fähigkeiten und Einsatzpreise ignorieren verdeckte Einheiten (zu Verbündeten siehe AMB-40).
rule-xxcha-14 = Verdeckte Einheiten bewegen sich wie alle anderen.
rule-xxcha-15 = In einem Bezirk mit Einheiten eines Verbündeten können die Xxcha nicht aufdecken.
rule-hacan-1 = Die Hacan zahlen die Hälfte des Gesamtpreises eines Einsatzes, aufgerundet.
rule-hacan-2 = Die Hacan erhalten, was andere für ihren Einsatz zahlen, wie das Regelheft nahelegt.
rule-hacan-3 = Auch Verbündete der Hacan zahlen ihren Einsatz an sie.
rule-hacan-4 = Ein Verbündeter der Hacan kann statt einzusetzen Einheiten zwischen Bezirken verlegen, zum Preis im Bündnisvorteil der Hacan.
rule-hacan-5 = Eine Verlegung wird in den Vorrat bezahlt, die Hacan verdienen daran also nichts.
rule-hacan-6 = Ein Bündnis mit den Hacan erlaubt den Sol keinen Einsatz außerhalb ihrer Sektoren (SOL-2).
rule-hacan-7 = Ein Bündnis mit den Hacan erlaubt den Sol die Verlegung wie jedem anderen Verbündeten.
rule-letnev-1 = Die Letnev behalten alle vier Verräterkarten, die sie bekommen.
rule-letnev-2 = Die Letnev ziehen beim Aufbau zwei Strategiekarten statt einer.
rule-letnev-3 = Die Letnev dürfen bis zu acht Strategiekarten halten.

## Weniger als sechs Spieler

rule-few-1 = Zu dritt kann sich niemand verbünden.
rule-few-2 = Zu dritt kann man im Waffenstillstand trotzdem Einfluss geben.
rule-few-3 = Zu dritt bekommt nur der linke Bezirk einer Einflusskarte Einfluss.
rule-few-4 = Zu dritt trifft ein Sol-Angriff den rechten Bezirk der Karte ebenso wie den linken.
rule-few-5 = Zu dritt und zu viert ist der Mecatol-Machtbezirk Süd vernichtet und für alle Einheiten gesperrt.
rule-few-6 = Zu viert kannst du nur einen Verbündeten haben.
rule-few-7 = Zu fünft gelten dieselben Regeln wie zu sechst.
rule-few-8 = Das Regelheft empfiehlt zu dritt die Lazax, Sol und Jol-Nar, als vierte Rasse die Letnev und als fünfte die Hacan.

## Hinterlist

rule-betray-1 = Mit Hinterlist wird nur gespielt, wenn alle vorher zustimmen, und das tust du, indem du einer Lobby mit dieser Option beitrittst.
rule-betray-2 = Beim Aufbau bekommst du eine Hinterlistkarte.
rule-betray-3 = Deine Hinterlistkarte bleibt geheim, solange du sie nicht einsetzt.
rule-betray-4 = Gewinnt dein Bündnis, wählst du, ob du den Sieg teilst oder deine Verbündeten hintergehst.
rule-betray-5 = Hintergeht niemand die anderen, gewinnt das ganze Bündnis.
rule-betray-6 = Hinterlist ist freiwillig und nur möglich, wenn du die Bedingung deiner Karte erfüllst.
rule-betray-7 = Hintergehst nur du die anderen, gewinnst nur du.
rule-betray-8 = Greifen mehrere zur Hinterlist, gewinnt allein die Karte mit der höchsten Schwierigkeit.
rule-betray-9 = Auch wenn du teilen wolltest, kannst du eine Hinterlist mit einer schwierigeren Karte überbieten, deren Bedingung du erfüllst.
rule-betray-10 = Eine eingetroffene Vorhersage der Xxcha lässt keine Hinterlist zu.
rule-betray-11 = Für die Vorhersage zählt das siegreiche Bündnis vor jeder Hinterlist.

## Unsere Auslegungen, wo das Regelheft schweigt oder unklar ist

rule-amb-1 = Festungen werden nach dem Zug der Flotte gezählt, nicht in der Sammelphase.
rule-amb-2 = Einen vernichteten Bezirk kontrolliert niemand, er steht dem Sondersieg der Sol also nie im Weg.
rule-amb-3 = Für den Sondersieg der Sol darf jeder seiner Bezirke entweder ihnen oder niemandem gehören.
rule-amb-4 = Eine vernichtete Festung senkt nicht die Zahl, die du zum Sieg brauchst.
rule-amb-5 = Siege werden in dieser Reihenfolge geprüft: Festungen, Sol, Hacan, meiste Festungen, dann die Vorhersage und zuletzt Hinterlist.
rule-amb-6 = Entscheiden die meisten Festungen und niemand hat eine, gewinnen alle.
rule-amb-7 = Eine eingetroffene Vorhersage nimmt auch den Sieg nach meisten Festungen, und zwar allen, die ihn teilen würden.
rule-amb-8 = Die Xxcha sagen nach der Rassenwahl und vor den Verrätern voraus und können sich nicht selbst nennen.
rule-amb-9 = Eine eingetroffene Vorhersage gewinnt von selbst, und die Xxcha können sie nicht verschweigen.
rule-amb-10 = Hinterlist kann auf den Festungs-, Sol- oder Hacan-Sieg eines Bündnisses folgen, nicht auf den Sieg nach meisten Festungen.
rule-amb-11 = Über Hinterlist wird geheim entschieden, und nach einer werden die Übrigen neu gefragt; bei gleicher Schwierigkeit zählt die Spielerreihenfolge.
rule-amb-12 = Der Startsektor der Flotte steht schon in Runde 1 unter Bombardierung.
rule-amb-13 = Starteinheiten kommen unbeschadet unter die Flotte, aber wer die Wahl zwischen Bezirken hat, muss sie meiden.
rule-amb-14 = Im Sektor, aus dem sie aufbricht, richtet die Flotte keinen Schaden an.
rule-amb-15 = Die Sol sehen die nächste Bombardierungskarte zu Beginn jeder Runde und können nachsehen, bis sie gezogen wird.
rule-amb-16 = Ein in Runde 1 gezogener Waffenstillstand findet statt wie jeder andere.
rule-amb-17 = Der Einflusskartenstapel wird nie aufgefüllt, denn er hat für jede der 8 Runden eine Karte mit Einfluss.
rule-amb-18 = Der Einflussvorrat ist unbegrenzt, außer die Materialdateien begrenzen ihn, und dann zahlt er nur aus, was übrig ist.
rule-amb-19 = Einfluss für einen Bezirk unter Bombardierung wird nicht umgeleitet, und für den anderen Bezirk der Karte ändert sich nichts.
rule-amb-20 = Ein Sol-Angriff trifft einen Bezirk der Karte auch dann, wenn dort kein Einfluss ausgelegt wurde.
rule-amb-21 = Ein Schild schützt nicht vor einem Sol-Angriff.
rule-amb-22 = Aus jedem getroffenen Bezirk weichst du in einen Bezirk aus, auch unter der Flotte hervor oder zu Gegnern, nicht aber zu Verbündeten, und ohne Zustimmung der Sol.
rule-amb-23 = Das Leitsignal ist weder in Runde 1 spielbar noch, wenn die Phase schon einen Sol-Angriff hatte.
rule-amb-24 = Ein Waffenstillstand endet, wenn alle fertig sind; jeder Vorschlag, jede Antwort darauf, jeder Austritt und jedes Geschenk öffnet ihn wieder für alle.
rule-amb-25 = Ein Bündnis entsteht, wenn alle Mitglieder annehmen, niemand kann hinausgeworfen werden, und zwei bleiben verbündet, wenn der Dritte geht.
rule-amb-26 = Spieler im selben Bezirk dürfen sich verbünden, doch dann kontrolliert, sammelt und verstärkt dort keiner von ihnen.
rule-amb-27 = Die Lazax können jeden Verbündeten einmal pro Runde beschenken (die Grenze stammt von einer öffentlichen Seite), und wer das Geschenk zum Bieten braucht, passt nicht automatisch.
rule-amb-28 = Beim Bieten gilt als volle Hand das Limit der jeweiligen Rasse, die Letnev bieten also über vier Karten hinaus.
rule-amb-29 = Wurde jemand übersprungen, eröffnet die nächste Auktion links von dem, der tatsächlich eröffnet hat.
rule-amb-30 = Auch als einziger möglicher Bieter zahlst du für eine Karte mindestens 1.
rule-amb-31 = Die Lazax zahlen ihre eigenen Karten in den Vorrat, ebenso die Hacan ihre eigenen Einsätze.
rule-amb-32 = Im Galaktischen Rat darfst du auch einsetzen, wenn dort ein Verbündeter steht.
rule-amb-33 = Eine Bewegung kann den vernichteten Bezirk nicht durchqueren.
rule-amb-34 = Die Sol können sich keinen Einsatz außerhalb ihrer Sektoren erkaufen; nur ein Informant hebt die Grenze auf.
rule-amb-35 = Der Einsatz per Informant kommt vor deinem normalen, kostet bei Gegnern nicht mehr und führt in keinen gesperrten Bezirk.
rule-amb-36 = Die Schnelle Mobilisierung spielst du vor dem Einsatz, und sie hat die Reichweite des Raumhafens, wenn deine erste Bewegung sie hatte.
rule-amb-37 = Eine Verlegung bringt eine Gruppe beliebig weit, auch zu Gegnern; für Start und Ziel gelten die Sperren einer Bewegung, und die Xxcha erhalten keine Einheit.
rule-amb-38 = Die kostenlose Einheit der Xxcha ist freiwillig, kommt aus ihrer Reserve und wird einmal je Einsatz angeboten.
rule-amb-39 = Außerhalb des Kampfes zählt eine mechanische Einheit beim Rekrutieren, Einsetzen und Sammeln wie jede andere.
rule-amb-40 = Xxcha-Einheiten kommen offen an und behalten beim Bewegen ihre Seite; auch verdeckte sperren einen Bezirk für Verbündete, und umgekehrt.
rule-amb-41 = Die Xxcha verbieten, bevor die Jol-Nar fragen, unabhängig von der Spielerreihenfolge.
rule-amb-42 = Deine Kampfkarten wählst du erst, wenn du Stärke, Anführer und Kartenarten des Gegners gesehen hast.
rule-amb-43 = Gegen mehrere Gegner in einem Bezirk kämpfst du nacheinander in Spielerreihenfolge, solange du dort Einheiten hast.
rule-amb-44 = Mit den Kartenarten kannst du nicht bluffen: Du brauchst für jede eine Karte, die nicht verboten ist.
rule-amb-45 = Fragen die Jol-Nar nach einer Karte, nennst du eine einsetzbare oder sagst „keine“, und eine zweite Frage gibt es nicht.
rule-amb-46 = Beide entscheiden geheim über Verräter, und wer nur bei drohender Niederlage aufdeckt, tut es auch, wenn der Gegner aufdeckt.
rule-amb-47 = Die Verräterkarten eines Verbündeten helfen dir nur, wenn sein Bündnisvorteil das sagt.
rule-amb-48 = Deine Karten wirken auch, wenn dein Anführer zuerst fällt, es können also beide Anführer fallen.
rule-amb-49 = Der Taktische Rückzug wirkt vor den Karten des Gegners, unabhängig von der Spielerreihenfolge.
rule-amb-50 = Nach deinem Taktischen Rückzug wirfst du deine eingesetzten Karten ab, und dein Anführer kämpft in dieser Runde nirgends sonst.
rule-amb-51 = Mechanische Einheiten erhöhen die wählbare Stärke um ihre Stärke, nicht um ihre Anzahl.
rule-amb-52 = Die Lazax können keine Einheit opfern, die zum Decken der gewählten Stärke nicht nötig ist.
rule-amb-53 = Vor einem Kampf erfährst du, welche Anführer dein Gegner einsetzen könnte, aber nicht den gewählten.
rule-amb-54 = Ein vernichteter Anführer bringt nur Einfluss, wenn die Angriffskarte das sagt, und ein Verräter bringt keinen.
rule-amb-55 = Stehen offene und verdeckte Xxcha bei einem Verbündeten, werden alle verdeckt.
rule-amb-56 = Die Hacan müssen die Verlegung eines Verbündeten erlauben, jedes Mal oder per Dauerauftrag, der halbe Preis gilt aber automatisch.
rule-amb-57 = Vorteile, die dir nur nützen können, etwa Vorschauen und Erlöse, werden ohne Nachfrage angewendet.
rule-amb-58 = Ein Informant hebt eine Nutzung des Vorteils einer anderen Rasse auf, nie deinen eigenen und nie einen Sondersieg.
rule-amb-59 = Ein Informant hindert die Xxcha nicht daran, Einheiten aufzudecken.
rule-amb-60 = Ein Vorteil wird angekündigt und kann aufgehoben werden, bevor er wirkt, und eine Wahl, die auf ihm beruhte, wird dann neu getroffen.
rule-amb-61 = Ein zerstörter Schild kommt nie zurück, und steht die Flotte darüber, geht mit den Einheiten auch der Einfluss dort verloren.
rule-amb-62 = Neue Rekruten zählen nicht zu den fünf Einheiten und dem einen Anführer der Runde.
rule-amb-63 = Sind Strategiekartenstapel und Ablage beide leer, werden weniger Karten versteigert.
rule-amb-64 = Gespielte Karten kennen alle, von Karten, die du wegen eines Informanten abwirfst, aber nur die Anzahl.
rule-amb-65 = Die Verbote von Notizen und privaten Gesprächen beruhen auf Vertrauen, denn im Chat kann sie niemand prüfen.
rule-amb-66 = Ihr sitzt in der Reihenfolge eures Beitritts, und dein linker Nachbar ist, wer nach dir beigetreten ist.
rule-amb-67 = Du darfst immer reagieren, wenn andere nicht ausschließen können, dass du eine passende Karte hältst, eine Pause verrät also nichts.
