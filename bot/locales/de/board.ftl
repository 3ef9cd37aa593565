game-begins = **{ $variant }** beginnt.
rules-explain = `/rules` erklärt die Regeln.
aim-three = Wer drei in einer Reihe hat, gewinnt.
aim-flip = Schließ eine Reihe gegnerischer Steine zwischen zwei eigenen ein, um sie umzudrehen. Du gewinnst, wenn du alle umdrehst oder der Gegenseite keinen Zug lässt.
aim-row = Wer fünf in einer Reihe hat, gewinnt. Wird ein Stein zwischen zwei gegnerischen eingeschlossen, ist er geschlagen.
aim-no-row = Wer fünf in einer Reihe hat, verliert. Wird ein Stein zwischen zwei gegnerischen eingeschlossen, ist er geschlagen.
aim-capture = Schließ einen gegnerischen Stein zwischen zwei eigenen ein, um ihn zu schlagen. Wer alle schlägt oder in Führung eine Barriere baut, gewinnt.

turn-placed = { $count ->
    [one] { $name } hat einen Stein auf { $squares } gesetzt.
   *[other] { $name } hat Steine auf { $squares } gesetzt.
}
turn-moved = { $game ->
    [mingmang] { $name } hat { $path } geschoben.
   *[seega] { $name } hat { $path } gezogen.
}
turn-took = { $game ->
    [mingmang] { $count ->
        [one] { $name } hat { $path } geschoben und { $count } Stein umgedreht.
       *[other] { $name } hat { $path } geschoben und { $count } Steine umgedreht.
    }
   *[seega] { $count ->
        [one] { $name } hat { $path } gezogen und { $count } Stein geschlagen.
       *[other] { $name } hat { $path } gezogen und { $count } Steine geschlagen.
    }
}
taken-back = Der Zug wurde zurückgenommen.
swapped = Die Seiten sind getauscht: { $black } hat jetzt Schwarz samt den beiden Steinen, { $white } hat Weiß.
continued-here = Diese Partie geht hier weiter, da ihr Kanal nicht mehr nutzbar ist.

ruling-skipped-must-open = { $other } kann nicht ziehen und setzt aus. { $name } muss Platz machen, mit einem Stein, der an einen gegnerischen grenzt.
ruling-skipped = { $other } kann nicht ziehen und setzt aus.
ruling-must-open = { $other } kann nicht ziehen. { $name } muss daher Platz machen, mit einem Stein, der an einen gegnerischen grenzt.
ruling-all-placed = Alle Steine sind gesetzt. Ab jetzt macht pro Zug ein Stein einen Schritt.
ruling-centre = Der Stein auf { $square } ist sicher: In der Mitte kann kein Stein geschlagen werden.
ruling-limit = { $game ->
    [mingmang] { $count ->
        [one] Noch { $count } Einzelzug ohne Umdrehen, dann wird ausgezählt: Wer mehr Steine hat, gewinnt.
       *[other] Noch { $count } Einzelzüge ohne Umdrehen, dann wird ausgezählt: Wer mehr Steine hat, gewinnt.
    }
   *[seega] { $count ->
        [one] Noch { $count } Einzelzug ohne Schlagen, dann wird ausgezählt: Wer mehr Steine hat, gewinnt.
       *[other] Noch { $count } Einzelzüge ohne Schlagen, dann wird ausgezählt: Wer mehr Steine hat, gewinnt.
    }
}
ruling-repetition = Mit { $moves } entstünde zum dritten Mal dieselbe Stellung. Dann endet die Partie, und wer mehr Steine hat, gewinnt.
ruling-limit-draws = { $count ->
    [one] Noch { $count } Einzelzug ohne Dreierreihe, dann endet die Partie remis.
   *[other] Noch { $count } Einzelzüge ohne Dreierreihe, dann endet die Partie remis.
}
ruling-repetition-draws = Mit { $moves } entstünde zum dritten Mal dieselbe Stellung. Dann endet die Partie remis.
ruling-first-turn = { $aborts ->
    [yes] Die Uhren laufen, sobald beide einen Zug gemacht haben. Ohne ersten Zug in zwei Minuten wird die Partie annulliert.
   *[no] Die Uhren laufen, sobald beide einen Zug gemacht haben. Wer in zwei Minuten keinen ersten Zug macht, verliert kampflos.
}
ruling-may-swap = { $name } darf auf **Tauschen** tippen, statt zu setzen, und Schwarz mit diesen beiden Steinen übernehmen.
ruling-draw-offered = { $name } hat Remis angeboten. `/draw` nimmt an, ein Zug lehnt ab.

to-move = { $name } ist am Zug.
thinking = { $name } denkt nach …
prompt-grid-chain = { $name }, du kannst weiterschlagen: Tippe auf das nächste Feld oder zum Aufhören auf { $piece }.
prompt-grid-second-square = { $name }, tippe auf ein zweites Feld oder zum Abwählen noch mal auf { $square }.
prompt-grid-place-one = { $name }, tippe auf ein Feld, um einen Stein zu setzen.
prompt-grid-place-two = { $name }, tippe auf zwei Felder, um zwei Steine zu setzen.
prompt-grid-destination = { $name }, tippe auf ein markiertes Feld für { $piece } oder auf einen anderen Stein.
prompt-grid-move = { $name }, tippe auf einen Stein und dann auf sein Ziel.
prompt-chain = { $name }, { $piece } kann weiterschlagen: Tippe auf das nächste Feld oder auf **Stopp**.
prompt-place-one = { $name }, wähle unten ein Feld für einen weiteren Stein.
prompt-place-two = { $name }, wähle unten ein Feld für den ersten von zwei Steinen.
prompt-move = { $name }, du bist am Zug: Wähle unten einen Stein oder gib `/move` ein.
clock-left = { $name } hat { $time }
due = Die Zeit läuft { $when } ab.

result-no-row = { $winner } gewinnt: { $loser } hat fünf in einer Reihe und verliert damit.
result-three = { $winner } gewinnt mit drei in einer Reihe.
result-five = { $winner } gewinnt mit fünf in einer Reihe.
result-all-captured = { $winner } gewinnt: { $loser } hat keine Steine mehr.
result-four-left = { $winner } gewinnt: { $loser } hat nur noch vier Steine oder weniger.
result-blocked = { $winner } gewinnt: { $loser } kann nicht mehr ziehen.
result-agreed-draw = Remis vereinbart.
result-resigned = { $winner } gewinnt: { $loser } hat aufgegeben.
result-timeout = { $winner } gewinnt: { $loser } hat die Zeit überschritten.
result-aborted = Die Partie wurde annulliert.
result-more-pieces = { $count ->
    [one] { $winner } gewinnt mit { $count } Stein zu { $fewer }.
   *[other] { $winner } gewinnt mit { $count } zu { $fewer } Steinen.
}
result-equal-pieces = { $count ->
    [one] Remis mit je { $count } Stein.
   *[other] Remis mit je { $count } Steinen.
}
counted-barrier = { $holder } liegt vorn und hat eine Barriere: Die Gegenseite kann keinen dieser Steine einschließen, und dahinter ist Platz, um ewig zu warten. Keiner ist mehr zu schlagen, daher wird ausgezählt.
counted-two-barriers = Beide Seiten haben eine Barriere: Kein Stein lässt sich einschließen, und beide haben Platz, um ewig zu warten. Nichts ist mehr zu schlagen, daher wird ausgezählt.
counted-no-captures = { $game ->
    [mingmang] { $count ->
        [one] { $count } Einzelzug ist ohne Umdrehen vergangen.
       *[other] { $count } Einzelzüge sind ohne Umdrehen vergangen.
    }
    [seega3] { $count ->
        [one] { $count } Einzelzug ist ohne Dreierreihe vergangen.
       *[other] { $count } Einzelzüge sind ohne Dreierreihe vergangen.
    }
   *[seega] { $count ->
        [one] { $count } Einzelzug ist ohne Schlagen vergangen.
       *[other] { $count } Einzelzüge sind ohne Schlagen vergangen.
    }
}
counted-repetition = Dieselbe Stellung kam dreimal vor.
counted-too-long = Die Partie hat 10.000 Einzelzüge erreicht.
counted-by-agreement = Beide haben dem Auszählen zugestimmt.
aborted-by = **{ $name } hat die Partie annulliert.** Sie wird nicht gewertet.
aborted-no-first-turn = **Die Partie ist annulliert, da { $name } in zwei Minuten keinen ersten Zug gemacht hat.** Sie wird nicht gewertet.
game-over-for = { $players }, die Partie ist zu Ende.
result-untold = Eine deiner Partien ist zu Ende, und ich konnte das Ergebnis nicht in ihrem Kanal posten.

rating-changes = Wertungen: { $black } · { $white }
unrated-never-moved = Nicht gewertet, da eine Seite nie gezogen hat.
unrated-stranded = Nicht gewertet, da der Kanal der Partie nicht mehr nutzbar war.

footer-pieces = { $name }: { $count }
footer-placing = { $name }: { $count } gesetzt, { $left } übrig
footer-game = Partie { $game }
board-is-text = Mir fehlt hier die Berechtigung **Dateien anhängen**, daher erscheint das Brett als Text.
board-private-copy = Diese Kopie siehst nur du, da du schon mehrere angefordert hast. Ihre Buttons funktionieren.
stored-but-not-shown = Gespeichert. Gleich ist es auch im Kanal zu sehen.
done-see-channel = Erledigt. Du findest es im Kanal.

picker-square = Wähle ein Feld zum Setzen.
picker-second-square = Ein Stein kommt auf { $square }. Wähle das zweite Feld.
picker-chain = Schlag mit { $piece } weiter oder hör auf.
picker-piece = Wähle einen Stein zum Ziehen.
picker-destination = { $game ->
    [mingmang] Wohin schiebst du { $piece }?
   *[seega] Wohin ziehst du { $piece }?
}
menu-pieces = Stein wählen
menu-squares = Feld wählen
menu-pieces-in = { $several ->
    [no] Steine in Spalte { $columns }
   *[yes] Steine in den Spalten { $columns }
}
menu-squares-in = { $several ->
    [no] Felder in Spalte { $columns }
   *[yes] Felder in den Spalten { $columns }
}
menu-along-rank = Nach links oder rechts
menu-along-file = Nach oben oder unten
takes = { $game ->
    [mingmang] dreht { $count } um
   *[seega] schlägt { $count }
}
preview-stop = **Vorschau:** Du hörst hier auf, und dein Zug endet.
preview-place = { $count ->
    [one] **Vorschau:** Du setzt einen Stein auf { $squares }.
   *[other] **Vorschau:** Du setzt Steine auf { $squares }.
}
preview-move = { $game ->
    [mingmang] **Vorschau:** Du schiebst { $path }.
   *[seega] **Vorschau:** Du ziehst { $path }.
}
preview-take = { $game ->
    [mingmang] { $count ->
        [one] **Vorschau:** Du schiebst { $path } und drehst { $count } Stein um.
       *[other] **Vorschau:** Du schiebst { $path } und drehst { $count } Steine um.
    }
   *[seega] { $count ->
        [one] **Vorschau:** Du ziehst { $path } und schlägst { $count } Stein.
       *[other] **Vorschau:** Du ziehst { $path } und schlägst { $count } Steine.
    }
}
preview-loses = Damit verlierst du die Partie sofort.
preview-not-played = Gespielt wird erst, wenn du bestätigst.

move-garbled = Ich kann „{ $word }“ nicht als Zug lesen.
move-past-turn = Dein Zug endet schon vor „{ $word }“, daher wurde nichts gespielt. Sende immer nur einen Zug.
move-nothing-played = Es wurde nichts gespielt.
move-where = Wohin?
move-none = Das ist kein Zug.
move-hemmed-in = Dein Stein auf { $square } ist blockiert.
illegal-off-board = { $square } liegt außerhalb des Bretts, das von a1 bis { $corner } reicht.
illegal-taken = { $square } ist besetzt. Wähle ein freies Feld.
illegal-blocked = { $own ->
    [yes] { $tried } geht nicht: Dein Stein auf { $square } steht im Weg.
   *[no] { $tried } geht nicht: Der gegnerische Stein auf { $square } steht im Weg.
}
illegal-centre-closed = Nach den traditionellen Regeln bleibt die Mitte beim Setzen frei. Wähle ein anderes Feld.
illegal-no-piece = Auf { $square } steht kein Stein.
illegal-opponents-piece = Der Stein auf { $square } gehört der Gegenseite.
illegal-must-open = Die Gegenseite kann nicht ziehen, also musst du ihr Platz machen.
illegal-must-chain = Du kannst nur mit demselben Stein weiterschlagen oder mit `stop` aufhören.
illegal-still-placing = { $tried } geht nicht: Es werden noch Steine gesetzt.
illegal-nothing-to-place = { $tried } geht nicht: Es gibt keine Steine zu setzen.
illegal-stationary = { $tried } geht nicht: Der Stein muss sein Feld verlassen.
illegal-not-adjacent = { $tried } geht nicht: Ein Stein zieht ein Feld nach oben, unten, links oder rechts.
illegal-not-along-line = { $tried } geht nicht: Ein Stein zieht entlang einer Linie zum nächsten Punkt.
illegal-not-straight = { $tried } geht nicht: Ein Stein wird gerade nach oben, unten, links oder rechts geschoben.
illegal-nothing-to-stop = Es gibt keine Schlagfolge zu beenden.
illegal-game-over = Die Partie ist zu Ende.
move-can-reach = { $piece } kann nach { $squares } ziehen.
move-can-slide = { $piece } lässt sich bis { $squares } schieben.
move-movable = Du kannst mit { $squares } ziehen.
move-movable-and-more = { $count ->
    [one] Ziehen kannst du mit { $squares } oder { $count } weiteren Stein.
   *[other] Ziehen kannst du mit { $squares } oder { $count } weiteren Steinen.
}
move-example = Möglich wäre zum Beispiel { $turn }.
ruling-barrier-near = Eine Barriere ist nur einen Zug entfernt. Mauert sich eine Seite sicher ein, die nicht zurückliegt, kann die Partie enden, und wer mehr Steine hat, gewinnt.
ruling-may-count = { $name } liegt weit vorn, und länger wurde nichts erobert. **Auszählen** bietet an, jetzt aufzuhören: Wer mehr Steine hat, gewinnt.
button-dont-ask = Nicht mehr fragen
