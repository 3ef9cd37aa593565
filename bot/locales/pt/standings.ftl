stats-none = { $name } ainda não tem partidas encerradas aqui. Comece uma com `/challenge`.
stats-heading = Resultados de **{ $name }** aqui
stats-rating = { $count ->
    [one] **{ $game }**: rating { $rating } após { $count } partida valendo rating
   *[other] **{ $game }**: rating { $rating } após { $count } partidas valendo rating
}
stats-no-rating = **{ $game }**: sem rating
stats-results = { $computer ->
    [yes] contra o computador
   *[no] contra pessoas
}: { $won } { $won ->
    [0] vitórias
    [one] vitória
   *[other] vitórias
}, { $drawn } { $drawn ->
    [0] empates
    [one] empate
   *[other] empates
}, { $lost } { $lost ->
    [0] derrotas
    [one] derrota
   *[other] derrotas
}
stats-graph = O gráfico mostra o rating de { $game }.
option-stats-versus = Contar só as partidas contra esta pessoa
stats-versus = Resultados de **{ $name }** contra **{ $opponent }** aqui
stats-versus-results = **{ $game }**: { $won } { $won ->
    [0] vitórias
    [one] vitória
   *[other] vitórias
}, { $drawn } { $drawn ->
    [0] empates
    [one] empate
   *[other] empates
}, { $lost } { $lost ->
    [0] derrotas
    [one] derrota
   *[other] derrotas
}
stats-versus-none = { $name } e { $opponent } não têm partidas encerradas entre si aqui. Comece uma com `/challenge`.
stats-versus-self = É a mesma pessoa duas vezes. Informe outra em `versus` ou tire essa opção.

option-leaderboard-season = Qual temporada (padrão: a atual)
leaderboard-season = { $over ->
    [yes] **Temporada { $season }**, resultado final
   *[no] **Temporada { $season }**
}
leaderboard-button-season = Temporada { $season }
leaderboard-entry = { $count ->
    [one] { $rating } { $name } · { $count } partida
   *[other] { $rating } { $name } · { $count } partidas
}
leaderboard-row = { $place }. { $entry }
leaderboard-own = { $place }º lugar: { $entry }
leaderboard-provisional = Ratings provisórios
leaderboard-empty = { $over ->
    [yes] Ninguém teve rating neste jogo.
   *[no] Ninguém tem rating aqui ainda. Desafie alguém com `/challenge` para conseguir o primeiro.
}
leaderboard-no-such-season = Este servidor está na temporada { $season }. Escolha essa ou uma anterior.
provisional = Um rating com ? é provisório: precisa de mais partidas recentes.
stats-tournaments-won = Torneios vencidos: { $count }
