alt-game = { $variant }.
alt-to-place = { $side ->
    [white] À Blanc de poser.
   *[black] À Noir de poser.
}
alt-to-move = { $side ->
    [white] À Blanc de jouer.
   *[black] À Noir de jouer.
}
alt-to-chain = { $side ->
    [white] À Blanc de capturer encore ou de s’arrêter.
   *[black] À Noir de capturer encore ou de s’arrêter.
}
alt-won = { $side ->
    [white] Blanc gagne.
   *[black] Noir gagne.
}
alt-drawn = Partie nulle.
alt-last-turn = { $side ->
    [white] Dernier tour, Blanc : { $moves }.
   *[black] Dernier tour, Noir : { $moves }.
}
alt-barrier = { $side ->
    [white] Barrière de Blanc : { $squares }.
   *[black] Barrière de Noir : { $squares }.
}
alt-on-board = { $side ->
    [white] { $count ->
        [one] Blanc a { $count } pion sur le plateau : { $squares }.
       *[other] Blanc a { $count } pions sur le plateau : { $squares }.
    }
   *[black] { $count ->
        [one] Noir a { $count } pion sur le plateau : { $squares }.
       *[other] Noir a { $count } pions sur le plateau : { $squares }.
    }
}
alt-none-on-board = { $side ->
    [white] Blanc n’a aucun pion sur le plateau.
   *[black] Noir n’a aucun pion sur le plateau.
}
alt-in-hand = { $side ->
    [white] { $count ->
        [one] Blanc a { $count } pion en main.
       *[other] Blanc a { $count } pions en main.
    }
   *[black] { $count ->
        [one] Noir a { $count } pion en main.
       *[other] Noir a { $count } pions en main.
    }
}
alt-suggested = Suggestion : { $moves }.
alt-played = Tour joué : { $moves }.
alt-expected = Attendu après le tour suggéré : { $moves }.
alt-captured = Pions capturés : { $squares }.
alt-flipped = Pions retournés : { $squares }.
alt-deciding = Cases décisives : { $squares }.
alt-threatened = Pions menacés : { $squares }.
alt-selected = Sélection : { $squares }.
alt-capturing-targets = { $game ->
    [mingmang] Retourne des pions en allant en : { $squares }.
   *[seega] Capture en allant en : { $squares }.
}
alt-targets = Peut aller en : { $squares }.
alt-span = de { $from } à { $to }
alt-move = de { $from } vers { $to }
alt-placement = un pion en { $square }
alt-stop = arrêt
alt-and-more = { $items } et d’autres

alt-empty-graph = Un graphique vide.
alt-rating-graph = { $games ->
    [one] Cote sur { $games } partie : première { $first }, dernière { $latest }, plus basse { $lowest }, plus haute { $highest }.
   *[other] Cote sur { $games } parties : première { $first }, dernière { $latest }, plus basse { $lowest }, plus haute { $highest }.
}
alt-advantage-graph = { $turns ->
    [one] Avantage sur { $turns } tour. À la fin :
   *[other] Avantage sur { $turns } tours. À la fin :
}
alt-marker = Repère { $number }, tour { $turn } :
alt-level = Les deux camps sont à égalité.
alt-ahead = { $side ->
    [white] Blanc a un avantage de { $percent } %.
   *[black] Noir a un avantage de { $percent } %.
}
alt-record = La transcription de la partie
alt-replay = { $count ->
    [one] Animation d’une partie de { $variant }, en { $count } coup.
   *[other] Animation d’une partie de { $variant }, en { $count } coups.
}

key-pieces = `X` Noir · `O` Blanc
key-vacated = { $sign } départ
key-captured = { $sign } capturé
key-moved = { $sign } déplacé
key-deciding = { $sign } décisif
key-placed = { $sign } posé
key-flipped = { $sign } retourné
key-threatened = { $sign } menacé
key-played = { $sign } joué
key-expected = { $sign } suite attendue
key-suggested = { $sign } suggéré
key-target = { $sign } accessible
key-capturing-target = { $game ->
    [mingmang] { $sign } retournement possible
   *[seega] { $sign } capture possible
}
key-selected = { $sign } sélectionné
alt-reply = La réponse qui le punit : { $moves }.
key-reply = { $sign } réponse
