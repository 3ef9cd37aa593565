game-name = { $game ->
    [mingmang] Ming Mang
    [seega3] Seega 3×3
   *[seega] Seega
}
side-name = { $side ->
    [white] Brancas
   *[black] Pretas
}
side-as-player = { $side ->
    [white] Lado branco
   *[black] Lado preto
}
computer = Computador (nível { $level })
deleted-player = Perfil excluído

variant-sized = { $game } { $size }
variant-with-options = { $name } ({ $options })
variant-pieces = { $count ->
    [one] { $count } peça
   *[other] { $count } peças
}
variant-traditional = tradicional
variant-row = linha
variant-no-row = sem linha
variant-limit = { $limit ->
    [0] sem limite
   *[other] limite { $limit }
}

pace-live = { $clock }: { $minutes } min para cada, mais { $seconds } s por turno
pace-ten-minutes = 10 minutos
pace-hour = 1 hora
pace-day = 1 dia
pace-three-days = 3 dias
pace-week = 7 dias

theme-natural = natural
theme-dark = escuro
theme-high-contrast = alto contraste
language-auto = automático

list-separator = {", "}
list-and = { $others } e { $last }
list-or = { $others } ou { $last }
versus = { $black } vs. { $white }
title-game = Partida { $game }

button-abort = Abortar
button-accept = Aceitar
button-back = Voltar
button-cancel = Cancelar
button-cancel-challenge = Cancelar
button-confirm = Confirmar
button-continue-here = Continuar aqui
button-continue-game = Continuar { $game } aqui
button-count = Contar
button-count-and-lose = Contar e perder
button-decline = Recusar
button-draw = Empate
button-export = Exportar
button-forget-me = Apagar meus dados
button-hint = Dica
button-more = Mais
button-move = Mover
button-newer = Mais recentes
button-next-lesson = Próxima
button-next-page = Próxima
button-next-puzzle = Próximo
button-older = Mais antigas
button-play = Jogar
button-previous-page = Anterior
button-rematch = Revanche
button-replay = Replay
button-resign = Desistir
button-review = Revisão
button-rules = Regras
button-show-me = Mostrar
button-start = Começar
button-stop = Parar
button-swap = Trocar
button-take-back = Voltar atrás
button-undo = Desfazer
unnamed-player = Jogador
