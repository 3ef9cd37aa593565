game-name = { $game ->
    [mingmang] Ming Mang
    [seega3] Seega 3×3
   *[seega] Seega
}
side-name = { $side ->
    [white] Blancas
   *[black] Negras
}
side-as-player = { $side ->
    [white] Bando blanco
   *[black] Bando negro
}
computer = Máquina (nivel { $level })
deleted-player = Perfil eliminado

variant-sized = { $game } { $size }
variant-with-options = { $name } ({ $options })
variant-pieces = { $count ->
    [one] { $count } ficha
   *[other] { $count } fichas
}
variant-traditional = tradicional
variant-row = 5 en raya gana
variant-no-row = 5 en raya pierde
variant-limit = { $limit ->
    [0] sin límite
   *[other] límite { $limit }
}

pace-live = { $clock }: { $minutes } min por persona, más { $seconds } s por turno
pace-ten-minutes = 10 minutos
pace-hour = 1 hora
pace-day = 1 día
pace-three-days = 3 días
pace-week = 7 días

theme-natural = natural
theme-dark = oscuro
theme-high-contrast = alto contraste
language-auto = automático

list-separator = {", "}
list-and = { $others } y { $last }
list-or = { $others } o { $last }
versus = { $black } vs. { $white }
title-game = Partida { $game }

button-abort = Anular
button-accept = Aceptar
button-back = Atrás
button-cancel = Cancelar
button-cancel-challenge = Cancelar
button-confirm = Confirmar
button-continue-here = Seguir aquí
button-continue-game = Seguir la { $game } aquí
button-count = Contar
button-count-and-lose = Contar y perder
button-decline = Rechazar
button-draw = Tablas
button-export = Exportar
button-forget-me = Borrar mis datos
button-hint = Pista
button-more = Más
button-move = Mover
button-newer = Más recientes
button-next-lesson = Siguiente
button-next-page = Siguiente
button-next-puzzle = Siguiente
button-older = Más antiguas
button-play = Jugar
button-previous-page = Anterior
button-rematch = Revancha
button-replay = Animación
button-resign = Rendirse
button-review = Revisar
button-rules = Reglas
button-show-me = Muéstrame
button-start = Empezar
button-stop = Parar
button-swap = Cambiar
button-take-back = Rectificar
button-undo = Deshacer
unnamed-player = Jugador
