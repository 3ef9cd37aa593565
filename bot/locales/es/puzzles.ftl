command-puzzle = Resolver un acertijo acorde con tu rating de acertijos, o el del día
option-puzzle-game = Qué juego; si no lo indicas, cualquiera de los dos
option-daily = Abrir el acertijo del día, que es el mismo para todo el mundo y cuenta para tu racha
option-puzzle-channel = Publicar el acertijo del día en este canal, una vez al día y sin menciones
option-puzzle-channel-off = Dejar de publicar el acertijo del día
button-solve = Resolver
button-solution = Solución
button-skip-puzzle = Saltar
button-daily = Acertijo del día

setting-puzzle-channel = `puzzle-channel`: el acertijo del día va a { $channel }, si puedo ver ese canal y enviar mensajes en él; se desactiva con `puzzle-channel-off`
puzzle-channel-closed = No puedo publicar en { $channel }. Dame allí los permisos **Ver canal** y **Enviar mensajes**, o elige otro canal.
setting-no-puzzle-channel = `puzzle-channel`: **desactivado**, no se publica el acertijo del día

puzzle-title = Acertijo
puzzle-daily-title = Acertijo del día, { $date }
puzzle-daily-other-game = El acertijo de hoy es el mismo para todo el mundo, y es del otro juego. Quita `daily` para tener uno del juego que elegiste.
puzzle-post-private = **Resolver** lo abre solo para ti.
puzzle-gone = Ese acertijo ya no está en mi colección. Pide otro con `/puzzle`.

puzzle-side = { $side ->
    [white] Juegan las blancas.
   *[black] Juegan las negras.
}
puzzle-goal-win = **Gana la partida.**
puzzle-goal-gain = { $game ->
    [mingmang] { $count ->
        [one] **Voltea al menos { $count } ficha más de las que pierdas.**
       *[other] **Voltea al menos { $count } fichas más de las que pierdas.**
    }
   *[seega] { $count ->
        [one] **Captura al menos { $count } ficha más de las que pierdas.**
       *[other] **Captura al menos { $count } fichas más de las que pierdas.**
    }
}
puzzle-turns = { $turns ->
    [one] Tienes **{ $turns } turno**.
   *[other] Tienes **{ $turns } turnos**.
}
puzzle-reckoning = Las fichas se cuentan tras la respuesta a tu último turno.
puzzle-win-solves = Ganar la partida dentro de tus turnos también lo resuelve.
puzzle-four-left = Pierde quien se queda con cuatro fichas.
puzzle-chains = Una ficha que captura puede volver a capturar en el mismo turno.

puzzle-turn = Turno { $turn } de { $turns }.
puzzle-right = Correcto. Sigue así.
puzzle-wrong = No es eso. Mira lo que pasaría:
puzzle-slower = Eso también debería ganar la partida, pero es demasiado lento para este acertijo. No cuenta como fallo: busca el camino más rápido.
puzzle-out-of-turns = { $to_win ->
    [yes] Se acabaron tus turnos y no ganaste la partida.
   *[no] Se acabaron tus turnos y no sacaste suficiente ventaja.
}
puzzle-out-of-reach = { $count ->
    [one] Desde ahí no puedes asegurar el objetivo en el turno que queda.
   *[other] Desde ahí no puedes asegurar el objetivo en los { $count } turnos que quedan.
}
puzzle-hint = Mueve la ficha de { $piece }.
puzzle-solved = ¡Resuelto!
puzzle-solution = La solución, contra la defensa más tenaz:
puzzle-ideas = La idea: { $ideas }.

puzzle-at-stake = Tu rating de acertijos: { $rating } · este acertijo: { $level }. Un turno equivocado, una pista o ver la solución cuentan como fallo.
puzzle-rated = Tu rating de acertijos: { $change }
puzzle-unrated = Tu rating de acertijos: { $rating } · este acertijo ya contó y no vuelve a puntuar.
puzzle-streak = { $count ->
    [one] Racha: { $count } día.
   *[other] Racha: { $count } días.
}
puzzle-day-open = Resuélvelo sin tocar **Solución**, en los intentos que quieras, y contará para tu racha.
puzzle-day-shown = Ya viste la solución, así que este día no cuenta para tu racha.
puzzle-day-done = El de hoy está resuelto. El próximo llega { $when }.
puzzle-past-day-done = El de ese día está resuelto.

idea-barrier = levantar una barrera
idea-row = hacer cinco en raya
idea-sacrifice = un sacrificio
idea-forced-opening = el deber de abrir paso
idea-blockade = un bloqueo
idea-zugzwang = no dejar respuesta buena
idea-fork = una amenaza doble
idea-trap = una ficha sin escapatoria
idea-chain = una cadena de capturas
idea-double-capture = { $game ->
    [mingmang] un volteo doble
   *[seega] una captura doble
}
idea-long-flip = voltear una línea larga
idea-exchange = un intercambio
idea-centre = el centro seguro
idea-best-capture = { $game ->
    [mingmang] elegir el volteo correcto
   *[seega] elegir la captura correcta
}
idea-declined-capture = { $game ->
    [mingmang] renunciar a voltear
   *[seega] renunciar a una captura
}
idea-quiet-move = una jugada tranquila
puzzle-solvers = Personas que lo resolvieron en este servidor: { $count }
