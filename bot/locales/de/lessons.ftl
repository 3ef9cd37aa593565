command-learn = Ein Spiel in fünf Minuten lernen, per Fingertipp
option-learn-game = Welches Spiel; es geht weiter, wo du aufgehört hast
button-lessons = Lektionen
button-try-again = Noch mal
button-coached-game = Partie mit Coach

learn-contents = **Lektionen.** Jede hat eine Stellung und eine Aufgabe. Wähle ein Spiel: Es geht weiter, wo du aufgehört hast.
learn-course = { $game ->
    [mingmang] **Ming Mang**: schieben und ganze Reihen umdrehen. Gut für den Einstieg.
    [seega3] **Seega 3×3**: drei in einer Reihe, zum Aufwärmen.
   *[seega] **Seega**: eigene Steine setzen, dann gegnerische einschließen.
}
learn-choose = Oder wähle eine Lektion
learn-place = { $game }, Lektion { $number } von { $lessons }
learn-done = Geschafft: { $done } von { $lessons }
learn-side = { $side ->
    [white] Du spielst **Weiß**.
   *[black] Du spielst **Schwarz**.
}
learn-finished = **Das war die letzte Lektion.** Spiel jetzt gegen den Computer auf der leichtesten Stufe, mit einem Coach, der dich warnt und Fehler zurücknehmen lässt. Oder probier ein Rätsel.

learn-not-on = Der Stein ist nicht auf { $square } gelandet.
learn-nothing-taken = { $game ->
    [mingmang] Damit drehst du nichts um.
   *[seega] Damit schlägst du nichts.
}
learn-too-few = { $game ->
    [mingmang] { $taken ->
        [one] Damit drehst du { $taken } Stein um, aber du kannst { $wanted } umdrehen.
       *[other] Damit drehst du { $taken } Steine um, aber du kannst { $wanted } umdrehen.
    }
   *[seega] { $taken ->
        [one] Damit schlägst du { $taken } Stein, aber du kannst { $wanted } schlagen.
       *[other] Damit schlägst du { $taken } Steine, aber du kannst { $wanted } schlagen.
    }
}
learn-exposed = { $game ->
    [mingmang] { $count ->
        [one] Die Gegenseite antwortet mit { $reply } und dreht einen deiner Steine um.
       *[other] Die Gegenseite antwortet mit { $reply } und dreht { $count } deiner Steine um.
    }
   *[seega] { $count ->
        [one] Die Gegenseite antwortet mit { $reply } und schlägt einen deiner Steine.
       *[other] Die Gegenseite antwortet mit { $reply } und schlägt { $count } deiner Steine.
    }
}
learn-in-the-open = Ein Stein auf { $square } könnte irgendwann zwischen { $one } und { $other } eingeschlossen werden.
learn-parried = Die Gegenseite antwortet mit { $reply }, und du kannst nichts umdrehen.
learn-beaten = Die Gegenseite antwortet mit { $reply } und gewinnt.
learn-not-won = Damit gewinnst du nicht: Die Partie geht weiter.

lesson-slide = Schieben
lesson-slide-task = Ein Stein lässt sich beliebig weit nach oben, unten, links oder rechts schieben, springt aber nicht. **Schieb einen nach d3**, auf den Punkt.
lesson-slide-tip = Such einen Stein in Spalte d oder in Zeile 3.
lesson-slide-moral = Das ist schon der ganze Zug: einen Stein geradeaus schieben.

lesson-flip = Umdrehen
lesson-flip-task = Schieb so, dass ein weißer Stein zwischen zwei deiner Steine steht: Dann wechselt er die Farbe. **Dreh einen um.**
lesson-flip-tip = Auf einer Seite von c4 stehst du schon. Besetze die gegenüberliegende.
lesson-flip-moral = Jetzt gehört er dir: einer mehr für dich, einer weniger für Weiß.

lesson-line = Eine ganze Reihe
lesson-line-task = Eine lückenlose Reihe wird umgedreht wie ein einzelner Stein, egal wie lang sie ist. **Dreh drei um.**
lesson-line-tip = Such eine weiße Reihe mit deinem Stein an einem Ende und schließ das andere.
lesson-line-moral = Drei auf einmal. Je länger eine Reihe wird, desto mehr steht auf dem Spiel.

lesson-two-lines = Zwei Reihen auf einmal
lesson-two-lines-task = Ein Zug kann Reihen in mehreren Richtungen einschließen. **Dreh vier um.**
lesson-two-lines-tip = Zwei weiße Reihen zeigen auf dieselbe freie Stelle.
lesson-two-lines-moral = Waagerecht und senkrecht zugleich. Nur der geschobene Stein dreht andere um: Umgedrehte Steine lösen nichts weiter aus.

lesson-rescue = Gefahr erkennen
lesson-rescue-task = Weiß droht, mit d6–d3 deine beiden markierten Steine umzudrehen. **Lass Weiß nichts zum Umdrehen.**
lesson-rescue-tip = Löse deine Reihe auf und achte darauf, dass kein weißer Stein den Rest einschließen kann.
lesson-rescue-moral = Gerettet. Steht am Ende deiner Reihe ein gegnerischer Stein, kannst du sie mit einem einzigen Gegenzug verlieren.

lesson-greed = Erst schauen, dann umdrehen
lesson-greed-task = Beim Umdrehen entsteht eine Reihe in deiner Farbe. **Dreh etwas um und lass Weiß nichts zum Umdrehen.**
lesson-greed-tip = Du kannst auf zwei Arten umdrehen. Welche neue Reihe hat keinen weißen Stein am Ende?
lesson-greed-moral = Lieber einer, der bleibt, als zwei, die vier kosten. Endet eine Reihe in der Ecke, ist dort kein Platz für Weiß.

lesson-fork = Zwei Drohungen
lesson-fork-task = Zwischen zwei gegnerischen Steinen zu landen ist sicher. **Drohe, an zwei Stellen umzudrehen**, sodass Weiß nicht beides abwehren kann.
lesson-fork-tip = Stell dich neben beide weißen Steine zugleich.
lesson-fork-moral = Eine Gabel: Du kannst mit a6–a3 oder mit e6–e3 umdrehen, und Weiß hat nur einen Zug.

lesson-blockade = Kein Ausweg
lesson-blockade-task = Ein Stein in der Ecke lässt sich nie umdrehen, aber wer nicht ziehen kann, verliert. **Gewinne die Partie.**
lesson-blockade-tip = Weiß hat nur einen Weg aus der Ecke. Verstell ihn.
lesson-blockade-moral = Eingesperrt. Du gewinnst, wenn du alle Steine umdrehst oder der Gegenseite keinen Zug lässt.

lesson-step = Ein Schritt
lesson-step-task = Ein Stein zieht ein Feld nach oben, unten, links oder rechts. **Zieh nach d4**, auf den Punkt.
lesson-step-tip = Diagonale Schritte gibt es nicht, also kommt c3 nicht dorthin.
lesson-step-moral = Ein Stein, ein Schritt: Das ist ein Zug.

lesson-capture = Schlagen
lesson-capture-task = Zieh so, dass ein weißer Stein zwischen zwei deiner Steine steht, waagerecht oder senkrecht. **Schlag einen.**
lesson-capture-tip = Nur ein einzelner Stein wird geschlagen, zwei nebeneinander nicht. Auf einer Seite von c2 stehst du schon.
lesson-capture-moral = Geschlagen und vom Brett. Schlägst du alle, gewinnst du.

lesson-double = Zwei auf einmal
lesson-double-task = Ein Schritt schlägt in jeder Richtung, in der er einen Stein einschließt. **Schlag zwei.**
lesson-double-tip = Such das freie Feld neben zwei weißen Steinen, hinter denen je einer von dir steht.
lesson-double-moral = Zwei mit einem Schritt. Sogar drei sind möglich.

lesson-between = Sicher dazwischen
lesson-between-task = Weiß droht, nach c2 zu ziehen und deinen markierten Stein zu schlagen. **Rette ihn.**
lesson-between-tip = Nur wer zieht, kann schlagen. Du darfst also zwischen zwei gegnerische Steine ziehen.
lesson-between-moral = Mittendrin und doch unversehrt: Eine Falle wirkt nur für die Seite, die sie zuschnappen lässt.

lesson-centre = Die sichere Mitte
lesson-centre-task = Dein markierter Stein wird gejagt. **Bring ihn dorthin, wo Weiß ihn nicht schlagen kann.**
lesson-centre-tip = Ein Stein auf dem mittleren Feld wird nie geschlagen.
lesson-centre-moral = Selbst e3–d3 kann ihm nichts mehr anhaben. Ein Stein in der Mitte wird nie geschlagen, hilft aber trotzdem beim Schlagen.

lesson-corners = Klug setzen
lesson-corners-task = Eine Partie beginnt auf leerem Brett, und pro Zug setzt du zwei Steine. **Setz beide so, dass sie nie geschlagen werden können.**
lesson-corners-tip = Eine Ecke hat keine gegenüberliegenden Nachbarfelder, und die Mitte ist sicher.
lesson-corners-moral = Ecken und Mitte sind für immer sicher. Danach kommt der Rand: Dort lässt sich ein Stein nur längs des Rands einschließen.

lesson-gap = Die letzte Lücke
lesson-gap-task = Nach deinen letzten zwei Steinen bleibt eine Lücke, und Schwarz zieht zuerst hinein. **Lass die Lücke dort, wo Schwarz damit nichts schlägt.**
lesson-gap-tip = Such weiße Steine mit einem schwarzen auf der einen Seite und einem freien Feld auf der anderen. Besetze diese Felder.
lesson-gap-moral = Der erste Schritt von Schwarz schlägt nichts. Beim Setzen wird nicht geschlagen, aber die Fallen werden schon gestellt.

lesson-opening = Platz machen ist Pflicht
lesson-opening-task = Weiß kann nicht ziehen, also musst du Platz machen; c4 würde nichts freigeben und darf nicht ziehen. **Mach Platz, ohne einen Stein zu verlieren.**
lesson-opening-tip = Weiß wird auf das Feld ziehen, das du verlässt. Schau, was dann eingeschlossen wäre.
lesson-opening-moral = Weiß kann wieder ziehen und schlägt nichts. Seega gewinnst du nicht durch Blockieren, also wähle gut, wo du Platz machst.

lesson-barrier = Die Barriere
lesson-barrier-task = Du hast einen Stein mehr. Hinter einer unüberwindbaren Mauer könntest du ewig warten, daher wird dann ausgezählt. **Schließ die Mauer und gewinne.**
lesson-barrier-tip = Eine Diagonale von Rand zu Rand lässt sich nicht einschließen. Dahinter braucht es einen weiteren Stein mit Platz zum Ziehen.
lesson-barrier-moral = Weiß kommt weder vorbei noch hindurch, und a1 kann hin und her ziehen. So enden die meisten guten Partien.

lesson-row = Drei in einer Reihe
lesson-row-task = Jede Seite setzt drei Steine, einen pro Zug. **Bring drei in eine Reihe.**
lesson-row-tip = Zwei deiner Steine stehen schon auf einer Linie.
lesson-row-moral = Jede Linie zählt: waagerecht, senkrecht oder eine lange Diagonale.

lesson-block = Blockieren
lesson-block-task = Weiß hat zwei auf einer Linie. **Verhindere den dritten.**
lesson-block-tip = Auch Diagonalen zählen.
lesson-block-moral = Blockiert. Hier wird nie geschlagen, also hält die Blockade, bis du den Stein wegziehst.

lesson-diagonal = Dann ziehen
lesson-diagonal-task = Sind alle gesetzt, rückt pro Zug ein Stein entlang einer Linie zum nächsten Punkt. **Gewinne mit einem Schritt.**
lesson-diagonal-tip = Der Stein in der Mitte kann auch diagonal ziehen.
lesson-diagonal-moral = Von der Mitte aus erreichst du jeden Punkt. Darum fängst du dort am besten an.
lesson-hunt = Die letzten Steine
lesson-hunt-task = Ein einzelner Stein weicht jeder Drohung aus, bis ihm der Platz fehlt. **Enge ihn ein**, sodass du ihn umdrehen kannst, wohin er auch geht.
lesson-hunt-tip = Weiß hat zwei Auswege, und einer führt in eine Ecke, wo nichts umgedreht wird. Versperre diesen.
lesson-hunt-moral = Weiß muss nach d1, und e2–e1 dreht den Stein um. Jage die letzten Steine nicht: Nimm ihnen den Platz und halte sie von den Ecken fern.
lesson-count = Auszählen
lesson-count-task = Wird lange nichts umgedreht, wird ausgezählt, und wer mehr Steine hat, gewinnt. Hier genügt dazu ein weiterer ruhiger Zug, und du liegst 4 zu 5 zurück. **Geh vorher in Führung.**
lesson-count-tip = Umdrehen bringt dir einen Stein, nimmt Weiß einen, und die Frist beginnt von vorn.
lesson-count-moral = 5 zu 4: Jetzt gewinnst du das Auszählen. Du musst nicht jeden Stein umdrehen: Liegst du weit vorn, biete mit **Auszählen** an, dort aufzuhören.
lesson-crowded = Barriere im Gedränge
lesson-crowded-task = Die meisten Barrieren entstehen früh, auf noch vollem Brett. Du führst 10 zu 8. **Mauere eine Ecke ab, mit Platz zum Ziehen darin, und gewinne.**
lesson-crowded-tip = Sieh dir die Ecke e1 an: d1 könnte ewig dorthin und zurück ziehen. Welche Lücke lässt Weiß noch hinein?
lesson-crowded-moral = d1 kann hinter c1, d2 und e2 warten, und Weiß kann nie einen deiner Steine schlagen. Also wird ausgezählt, obwohl die meisten noch auf dem Brett sind.
lesson-breach = Eine Barriere verhindern
lesson-breach-task = Weiß führt 10 zu 7 und braucht nur einen Schritt, um die Ecke a1 abzumauern und zu gewinnen. **Verhindere die Barriere.**
lesson-breach-tip = Der weißen Mauer fehlt ein Feld. Besetze es zuerst.
lesson-breach-moral = Die Partie geht weiter. Liegst du zurück, achte auf die Ecken: Dort schließt sich die gegnerische Mauer.
