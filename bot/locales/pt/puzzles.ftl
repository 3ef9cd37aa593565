command-puzzle = Resolva um puzzle próximo do seu rating de puzzles, ou o do dia
option-puzzle-game = Qual jogo; se ficar em branco, qualquer um
option-daily = Abrir o puzzle do dia, que é igual para todo mundo e conta para sua série de dias
option-puzzle-channel = Publicar o puzzle do dia neste canal, uma vez por dia e sem menções
option-puzzle-channel-off = Parar de publicar o puzzle do dia
button-solve = Resolver
button-solution = Solução
button-skip-puzzle = Pular
button-daily = Puzzle do dia

setting-puzzle-channel = `puzzle-channel`: o puzzle do dia vai para { $channel }, se eu puder ver o canal e enviar mensagens nele; `puzzle-channel-off` desativa
puzzle-channel-closed = Não consigo publicar em { $channel }. Dê a mim as permissões **Ver canal** e **Enviar mensagens** lá, ou escolha outro canal.
setting-no-puzzle-channel = `puzzle-channel`: **desativado**, então o puzzle do dia não é publicado

puzzle-title = Puzzle
puzzle-daily-title = Puzzle do dia, { $date }
puzzle-daily-other-game = O puzzle de hoje é igual para todo mundo, e é do outro jogo. Tire `daily` para receber um do jogo que você escolheu.
puzzle-post-private = **Resolver** abre o puzzle só para você.
puzzle-gone = Esse puzzle não está mais na minha coleção. Peça outro com `/puzzle`.

puzzle-side = { $side ->
    [white] As brancas jogam.
   *[black] As pretas jogam.
}
puzzle-goal-win = **Vença a partida.**
puzzle-goal-gain = { $game ->
    [mingmang] { $count ->
        [one] **Vire pelo menos { $count } peça a mais do que perder.**
       *[other] **Vire pelo menos { $count } peças a mais do que perder.**
    }
   *[seega] { $count ->
        [one] **Capture pelo menos { $count } peça a mais do que perder.**
       *[other] **Capture pelo menos { $count } peças a mais do que perder.**
    }
}
puzzle-turns = { $turns ->
    [one] Você tem **{ $turns } turno**.
   *[other] Você tem **{ $turns } turnos**.
}
puzzle-reckoning = As peças são contadas depois da resposta ao seu último turno.
puzzle-win-solves = Vencer a partida dentro dos seus turnos também resolve o puzzle.
puzzle-four-left = Quem fica com só quatro peças perde.
puzzle-chains = A peça que captura pode capturar de novo no mesmo turno.

puzzle-turn = Turno { $turn } de { $turns }.
puzzle-right = Isso! Continue.
puzzle-wrong = Não é isso. Veja o que viria depois:
puzzle-slower = Isso também deve vencer a partida, mas é lento demais para este puzzle. Não conta como erro: procure o caminho mais rápido.
puzzle-out-of-turns = { $to_win ->
    [yes] Seus turnos acabaram, e a vitória não veio.
   *[no] Seus turnos acabaram, e você não ganhou peças suficientes.
}
puzzle-out-of-reach = { $count ->
    [one] A partir daí, não dá para garantir o objetivo com { $count } turno restante.
   *[other] A partir daí, não dá para garantir o objetivo com { $count } turnos restantes.
}
puzzle-hint = Mova a peça em { $piece }.
puzzle-solved = Resolvido!
puzzle-solution = A solução, contra a melhor defesa:
puzzle-ideas = A ideia: { $ideas }.

puzzle-at-stake = Seu rating de puzzles: { $rating } · este puzzle: { $level }. Errar a jogada, pedir dica ou ver a solução conta como erro.
puzzle-rated = Seu rating de puzzles: { $change }
puzzle-unrated = Seu rating de puzzles: { $rating } · este puzzle já contou e não vale rating de novo.
puzzle-streak = { $count ->
    [one] Sua série: { $count } dia.
   *[other] Sua série: { $count } dias seguidos.
}
puzzle-day-open = Resolva sem usar **Solução**, em quantas tentativas quiser, e ele conta para sua série.
puzzle-day-shown = Você viu a solução, então este dia não conta para sua série.
puzzle-day-done = O de hoje está resolvido. O próximo chega { $when }.
puzzle-past-day-done = O desse dia está resolvido.

idea-barrier = montar uma barreira
idea-row = formar uma linha
idea-sacrifice = um sacrifício
idea-forced-opening = o dever de abrir espaço
idea-blockade = um bloqueio
idea-zugzwang = não deixar boa resposta
idea-fork = um garfo
idea-trap = uma peça sem escapatória
idea-chain = uma captura em cadeia
idea-double-capture = { $game ->
    [mingmang] uma virada dupla
   *[seega] uma captura dupla
}
idea-long-flip = virar uma linha longa
idea-exchange = uma troca de peças
idea-centre = o centro seguro
idea-best-capture = { $game ->
    [mingmang] escolher a virada certa
   *[seega] escolher a captura certa
}
idea-declined-capture = { $game ->
    [mingmang] abrir mão de virar peças
   *[seega] abrir mão de uma captura
}
idea-quiet-move = um lance tranquilo
puzzle-solvers = Pessoas que resolveram neste servidor: { $count }
