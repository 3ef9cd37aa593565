stats-none = { $name } aún no tiene partidas terminadas aquí. Empieza una con `/challenge`.
stats-heading = Resultados de **{ $name }** aquí
stats-rating = { $count ->
    [one] **{ $game }**: rating de { $rating } tras { $count } partida puntuable
   *[other] **{ $game }**: rating de { $rating } tras { $count } partidas puntuables
}
stats-no-rating = **{ $game }**: sin rating
stats-results = { $computer ->
    [yes] contra la máquina
   *[no] contra personas
}: { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
}, { $drawn } en tablas, { $lost ->
    [one] { $lost } perdida
   *[other] { $lost } perdidas
}
stats-graph = El gráfico muestra el rating de { $game }.
option-stats-versus = Contar solo las partidas contra esta persona
stats-versus = Resultados de **{ $name }** contra **{ $opponent }** aquí
stats-versus-results = **{ $game }**: { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
}, { $drawn } en tablas, { $lost ->
    [one] { $lost } perdida
   *[other] { $lost } perdidas
}
stats-versus-none = Aquí no hay partidas terminadas entre { $name } y { $opponent }. Empieza una con `/challenge`.
stats-versus-self = Es la misma persona dos veces. Pon a otra en `versus` o quita esa opción.

option-leaderboard-season = Qué temporada (por defecto: la actual)
leaderboard-season = { $over ->
    [yes] **Temporada { $season }**, tal como terminó
   *[no] **Temporada { $season }**
}
leaderboard-button-season = Temporada { $season }
leaderboard-entry = { $count ->
    [one] { $rating } { $name } · { $count } partida
   *[other] { $rating } { $name } · { $count } partidas
}
leaderboard-row = { $place }. { $entry }
leaderboard-own = Puesto { $place }: { $entry }
leaderboard-provisional = Rating provisional
leaderboard-empty = { $over ->
    [yes] Nadie tuvo rating en este juego.
   *[no] Aquí nadie tiene rating todavía. Desafía a alguien con `/challenge` y consigue el primero.
}
leaderboard-no-such-season = Este servidor va por la temporada { $season }. Elige esa o una anterior.
provisional = Un rating con ? es provisional: necesita más partidas recientes.
stats-tournaments-won = Torneos ganados: { $count }
