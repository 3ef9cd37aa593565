command-analyse = Recorrer una partida terminada o un registro, probar jugadas y consultar a la máquina
command-review = Ver los momentos clave de una partida terminada
option-study-file = El registro de partida que quieres abrir, en un archivo de texto
option-study-number = Qué partida abrir, si el archivo contiene varias

study-button-first = Inicio
study-button-back = Anterior
study-button-next = Siguiente
study-button-last = Final
study-button-best = Mejor
study-button-follow = Seguir variante
study-button-play = Jugar desde aquí
study-button-game = Volver a la partida
study-button-analyse = Analizar

study-file-title = Registro adjunto
study-start = El inicio de la partida.
study-turn = Turno { $turn } de { $turns }:
study-trying = Probando desde el turno { $turn }: { $turns }.
study-to-move = { $side ->
    [white] Juegan las blancas.
   *[black] Juegan las negras.
}
study-try-for = { $side ->
    [white] Puedes probar jugadas de las blancas.
   *[black] Puedes probar jugadas de las negras.
}
study-played-next = La partida siguió con { $turn }. Puedes probar otra jugada.
study-played-on = Empieza una partida no puntuable de **{ $variant }**, desde una posición del tablero de análisis.
study-exported-so-far = Este registro termina en la posición de tu tablero de análisis.

study-best = Lo mejor es **{ $turn }**.
study-line = La máquina prevé después: { $turns }.
study-line-key = Un aro discontinuo marca el mejor turno, y los puntos, el que se espera después.
study-level = La posición está más o menos igualada.
study-slightly-ahead = { $side ->
    [white] Las blancas tienen una ligera ventaja.
   *[black] Las negras tienen una ligera ventaja.
}
study-ahead = { $side ->
    [white] Las blancas tienen ventaja.
   *[black] Las negras tienen ventaja.
}
study-far-ahead = { $side ->
    [white] Las blancas tienen mucha ventaja.
   *[black] Las negras tienen mucha ventaja.
}
study-forced-win = { $side ->
    [white] Victoria forzada de las blancas.
   *[black] Victoria forzada de las negras.
}
study-forced-draw = Con el mejor juego, son tablas.

study-over = En esta posición la partida ya terminó. Toca **Anterior** para ir a una en la que se pueda seguir.
study-line-too-long = Llegaste al límite de jugadas de prueba seguidas ({ $limit }). Para continuar, toca **Exportar** en esta posición y adjunta el archivo a `/analyse`.
study-gone = Ya no tengo ese análisis. Los registros adjuntos y las jugadas de prueba se borran tras { $days ->
    [one] { $days } día
   *[other] { $days } días
} sin uso, y guardo { $files ->
    [one] { $files } registro
   *[other] { $files } registros
} por persona. Ábrelo de nuevo con `/analyse`.

study-point = Turno { $turn }: { $name } jugó { $played }.
study-point-better = Era mejor **{ $better }**.
study-cost-loses = Eso pierde la partida al instante.
study-cost-draws = Eso termina la partida en tablas.
study-cost-misses-win = { $count ->
    [one] Eso deja escapar una victoria inmediata.
   *[other] Eso deja escapar una victoria forzada en { $count } turnos o menos.
}
study-cost-allows-win = { $count ->
    [one] Eso permite { $reply }, que gana la partida.
   *[other] Eso permite { $reply }, que fuerza la victoria en { $count } turnos o menos.
}
study-cost-allows-capture = { $game ->
    [mingmang] { $count ->
        [one] Eso permite { $reply }, que voltea { $count } ficha.
       *[other] Eso permite { $reply }, que voltea { $count } fichas.
    }
   *[seega] { $count ->
        [one] Eso permite { $reply }, que captura { $count } ficha.
       *[other] Eso permite { $reply }, que captura { $count } fichas.
    }
}
study-cost-misses-capture = { $game ->
    [mingmang] { $count ->
        [one] Eso deja escapar la ocasión de voltear { $count } ficha.
       *[other] Eso deja escapar la ocasión de voltear { $count } fichas.
    }
   *[seega] { $count ->
        [one] Eso deja escapar la ocasión de capturar { $count } ficha.
       *[other] Eso deja escapar la ocasión de capturar { $count } fichas.
    }
}
study-cost-allows-trap = { $count ->
    [one] Eso permite { $reply }, una trampa que cuesta al menos { $count } ficha, sea cual sea la respuesta.
   *[other] Eso permite { $reply }, una trampa que cuesta al menos { $count } fichas, sea cual sea la respuesta.
}
study-cost-position = Eso lleva a una posición que a la máquina le gusta menos.
study-no-points = El gráfico muestra quién llevaba ventaja. No encontré ningún momento clave.
study-review-key = El gráfico muestra quién llevaba ventaja.

study-file-kept = Guardo este registro hasta que lleve { $days ->
    [one] { $days } día
   *[other] { $days } días
} sin uso, y de los tuyos conservo { $files } como máximo. `/forget-me` también los borra.
study-game-and-file = Indica `game` o `file`, pero no ambos.
study-number-needs-file = `number` acompaña a `file` y elige una de sus partidas.
study-no-such-number = La última partida de ese archivo es la número { $last }. Omite `number` para elegir de una lista.
study-games-heading = Este archivo contiene varias partidas. Elige una para abrirla. Se muestran: de la { $first } a la { $last } de { $total }.
menu-study-game = Elige una partida
menu-study-page = Ir a otras partidas
study-round = Ronda { $round }
study-file-too-large = Ese archivo es demasiado grande: un registro ocupa como máximo 1 MiB, y un archivo con varios, 4 MiB y { $most } partidas. Divídelo y adjunta cada parte.
study-file-not-downloaded = No pude descargar ese archivo de Discord. Vuelve a adjuntarlo.
study-file-empty = Ese archivo está vacío. Con `/export` puedes ver cómo es un registro.
study-file-not-text = Ese archivo no es texto en `UTF-8`. Si es un registro de partida, ábrelo en un editor de texto, elige «Guardar como» con la codificación `UTF-8` y vuelve a adjuntarlo.
study-file-no-game = Ese archivo no es un registro de partida. Un registro es un texto que empieza con una etiqueta como `[Game "seega"]`; `/export` te da un ejemplo.
study-file-refused = No puedo abrir ese registro.
study-file-refused-at = No puedo abrir ese registro por un error en la línea { $line }.
study-game-refused = No puedo abrir ese archivo por un error en su partida { $number }.
study-game-refused-at = No puedo abrir ese archivo por un error en su partida { $number }, en la línea { $line }.
study-file-mend = Corrígelo y vuelve a adjuntarlo.
study-fault-no-game = Cada registro necesita una etiqueta como `[Game "seega"]`.
study-fault-malformed-tag = Una etiqueta se escribe así: `[Name "value"]`.
study-fault-repeated-tag = La etiqueta { $tag } aparece dos veces.
study-fault-tag-words = La etiqueta { $tag } debe ser { $words }.
study-fault-tag-number = La etiqueta { $tag } debe ser un número entre { $least } y { $most }.
study-fault-tag-fixed = En este juego la etiqueta { $tag } debe ser { $value } u omitirse.
study-fault-tag-turn = Sin la etiqueta `Position`, `Turn` debe ser `black`.
study-fault-tag-result = Ese valor de `Termination` necesita una etiqueta `Result` con { $results }.
study-fault-board = `Position` debe ser un cuadrado de `b`, `w` y `.`, con `/` entre sus filas.
study-fault-position = Ninguna partida puede empezar desde esa `Position`: necesita el tamaño del juego, suficientes fichas de cada color y una jugada para quien tiene el turno.
study-fault-misplaced = «{ $word }» está fuera de lugar: las jugadas van después de las etiquetas y antes del resultado.
study-fault-unclosed-comment = Hay un comentario que se abre y no se cierra.
study-fault-result = El resultado contradice las jugadas. Si estas no terminan la partida, hace falta una etiqueta como `[Termination "resigned"]`.
study-fault-ended = El resultado indicado o `Termination` contradice la partida, que termina así:
study-fault-garbled = «{ $word }» no es una jugada.
study-fault-no-target = A la ficha de { $square } le falta una casilla de destino.
study-fault-illegal = La jugada { $tried } es ilegal.
study-fault-other = Hay una parte que no se puede leer.

guard-live-position = Esta posición se parece demasiado a tu partida { $game }, que sigue en curso, así que no puedo aconsejar sobre ella ni jugarla. Vuelve a intentarlo cuando esa partida avance o termine.
guard-live-review = Una posición de esta partida se parece demasiado a tu partida { $game }, que sigue en curso, así que no puedo revisarla. Vuelve a pedírmelo cuando esa partida avance o termine.
guard-coach-silent = Aquí el entrenador guarda silencio, porque la posición se parece demasiado a tu partida { $game }, que sigue en curso.
study-marks-key = Los puntos marcan el turno jugado; un aro discontinuo, el que era mejor; y una flecha continua, la respuesta que castiga el error, si la hay.
study-graph-tap = El gráfico sube donde las negras llevaban ventaja. Tócalo para ir a ese turno.
study-button-point = Turno { $turn }
