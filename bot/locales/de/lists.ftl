games-none = Du hast keine laufenden Partien. `/play` startet eine.
games-heading = Deine Partien
games-your-turn = **Du bist am Zug**, Zeit läuft { $when } ab
games-your-turn-stopped = **Du bist am Zug**, Uhr angehalten
games-their-turn = Gegenseite am Zug, Zeit läuft { $when } ab
games-computers-turn = Gegenseite am Zug
games-against = { $variant } gegen { $opponent }
games-stranded = der Kanal von Partie { $game } ist geschlossen
games-moved = dein Gegenüber hat Partie { $game } dorthin verlegt
games-challenged = **{ $name } fordert dich heraus**: { $variant }
games-challenging = Deine Herausforderung an { $opponent }: { $variant }
games-challenging-anyone = Deine offene Herausforderung: { $variant }

history-heading = **Deine beendeten Partien**, Seite { $page }
history-won = **Sieg** gegen { $opponent }
history-drew = **Remis** gegen { $opponent }
history-lost = **Niederlage** gegen { $opponent }
history-aborted = **Annulliert** gegen { $opponent }
history-tip = Gib die Nummer einer Partie bei `/replay`, `/review` oder `/export` an.
export-as-text = Ich kann hier keine Dateien anhängen, daher kommt das Protokoll als Text.
replay-dropped = { $count ->
    [one] Ich habe { $count } Einzelbild weggelassen, damit die Datei klein bleibt. `/export` enthält jeden Zug.
   *[other] Ich habe { $count } Einzelbilder weggelassen, damit die Datei klein bleibt. `/export` enthält jeden Zug.
}

settings-yours = Deine Einstellungen
setting-language = `language`: **{ $language }**, für alles, was nur du siehst, und für Partien, die du startest
setting-theme = `theme`: **{ $theme }**, für Partien, die du startest, und deine privaten Ansichten
setting-confirm-unset = `confirm`: **nicht festgelegt**, also eine Vorschau in der Zugauswahl, aber nicht auf einem Brett aus Buttons
setting-confirm = { $on ->
    [yes] `confirm`: **an**, eine Vorschau vor jedem Zug
   *[no] `confirm`: **aus**, keine Vorschau, außer wenn ein Zug sofort verliert
}
setting-pings = { $on ->
    [yes] `pings`: **an**, ein Ping, wenn du am Zug bist
   *[no] `pings`: **aus**, kein Ping, wenn du am Zug bist; Erinnerungen und Ergebnisse pingen weiterhin
}
setting-reminders = { $on ->
    [yes] `reminders`: **an**, ein Ping, bevor deine Zeit abläuft
   *[no] `reminders`: **aus**, kein Ping, bevor deine Zeit abläuft
}
setting-text-board = { $on ->
    [yes] `text-board`: **an**, Text statt Bilder in deinen privaten Ansichten
   *[no] `text-board`: **aus**, Bilder in deinen privaten Ansichten
}
settings-server = Servereinstellungen
setting-server-language = `language`: **{ $language }**, für öffentliche Nachrichten und für Mitglieder, die keine eigene Sprache gewählt haben
setting-threads = { $on ->
    [yes] `threads`: **an**, ein Thread für jede neue Partie
   *[no] `threads`: **aus**, Partien bleiben in ihrem Kanal
}
setting-old-boards = { $keep ->
    [yes] `old-boards`: **behalten**
   *[no] `old-boards`: **löschen**
}
setting-any-channel = Partien starten in **jedem Kanal**; `add-channel` schränkt das ein
setting-channels = Partien starten in { $channels }
export-mine = {"**"}Deine Partien und alles, was ich über dich speichere.**
export-server = {"**"}Die Partien und Wertungen dieses Servers.**
export-part = Teil { $part }. Partien darin: { $games }.
export-complete = Mehr gibt es nicht.
export-nothing = Es gibt nichts zu exportieren: Ich habe keine solchen Partien oder Daten gespeichert.
alt-export-games = Die Protokolle vieler Partien
alt-export-data = Die gespeicherten Daten
history-open = Partie öffnen
switch-previews = Vorschau
switch-pings = Pings
switch-reminders = Erinnerungen
switch-text-board = Textbrett
