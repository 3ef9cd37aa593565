command-play = Comece aqui: jogue, aprenda ou resolva um puzzle, só com toques
home = O **Custodian** traz dois jogos antigos de captura: **Seega**, do Egito, e **Ming Mang**, do Tibete.
home-newcomer = Primeira vez? **Aprender** ensina um jogo em cinco minutos. Ou toque em **Contra o computador** para uma primeira partida curta, com treinador.
button-play-computer = Contra o computador
button-challenge-someone = Desafiar alguém
button-learn = Aprender
button-puzzle = Puzzle
button-my-games = Minhas partidas

setup-computer = **{ $variant }** contra o computador no nível { $level }. Mude o que quiser abaixo e toque em **Começar**.
setup-person = Desafie { $opponent } no **{ $variant }**. Mude o que quiser abaixo e toque em **Começar**.
setup-anyone = Desafie qualquer pessoa daqui no **{ $variant }**, ou escolha quem. Depois, toque em **Começar**.
setup-coach = O treinador marca suas peças ameaçadas, explica os erros e deixa você voltar atrás.
setup-swap = O primeiro turno das pretas pesa muito. Com a troca, as brancas podem ficar com ele, então o melhor para as pretas é fazer uma abertura equilibrada.
setup-whom = Oponente: qualquer pessoa
setup-level = Nível { $level }
level-gentlest = Para a primeira partida
level-strongest = O mais forte
switch-coach = { $on ->
    [yes] Treinador: sim
   *[no] Treinador: não
}
switch-swap = { $on ->
    [yes] Troca: sim
   *[no] Troca: não
}
switch-rated = { $on ->
    [yes] Vale rating: sim
   *[no] Vale rating: não
}
switch-first = { $computer ->
    [yes] Começa: computador
   *[no] Começa: você
}

preset-ming8 = Deslize e vire. Um bom jogo para começar
preset-seega5 = Coloque suas peças e depois prenda as adversárias
preset-seega3 = Três em linha: um aquecimento
preset-traditional = O centro começa vazio, e há capturas em cadeia
preset-seega7 = Um Seega mais longo
preset-ming17 = O tabuleiro tradicional: uma partida longa
button-two-players = Dois jogadores
setup-one-screen = **{ $variant }** para duas pessoas, que se revezam nesta tela. Escolha um jogo e aperte **Começar**.
button-language = Idioma
button-settings = Configurações
button-find-opponent = Buscar oponente
button-post-challenge = Publicar um desafio
lobby-heading = Estas pessoas procuram uma partida. Aceite um desafio, publique o seu ou jogue contra o computador enquanto isso.
lobby-empty = Ninguém mais procura uma partida agora. Publique um desafio que qualquer pessoa possa aceitar, e jogue contra o computador enquanto isso.
lobby-challenge = { $name } propõe **{ $variant }**
switch-rules = Regras: { $rules }
preset-ming6 = Deslize e vire, em uma partida rápida
preset-ming11 = Mais espaço e uma partida mais longa
preset-seega9 = O maior Seega
