command-tournament = Torneios que se organizam sozinhos
command-tournament-create = Abra um torneio neste canal (requer Gerenciar eventos ou Gerenciar servidor)
command-tournament-standings = Veja os pontos, os desempates e a tabela cruzada de um torneio
command-tournament-withdraw = Saia de um torneio
command-tournament-cancel = Cancele um torneio (para quem o organiza ou tem Gerenciar servidor)
option-tournament-new-name = O nome do torneio
option-tournament-name = Qual torneio (padrão: o deste canal)
option-tournament-format = Quem enfrenta quem (padrão: todos contra todos com até 8 participantes; com mais, suíço)
option-tournament-size = O tabuleiro: 5, 7 ou 9 no Seega (padrão: 5), ou de 4 a 25 no Ming Mang (padrão: 8)
option-tournament-rounds = As rodadas de um suíço (padrão: o bastante para definir quem vence)
option-tournament-double = Cada confronto tem duas partidas, uma com cada cor (padrão: não)
option-tournament-rules = O conjunto de regras do Seega (padrão: normais)
option-tournament-goal = Como vencer no Seega (padrão: capturar)
option-tournament-pieces = Peças de cada lado no Seega 3×3 (padrão: 3)
tournament-round-robin = Todos contra todos
tournament-swiss = Suíço

button-tournament-join = Participar
button-tournament-leave = Sair
button-tournament-standings = Classificação
button-tournament-withdraw = Sair do torneio
button-tournament-cancel = Cancelar o torneio
button-next-file = Próximo

tournament-format-open = { $small ->
    [one] Com até { $small } participante, o formato é todos contra todos. Com mais, até { $limit }, cada rodada junta quem tem pontuação parecida (suíço).
   *[other] Com até { $small } participantes, o formato é todos contra todos. Com mais, até { $limit }, cada rodada junta quem tem pontuação parecida (suíço).
}
tournament-format-round-robin = { $limit ->
    [one] Todos contra todos: cada pessoa enfrenta todas as outras. Há { $limit } vaga.
   *[other] Todos contra todos: cada pessoa enfrenta todas as outras. Há { $limit } vagas.
}
tournament-format-swiss = { $limit ->
    [one] Suíço: cada rodada junta quem tem pontuação parecida. Há { $limit } vaga.
   *[other] Suíço: cada rodada junta quem tem pontuação parecida. Há { $limit } vagas.
}
tournament-format-swiss-rounds = { $rounds ->
    [one] Suíço, de { $rounds } rodada. Vagas: { $limit }.
   *[other] Suíço: cada uma das { $rounds } rodadas junta quem tem pontuação parecida. Vagas: { $limit }.
}
tournament-invitation = Toque em **Participar** para jogar. O torneio tem início quando { $name } tocar em **Começar**.
tournament-invitation-unowned = Toque em **Participar** para jogar. O torneio tem início quando alguém com a permissão Gerenciar eventos ou Gerenciar servidor tocar em **Começar**.
tournament-roster-empty = Ninguém se inscreveu ainda.
tournament-roster = { $count ->
    [one] **{ $count } participante:** { $names }
   *[other] **{ $count } participantes:** { $names }
}
tournament-and-more = { $names } e mais { $count }
tournament-terms-double = duas partidas por rodada, uma com cada cor

tournament-state-round = { $format }, rodada { $round } de { $rounds }.
tournament-state-completed = Todas as rodadas foram jogadas.
tournament-state-too-few = Terminou mais cedo, pois restaram menos de duas pessoas.
tournament-state-no-pairing = Terminou mais cedo: não era possível emparceirar as pessoas restantes sem repetir um confronto ou dar um bye injusto.
tournament-state-cancelled = Foi cancelado.
tournament-state-channel-gone = Terminou mais cedo, pois o canal foi excluído.
tournament-state-no-threads = Algumas partidas estão esperando seus tópicos.

tournament-round-begins = **{ $name }**: começa a rodada { $round } de { $rounds }. Cada partida ganha um tópico abaixo.
tournament-round-unplayed = **{ $name }**: a rodada { $round } de { $rounds } não tem partidas para jogar.
tournament-bye = { $name } fica de bye nesta rodada, o que vale como vitória.
tournament-rest = { $name } folga nesta rodada.
tournament-forfeit-win = { $name } vence esta rodada por W.O.
tournament-call-footer = { $name } · rodada { $round }
tournament-thread = Rodada { $round }: { $black } vs. { $white } · { $name }
tournament-thread-bare = Partida de torneio, rodada { $round }
tournament-withdrew = { $player } saiu do torneio **{ $name }**.
tournament-withdrawn-barred = { $player } está fora do torneio **{ $name }**, pois recebeu uma suspensão das partidas daqui.
tournament-withdrawn-absent = { $player } está fora do torneio **{ $name }**, pois deixou o tempo acabar duas vezes sem fazer nenhum lance.
tournament-no-threads = Não consigo abrir tópicos para o torneio **{ $name }**, então algumas partidas não começaram, e os relógios delas estão parados. Confira se tenho a permissão **Criar tópicos públicos** aqui. Vou continuar tentando e, se não der, elas serão jogadas neste canal.
tournament-organiser = Organização: { $name }
tournament-thread-gone = O tópico de { $black } e { $white } no torneio **{ $name }** foi excluído ou trancado, então a partida foi encerrada sem resultado. Ninguém pontua.
tournament-game-plays-on = O torneio **{ $name }** foi cancelado. Esta partida continua como uma partida comum; se valia rating, segue valendo.
tournament-game-forfeited = Quem sai do torneio perde por W.O., então esta partida termina aqui.
tournament-walkover = { $player } vence por W.O. uma partida do torneio **{ $name }**, antes de ela começar.
tournament-walkover-double = { $player } vence por W.O. as duas partidas desta rodada do torneio **{ $name }**, antes de elas começarem.
tournament-busy = A partida de { $black } e { $white } no torneio **{ $name }** precisa ser jogada neste canal, onde um dos lados tem outra em andamento. Terminem essa outra, por favor: quem ainda estiver em outra partida aqui { $when } perde por W.O.
tournament-cancelled-by = { $player } cancelou o torneio **{ $name }**.
tournament-winner = { $players } vence o torneio **{ $name }**!
tournament-winners = { $players } dividem o primeiro lugar no torneio **{ $name }**!
tournament-no-winner = O torneio **{ $name }** terminou, e ninguém venceu.

tournament-row = { $row } { $name } · **{ $points }** ({ $tiebreak })
tournament-row-shared = divide o { $place }º lugar
tournament-row-withdrawn = saiu
tournament-key-round-robin = Ordem: **pontos**, depois Sonneborn-Berger (entre parênteses), depois confronto direto. + e − indicam W.O.; ⊘ é sem resultado.
tournament-key-swiss = Ordem: **pontos**, depois Buchholz (entre parênteses), depois confronto direto. + e − indicam bye ou W.O.; ⊘ é sem resultado. A imagem mostra oponente, cor e resultado de cada rodada.
tournament-columns-opponents = Cada coluna é o oponente com aquele número.
tournament-columns-rounds = Cada coluna é uma rodada, com o número do oponente e o resultado.
alt-tournament-crosstable = Tabela cruzada das linhas { $first } a { $last }, cujos pontos são { $totals }.
alt-tournament-spreadsheet = A classificação completa, com todas as rodadas, para uma planilha
alt-tournament-games = Os registros das partidas de um torneio
tournament-exported = { $count ->
    [one] O registro de { $count } partida do torneio **{ $name }**.
   *[other] Os registros de { $count } partidas do torneio **{ $name }**.
}
export-goes-on = O resto não cabe neste arquivo. Toque em **Próximo** para receber.

tournament-confirm-withdrawal = Sair do torneio **{ $name }**? Você perde as partidas que não terminou e não pode voltar. Seus resultados até aqui continuam valendo. Para continuar jogando, ignore esta mensagem.
tournament-you-withdrew = Você saiu do torneio **{ $name }**.
tournament-confirm-cancelling = Cancelar o torneio **{ $name }**? Ninguém o vence, e não há mais rodadas. As partidas em andamento continuam como partidas comuns, e as que valiam rating seguem valendo. **Não dá para desfazer.** Para que ele continue, ignore esta mensagem.
tournament-confirm-cancelling-unstarted = Cancelar o torneio **{ $name }**? Quem se inscreveu perde a vaga. **Não dá para desfazer.** Para mantê-lo, ignore esta mensagem.
tournament-you-cancelled = Você cancelou o torneio **{ $name }**.

tournament-not-manager = Organizar um torneio requer a permissão Gerenciar eventos ou Gerenciar servidor. Qualquer pessoa pode começar uma partida com `/play`.
tournament-needs-threads = Cada partida de torneio ganha um tópico, e não consigo abrir tópicos aqui. Use um canal de texto comum onde eu tenha **Enviar mensagens**, **Criar tópicos públicos** e **Enviar mensagens em tópicos**.
tournament-bad-name = { $limit ->
    [one] O nome de um torneio tem de 1 a { $limit } caractere.
   *[other] O nome de um torneio tem de 1 a { $limit } caracteres.
}
tournament-bad-rounds = { $limit ->
    [one] Um suíço tem de 1 a { $limit } rodada.
   *[other] Um suíço tem de 1 a { $limit } rodadas.
}
tournament-rounds-are-fixed = No todos contra todos, há tantas rodadas quantas forem precisas para todo mundo se enfrentar. Tire `rounds` ou escolha o suíço em `format`.
tournament-foreign-option = O { $game } não tem a opção { $option }. Deixe-a de fora.
tournament-too-many = { $limit ->
    [one] Este servidor tem { $limit } torneio não encerrado, que é o limite. Espere um terminar ou use `/tournament cancel`.
   *[other] Este servidor tem { $limit } torneios não encerrados, que é o limite. Espere um terminar ou use `/tournament cancel`.
}
tournament-name-taken = Este servidor já tem um torneio não encerrado chamado **{ $name }**. Escolha outro nome.
tournament-gone = Esse torneio não existe mais. Abra outro com `/tournament create`.
tournament-is-over = O torneio **{ $name }** terminou. Abra outro com `/tournament create`.
tournament-has-started = O torneio **{ $name }** já começou. `/tournament standings` mostra a classificação, e `/tournament withdraw` serve para sair dele.
tournament-not-started = O torneio **{ $name }** não começou, então ainda não há classificação. Peça de novo em { $place } para ver o cartão dele, com **Participar**.
tournament-barred = Você está sob suspensão neste servidor, então não pode participar. A moderação pode retirá-la.
tournament-already-joined = Você já se inscreveu. Vou mencionar você quando começar; se mudar de ideia, toque em **Sair**.
tournament-not-joined = Você não se inscreveu neste torneio. Toque em **Participar** para entrar.
tournament-full = { $limit ->
    [one] Este torneio tem { $limit } participante, que é o limite. Você pode entrar se alguém sair.
   *[other] Este torneio tem { $limit } participantes, que é o limite. Você pode entrar se alguém sair.
}
tournament-not-organiser = Só { $name }, que organiza este torneio, ou alguém com a permissão Gerenciar eventos ou Gerenciar servidor pode começá-lo.
tournament-too-few-players = Um torneio precisa de pelo menos duas pessoas. Toque em **Começar** quando mais gente entrar; você também pode **Participar**.
tournament-too-many-rounds = Não dá para fazer { $wished } { $wished ->
    [one] rodada
   *[other] rodadas
} com { $count } { $count ->
    [one] participante
   *[other] participantes
}, pois ninguém repete oponente. Espere o total chegar a { $needed }, ou use `/tournament cancel` e crie o torneio de novo com `rounds` de no máximo { $most }.
tournament-may-not-cancel = Só quem organiza o torneio, ou tem a permissão Gerenciar servidor, pode cancelá-lo. Para sair dele, use `/tournament withdraw`.
tournament-none = Não encontrei esse torneio neste servidor. Abra um com `/tournament create`.
tournament-none-entered = Você não está em nenhum torneio assim aqui. Para entrar, toque em **Participar** no cartão de um torneio.
tournament-no-such-name = Não encontrei um torneio com esse nome. Escolha um na lista enquanto digita.
tournament-which = Qual torneio? Defina `name` como { $names }.
tournament-no-games-yet = Nenhuma partida deste torneio foi jogada até o fim ainda. Tente de novo quando houver uma.
tournament-no-abort = Quem joga não pode abortar uma partida de torneio. Use `/resign` ou `/draw`, ou `/tournament withdraw` para sair do torneio.
option-tournament-starts = Quando começa sozinho: um prazo como 2h ou 3d, ou um timestamp do Discord
option-tournament-repeat = Ao começar, publicar o próximo, até ser cancelado ou deixar de acontecer duas vezes
choice-weekly = semanal
tournament-invitation-timed = Toque em **Participar** para jogar. O torneio começa sozinho em { $time } ({ $when }), se houver pelo menos duas inscrições.
tournament-state-called-off = Não aconteceu, pois houve menos de duas inscrições.
tournament-called-off = O torneio **{ $name }** não vai acontecer, pois na hora marcada havia menos de duas inscrições.
tournament-series-lapsed = O torneio **{ $name }** não se repete mais, pois deixou de acontecer duas vezes seguidas. `/tournament create` o recomeça.
tournament-series-blocked = Não consigo publicar a próxima edição do torneio **{ $name }**: este servidor tem torneios demais em aberto, ou um com esse nome. Ele não se repete mais; `/tournament create` o recomeça.
tournament-series-cancelled = Ele não se repetirá mais, e o da semana seguinte também é cancelado, se já foi publicado.
tournament-bad-start = Não consigo ler isso como um horário. Informe em `starts` um prazo como `90m`, `2h` ou `3d`, ou um timestamp do Discord.
tournament-start-out-of-range = O horário em `starts` deve estar no futuro, em até um ano.
tournament-results = {"**"}{ $name }**: resultados da rodada { $round }
tournament-results-more = As outras partidas estão em **Classificação**.
tournament-result-won = { $one } venceu { $other }
tournament-result-forfeit = { $one } venceu { $other } por W.O.
tournament-result-drawn = { $one } e { $other } empataram
tournament-result-none = { $one } e { $other }: sem resultado
