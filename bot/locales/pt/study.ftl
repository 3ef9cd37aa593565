command-analyse = Percorra uma partida encerrada ou um registro, teste lances e consulte o computador
command-review = Veja os momentos decisivos de uma partida encerrada
option-study-file = Um registro de partida para abrir, em arquivo de texto
option-study-number = Qual partida abrir, se o arquivo tiver várias

study-button-first = Início
study-button-back = Anterior
study-button-next = Próximo
study-button-last = Fim
study-button-best = Melhor
study-button-follow = Ver sequência
study-button-play = Jogar daqui
study-button-game = Voltar à partida
study-button-analyse = Analisar

study-file-title = Registro anexado
study-start = O início da partida.
study-turn = Turno { $turn } de { $turns }:
study-trying = Testando a partir do turno { $turn }: { $turns }.
study-to-move = { $side ->
    [white] É a vez das brancas.
   *[black] É a vez das pretas.
}
study-try-for = { $side ->
    [white] Você pode testar lances pelas brancas.
   *[black] Você pode testar lances pelas pretas.
}
study-played-next = A partida seguiu com { $turn }. Você pode testar outro lance.
study-played-on = Começa uma partida de **{ $variant }** sem valer rating, a partir de uma posição do tabuleiro de análise.
study-exported-so-far = Este registro termina na posição do seu tabuleiro de análise.

study-best = O melhor é **{ $turn }**.
study-line = O computador prevê em seguida: { $turns }.
study-line-key = Um anel tracejado marca a melhor jogada, e os pontos, a prevista em seguida.
study-level = A posição está mais ou menos equilibrada.
study-slightly-ahead = { $side ->
    [white] As brancas têm leve vantagem.
   *[black] As pretas têm leve vantagem.
}
study-ahead = { $side ->
    [white] As brancas têm vantagem.
   *[black] As pretas têm vantagem.
}
study-far-ahead = { $side ->
    [white] As brancas têm grande vantagem.
   *[black] As pretas têm grande vantagem.
}
study-forced-win = { $side ->
    [white] As brancas têm vitória forçada.
   *[black] As pretas têm vitória forçada.
}
study-forced-draw = Com as melhores jogadas, dá empate.

study-over = Nesta posição, a partida já terminou. Toque em **Anterior** para ir a uma em que dê para continuar.
study-line-too-long = { $limit ->
    [one] Dá para testar até { $limit } lance seguido. Para ir além, toque em **Exportar** e anexe esta posição em `/analyse`.
   *[other] Dá para testar até { $limit } lances seguidos. Para ir além, toque em **Exportar** e anexe esta posição em `/analyse`.
}
study-gone = Não tenho mais essa análise. Registros anexados e lances testados somem após { $days } { $days ->
    [one] dia
   *[other] dias
} sem uso, e guardo { $files } { $files ->
    [one] registro
   *[other] registros
} por pessoa. Abra de novo com `/analyse`.

study-point = Turno { $turn }: { $name } jogou { $played }.
study-point-better = Era melhor **{ $better }**.
study-cost-loses = Isso perde a partida na hora.
study-cost-draws = Isso encerra a partida em empate.
study-cost-misses-win = { $count ->
    [one] Isso deixa passar uma vitória imediata.
   *[other] Isso deixa passar uma vitória forçada em até { $count } turnos.
}
study-cost-allows-win = { $count ->
    [one] Isso permite { $reply }, que vence a partida.
   *[other] Isso permite { $reply }, que força a vitória em até { $count } turnos.
}
study-cost-allows-capture = { $game ->
    [mingmang] { $count ->
        [one] Isso permite { $reply }, que vira { $count } peça.
       *[other] Isso permite { $reply }, que vira { $count } peças.
    }
   *[seega] { $count ->
        [one] Isso permite { $reply }, que captura { $count } peça.
       *[other] Isso permite { $reply }, que captura { $count } peças.
    }
}
study-cost-misses-capture = { $game ->
    [mingmang] { $count ->
        [one] Isso deixa passar a chance de virar { $count } peça.
       *[other] Isso deixa passar a chance de virar { $count } peças.
    }
   *[seega] { $count ->
        [one] Isso deixa passar a chance de capturar { $count } peça.
       *[other] Isso deixa passar a chance de capturar { $count } peças.
    }
}
study-cost-allows-trap = { $count ->
    [one] Isso permite { $reply }, uma armadilha que custa pelo menos { $count } peça, seja qual for a resposta.
   *[other] Isso permite { $reply }, uma armadilha que custa pelo menos { $count } peças, seja qual for a resposta.
}
study-cost-position = Isso leva a uma posição que o computador considera pior.
study-no-points = O gráfico mostra quem estava na frente. Não encontrei nenhum momento decisivo.
study-review-key = O gráfico mostra quem estava na frente.

study-file-kept = { $days ->
    [one] Guardo este registro até ele ficar { $days } dia sem uso, e no máximo { $files } dos seus. Para apagá-los, use `/forget-me`.
   *[other] Guardo este registro até ele ficar { $days } dias sem uso, e no máximo { $files } dos seus. Para apagá-los, use `/forget-me`.
}
study-game-and-file = Informe `game` ou `file`, não os dois.
study-number-needs-file = `number` acompanha `file` e escolhe uma das partidas dele.
study-no-such-number = A última partida desse arquivo é a de número { $last }. Omita `number` para escolher em uma lista.
study-games-heading = Este arquivo tem várias partidas. Escolha uma para abrir. Exibidas: { $first } a { $last } de { $total }.
menu-study-game = Escolha uma partida
menu-study-page = Ir para outras partidas
study-round = Rodada { $round }
study-file-too-large = Esse arquivo é grande demais: um registro tem no máximo 1 MiB, e um arquivo com vários, 4 MiB e { $most } partidas. Divida-o e anexe cada parte.
study-file-not-downloaded = Não consegui baixar esse arquivo do Discord. Anexe-o de novo, por favor.
study-file-empty = Esse arquivo está vazio. `/export` mostra como é um registro.
study-file-not-text = Esse arquivo não é texto em `UTF-8`. Se for um registro de partida, abra-o em um editor de texto, escolha “Salvar como” com a codificação `UTF-8` e anexe de novo.
study-file-no-game = Esse arquivo não é um registro de partida. Um registro é um texto que começa com uma tag como `[Game "seega"]`; `/export` dá um exemplo.
study-file-refused = Não consigo abrir esse registro.
study-file-refused-at = Não consigo abrir esse registro por causa da linha { $line }.
study-game-refused = Não consigo abrir esse arquivo por causa da partida { $number }.
study-game-refused-at = Não consigo abrir esse arquivo por causa da partida { $number }, na linha { $line }.
study-file-mend = Corrija e anexe de novo.
study-fault-no-game = Cada registro precisa de uma tag como `[Game "seega"]`.
study-fault-malformed-tag = Uma tag se escreve assim: `[Name "value"]`.
study-fault-repeated-tag = A tag { $tag } aparece duas vezes.
study-fault-tag-words = A tag { $tag } deve ser { $words }.
study-fault-tag-number = A tag { $tag } deve ser um número de { $least } a { $most }.
study-fault-tag-fixed = Neste jogo a tag { $tag } deve ser { $value } ou ser omitida.
study-fault-tag-turn = Sem a tag `Position`, `Turn` deve ser `black`.
study-fault-tag-result = Esse valor de `Termination` exige uma tag `Result` com { $results }.
study-fault-board = `Position` precisa ser um quadrado de `b`, `w` e `.`, com `/` entre as fileiras.
study-fault-position = Nenhuma partida pode começar dessa `Position`: ela precisa ter o tamanho do jogo, peças suficientes de cada lado e um lance para quem tem a vez.
study-fault-misplaced = “{ $word }” está fora do lugar: os lances vêm depois das tags e antes do resultado.
study-fault-unclosed-comment = Um comentário foi aberto, mas não fechado.
study-fault-result = O resultado contradiz os lances. Se eles não encerram a partida, é preciso uma tag como `[Termination "resigned"]`.
study-fault-ended = O resultado informado ou `Termination` contradiz a partida, que termina assim:
study-fault-garbled = “{ $word }” não é um lance.
study-fault-no-target = Falta a casa de destino da peça em { $square }.
study-fault-illegal = O lance { $tried } é ilegal.
study-fault-other = Não dá para ler uma parte dele.

guard-live-position = Esta posição é parecida demais com a sua partida { $game }, ainda em andamento, então não posso opinar nem jogá-la. Tente de novo quando essa partida avançar ou terminar.
guard-live-review = Uma posição desta partida é parecida demais com a sua partida { $game }, ainda em andamento, então não posso revisá-la. Peça de novo quando aquela partida avançar ou terminar.
guard-coach-silent = O treinador fica em silêncio aqui, porque a posição é parecida demais com a sua partida { $game }, ainda em andamento.
study-marks-key = Os pontos marcam a jogada feita; um anel tracejado, a melhor; e uma seta contínua, a resposta que castiga o erro, se houver.
study-graph-tap = O gráfico sobe onde as pretas estavam na frente. Toque nele para ir a esse turno.
study-button-point = Turno { $turn }
