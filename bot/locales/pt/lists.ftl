games-none = Você não tem partidas em andamento. Comece uma com `/play`.
games-heading = Suas partidas
games-your-turn = **Sua vez**, o prazo acaba { $when }
games-your-turn-stopped = **Sua vez**, relógio parado
games-their-turn = Vez do oponente, o prazo acaba { $when }
games-computers-turn = Vez do oponente
games-against = { $variant } contra { $opponent }
games-stranded = o canal da partida { $game } está fechado
games-moved = seu oponente levou a partida { $game } para lá
games-challenged = **{ $name } desafia você** no { $variant }
games-challenging = Seu desafio a { $opponent } no { $variant }
games-challenging-anyone = Seu desafio aberto de { $variant }

history-heading = **Suas partidas encerradas**, página { $page }
history-won = **Vitória** contra { $opponent }
history-drew = **Empate** com { $opponent }
history-lost = **Derrota** para { $opponent }
history-aborted = **Abortada**, contra { $opponent }
history-tip = Use o número de uma partida em `/replay`, `/review` ou `/export`.
export-as-text = Não posso anexar arquivos aqui, então o registro vai em texto.
replay-dropped = { $count ->
    [one] Cortei { $count } quadro para o arquivo ficar leve. `/export` traz todos os lances.
   *[other] Cortei { $count } quadros para o arquivo ficar leve. `/export` traz todos os lances.
}

settings-yours = Suas configurações
setting-language = `language`: **{ $language }**, para o que só você vê e para as partidas que você começa
setting-theme = `theme`: **{ $theme }**, para as partidas que você começa e suas telas particulares
setting-confirm-unset = `confirm`: **não definido**, então há prévia no seletor de lances, mas não na grade de botões
setting-confirm = { $on ->
    [yes] `confirm`: **ativado**, uma prévia antes de cada lance
   *[no] `confirm`: **desativado**, sem prévia, a menos que o lance perca na hora
}
setting-pings = { $on ->
    [yes] `pings`: **ativado**, uma menção quando for sua vez
   *[no] `pings`: **desativado**, sem menção na sua vez; lembretes e resultados ainda mencionam você
}
setting-reminders = { $on ->
    [yes] `reminders`: **ativado**, uma menção antes de seu tempo acabar
   *[no] `reminders`: **desativado**, sem menção antes de seu tempo acabar
}
setting-text-board = { $on ->
    [yes] `text-board`: **ativado**, texto em vez de imagens nas suas telas particulares
   *[no] `text-board`: **desativado**, imagens nas suas telas particulares
}
settings-server = Configurações do servidor
setting-server-language = `language`: **{ $language }**, para as mensagens públicas e para quem não escolheu um idioma
setting-threads = { $on ->
    [yes] `threads`: **ativado**, um tópico para cada nova partida
   *[no] `threads`: **desativado**, as partidas ficam no canal
}
setting-old-boards = { $keep ->
    [yes] `old-boards`: **manter**
   *[no] `old-boards`: **excluir**
}
setting-any-channel = As partidas começam em **qualquer canal**; `add-channel` restringe isso
setting-channels = As partidas começam em { $channels }
export-mine = {"**"}Suas partidas e tudo o que guardo sobre você.**
export-server = {"**"}As partidas e os ratings deste servidor.**
export-part = Parte { $part }. Partidas nela: { $games }.
export-complete = Não há mais.
export-nothing = Não há nada para exportar: não guardo partidas nem dados desse tipo.
alt-export-games = Os registros de várias partidas
alt-export-data = Os dados guardados
history-open = Abrir uma partida
switch-previews = Prévia
switch-pings = Menções
switch-reminders = Lembretes
switch-text-board = Tabuleiro em texto
