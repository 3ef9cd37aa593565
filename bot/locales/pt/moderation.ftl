command-moderate = Ferramentas para quem cuida deste servidor
command-adjudicate = Defina o resultado de uma partida em andamento (requer Gerenciar mensagens)
command-void = Tire dos ratings uma partida encerrada, em definitivo (requer Gerenciar servidor)
command-extend = Dê mais tempo a quem tem a vez (requer Gerenciar mensagens)
command-bar = Impeça alguém de começar ou entrar em partidas aqui (requer Gerenciar servidor)
command-unbar = Deixe alguém voltar a começar e entrar em partidas (requer Gerenciar servidor)
command-new-season = Arquive o ranking e reinicie todos os ratings, em definitivo (requer Gerenciar servidor)
option-moderate-player = Um dos jogadores da partida (padrão: a única partida deste canal)
option-moderate-game = O número da partida, que aparece abaixo do tabuleiro
option-adjudicate-result = O resultado
option-extend-time = Quanto tempo acrescentar a este turno
option-void-game = O número da partida, que aparece abaixo do último tabuleiro
option-bar-player = Quem
choice-black-wins = Vitória das pretas
choice-white-wins = Vitória das brancas
choice-drawn = Empate

adjudicated-by = { $moderator } arbitrou o resultado da partida.
deed-adjudicated = { $moderator } arbitrou o resultado da partida { $game }.
result-adjudicated = { $winner } vence por decisão da moderação.
result-adjudicated-draw = Empate por decisão da moderação.
deed-extended = { $moderator } acrescentou { $time } ao turno na partida { $game }.
turn-now-due = O prazo de { $name } agora acaba { $when }.
deed-voided = { $moderator } anulou a partida { $game }.
void-recounted = Os ratings desta temporada ficam como se ela nunca tivesse sido jogada.
void-season-over = Ela não conta mais nos resultados. A temporada dela acabou, então nenhum rating muda.
void-was-unrated = Ela não conta mais nos resultados. Como não valia rating, nenhum rating muda.
void-changes-standings = A classificação do torneio também muda: ninguém pontua por essa partida.
history-voided = anulada
deed-barred = { $moderator } suspendeu { $player }, que não pode mais começar nem entrar em partidas neste servidor.
bar-forfeits = Quem recebe uma suspensão sai de todos os torneios daqui e perde por W.O. as partidas que não terminou neles.
deed-unbarred = { $moderator } retirou a suspensão de { $player }, que pode voltar a começar e entrar em partidas.
deed-new-season = { $moderator } abriu a **temporada { $season }**. Todos os ratings recomeçam.
deed-old-season = `/leaderboard` ainda mostra a temporada { $season }.
deed-reset = { $moderator } reiniciou os ratings de { $player } neste servidor.
aborted-elsewhere = Você abortou a partida { $game }. O aviso vai para o canal dela.

confirm-adjudicate-win = Encerrar esta partida com vitória de **{ $winner }** e derrota de **{ $loser }**?
confirm-adjudicate-draw = Encerrar esta partida como **empate**?
confirm-adjudicate-ratings = { $rated ->
    [yes] O resultado vale para os dois ratings.
   *[no] Nenhum rating vai mudar.
}
confirm-adjudicate-tournament = O resultado conta na classificação do torneio.
confirm-void = { $recounts ->
    [yes] Anular esta partida? Ela deixa de contar, e os ratings desta temporada são recalculados sem ela. Isso afeta quem a jogou e seus oponentes posteriores.
   *[no] Anular esta partida? Ela deixa de contar nos resultados. Nenhum rating vai mudar.
}
confirm-new-season = Encerrar a **temporada { $season }**? Os rankings dela são arquivados, e todos os ratings deste servidor recomeçam.
confirm-new-season-players = Pessoas com rating: { $count }.
confirm-reset = Reiniciar estes ratings de { $player }? Eles saem do ranking e recomeçam na próxima partida que valer rating.
confirm-bar = Suspender { $player } das partidas deste servidor? A pessoa sai em definitivo dos torneios em que joga e perde as partidas que não terminou neles.
confirm-bar-forfeits = Torneios: { $tournaments }. Partidas em andamento neles: { $games }.
confirm-final = **Não dá para desfazer**, e um aviso público vai citar você. Para não mudar nada, ignore esta mensagem.
confirm-changed = Algo mudou desde que perguntei, então ainda não fiz nada. A situação agora é esta:
confirm-outdated = Essa pergunta não vale mais, então este toque não mudou nada. Use o comando de novo se ainda quiser.

moderate-needs-messages = Isso requer a permissão Gerenciar mensagens. Peça a alguém da moderação.
moderate-needs-server = Isso requer a permissão Gerenciar servidor. Peça a quem administra este servidor.
moderate-no-such-game = Este servidor não tem partida com esse número. O número fica abaixo do tabuleiro.
moderate-no-live-game = Não encontrei essa partida em andamento. Informe `player` ou `game`; `/watch` lista as que estão sendo jogadas.
moderate-which-game = Isso corresponde a mais de uma partida. Informe em `game` o número, que fica abaixo do tabuleiro e em `/watch`.
abort-which-game = { $name } tem várias partidas neste servidor. Use `/abort` no canal da que você quer abortar.
moderate-other-players = Essa pessoa não está na partida { $game }. Informe só `player` ou só `game`.
moderate-own-game = Você joga nessa partida, então outra pessoa da moderação precisa fazer isso.
moderate-out-of-reach = Essa partida não está neste canal nem nos tópicos dele, e Gerenciar mensagens não vai além disso. Use o comando no canal da partida ou peça a alguém com Gerenciar servidor.
moderate-game-over = A partida { $game } terminou. `/moderate void` tira dos ratings uma partida encerrada.
extend-computer = É a vez do computador, que não tem relógio. Tente de novo em instantes.
extend-too-far = { $limit ->
    [one] Um turno pode ganhar no máximo { $limit } dia extra. Acrescente menos tempo.
   *[other] Um turno pode ganhar no máximo { $limit } dias extras. Acrescente menos tempo.
}
void-live = A partida { $game } ainda está em andamento. Use `/abort` para abortá-la ou `/moderate adjudicate` para definir o resultado.
void-already = A partida { $game } já foi anulada.
void-unrated = A partida { $game } não mudou nenhum rating, então não há o que anular.
void-busy = Continuaram chegando resultados enquanto eu calculava, então nada mudou. Tente de novo em instantes.
season-empty = Ninguém tem rating nesta temporada ainda, então não há o que arquivar.
reset-no-rating = { $player } não tem rating neste servidor, então não há o que reiniciar.
moderate-self = Você não pode aplicar isso a si. Peça a outra pessoa com a permissão Gerenciar servidor.
moderate-own-tournament = Você joga no torneio **{ $name }**, então não pode usar isso em quem joga nele nem nas partidas dele. Outra pessoa da moderação precisa fazer isso.
bar-bot = { $name } é um bot, e não dá para suspender bots. Indique uma pessoa.
bar-unchanged = { $barred ->
    [yes] { $name } já está sob suspensão. Para retirá-la, use `/moderate unbar`.
   *[no] { $name } não está sob suspensão aqui.
}
bar-too-many = { $limit ->
    [one] Este servidor já suspendeu { $limit } pessoa, que é o limite. `/moderate unbar` abre uma vaga.
   *[other] Este servidor já suspendeu { $limit } pessoas, que é o limite. `/moderate unbar` abre uma vaga.
}
barred-self = A moderação suspendeu você: não dá para começar nem entrar em partidas neste servidor. Você pode terminar as que já tem, exceto as de torneio, e jogar em outros lugares.
barred-other = { $name } está sob suspensão e não pode jogar neste servidor. Desafie outra pessoa com `/challenge`.
forgetting-keeps-bars = Se um servidor suspendeu você das partidas, a suspensão continua, com seu ID.
forgotten-but-barred = Pronto: de você, só guardo o ID na suspensão aplicada pela moderação de um servidor. Ele será apagado quando ela for retirada. As mensagens já publicadas continuam nos canais.
season-champion = Título de { $game }: **{ $name }**, com rating { $rating }
