alt-game = { $variant }.
alt-to-place = { $side ->
    [white] Weiß setzt.
   *[black] Schwarz setzt.
}
alt-to-move = { $side ->
    [white] Weiß am Zug.
   *[black] Schwarz am Zug.
}
alt-to-chain = { $side ->
    [white] Weiß schlägt weiter oder hört auf.
   *[black] Schwarz schlägt weiter oder hört auf.
}
alt-won = { $side ->
    [white] Weiß gewinnt.
   *[black] Schwarz gewinnt.
}
alt-drawn = Remis.
alt-last-turn = { $side ->
    [white] Letzter Zug, Weiß: { $moves }.
   *[black] Letzter Zug, Schwarz: { $moves }.
}
alt-barrier = { $side ->
    [white] Barriere von Weiß: { $squares }.
   *[black] Barriere von Schwarz: { $squares }.
}
alt-on-board = { $side ->
    [white] { $count ->
        [one] Weiß hat einen Stein auf dem Brett: { $squares }.
       *[other] Weiß hat { $count } Steine auf dem Brett: { $squares }.
    }
   *[black] { $count ->
        [one] Schwarz hat einen Stein auf dem Brett: { $squares }.
       *[other] Schwarz hat { $count } Steine auf dem Brett: { $squares }.
    }
}
alt-none-on-board = { $side ->
    [white] Weiß hat keinen Stein auf dem Brett.
   *[black] Schwarz hat keinen Stein auf dem Brett.
}
alt-in-hand = { $side ->
    [white] { $count ->
        [one] Weiß hat einen Stein im Vorrat.
       *[other] Weiß hat { $count } Steine im Vorrat.
    }
   *[black] { $count ->
        [one] Schwarz hat einen Stein im Vorrat.
       *[other] Schwarz hat { $count } Steine im Vorrat.
    }
}
alt-suggested = Vorschlag: { $moves }.
alt-played = Gespielt: { $moves }.
alt-expected = Nach dem vorgeschlagenen Zug erwartet: { $moves }.
alt-captured = Geschlagen: { $squares }.
alt-flipped = Umgedreht: { $squares }.
alt-deciding = Entschieden durch: { $squares }.
alt-threatened = Bedroht: { $squares }.
alt-selected = Ausgewählt: { $squares }.
alt-capturing-targets = { $game ->
    [mingmang] Dreht Steine um mit Zug nach: { $squares }.
   *[seega] Schlägt mit Zug nach: { $squares }.
}
alt-targets = Kann ziehen nach: { $squares }.
alt-span = { $from } bis { $to }
alt-move = von { $from } nach { $to }
alt-placement = ein Stein auf { $square }
alt-stop = Stopp
alt-and-more = { $items } und weitere

alt-empty-graph = Eine leere Grafik.
alt-rating-graph = { $games ->
    [one] Wertung über { $games } Partie: anfangs { $first }, zuletzt { $latest }, Tiefstwert { $lowest }, Höchstwert { $highest }.
   *[other] Wertung über { $games } Partien: anfangs { $first }, zuletzt { $latest }, Tiefstwert { $lowest }, Höchstwert { $highest }.
}
alt-advantage-graph = { $turns ->
    [one] Vorteil über { $turns } Zug. Am Ende:
   *[other] Vorteil über { $turns } Züge. Am Ende:
}
alt-marker = Markierung { $number }, Zug { $turn }:
alt-level = Beide stehen gleich gut.
alt-ahead = { $side ->
    [white] Weiß liegt { $percent } % vorn.
   *[black] Schwarz liegt { $percent } % vorn.
}
alt-record = Das Protokoll der Partie
alt-replay = { $count ->
    [one] Animation einer Partie { $variant } mit { $count } Einzelzug.
   *[other] Animation einer Partie { $variant } mit { $count } Einzelzügen.
}

key-pieces = `X` Schwarz · `O` Weiß
key-vacated = { $sign } Startfeld
key-captured = { $sign } geschlagen
key-moved = { $sign } gezogen
key-deciding = { $sign } entscheidend
key-placed = { $sign } gesetzt
key-flipped = { $sign } umgedreht
key-threatened = { $sign } bedroht
key-played = { $sign } gespielt
key-expected = { $sign } danach erwartet
key-suggested = { $sign } Vorschlag
key-target = { $sign } erreichbar
key-capturing-target = { $game ->
    [mingmang] { $sign } dreht um
   *[seega] { $sign } schlägt
}
key-selected = { $sign } ausgewählt
alt-reply = Die Antwort, die das bestraft: { $moves }.
key-reply = { $sign } Antwort
