command-learn = Aprenda um jogo em cinco minutos, só com toques
option-learn-game = Qual jogo; você continua de onde parou
button-lessons = Lições
button-try-again = Tentar de novo
button-coached-game = Jogar com treinador

learn-contents = **Lições.** Cada uma tem uma posição e uma tarefa. Escolha um jogo: você continua de onde parou.
learn-course = { $game ->
    [mingmang] **Ming Mang**: deslize e vire linhas inteiras. Um bom jogo para começar.
    [seega3] **Seega 3×3**: três em linha, um aquecimento.
   *[seega] **Seega**: coloque suas peças e depois prenda as adversárias.
}
learn-choose = Ou escolha uma lição
learn-place = { $game }, lição { $number } de { $lessons }
learn-done = Concluídas: { $done } de { $lessons }
learn-side = { $side ->
    [white] Você joga de **brancas**.
   *[black] Você joga de **pretas**.
}
learn-finished = **Essa foi a última lição.** Agora enfrente o computador no nível mais fácil, com um treinador que avisa dos perigos e deixa você voltar atrás nos erros. Ou tente um puzzle.

learn-not-on = Essa peça não parou em { $square }.
learn-nothing-taken = { $game ->
    [mingmang] Esse lance não vira nenhuma peça.
   *[seega] Esse lance não captura nenhuma peça.
}
learn-too-few = { $game ->
    [mingmang] Esse lance vira { $taken } { $taken ->
        [one] peça
       *[other] peças
    }, e dá para virar { $wanted }.
   *[seega] Esse lance captura { $taken } { $taken ->
        [one] peça
       *[other] peças
    }, e dá para capturar { $wanted }.
}
learn-exposed = { $game ->
    [mingmang] Seu oponente responde { $reply } e vira { $count } das suas peças.
   *[seega] Seu oponente responde { $reply } e captura { $count } das suas peças.
}
learn-in-the-open = Uma peça em { $square } pode acabar presa entre { $one } e { $other }.
learn-parried = Seu oponente responde { $reply }, e você fica sem nada para virar.
learn-beaten = Seu oponente responde { $reply } e vence.
learn-not-won = Isso não vence: a partida continua.

lesson-slide = Deslizar
lesson-slide-task = A peça desliza qualquer distância na horizontal ou na vertical, mas não pula outras. **Deslize uma até d3**, onde está o ponto.
lesson-slide-tip = Procure uma peça na coluna d ou na fileira 3.
lesson-slide-moral = Um turno é só isso: uma peça desliza uma vez, em linha reta.

lesson-flip = Virar
lesson-flip-task = Deslize de modo que uma peça branca fique entre duas suas, e ela muda de cor. **Vire uma.**
lesson-flip-tip = Você já está de um lado de c4. Pare do outro lado.
lesson-flip-moral = Agora ela é sua: uma a mais para você, uma a menos para as brancas.

lesson-line = Uma linha inteira
lesson-line-task = Uma linha contínua, de qualquer tamanho, vira como se fosse uma peça só. **Vire três.**
lesson-line-tip = Ache uma linha branca com uma peça sua em uma ponta e feche a outra.
lesson-line-moral = Três de uma vez. Quanto mais longa a linha, maior o risco.

lesson-two-lines = Duas linhas de uma vez
lesson-two-lines-task = Um só lance pode fechar linhas em várias direções. **Vire quatro.**
lesson-two-lines-tip = Duas linhas brancas apontam para o mesmo lugar vazio.
lesson-two-lines-moral = Para o lado e para cima, ao mesmo tempo. Só a peça que desliza vira outras: as viradas não desencadeiam mais nada.

lesson-rescue = Antecipe o perigo
lesson-rescue-task = As brancas ameaçam deslizar d6–d3 e virar suas duas peças marcadas. **Não deixe nada para as brancas virarem.**
lesson-rescue-tip = Separe as peças da sua linha e confira se nenhuma peça branca pode prender o que sobrou.
lesson-rescue-moral = A salvo. Uma linha com uma peça adversária na ponta está sempre a um lance do perigo.

lesson-greed = Olhe antes de virar
lesson-greed-task = Ao virar peças, você forma uma linha sua. **Vire pelo menos uma e não deixe nada para as brancas virarem.**
lesson-greed-tip = Há dois jeitos de virar. Qual das novas linhas não tem peça branca na ponta?
lesson-greed-moral = Mais vale uma peça garantida do que duas que custam quatro. Se a linha termina em um canto, não há lugar para as brancas nessa ponta.

lesson-fork = Duas ameaças
lesson-fork-task = Parar entre duas peças adversárias é seguro. **Crie duas ameaças de virar**, para que as brancas não consigam evitar ambas.
lesson-fork-tip = Encoste nas duas peças brancas ao mesmo tempo.
lesson-fork-moral = Um garfo: tanto a6–a3 quanto e6–e3 viram peças, e as brancas só têm um turno.

lesson-blockade = Sem saída
lesson-blockade-task = Uma peça no canto nunca pode ser virada, mas quem fica sem lances perde. **Vença a partida.**
lesson-blockade-tip = As brancas só têm uma saída do canto. Ocupe-a.
lesson-blockade-moral = Saída fechada. Você vence virando todas as peças adversárias ou deixando o outro lado sem lances.

lesson-step = Andar
lesson-step-task = A peça anda uma casa na horizontal ou na vertical. **Ande para d4**, onde está o ponto.
lesson-step-tip = Não há passos na diagonal, então c3 não chega lá.
lesson-step-moral = Uma peça, um passo: isso é um turno.

lesson-capture = Capturar
lesson-capture-task = Ande de modo que uma peça branca fique entre duas suas, na horizontal ou na vertical. **Capture uma.**
lesson-capture-tip = Só se captura uma peça isolada; duas lado a lado, não. Você já está de um lado de c2.
lesson-capture-moral = Capturada e fora do tabuleiro. Capture todas e você vence.

lesson-double = Duas de uma vez
lesson-double-task = Um passo captura em todas as direções em que fecha uma armadilha. **Capture duas.**
lesson-double-tip = Ache a casa vazia vizinha de duas peças brancas, cada uma com uma sua atrás.
lesson-double-moral = Duas com um só passo. Dá para capturar até três.

lesson-between = A salvo entre duas
lesson-between-task = As brancas ameaçam andar para c2 e capturar sua peça marcada. **Salve-a.**
lesson-between-tip = A captura é sempre feita por quem dá o passo, então você pode entrar no meio de duas peças adversárias.
lesson-between-moral = Entre duas adversárias, e ilesa: a armadilha só funciona para quem a fecha.

lesson-centre = O centro seguro
lesson-centre-task = Sua peça marcada está sendo caçada. **Leve-a para onde as brancas não possam capturá-la.**
lesson-centre-tip = Nada é capturado na casa do meio, nunca.
lesson-centre-moral = Agora nem e3–d3 a atinge. A peça no centro nunca é capturada, e ainda ajuda a capturar.

lesson-corners = Coloque bem
lesson-corners-task = A partida começa com o tabuleiro vazio, e você coloca duas peças por turno. **Coloque as duas onde nunca possam ser capturadas.**
lesson-corners-tip = Um canto não tem dois lados opostos, e o centro é seguro.
lesson-corners-moral = Os cantos e o centro são seguros para sempre. Depois vêm as bordas: ali, a peça só pode ser presa ao longo da borda.

lesson-gap = A última casa livre
lesson-gap-task = Suas duas últimas peças deixam uma casa livre, e as pretas andam para lá primeiro. **Deixe livre uma casa em que esse passo não capture nada.**
lesson-gap-tip = Procure peças brancas com uma preta de um lado e uma casa vazia do lado oposto. Ocupe essas casas.
lesson-gap-moral = O primeiro passo das pretas não leva nada. Não há capturas na colocação, mas é nela que se montam as armadilhas.

lesson-opening = O dever de abrir espaço
lesson-opening-task = As brancas não têm como andar, então você precisa abrir espaço; c4 não abriria nada e não pode se mover. **Abra espaço sem perder nenhuma peça.**
lesson-opening-tip = As brancas vão entrar na casa que você deixar. Veja o que isso prenderia.
lesson-opening-moral = As brancas voltam a andar e não levam nada. No Seega não se vence por bloqueio, então escolha bem onde abrir.

lesson-barrier = A barreira
lesson-barrier-task = Você tem uma peça a mais. Atrás de um muro impenetrável, poderia esperar para sempre, então as peças são contadas. **Feche o muro e vença.**
lesson-barrier-tip = Uma diagonal de borda a borda não pode ser presa. Ela precisa de uma peça extra atrás, com espaço para andar.
lesson-barrier-moral = As brancas não conseguem contornar nem atravessar, e a1 pode ir e voltar. A maioria das boas partidas termina assim.

lesson-row = Três em linha
lesson-row-task = Cada lado coloca três peças, uma por turno. **Faça três em linha.**
lesson-row-tip = Duas das suas já estão alinhadas.
lesson-row-moral = Qualquer linha vale: horizontal, vertical ou uma das grandes diagonais.

lesson-block = Bloquear
lesson-block-task = As brancas têm duas em linha. **Impeça a terceira.**
lesson-block-tip = As diagonais também valem.
lesson-block-moral = Linha bloqueada. Aqui nada é capturado, então o bloqueio dura até você mover a peça.

lesson-diagonal = Depois, ande
lesson-diagonal-task = Com todas as peças colocadas, a cada turno uma delas anda por uma linha até o ponto vizinho. **Vença com um passo.**
lesson-diagonal-tip = A peça do meio também anda pelas diagonais.
lesson-diagonal-moral = O meio alcança todos os pontos, por isso é o melhor lugar para começar.
lesson-hunt = As últimas peças
lesson-hunt-task = Uma peça sozinha escapa de toda ameaça, até ficar sem espaço. **Encurrale-a**, para poder virá-la aonde quer que ela vá.
lesson-hunt-tip = As brancas têm duas saídas, e uma leva a um canto, onde nada é virado. Feche essa.
lesson-hunt-moral = As brancas têm de ir para d1, e e2–e1 vira a peça. Não persiga as últimas peças: tire o espaço delas e mantenha-as longe dos cantos.
lesson-count = A contagem
lesson-count-task = Depois de muito tempo sem virar, as peças são contadas, e vence quem tem mais. Aqui basta mais um lance calmo, e você perde por 4 a 5. **Passe à frente antes.**
lesson-count-tip = Virar dá uma peça a você, tira uma das brancas e reinicia a espera.
lesson-count-moral = 5 a 4: agora a contagem é sua. Não é preciso virar todas: com muita vantagem, aperte **Contar** para propor parar ali.
lesson-crowded = Uma barreira no aperto
lesson-crowded-task = Quase todas as barreiras surgem cedo, com o tabuleiro ainda cheio. Você lidera por 10 a 8. **Cerque um canto, com espaço dentro para andar, e vença.**
lesson-crowded-tip = Veja o canto e1: d1 poderia ir e voltar para sempre. Que brecha ainda deixa as brancas entrarem?
lesson-crowded-moral = d1 pode esperar atrás de c1, d2 e e2, e as brancas nunca vão capturar nenhuma peça sua. Então elas são contadas, embora quase todas sigam no tabuleiro.
lesson-breach = Impeça uma barreira
lesson-breach-task = As brancas vencem por 10 a 7 e estão a um passo de cercar o canto a1 e ganhar. **Impeça a barreira.**
lesson-breach-tip = Falta uma casa no muro das brancas. Ocupe-a antes.
lesson-breach-moral = A partida continua. Sempre que estiver atrás, vigie os cantos: é ali que o muro adversário vai se fechar.
