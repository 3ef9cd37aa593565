help =
    {"**"}Comece com `/play`**: partidas, lições e puzzles, só com toques.
    Dois jogos antigos de captura: **Seega** (Egito) e **Ming Mang** (Tibete).
    {"**"}Na partida:** toque abaixo do tabuleiro. Em **Mais**: dica, desfazer, empate e desistir. Também `/move`, `/board`, `/games`
    {"**"}Aprender:** `/learn`, `/puzzle`, `/rules`
    {"**"}Qualquer variante:** `/challenge`
    {"**"}Rever:** `/history`, `/review`, `/analyse`, `/replay`, `/stats`
    {"**"}No servidor:** `/tournament`, `/leaderboard`, `/watch`, `/holiday`
    {"**"}Idioma (العربية…), tema, menções:** `/settings me`
    -# Guardo seu ID, nome, partidas, progresso e configurações; `/forget-me` apaga seus dados.
    -# Os botões cinza abrem as regras.

rules-heading = **{ $game }: { $title }** ({ $page } de { $pages })

rules-place-title = Coloque, depois ande
rules-place =
    Cada lado, na sua vez, **coloca duas peças** em casas vazias, até sobrar só uma casa. Ainda não há capturas.
    Depois, a cada turno, **uma peça anda** uma casa na horizontal ou na vertical.
rules-capture-title = Capturar
rules-capture =
    Ande de modo que uma peça adversária fique **entre duas suas**, na horizontal ou na vertical: ela é capturada. Neste antes e depois, as pretas levam duas de uma vez (✕).
    Uma peça que entra no meio de duas adversárias não é capturada, nem a que está na casa do **centro**.
    {"**"}Para vencer, capture todas as peças adversárias, ou fique na frente e forme uma barreira.** Isso basta para começar: toque em **Jogar**.
rules-barriers-title = Bloqueios e barreiras
rules-barriers =
    Quem não tem como andar perde a vez, e o outro lado precisa abrir espaço, se puder.†
    Se quem está na frente montar uma **barreira** impenetrável, como a das pretas aqui, ou se os dois lados montarem, a partida vai para a *contagem*: vence quem tiver mais peças.†
    Também há contagem após muitos lances seguidos sem captura (50 no 5×5) ou quando uma posição aparece três vezes.†
    -# † Regra da casa, onde a tradição é vaga.
rules-options-title = Outros jeitos de jogar
rules-options =
    Opções de `/challenge seega`:
    - `size`: 5, 7 ou 9.
    - `rules` **tradicionais**: o centro começa vazio, as brancas andam primeiro e a peça que captura pode capturar de novo.
    - `goal` **linha**: cinco em linha vence, inclusive na diagonal, como aqui. No 7×7 e no 9×9, a linha só vale se for completada andando, não na colocação.†
    - `goal` **sem linha**: cinco em linha perde.
    Com qualquer desses dois objetivos, quem fica com só quatro peças perde.†
    -# † Regra da casa, onde a tradição é vaga.
rules-fairness-title = Quem leva vantagem
rules-fairness =
    Entre jogadores fortes, as primeiras peças colocadas decidem muito. Nas partidas do computador contra si mesmo no 5×5:
    - As regras **normais** favorecem muito as pretas, que andam primeiro. **linha** e **sem linha** também.
    - As regras **tradicionais** favorecem muito as brancas, que nesse caso andam primeiro.
    Entre iniciantes, há bem mais equilíbrio.
    Com `swap`, as brancas podem assumir as duas primeiras peças das pretas em vez de colocar as suas. Aí, o melhor para as pretas é fazer uma abertura equilibrada, como aqui, e as chances ficam quase iguais.†
    -# † Regra da casa.

rules-three-title = Três em linha
rules-three =
    Cada lado, na sua vez, **coloca uma peça**, até os dois terem três no tabuleiro (quatro com `pieces: 4`).
    {"**"}Três em linha vence**, em qualquer das linhas. Nunca há capturas.
rules-three-step-title = Depois, ande
rules-three-step =
    Com todas as peças colocadas, a cada turno **uma peça anda** por uma linha até o ponto vizinho. Quem não tem como andar perde a vez, e uma partida que não sai do lugar termina empatada (regras da casa).
    É um aquecimento: com jogo perfeito, as pretas vencem começando em b2.

rules-slide-title = Deslizar
rules-slide = Cada lado começa ao longo de duas bordas. A cada turno, **uma peça desliza** qualquer distância na horizontal ou na vertical, como a torre do xadrez. Ela não pula outras. Os pontos mostram aonde d4 pode ir.
rules-flip-title = Virar
rules-flip =
    Deslize de modo que uma linha contínua de peças adversárias fique **entre duas suas**: a linha inteira passa para a sua cor. Neste antes e depois, as pretas viram três (◇).
    Parar entre duas peças adversárias é seguro, e as peças viradas não viram outras em cadeia.
    {"**"}Para vencer, vire todas as peças adversárias ou deixe o outro lado sem lances.** Toque em **Jogar** para começar em um tabuleiro pequeno.
rules-long-title = Partidas longas
rules-long =
    O tabuleiro tradicional, mostrado aqui, é 17×17; `size` aceita de 4 a 25.†
    Após muitos lances seguidos sem virar peças (170 no 17×17, 80 no 8×8) ou quando uma posição aparece três vezes, a partida vai para a *contagem*: vence quem tiver mais peças.† `limit: 0` desativa as duas regras, e `/count` propõe a contagem a qualquer momento.
    Até onde se sabe, nenhum lado leva vantagem.
    -# † Regra da casa, onde a tradição é vaga.
