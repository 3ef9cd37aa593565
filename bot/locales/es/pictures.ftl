alt-game = { $variant }.
alt-to-place = { $side ->
    [white] Colocan las blancas.
   *[black] Colocan las negras.
}
alt-to-move = { $side ->
    [white] Juegan las blancas.
   *[black] Juegan las negras.
}
alt-to-chain = { $side ->
    [white] Las blancas pueden volver a capturar o parar.
   *[black] Las negras pueden volver a capturar o parar.
}
alt-won = { $side ->
    [white] Ganan las blancas.
   *[black] Ganan las negras.
}
alt-drawn = Tablas.
alt-last-turn = { $side ->
    [white] Último turno, de las blancas: { $moves }.
   *[black] Último turno, de las negras: { $moves }.
}
alt-barrier = { $side ->
    [white] Barrera de las blancas: { $squares }.
   *[black] Barrera de las negras: { $squares }.
}
alt-on-board = { $side ->
    [white] Las blancas tienen { $count } en el tablero: { $squares }.
   *[black] Las negras tienen { $count } en el tablero: { $squares }.
}
alt-none-on-board = { $side ->
    [white] Las blancas no tienen fichas en el tablero.
   *[black] Las negras no tienen fichas en el tablero.
}
alt-in-hand = { $side ->
    [white] Las blancas tienen { $count } por colocar.
   *[black] Las negras tienen { $count } por colocar.
}
alt-suggested = Sugerencia: { $moves }.
alt-played = Se jugó: { $moves }.
alt-expected = Se espera tras el turno sugerido: { $moves }.
alt-captured = Captura en: { $squares }.
alt-flipped = Volteo en: { $squares }.
alt-deciding = Se decidió en: { $squares }.
alt-threatened = Bajo amenaza: { $squares }.
alt-selected = Selección: { $squares }.
alt-capturing-targets = { $game ->
    [mingmang] Voltea si va a: { $squares }.
   *[seega] Captura si va a: { $squares }.
}
alt-targets = Puede ir a: { $squares }.
alt-span = de { $from } hasta { $to }
alt-move = de { $from } a { $to }
alt-placement = una ficha en { $square }
alt-stop = parar
alt-and-more = { $items } y más

alt-empty-graph = Un gráfico vacío.
alt-rating-graph = { $games ->
    [one] Rating a lo largo de { $games } partida: inicial { $first }, último { $latest }, mínimo { $lowest }, máximo { $highest }.
   *[other] Rating a lo largo de { $games } partidas: inicial { $first }, último { $latest }, mínimo { $lowest }, máximo { $highest }.
}
alt-advantage-graph = { $turns ->
    [one] Ventaja a lo largo de { $turns } turno. Al final:
   *[other] Ventaja a lo largo de { $turns } turnos. Al final:
}
alt-marker = Marca { $number }, turno { $turn }:
alt-level = hay igualdad.
alt-ahead = { $side ->
    [white] las blancas llevan un { $percent }% de ventaja.
   *[black] las negras llevan un { $percent }% de ventaja.
}
alt-record = El registro de la partida
alt-replay = { $count ->
    [one] Animación de una partida de { $variant }, de { $count } jugada.
   *[other] Animación de una partida de { $variant }, de { $count } jugadas.
}

key-pieces = `X` negras · `O` blancas
key-vacated = { $sign } origen
key-captured = { $sign } capturada
key-moved = { $sign } movida
key-deciding = { $sign } decisiva
key-placed = { $sign } colocada
key-flipped = { $sign } volteada
key-threatened = { $sign } amenazada
key-played = { $sign } se jugó
key-expected = { $sign } se espera después
key-suggested = { $sign } sugerencia
key-target = { $sign } puede ir
key-capturing-target = { $game ->
    [mingmang] { $sign } voltea
   *[seega] { $sign } captura
}
key-selected = { $sign } seleccionada
alt-reply = La respuesta que lo castiga: { $moves }.
key-reply = { $sign } respuesta
