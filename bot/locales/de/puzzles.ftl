command-puzzle = Ein Rätsel passend zu deiner Rätselwertung lösen oder das von heute
option-puzzle-game = Welches Spiel; ohne Angabe eins von beiden
option-daily = Stattdessen das Tagesrätsel: Es ist für alle gleich und zählt für deine Serie
option-puzzle-channel = Das Tagesrätsel in diesem Kanal posten, einmal täglich und ohne Ping
option-puzzle-channel-off = Das Tagesrätsel nicht mehr posten
button-solve = Lösen
button-solution = Lösung
button-skip-puzzle = Überspringen
button-daily = Tagesrätsel

setting-puzzle-channel = `puzzle-channel`: Das Tagesrätsel erscheint in { $channel }, wenn ich den Kanal sehen und dort Nachrichten senden darf; `puzzle-channel-off` beendet das
puzzle-channel-closed = Ich kann in { $channel } nichts senden. Gib mir dort die Berechtigungen **Kanal ansehen** und **Nachrichten senden**, oder wähle einen anderen Kanal.
setting-no-puzzle-channel = `puzzle-channel`: **aus**, das Tagesrätsel wird nicht gepostet

puzzle-title = Rätsel
puzzle-daily-title = Tagesrätsel, { $date }
puzzle-daily-other-game = Das Tagesrätsel ist für alle gleich und gehört heute zum anderen Spiel. Lass `daily` weg, um ein Rätsel zum gewählten Spiel zu bekommen.
puzzle-post-private = **Lösen** öffnet es nur für dich.
puzzle-gone = Dieses Rätsel ist nicht mehr in meiner Sammlung. `/puzzle` gibt dir ein anderes.

puzzle-side = { $side ->
    [white] Weiß am Zug.
   *[black] Schwarz am Zug.
}
puzzle-goal-win = **Gewinne die Partie.**
puzzle-goal-gain = { $game ->
    [mingmang] { $count ->
        [one] **Dreh mindestens { $count } Stein mehr um, als du verlierst.**
       *[other] **Dreh mindestens { $count } Steine mehr um, als du verlierst.**
    }
   *[seega] { $count ->
        [one] **Schlag mindestens { $count } Stein mehr, als du verlierst.**
       *[other] **Schlag mindestens { $count } Steine mehr, als du verlierst.**
    }
}
puzzle-turns = { $turns ->
    [one] Du hast **{ $turns } Zug**.
   *[other] Du hast **{ $turns } Züge**.
}
puzzle-reckoning = Gezählt wird nach der Antwort auf deinen letzten Zug.
puzzle-win-solves = Auch ein Partiesieg innerhalb deiner Züge löst das Rätsel.
puzzle-four-left = Wer nur noch vier Steine hat, verliert.
puzzle-chains = Ein Stein, der schlägt, darf im selben Zug weiterschlagen.

puzzle-turn = Zug { $turn } von { $turns }.
puzzle-right = Richtig. Weiter so.
puzzle-wrong = Das ist es nicht. So ginge es weiter:
puzzle-slower = Das dürfte die Partie auch gewinnen, ist für dieses Rätsel aber zu langsam. Es zählt nicht als Fehler: Such den schnelleren Weg.
puzzle-out-of-turns = { $to_win ->
    [yes] Deine Züge sind aufgebraucht, und die Partie ist nicht gewonnen.
   *[no] Deine Züge sind aufgebraucht, und du hast nicht genug Steine gutgemacht.
}
puzzle-out-of-reach = { $count ->
    [one] Von dort kannst du das Ziel im letzten Zug nicht erzwingen.
   *[other] Von dort kannst du das Ziel in den restlichen { $count } Zügen nicht erzwingen.
}
puzzle-hint = Zieh den Stein, der auf { $piece } steht.
puzzle-solved = Gelöst!
puzzle-solution = Die Lösung, gegen die zäheste Verteidigung:
puzzle-ideas = Die Idee: { $ideas }.

puzzle-at-stake = Deine Rätselwertung: { $rating } · dieses Rätsel: { $level }. Ein falscher Zug, ein Tipp oder die Lösung zählt als Fehlversuch.
puzzle-rated = Deine Rätselwertung: { $change }
puzzle-unrated = Deine Rätselwertung: { $rating } · dieses Rätsel hat schon gezählt und wird nicht erneut gewertet.
puzzle-streak = { $count ->
    [one] Serie: { $count } Tag.
   *[other] Serie: { $count } Tage.
}
puzzle-day-open = Schaffst du es ohne **Lösung**, egal in wie vielen Versuchen, zählt es für deine Serie.
puzzle-day-shown = Du hast die Lösung gesehen, daher zählt dieser Tag nicht für deine Serie.
puzzle-day-done = Für heute gelöst. Das nächste kommt { $when }.
puzzle-past-day-done = Das Rätsel dieses Tages ist gelöst.

idea-barrier = der Bau einer Barriere
idea-row = das Bilden einer Reihe
idea-sacrifice = ein Opfer
idea-forced-opening = erzwungenes Platzmachen
idea-blockade = eine Blockade
idea-zugzwang = Zugzwang
idea-fork = eine Gabel
idea-trap = ein Stein ohne Ausweg
idea-chain = eine Schlagfolge
idea-double-capture = { $game ->
    [mingmang] Umdrehen in zwei Richtungen
   *[seega] ein Doppelschlag
}
idea-long-flip = das Umdrehen einer langen Reihe
idea-exchange = ein Abtausch
idea-centre = die sichere Mitte
idea-best-capture = { $game ->
    [mingmang] die richtigen Steine umdrehen
   *[seega] den richtigen Stein schlagen
}
idea-declined-capture = { $game ->
    [mingmang] der Verzicht aufs Umdrehen
   *[seega] der Verzicht aufs Schlagen
}
idea-quiet-move = ein stiller Zug
puzzle-solvers = Auf diesem Server gelöst von: { $count }
