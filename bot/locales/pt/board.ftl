game-begins = Começa a partida de **{ $variant }**.
rules-explain = Veja as regras em `/rules`.
aim-three = Três em linha vence.
aim-flip = Prenda uma linha de peças adversárias entre duas suas para virá-la. Vence quem virar todas ou deixar o outro lado sem lance.
aim-row = Cinco em linha vence; uma peça presa entre duas adversárias é capturada.
aim-no-row = Cinco em linha perde; uma peça presa entre duas adversárias é capturada.
aim-capture = Prenda uma peça adversária entre duas suas para capturá-la. Para vencer, capture todas, ou fique na frente e forme uma barreira.

turn-placed = { $count ->
    [one] { $name } colocou uma peça em { $squares }.
   *[other] { $name } colocou peças em { $squares }.
}
turn-moved = { $game ->
    [mingmang] { $name } deslizou { $path }.
   *[seega] { $name } moveu { $path }.
}
turn-took = { $game ->
    [mingmang] { $name } deslizou { $path } e virou { $count } { $count ->
        [one] peça
       *[other] peças
    }.
   *[seega] { $name } moveu { $path } e capturou { $count } { $count ->
        [one] peça
       *[other] peças
    }.
}
taken-back = O turno foi desfeito.
swapped = Os lados foram trocados: agora { $black } joga de pretas, com as duas peças já colocadas, e { $white }, de brancas.
continued-here = Esta partida continua aqui, pois o canal dela não pode mais ser usado.

ruling-skipped-must-open = { $other } não tem como andar e perde a vez. { $name } precisa abrir espaço, movendo uma peça que esteja ao lado de uma adversária.
ruling-skipped = { $other } não tem como andar e perde a vez.
ruling-must-open = { $other } não tem como andar, então { $name } precisa abrir espaço, movendo uma peça que esteja ao lado de uma adversária.
ruling-all-placed = Todas as peças foram colocadas. Agora, a cada turno, uma peça dá um passo.
ruling-centre = A peça em { $square } está a salvo: nada é capturado no centro.
ruling-limit = { $game ->
    [mingmang] { $count ->
        [one] Mais { $count } lance sem virar peças e a partida vai para a contagem: vence quem tiver mais peças.
       *[other] Mais { $count } lances sem virar peças e a partida vai para a contagem: vence quem tiver mais peças.
    }
   *[seega] { $count ->
        [one] Mais { $count } lance sem captura e a partida vai para a contagem: vence quem tiver mais peças.
       *[other] Mais { $count } lances sem captura e a partida vai para a contagem: vence quem tiver mais peças.
    }
}
ruling-repetition = Jogar { $moves } faria uma posição aparecer pela terceira vez. Essa repetição encerra a partida, e vence quem tiver mais peças.
ruling-limit-draws = { $count ->
    [one] Mais { $count } lance sem três em linha e a partida termina empatada.
   *[other] Mais { $count } lances sem três em linha e a partida termina empatada.
}
ruling-repetition-draws = Jogar { $moves } faria uma posição aparecer pela terceira vez, e a partida terminaria empatada.
ruling-first-turn = { $aborts ->
    [yes] Os relógios começam quando os dois tiverem jogado um turno. Sem um primeiro turno em dois minutos, a partida é abortada.
   *[no] Os relógios começam quando os dois tiverem jogado um turno. Quem não jogar o primeiro turno em dois minutos perde por W.O.
}
ruling-may-swap = Em vez de colocar, { $name } pode tocar em **Trocar** e assumir as pretas, com estas duas peças.
ruling-draw-offered = { $name } propôs empate. Para aceitar, use `/draw`; para recusar, faça um lance.

to-move = É a vez de { $name }.
thinking = { $name } está pensando…
prompt-grid-chain = { $name }, você pode capturar de novo: toque na próxima casa, ou em { $piece } para parar.
prompt-grid-second-square = { $name }, toque em uma segunda casa, ou de novo em { $square } para desmarcar.
prompt-grid-place-one = { $name }, toque em uma casa para colocar uma peça.
prompt-grid-place-two = { $name }, toque em duas casas para colocar duas peças.
prompt-grid-destination = { $name }, toque em uma casa destacada para mover { $piece }, ou em outra peça.
prompt-grid-move = { $name }, toque em uma peça e depois no destino.
prompt-chain = { $name }, { $piece } pode capturar de novo: toque na próxima casa ou em **Parar**.
prompt-place-one = { $name }, escolha abaixo uma casa para mais uma peça.
prompt-place-two = { $name }, escolha abaixo uma casa para a primeira de duas peças.
prompt-move = { $name }, sua vez: escolha uma peça abaixo ou digite `/move`.
clock-left = { $name } tem { $time }
due = O prazo acaba { $when }.

result-no-row = { $winner } vence: { $loser } fez cinco em linha, e quem faz perde.
result-three = { $winner } vence com três em linha.
result-five = { $winner } vence com cinco em linha.
result-all-captured = { $winner } vence: { $loser } ficou sem peças.
result-four-left = { $winner } vence: { $loser } ficou com quatro peças ou menos.
result-blocked = { $winner } vence: { $loser } ficou sem lances.
result-agreed-draw = Empate por acordo.
result-resigned = { $winner } vence: { $loser } desistiu.
result-timeout = { $winner } vence: o tempo de { $loser } acabou.
result-aborted = A partida foi abortada.
result-more-pieces = { $count ->
    [one] { $winner } vence por { $count } peça a { $fewer }.
   *[other] { $winner } vence por { $count } peças a { $fewer }.
}
result-equal-pieces = { $count ->
    [one] Empate, com { $count } peça para cada lado.
   *[other] Empate, com { $count } peças para cada lado.
}
counted-barrier = { $holder } está em vantagem atrás de uma barreira: nenhuma dessas peças pode ficar entre duas adversárias, e há espaço para esperar para sempre. Nenhuma pode mais ser capturada, então as peças são contadas.
counted-two-barriers = Cada lado tem uma barreira: nenhuma peça pode ficar entre duas adversárias, e os dois têm espaço para esperar para sempre. Nada mais pode ser capturado, então as peças são contadas.
counted-no-captures = { $game ->
    [mingmang] { $count ->
        [one] Passou-se { $count } lance sem virar peças.
       *[other] Passaram-se { $count } lances sem virar peças.
    }
    [seega3] { $count ->
        [one] Passou-se { $count } lance sem três em linha.
       *[other] Passaram-se { $count } lances sem três em linha.
    }
   *[seega] { $count ->
        [one] Passou-se { $count } lance sem captura.
       *[other] Passaram-se { $count } lances sem captura.
    }
}
counted-repetition = A mesma posição apareceu três vezes.
counted-too-long = A partida chegou a 10.000 lances.
counted-by-agreement = Os dois lados concordaram em contar.
aborted-by = **{ $name } abortou a partida.** Ela não vale rating.
aborted-no-first-turn = **A partida foi abortada, pois { $name } não jogou o primeiro turno em dois minutos.** Ela não vale rating.
game-over-for = { $players }, a partida terminou.
result-untold = Uma das suas partidas terminou, e não consegui publicar o resultado no canal dela.

rating-changes = Ratings: { $black } · { $white }
unrated-never-moved = Não vale rating, pois um dos lados não chegou a jogar.
unrated-stranded = Não vale rating, pois o canal da partida não podia mais ser usado.

footer-pieces = { $name }: { $count }
footer-placing = { $name }: { $count } no tabuleiro, { $left } na mão
footer-game = partida { $game }
board-is-text = Não tenho a permissão **Anexar arquivos** aqui, então o tabuleiro vai em texto.
board-private-copy = Só você vê esta cópia, pois já pediu várias. Os botões dela funcionam.
stored-but-not-shown = Está salvo. Vai aparecer no canal em instantes.
done-see-channel = Pronto. Está no canal.

picker-square = Escolha uma casa para colocar a peça.
picker-second-square = Uma peça vai em { $square }. Escolha a segunda casa.
picker-chain = Capture de novo com { $piece } ou pare.
picker-piece = Escolha uma peça para mover.
picker-destination = { $game ->
    [mingmang] Para onde { $piece } desliza?
   *[seega] Para onde { $piece } anda?
}
menu-pieces = Escolha uma peça
menu-squares = Escolha uma casa
menu-pieces-in = { $several ->
    [no] Peças na coluna { $columns }
   *[yes] Peças nas colunas { $columns }
}
menu-squares-in = { $several ->
    [no] Casas na coluna { $columns }
   *[yes] Casas nas colunas { $columns }
}
menu-along-rank = Esquerda ou direita
menu-along-file = Para cima ou para baixo
takes = { $game ->
    [mingmang] vira { $count }
   *[seega] captura { $count }
}
preview-stop = **Prévia:** você para aqui, e seu turno termina.
preview-place = { $count ->
    [one] **Prévia:** você coloca uma peça em { $squares }.
   *[other] **Prévia:** você coloca peças em { $squares }.
}
preview-move = { $game ->
    [mingmang] **Prévia:** você desliza { $path }.
   *[seega] **Prévia:** você move { $path }.
}
preview-take = { $game ->
    [mingmang] **Prévia:** você desliza { $path } e vira { $count } { $count ->
        [one] peça
       *[other] peças
    }.
   *[seega] **Prévia:** você move { $path } e captura { $count } { $count ->
        [one] peça
       *[other] peças
    }.
}
preview-loses = Assim você perde a partida na hora.
preview-not-played = Nada é jogado até você confirmar.

move-garbled = Não consigo ler “{ $word }” como um lance.
move-past-turn = Seu turno termina antes de “{ $word }”, então nada foi jogado. Envie um turno por vez.
move-nothing-played = Nada foi jogado.
move-where = Para onde?
move-none = Isso não é um lance.
move-hemmed-in = Sua peça em { $square } está sem saída.
illegal-off-board = { $square } fica fora do tabuleiro, que vai de a1 a { $corner }.
illegal-taken = A casa { $square } está ocupada. Escolha uma vazia.
illegal-blocked = { $own ->
    [yes] { $tried } esbarra na sua peça em { $square }.
   *[no] { $tried } esbarra na peça adversária em { $square }.
}
illegal-centre-closed = Nas regras tradicionais, o centro fica vazio durante a colocação. Escolha outra casa.
illegal-no-piece = Não há peça em { $square }.
illegal-opponents-piece = A peça em { $square } é do seu oponente.
illegal-must-open = Seu oponente não tem como andar, então você precisa abrir espaço.
illegal-must-chain = Você só pode capturar de novo com a mesma peça, ou parar com `stop`.
illegal-still-placing = Não dá para jogar { $tried }: as peças ainda estão sendo colocadas.
illegal-nothing-to-place = Não dá para jogar { $tried }: não há peças para colocar.
illegal-stationary = Não dá para jogar { $tried }: a peça precisa sair da casa.
illegal-not-adjacent = Não dá para jogar { $tried }: a peça anda uma casa na horizontal ou na vertical.
illegal-not-along-line = Não dá para jogar { $tried }: a peça anda por uma linha até o ponto vizinho.
illegal-not-straight = Não dá para jogar { $tried }: a peça desliza reto, na horizontal ou na vertical.
illegal-nothing-to-stop = Não há captura em cadeia para parar.
illegal-game-over = A partida terminou.
move-can-reach = { $piece } pode ir para { $squares }.
move-can-slide = { $piece } pode deslizar até { $squares }.
move-movable = Você pode mover { $squares }.
move-movable-and-more = { $count ->
    [one] Você pode mover { $squares } ou mais { $count } peça.
   *[other] Você pode mover { $squares } ou mais { $count } peças.
}
move-example = Por exemplo, dá para jogar { $turn }.
ruling-barrier-near = Falta um turno para uma barreira. Se quem não tem menos peças ficar a salvo atrás de um muro, a partida pode acabar, e vence quem tiver mais.
ruling-may-count = { $name } está muito na frente, e faz tempo que nenhuma peça é tomada. **Contar** propõe parar agora: vence quem tiver mais peças.
button-dont-ask = Não perguntar mais
