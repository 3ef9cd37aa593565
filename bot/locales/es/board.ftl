game-begins = Empieza la partida de **{ $variant }**.
rules-explain = Más en `/rules`.
aim-three = Gana quien hace tres en raya.
aim-flip = Atrapa una línea de fichas rivales entre dos tuyas para voltearla. Ganas si las volteas todas o dejas a tu rival sin jugadas.
aim-row = Gana quien hace cinco en raya; una ficha atrapada entre dos rivales queda capturada.
aim-no-row = Pierde quien hace cinco en raya; una ficha atrapada entre dos rivales queda capturada.
aim-capture = Atrapa una ficha rival entre dos tuyas para capturarla. Ganas si las capturas todas, o si llevas ventaja y formas una barrera.

turn-placed = { $count ->
    [one] { $name } colocó una ficha en { $squares }.
   *[other] { $name } colocó fichas en { $squares }.
}
turn-moved = { $game ->
    [mingmang] { $name } deslizó { $path }.
   *[seega] { $name } movió { $path }.
}
turn-took = { $game ->
    [mingmang] { $name } deslizó { $path } y volteó { $count }.
   *[seega] { $name } movió { $path } y capturó { $count }.
}
taken-back = Se deshizo el turno.
swapped = Cambio de color: ahora { $black } lleva las negras, con sus dos fichas, y { $white }, las blancas.
continued-here = La partida sigue aquí, porque su canal ya no se puede usar.

ruling-skipped-must-open = { $other } no puede mover y pierde el turno. { $name } debe abrirle paso moviendo una ficha que esté junto a una del otro color.
ruling-skipped = { $other } no puede mover y pierde el turno.
ruling-must-open = { $other } no puede mover, así que { $name } debe abrirle paso moviendo una ficha que esté junto a una del otro color.
ruling-all-placed = Ya están todas las fichas. Desde ahora, en cada turno una ficha da un paso.
ruling-centre = La ficha de { $square } está a salvo: en el centro no puede ser capturada.
ruling-limit = { $game ->
    [mingmang] { $count ->
        [one] { $count } jugada más sin voltear nada y habrá recuento: gana quien tenga más fichas.
       *[other] { $count } jugadas más sin voltear nada y habrá recuento: gana quien tenga más fichas.
    }
   *[seega] { $count ->
        [one] { $count } jugada más sin capturas y habrá recuento: gana quien tenga más fichas.
       *[other] { $count } jugadas más sin capturas y habrá recuento: gana quien tenga más fichas.
    }
}
ruling-repetition = Con { $moves } se daría la misma posición por tercera vez. Esa repetición termina la partida, y gana quien tenga más fichas.
ruling-limit-draws = { $count ->
    [one] { $count } jugada más sin tres en raya y la partida será tablas.
   *[other] { $count } jugadas más sin tres en raya y la partida será tablas.
}
ruling-repetition-draws = Con { $moves } se daría la misma posición por tercera vez, y la partida sería tablas.
ruling-first-turn = { $aborts ->
    [yes] Los relojes arrancan cuando ambos hayan jugado un turno. Sin un primer turno en dos minutos, la partida se anula.
   *[no] Los relojes arrancan cuando ambos hayan jugado un turno. Quien no juegue su primer turno en dos minutos pierde por incomparecencia.
}
ruling-may-swap = En vez de colocar, { $name } puede tocar **Cambiar** y quedarse con las negras y estas dos fichas.
ruling-draw-offered = { $name } ofreció tablas. Se aceptan con `/draw` y se rechazan con una jugada.

to-move = Le toca a { $name }.
thinking = { $name } está pensando…
prompt-grid-chain = { $name }, puedes volver a capturar: toca la siguiente casilla, o { $piece } para parar.
prompt-grid-second-square = { $name }, toca una segunda casilla, o de nuevo { $square } para desmarcarla.
prompt-grid-place-one = { $name }, toca una casilla para colocar una ficha.
prompt-grid-place-two = { $name }, toca dos casillas para colocar dos fichas.
prompt-grid-destination = { $name }, toca una casilla resaltada para mover { $piece }, o elige otra ficha.
prompt-grid-move = { $name }, toca una ficha y luego su destino.
prompt-chain = { $name }, { $piece } puede volver a capturar: toca la siguiente casilla, o **Parar**.
prompt-place-one = { $name }, elige abajo la casilla para una ficha más.
prompt-place-two = { $name }, elige abajo la casilla para la primera de dos fichas.
prompt-move = { $name }, te toca: elige una ficha abajo o escribe `/move`.
clock-left = { $name } tiene { $time }
due = El plazo vence { $when }.

result-no-row = Gana { $winner }: { $loser } hizo cinco en raya, y con eso se pierde.
result-three = Gana { $winner } con tres en raya.
result-five = Gana { $winner } con cinco en raya.
result-all-captured = Gana { $winner }: { $loser } se quedó sin fichas.
result-four-left = Gana { $winner }: { $loser } se quedó con cuatro fichas o menos.
result-blocked = Gana { $winner }: { $loser } no puede mover.
result-agreed-draw = Tablas de mutuo acuerdo.
result-resigned = Gana { $winner }: { $loser } se rindió.
result-timeout = Gana { $winner }: { $loser } se quedó sin tiempo.
result-aborted = Se anuló la partida.
result-more-pieces = { $count ->
    [one] Gana { $winner }, con { $count } ficha contra { $fewer }.
   *[other] Gana { $winner }, con { $count } fichas contra { $fewer }.
}
result-equal-pieces = { $count ->
    [one] Tablas, con { $count } ficha por color.
   *[other] Tablas, con { $count } fichas por color.
}
counted-barrier = { $holder } lleva ventaja tras una barrera: ninguna de esas fichas puede quedar entre dos rivales, y detrás hay sitio para esperar para siempre. Ya no se pueden capturar, así que hay recuento.
counted-two-barriers = Cada color tiene una barrera: ninguna ficha puede quedar entre dos rivales, y ambos tienen sitio para esperar para siempre. Ya no se puede capturar nada, así que hay recuento.
counted-no-captures = { $game ->
    [mingmang] { $count ->
        [one] Pasó { $count } jugada sin voltear nada.
       *[other] Pasaron { $count } jugadas sin voltear nada.
    }
    [seega3] { $count ->
        [one] Pasó { $count } jugada sin tres en raya.
       *[other] Pasaron { $count } jugadas sin tres en raya.
    }
   *[seega] { $count ->
        [one] Pasó { $count } jugada sin capturas.
       *[other] Pasaron { $count } jugadas sin capturas.
    }
}
counted-repetition = La misma posición se dio tres veces.
counted-too-long = La partida llegó a las 10000 jugadas.
counted-by-agreement = Hubo recuento de mutuo acuerdo.
aborted-by = **{ $name } anuló la partida.** No cuenta para el rating.
aborted-no-first-turn = **La partida queda anulada, porque { $name } no jugó su primer turno en dos minutos.** No cuenta para el rating.
game-over-for = { $players }, la partida terminó.
result-untold = Una de tus partidas terminó y no pude publicar el resultado en su canal.

rating-changes = Ratings: { $black } · { $white }
unrated-never-moved = No cuenta para el rating, porque alguien no llegó a jugar.
unrated-stranded = No cuenta para el rating, porque su canal ya no se podía usar.

footer-pieces = { $name }: { $count }
footer-placing = { $name }: { $count } en juego, { $left } por colocar
footer-game = partida { $game }
board-is-text = Aquí no tengo el permiso **Adjuntar archivos**, así que el tablero va en texto.
board-private-copy = Solo tú ves esta copia, porque ya pediste varias. Sus botones funcionan.
stored-but-not-shown = Guardado. Aparecerá en el canal en un momento.
done-see-channel = Listo. Ya está en el canal.

picker-square = Elige en qué casilla colocar.
picker-second-square = Una ficha va en { $square }. Elige la segunda casilla.
picker-chain = Vuelve a capturar con { $piece } o detente ahí.
picker-piece = Elige qué ficha mover.
picker-destination = { $game ->
    [mingmang] ¿Hasta dónde deslizas { $piece }?
   *[seega] ¿Adónde mueves { $piece }?
}
menu-pieces = Elige una ficha
menu-squares = Elige una casilla
menu-pieces-in = { $several ->
    [no] Fichas de la columna { $columns }
   *[yes] Fichas de las columnas { $columns }
}
menu-squares-in = { $several ->
    [no] Casillas de la columna { $columns }
   *[yes] Casillas de las columnas { $columns }
}
menu-along-rank = Izquierda o derecha
menu-along-file = Arriba o abajo
takes = { $game ->
    [mingmang] voltea { $count }
   *[seega] captura { $count }
}
preview-stop = **Vista previa:** paras aquí y termina tu turno.
preview-place = { $count ->
    [one] **Vista previa:** colocas una ficha en { $squares }.
   *[other] **Vista previa:** colocas fichas en { $squares }.
}
preview-move = { $game ->
    [mingmang] **Vista previa:** deslizas { $path }.
   *[seega] **Vista previa:** mueves { $path }.
}
preview-take = { $game ->
    [mingmang] **Vista previa:** deslizas { $path } y volteas { $count }.
   *[seega] **Vista previa:** mueves { $path } y capturas { $count }.
}
preview-loses = Así pierdes la partida al instante.
preview-not-played = No se juega nada hasta que confirmes.

move-garbled = No entiendo «{ $word }» como jugada.
move-past-turn = Tu turno termina antes de «{ $word }», así que no se jugó nada. Envía los turnos de uno en uno.
move-nothing-played = No se jugó nada.
move-where = ¿Adónde?
move-none = Eso no es una jugada.
move-hemmed-in = Tu ficha de { $square } no tiene salida.
illegal-off-board = { $square } queda fuera del tablero, que va de a1 a { $corner }.
illegal-taken = La casilla { $square } está ocupada. Elige una vacía.
illegal-blocked = { $own ->
    [yes] { $tried } no es posible: lo impide tu ficha de { $square }.
   *[no] { $tried } no es posible: lo impide la ficha rival de { $square }.
}
illegal-centre-closed = Con las reglas tradicionales, el centro queda vacío al colocar. Elige otra casilla.
illegal-no-piece = No hay ninguna ficha en { $square }.
illegal-opponents-piece = La ficha de { $square } es de tu rival.
illegal-must-open = Tu rival no puede mover, así que debes abrirle paso.
illegal-must-chain = Solo puedes volver a capturar con la misma ficha, o parar con `stop`.
illegal-still-placing = { $tried } no es posible: aún se están colocando las fichas.
illegal-nothing-to-place = { $tried } no es posible: no hay fichas por colocar.
illegal-stationary = { $tried } no es posible: la ficha debe salir de su casilla.
illegal-not-adjacent = { $tried } no es posible: un paso es de una casilla, en horizontal o en vertical.
illegal-not-along-line = { $tried } no es posible: un paso va por una línea hasta el punto vecino.
illegal-not-straight = { $tried } no es posible: las fichas se deslizan en línea recta, en horizontal o en vertical.
illegal-nothing-to-stop = No hay ninguna cadena de capturas que parar.
illegal-game-over = La partida terminó.
move-can-reach = { $piece } puede ir a { $squares }.
move-can-slide = { $piece } puede deslizarse hasta { $squares }.
move-movable = Puedes mover { $squares }.
move-movable-and-more = { $count ->
    [one] Puedes mover { $squares } o { $count } ficha más.
   *[other] Puedes mover { $squares } o { $count } fichas más.
}
move-example = Por ejemplo, puedes jugar { $turn }.
ruling-barrier-near = Falta un turno para una barrera. Si quien no tiene menos fichas queda a salvo tras un muro, la partida puede terminar, y gana quien tenga más.
ruling-may-count = { $name } lleva mucha ventaja, y hace rato que nadie gana fichas. **Contar** propone parar ahora: gana quien tenga más.
button-dont-ask = No preguntar más
