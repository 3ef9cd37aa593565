games-none = No tienes partidas en curso. Empieza una con `/play`.
games-heading = Tus partidas
games-your-turn = **Te toca**, vence { $when }
games-your-turn-stopped = **Te toca**, reloj detenido
games-their-turn = Turno rival, vence { $when }
games-computers-turn = Turno rival
games-against = { $variant } vs. { $opponent }
games-stranded = el canal de la partida { $game } está cerrado
games-moved = tu rival llevó allí la partida { $game }
games-challenged = **{ $name } te desafía** a una partida de { $variant }
games-challenging = Tu desafío de { $variant } a { $opponent }
games-challenging-anyone = Tu desafío abierto de { $variant }

history-heading = **Tus partidas terminadas**, página { $page }
history-won = **Victoria** vs. { $opponent }
history-drew = **Tablas** vs. { $opponent }
history-lost = **Derrota** vs. { $opponent }
history-aborted = **Anulada** vs. { $opponent }
history-tip = Usa el número de una partida en `/replay`, `/review` o `/export`.
export-as-text = Aquí no puedo adjuntar archivos, así que el registro va en texto.
replay-dropped = { $count ->
    [one] Quité { $count } fotograma para aligerar el archivo. En `/export` están todas las jugadas.
   *[other] Quité { $count } fotogramas para aligerar el archivo. En `/export` están todas las jugadas.
}

settings-yours = Tus ajustes
setting-language = `language`: **{ $language }**, para lo que solo ves tú y las partidas que empiezas
setting-theme = `theme`: **{ $theme }**, para las partidas que empiezas y tus vistas privadas
setting-confirm-unset = `confirm`: **sin definir**, hay vista previa en el selector de jugadas, pero no en la cuadrícula de botones
setting-confirm = { $on ->
    [yes] `confirm`: **activado**, vista previa antes de cada jugada
   *[no] `confirm`: **desactivado**, sin vista previa salvo si la jugada pierde al instante
}
setting-pings = { $on ->
    [yes] `pings`: **activado**, te menciono cuando es tu turno
   *[no] `pings`: **desactivado**, no te menciono en tus turnos, pero sí en recordatorios y resultados
}
setting-reminders = { $on ->
    [yes] `reminders`: **activado**, te menciono una vez antes de que se acabe tu tiempo
   *[no] `reminders`: **desactivado**, no te menciono antes de que se acabe tu tiempo
}
setting-text-board = { $on ->
    [yes] `text-board`: **activado**, texto en vez de imágenes en tus vistas privadas
   *[no] `text-board`: **desactivado**, imágenes en tus vistas privadas
}
settings-server = Ajustes del servidor
setting-server-language = `language`: **{ $language }**, para los mensajes públicos y para quienes no hayan elegido el suyo
setting-threads = { $on ->
    [yes] `threads`: **activado**, un hilo para cada partida nueva
   *[no] `threads`: **desactivado**, las partidas se quedan en su canal
}
setting-old-boards = { $keep ->
    [yes] `old-boards`: **conservar**
   *[no] `old-boards`: **eliminar**
}
setting-any-channel = Las partidas empiezan en **cualquier canal**; limítalos con `add-channel`
setting-channels = Las partidas empiezan en { $channels }
export-mine = {"**"}Tus partidas y todo lo que guardo sobre ti.**
export-server = {"**"}Las partidas y los ratings de este servidor.**
export-part = Parte { $part }. Partidas que contiene: { $games }.
export-complete = No hay más.
export-nothing = No hay nada que exportar: no guardo partidas ni datos de ese tipo.
alt-export-games = Los registros de varias partidas
alt-export-data = Los datos guardados
history-open = Abrir una partida
switch-previews = Vista previa
switch-pings = Menciones
switch-reminders = Recordatorios
switch-text-board = Tablero de texto
