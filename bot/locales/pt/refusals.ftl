unknown = Não conheço esse comando ou botão; ele pode ser de outra versão. `/help` mostra o que sei fazer.

challenge-self = Você não pode se desafiar. Indique outra pessoa, tire `opponent` para um desafio aberto ou defina `level` para jogar contra o computador.
challenge-bot = { $name } é um bot e não pode jogar. Para jogar contra o computador, use `level`.
level-with-person = `level` é para partidas contra o computador. Tire `level` ou `opponent`.
coach-with-person = O treinador só ajuda contra o computador. Tire `coach` ou `opponent`.
no-such-level = Os níveis do computador vão de 1 a 6.
bad-seega-size = Não é possível: o Seega é jogado nos tamanhos 5, 7 ou 9.
bad-mingmang-size = Não é possível: o Ming Mang é jogado nos tamanhos de 4 a 25.
bad-pieces = Não é possível: o Seega 3×3 é jogado com 3 ou 4 peças de cada lado.
bad-limit = Não é possível: o limite é um número de 0 a 10000.
wrong-channel = Neste servidor, as partidas começam em { $channels }.
too-many-challenges = { $limit ->
    [one] Você tem { $limit } desafio pendente, que é o limite. Cancele um ou espere algum expirar.
   *[other] Você tem { $limit } desafios pendentes, que é o limite. Cancele um ou espere algum expirar.
}
too-many-games = { $limit ->
    [one] { $name } já tem { $limit } partida em andamento, que é o limite. Uma precisa terminar antes; `/games` lista as suas.
   *[other] { $name } já tem { $limit } partidas em andamento, que é o limite. Uma precisa terminar antes; `/games` lista as suas.
}
other-already-playing = { $name } já tem uma partida neste canal, e não consigo abrir um tópico aqui para outra. Tente outro canal.
already-playing = Você já tem uma partida neste canal, e não consigo abrir um tópico aqui para outra. Veja a primeira com `/board`, e use outro canal para a segunda.
challenge-gone = Este desafio não está mais aberto: foi aceito, foi retirado ou expirou. Crie outro com `/challenge`.
not-your-challenge = Este desafio é para outra pessoa. Crie o seu com `/challenge`.
own-challenge = Foi você que fez este desafio. Espere a resposta ou toque em **Cancelar**.
open-to-all = Este desafio está aberto a qualquer pessoa, então não é preciso recusar.
not-the-challenger = Só { $name } pode cancelar este desafio.
rematch-offered = Você já propôs uma revanche. Ela começa quando seu oponente aceitar.
opponent-gone = Essa pessoa não está mais aqui. Encontre outra com `/challenge`.

no-game = Você não tem partida neste canal. Comece uma com `/play` ou encontre as outras com `/games`.
game-ended = Sua partida neste canal terminou.
game-ended-next = Comece outra com `/play` ou encontre as de outros lugares com `/games`.
player-has-no-game = { $name } não tem partida neste canal.
bystander = Esta partida é entre { $black } e { $white }. Comece a sua com `/play`.
out-of-time = Tarde demais: o tempo de { $name } acabou.
not-your-turn = Não é sua vez: quem joga é { $name }.
old-button = Esse botão é de uma posição anterior. Use o tabuleiro mais recente ou publique-o de novo com `/board`.
already-selected = Você já marcou { $square }. Toque na próxima casa, ou de novo em { $square } para desmarcar.
game-over = Essa partida terminou. `/history` lista suas partidas encerradas.
not-stranded = Essa partida pode ser jogada onde está: { $place }. Use `/board` lá para vê-la.
continue-in-same-server = Uma partida entre pessoas fica no próprio servidor. Use `/games` em um canal de lá que os dois lados possam ver.
game-set-aside = Não consigo ler meu registro da partida { $game }, então a deixei de lado, sem alterações. Ela fica sem relógio e não afeta o rating. Quem me hospeda talvez consiga consertá-la.

already-offered = Você já fez essa proposta. Ela vale até seu oponente responder ou jogar.
too-many-offers = { $limit ->
    [one] Você fez { $limit } proposta neste turno, que é o limite. Dá para propor de novo depois do próximo lance.
   *[other] Você fez { $limit } propostas neste turno, que é o limite. Dá para propor de novo depois do próximo lance.
}
offer-gone = Essa proposta não vale mais: foi respondida ou substituída, ou alguém jogou.
own-offer = Essa proposta é sua. Quem responde é seu oponente.
position-changed = A posição mudou enquanto eu pensava. Peça de novo, por favor.
nothing-to-undo = Você ainda não jogou, então não há o que desfazer.
too-late-to-abort = Os dois lados já jogaram, então é tarde para abortar. Use `/resign` ou `/draw`, ou peça a outra pessoa com a permissão Gerenciar mensagens.
not-moderator = Abortar a partida de outra pessoa requer a permissão Gerenciar mensagens.

no-finished-games = Você ainda não tem partidas encerradas. Comece uma com `/play`.
no-such-game = Não encontrei essa partida encerrada. Escolha uma na lista enquanto digita ou veja `/history`.
game-not-a-number = Em `game`, informe só um número, como `12`, ou escolha uma partida na lista enquanto digita. O número fica abaixo do tabuleiro.
game-place-unknown = Não consegui verificar onde está essa partida, pois o Discord não respondeu. Tente de novo ou use o comando no canal da partida.
hint-against-person = As dicas são só para partidas contra o computador. Quando esta terminar, `/review` mostra os momentos decisivos.
cannot-attach = Preciso da permissão **Anexar arquivos** aqui para enviar isso. Tente em outro canal ou por mensagem direta.
not-delivered = O Discord não aceitou minha resposta. Tente de novo.
too-fast = { $limit ->
    [one] Você usou { $limit } comando pesado em um minuto, que é o limite. Tente de novo { $when }.
   *[other] Você usou { $limit } comandos pesados em um minuto, que é o limite. Tente de novo { $when }.
}

server-only = Isso só funciona em um servidor.
not-manager = Alterar as configurações do servidor requer a permissão Gerenciar servidor. As suas ficam em `/settings me`.
too-many-channels = { $limit ->
    [one] A lista aceita no máximo { $limit } canal. Remova um ou use `all-channels`.
   *[other] A lista aceita no máximo { $limit } canais. Remova um ou use `all-channels`.
}

database-slow = Meu banco de dados não está respondendo agora. Confira `/board` em instantes e depois tente de novo.
database-failed = Não consigo usar meu banco de dados agora. Confira `/board` em instantes e depois tente de novo.
bug = Algo deu errado do meu lado. Suas partidas estão a salvo: `/board` mostra como está a sua.
challenge-unseen = Ninguém mais vê esta conversa, então ninguém poderia aceitar. Desafie em um servidor ou conversa em comum. Aqui, `/play` começa uma partida contra o computador.
challenge-out-of-reach = Você não pode jogar no canal desse desafio. Escolha outro ou publique o seu.
challenge-accept-there = Não consegui verificar se você pode jogar lá. Toque em **Aceitar** no desafio, em { $place }.
game-still-going = Sua partida aqui ainda está em andamento, e isto é para partidas encerradas. `/export` traz os lances até agora.
export-game-and-all = Use `game` para uma partida ou `all` para todas, mas não os dois.
