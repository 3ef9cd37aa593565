alt-game = { $variant }.
alt-to-place = { $side ->
    [white] As brancas colocam.
   *[black] As pretas colocam.
}
alt-to-move = { $side ->
    [white] As brancas jogam.
   *[black] As pretas jogam.
}
alt-to-chain = { $side ->
    [white] As brancas capturam de novo ou param.
   *[black] As pretas capturam de novo ou param.
}
alt-won = { $side ->
    [white] As brancas vencem.
   *[black] As pretas vencem.
}
alt-drawn = Empate.
alt-last-turn = { $side ->
    [white] Último turno, das brancas: { $moves }.
   *[black] Último turno, das pretas: { $moves }.
}
alt-barrier = { $side ->
    [white] Barreira das brancas: { $squares }.
   *[black] Barreira das pretas: { $squares }.
}
alt-on-board = { $side ->
    [white] As brancas têm { $count } no tabuleiro: { $squares }.
   *[black] As pretas têm { $count } no tabuleiro: { $squares }.
}
alt-none-on-board = { $side ->
    [white] As brancas não têm peças no tabuleiro.
   *[black] As pretas não têm peças no tabuleiro.
}
alt-in-hand = { $side ->
    [white] As brancas têm { $count } na mão.
   *[black] As pretas têm { $count } na mão.
}
alt-suggested = Sugestão: { $moves }.
alt-played = Jogada feita: { $moves }.
alt-expected = Previsto após a jogada sugerida: { $moves }.
alt-captured = Capturadas: { $squares }.
alt-flipped = Viradas: { $squares }.
alt-deciding = Decidida por: { $squares }.
alt-threatened = Sob ameaça: { $squares }.
alt-selected = Seleção: { $squares }.
alt-capturing-targets = { $game ->
    [mingmang] Vira peças indo para: { $squares }.
   *[seega] Captura indo para: { $squares }.
}
alt-targets = Pode ir para: { $squares }.
alt-span = de { $from } até { $to }
alt-move = de { $from } para { $to }
alt-placement = uma peça em { $square }
alt-stop = parar
alt-and-more = { $items } e mais

alt-empty-graph = Um gráfico vazio.
alt-rating-graph = { $games ->
    [one] Rating ao longo de { $games } partida: inicial { $first }, mais recente { $latest }, mínimo { $lowest }, máximo { $highest }.
   *[other] Rating ao longo de { $games } partidas: inicial { $first }, mais recente { $latest }, mínimo { $lowest }, máximo { $highest }.
}
alt-advantage-graph = { $turns ->
    [one] Vantagem ao longo de { $turns } turno. No final:
   *[other] Vantagem ao longo de { $turns } turnos. No final:
}
alt-marker = Marcador { $number }, turno { $turn }:
alt-level = Há equilíbrio.
alt-ahead = { $side ->
    [white] As brancas têm { $percent }% de vantagem.
   *[black] As pretas têm { $percent }% de vantagem.
}
alt-record = O registro da partida
alt-replay = { $count ->
    [0] Animação de uma partida de { $variant }, sem lances.
    [one] Animação de uma partida de { $variant }, com { $count } lance.
   *[other] Animação de uma partida de { $variant }, com { $count } lances.
}

key-pieces = `X` pretas · `O` brancas
key-vacated = { $sign } origem
key-captured = { $sign } capturada
key-moved = { $sign } movida
key-deciding = { $sign } decisiva
key-placed = { $sign } colocada
key-flipped = { $sign } virada
key-threatened = { $sign } ameaçada
key-played = { $sign } jogada feita
key-expected = { $sign } previsto a seguir
key-suggested = { $sign } sugestão
key-target = { $sign } pode ir
key-capturing-target = { $game ->
    [mingmang] { $sign } vira peças
   *[seega] { $sign } captura
}
key-selected = { $sign } selecionada
alt-reply = A resposta que a castiga: { $moves }.
key-reply = { $sign } resposta
