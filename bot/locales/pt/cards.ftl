challenge-direct = { $opponent }, { $name } desafia você para uma partida de **{ $variant }**.
challenge-rematch = { $opponent }, { $name } desafia você para uma revanche de **{ $variant }**.
challenge-open = Quem quer jogar **{ $variant }** contra { $name }? Qualquer pessoa pode aceitar.
challenge-quiet = Não mencionei ninguém, pois { $name } já desafiou essa pessoa várias vezes hoje.
terms-random-sides = Lados sorteados
terms-side = { $side ->
    [white] { $name } joga de brancas
   *[black] { $name } joga de pretas
}
terms-swap = as brancas podem trocar
terms-pace = { $pace } por turno
terms-rated = vale rating
terms-unrated = não vale rating
terms-expires = expira { $when }
unrated-outside-server = Partidas fora de um servidor não valem rating.
unrated-by-choice = Não vale rating, por escolha de { $name }.
unrated-solved = O Seega 3×3 não vale rating, pois está resolvido: já se sabe como jogá-lo com perfeição.
unrated-short-limit = Partidas com `limit` abaixo de { $least } não valem rating, pois vão para a contagem cedo demais.
challenge-accepted = { $name } aceitou o desafio de { $challenger } no { $variant }.
challenge-declined = { $name } recusou o desafio de { $challenger } no { $variant }.
challenge-cancelled = O desafio de { $challenger } no { $variant } foi cancelado.
challenge-expired = O desafio de { $challenger } no { $variant } expirou.
thread-name = { $game }: { $one } vs. { $other }
playing-in-thread = { $black } e { $white } estão jogando **{ $variant }** em { $thread }.
opening-more = Em **Mais** ficam as regras e as opções de desfazer, empatar e desistir, durante toda a partida.

offer-draw = { $opponent }, { $name } propõe empate.
offer-count = { $opponent }, { $name } propõe parar e contar: vence quem tiver mais peças no tabuleiro. Você tem { $yours }, e o outro lado, { $theirs }.
offer-undo = { $opponent }, { $name } pede para desfazer o último turno que jogou e tudo o que veio depois.
offer-lasts = { $offer ->
    [draw] Seu próximo lance recusa a proposta.
   *[count] Qualquer lance retira a proposta.
}
offer-accepted = { $offer ->
    [draw] { $name } aceitou a proposta de empate de { $other }.
    [undo] { $name } aceitou o pedido de { $other } para desfazer.
   *[count] { $name } aceitou a proposta de contagem de { $other }.
}
offer-declined = { $offer ->
    [draw] { $name } recusou a proposta de empate de { $other }.
    [undo] { $name } recusou o pedido de { $other } para desfazer.
   *[count] { $name } recusou a proposta de contagem de { $other }.
}
computer-declines = { $offer ->
    [draw] O computador recusa o empate e quer continuar jogando. `/resign` encerra a partida.
   *[count] O computador recusa a contagem e quer continuar jogando. `/resign` encerra a partida.
}

reminder = { $name }, seu tempo no { $variant } acaba { $when }. `/board` mostra a partida.
reminder-setting = Desative os lembretes em `/settings me`.

more-count = **Contar** propõe parar agora: vence quem tiver mais peças.
confirm-resignation = { $rated ->
    [yes] Desistir da partida contra { $opponent }? Conta como derrota e vale rating. Para continuar jogando, ignore esta mensagem.
   *[no] Desistir da partida contra { $opponent }? Conta como derrota, mas não vale rating. Para continuar jogando, ignore esta mensagem.
}
confirm-losing-count = Se contar agora, você perde a partida: você tem { $yours }, e seu oponente, { $theirs }. Para continuar jogando, ignore esta mensagem.
confirm-forgetting = Com isso, você desiste das partidas em andamento e apaga seu ID, nome, ratings, progresso e configurações, em todos os servidores. Seus oponentes mantêm as partidas, contra “Perfil excluído”. **Não dá para desfazer.**
forgotten = Pronto: não guardo mais nada sobre você. As mensagens já publicadas continuam nos canais.
forgotten-but-copied = A exceção é uma cópia do meu banco de dados anterior a uma atualização, que será apagada em { $until }.
not-forgotten = Meu banco de dados falhou no meio do caminho: algumas desistências podem ter sido registradas, mas seus dados não foram apagados. Use `/forget-me` de novo.

hint-try = Tente **{ $turn }**.
hint-wins = Isso vence a partida.
hint-draws = Isso encerra a partida em empate.
hint-forced = É sua única opção.
hint-stops-win = Isso impede seu oponente de vencer no próximo turno.
hint-captures = { $game ->
    [mingmang] { $count ->
        [one] Isso vira { $count } peça.
       *[other] Isso vira { $count } peças.
    }
   *[seega] { $count ->
        [one] Isso captura { $count } peça.
       *[other] Isso captura { $count } peças.
    }
}
hint-leads-to-win = O computador vê um caminho para a vitória a partir daí.
hint-saves = Isso salva sua peça em { $square }.
hint-threatens = { $game ->
    [mingmang] Isso ameaça virar a peça em { $square }.
   *[seega] Isso ameaça capturar a peça em { $square }.
}
hint-opens = Seu oponente não tem lances, então você precisa abrir espaço, e esse parece o melhor jeito.
hint-centre = Isso ocupa o centro, onde a peça não pode ser capturada.
hint-edge = Isso põe uma peça na borda, onde é mais difícil capturá-la.
hint-corner = { $game ->
    [mingmang] Isso ocupa um canto, onde a peça não pode ser virada.
   *[seega] Isso ocupa um canto, onde a peça não pode ser capturada.
}
hint-safe = { $game ->
    [mingmang] Isso deixa seu oponente sem nada para virar.
   *[seega] Isso deixa seu oponente sem nada para capturar.
}
hint-best = Isso leva à melhor posição que o computador encontrou.

coach-threatened = { $game ->
    [mingmang] { $count ->
        [one] Treinador: sua peça em { $squares } pode ser virada no próximo turno.
       *[other] Treinador: suas peças em { $squares } podem ser viradas no próximo turno.
    }
   *[seega] { $count ->
        [one] Treinador: sua peça em { $squares } pode ser capturada no próximo turno.
       *[other] Treinador: suas peças em { $squares } podem ser capturadas no próximo turno.
    }
}
coach-loses-pieces = { $game ->
    [mingmang] Treinador: { $played } permitiu { $reply }, que vira { $count } das suas peças. Havia uma jogada mais segura.
   *[seega] Treinador: { $played } permitiu { $reply }, que captura { $count } das suas peças. Havia uma jogada mais segura.
}
coach-loses-pieces-later = { $count ->
    [one] Treinador: { $played } permitiu { $reply }, que faz você perder { $count } peça a mais do que ganha, seja qual for sua resposta. Havia uma jogada mais segura.
   *[other] Treinador: { $played } permitiu { $reply }, que faz você perder { $count } peças a mais do que ganha, seja qual for sua resposta. Havia uma jogada mais segura.
}
coach-loses-game = Treinador: { $played } permitiu { $reply }, que vence a partida. Havia uma jogada mais segura.
coach-loses-game-later = Treinador: { $played } permitiu { $reply }, que vence um turno depois, seja qual for sua resposta. Havia uma jogada mais segura.
coach-reply = Esta é a posição depois do seu turno. Seu oponente pode responder **{ $reply }**.
coach-line = Com sua melhor defesa, a sequência é { $line }.
coach-moved-on = A partida já avançou desde aquele turno. Para voltar atrás no último que você jogou, toque em **Mais** e em **Desfazer**.
terms-length = em geral cerca de { $turns } turnos para cada lado
challenge-is-back = Este desafio está aberto de novo, pois quem o aceitou nunca jogou.
game-started-in = Sua partida começou em { $place }.
unrated-small-board = Ming Mang em tabuleiro menor que { $size } não vale rating, pois se decide em poucos turnos.
