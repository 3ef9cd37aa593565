command-analyse = Eine beendete Partie oder ein Protokoll durchgehen, Züge ausprobieren und den Computer fragen
command-review = Die Wendepunkte einer beendeten Partie ansehen
option-study-file = Ein Partieprotokoll zum Öffnen, als Textdatei
option-study-number = Welche Partie geöffnet wird, wenn die Datei mehrere enthält

study-button-first = Anfang
study-button-back = Zurück
study-button-next = Vor
study-button-last = Ende
study-button-best = Bester Zug
study-button-follow = Variante folgen
study-button-play = Ab hier spielen
study-button-game = Zur Partie
study-button-analyse = Analyse

study-file-title = Angehängtes Protokoll
study-start = Der Anfang der Partie.
study-turn = Zug { $turn } von { $turns }:
study-trying = Versuch ab Zug { $turn }: { $turns }.
study-to-move = { $side ->
    [white] Weiß ist am Zug.
   *[black] Schwarz ist am Zug.
}
study-try-for = { $side ->
    [white] Du kannst Züge für Weiß ausprobieren.
   *[black] Du kannst Züge für Schwarz ausprobieren.
}
study-played-next = In der Partie folgte { $turn }. Du kannst einen anderen Zug ausprobieren.
study-played-on = Eine ungewertete Partie **{ $variant }** beginnt, ab einer Stellung vom Analysebrett.
study-exported-so-far = Dieses Protokoll endet bei der Stellung auf deinem Analysebrett.

study-best = Am besten ist **{ $turn }**.
study-line = Danach erwartet der Computer: { $turns }.
study-line-key = Ein gestrichelter Ring markiert den besten Zug, Punkte den danach erwarteten Zug.
study-level = Die Stellung ist etwa ausgeglichen.
study-slightly-ahead = { $side ->
    [white] Weiß steht etwas besser.
   *[black] Schwarz steht etwas besser.
}
study-ahead = { $side ->
    [white] Weiß steht besser.
   *[black] Schwarz steht besser.
}
study-far-ahead = { $side ->
    [white] Weiß steht deutlich besser.
   *[black] Schwarz steht deutlich besser.
}
study-forced-win = { $side ->
    [white] Weiß kann den Sieg erzwingen.
   *[black] Schwarz kann den Sieg erzwingen.
}
study-forced-draw = Bei bestem Spiel ist es remis.

study-over = In dieser Stellung ist die Partie zu Ende. Mit **Zurück** kommst du zu einer, die sich weiterspielen lässt.
study-line-too-long = { $limit ->
    [one] Du kannst höchstens { $limit } Einzelzug am Stück ausprobieren. Für mehr sichere diese Stellung mit **Export** und häng sie an `/analyse` an.
   *[other] Du kannst höchstens { $limit } Einzelzüge am Stück ausprobieren. Für mehr sichere diese Stellung mit **Export** und häng sie an `/analyse` an.
}
study-gone = { $days ->
    [one] { $files ->
        [one] Diese Analyse habe ich nicht mehr. Angehängte Protokolle und ausprobierte Züge verschwinden nach { $days } Tag ohne Nutzung, und ich behalte { $files } Protokoll pro Person. `/analyse` öffnet sie neu.
       *[other] Diese Analyse habe ich nicht mehr. Angehängte Protokolle und ausprobierte Züge verschwinden nach { $days } Tag ohne Nutzung, und ich behalte { $files } Protokolle pro Person. `/analyse` öffnet sie neu.
    }
   *[other] { $files ->
        [one] Diese Analyse habe ich nicht mehr. Angehängte Protokolle und ausprobierte Züge verschwinden nach { $days } Tagen ohne Nutzung, und ich behalte { $files } Protokoll pro Person. `/analyse` öffnet sie neu.
       *[other] Diese Analyse habe ich nicht mehr. Angehängte Protokolle und ausprobierte Züge verschwinden nach { $days } Tagen ohne Nutzung, und ich behalte { $files } Protokolle pro Person. `/analyse` öffnet sie neu.
    }
}

study-point = Zug { $turn }: { $name } spielte { $played }.
study-point-better = Besser war **{ $better }**.
study-cost-loses = Das verliert die Partie sofort.
study-cost-draws = Damit endet die Partie remis.
study-cost-misses-win = { $count ->
    [one] Das vergibt einen sofortigen Sieg.
   *[other] Das vergibt einen erzwungenen Sieg in höchstens { $count } Zügen.
}
study-cost-allows-win = { $count ->
    [one] Danach kann die Gegenseite mit { $reply } die Partie gewinnen.
   *[other] Danach kann die Gegenseite mit { $reply } den Sieg in höchstens { $count } Zügen erzwingen.
}
study-cost-allows-capture = { $game ->
    [mingmang] { $count ->
        [one] Danach kann die Gegenseite mit { $reply } einen Stein umdrehen.
       *[other] Danach kann die Gegenseite mit { $reply } gleich { $count } Steine umdrehen.
    }
   *[seega] { $count ->
        [one] Danach kann die Gegenseite mit { $reply } einen Stein schlagen.
       *[other] Danach kann die Gegenseite mit { $reply } gleich { $count } Steine schlagen.
    }
}
study-cost-misses-capture = { $game ->
    [mingmang] { $count ->
        [one] Das vergibt die Chance, { $count } Stein umzudrehen.
       *[other] Das vergibt die Chance, { $count } Steine umzudrehen.
    }
   *[seega] { $count ->
        [one] Das vergibt die Chance, { $count } Stein zu schlagen.
       *[other] Das vergibt die Chance, { $count } Steine zu schlagen.
    }
}
study-cost-allows-trap = { $count ->
    [one] Danach kann die Gegenseite mit { $reply } eine Falle stellen, die bei jeder Antwort mindestens einen Stein kostet.
   *[other] Danach kann die Gegenseite mit { $reply } eine Falle stellen, die bei jeder Antwort mindestens { $count } Steine kostet.
}
study-cost-position = Das führt zu einer Stellung, die dem Computer weniger gefällt.
study-no-points = Die Grafik zeigt, wer vorn lag. Ich habe keinen Wendepunkt gefunden.
study-review-key = Die Grafik zeigt, wer vorn lag.

study-file-kept = { $days ->
    [one] Ich behalte dieses Protokoll, bis es { $days } Tag ungenutzt ist, und insgesamt höchstens { $files } von dir. `/forget-me` löscht sie.
   *[other] Ich behalte dieses Protokoll, bis es { $days } Tage ungenutzt ist, und insgesamt höchstens { $files } von dir. `/forget-me` löscht sie.
}
study-game-and-file = Gib `game` oder `file` an, nicht beides.
study-number-needs-file = `number` gehört zu `file` und wählt eine Partie daraus.
study-no-such-number = Die letzte Partie in der Datei hat die Nummer { $last }. Lass `number` weg, um aus einer Liste zu wählen.
study-games-heading = Diese Datei enthält mehrere Partien. Wähl eine zum Öffnen. Angezeigt: { $first } bis { $last } von { $total }.
menu-study-game = Partie wählen
menu-study-page = Zu anderen Partien springen
study-round = Runde { $round }
study-file-too-large = Die Datei ist zu groß: Ein Protokoll hat höchstens 1 MiB, eine Datei mit mehreren höchstens 4 MiB und { $most } Partien. Teil sie auf und häng die Teile einzeln an.
study-file-not-downloaded = Ich konnte die Datei nicht von Discord herunterladen. Bitte häng sie noch mal an.
study-file-empty = Die Datei ist leer. `/export` zeigt, wie ein Protokoll aussieht.
study-file-not-text = Die Datei ist kein Text in `UTF-8`. Wenn sie ein Partieprotokoll ist, öffne sie in einem Texteditor, wähl „Speichern unter“ mit der Codierung `UTF-8` und häng sie noch mal an.
study-file-no-game = Die Datei ist kein Partieprotokoll. Ein Protokoll ist Text, der mit einem Tag wie `[Game "seega"]` beginnt; `/export` liefert ein Beispiel.
study-file-refused = Ich kann dieses Protokoll nicht öffnen.
study-file-refused-at = Ich kann dieses Protokoll wegen Zeile { $line } nicht öffnen.
study-game-refused = Ich kann die Datei wegen Partie { $number } nicht öffnen.
study-game-refused-at = Ich kann die Datei wegen Partie { $number }, Zeile { $line }, nicht öffnen.
study-file-mend = Korrigiere es und häng es noch mal an.
study-fault-no-game = Jedes Protokoll braucht ein Tag wie `[Game "seega"]`.
study-fault-malformed-tag = Ein Tag hat die Form `[Name "value"]`.
study-fault-repeated-tag = Das Tag { $tag } kommt zweimal vor.
study-fault-tag-words = Das Tag { $tag } muss { $words } sein.
study-fault-tag-number = Das Tag { $tag } muss eine Zahl von { $least } bis { $most } sein.
study-fault-tag-fixed = In diesem Spiel muss das Tag { $tag } den Wert { $value } haben oder fehlen.
study-fault-tag-turn = Ohne das Tag `Position` muss `Turn` den Wert `black` haben.
study-fault-tag-result = Zu diesem Wert von `Termination` gehört ein Tag `Result` mit { $results }.
study-fault-board = `Position` muss ein Quadrat aus `b`, `w` und `.` sein, mit `/` zwischen den Zeilen.
study-fault-position = Mit dieser `Position` kann keine Partie beginnen: Sie braucht die Brettgröße der Partie, genug Steine auf beiden Seiten und einen Zug für die Seite, die dran ist.
study-fault-misplaced = „{ $word }“ steht an der falschen Stelle: Züge kommen nach den Tags und vor dem Ergebnis.
study-fault-unclosed-comment = Ein Kommentar wird geöffnet, aber nie geschlossen.
study-fault-result = Das Ergebnis widerspricht den Zügen. Wenn die Züge die Partie nicht beenden, braucht es ein Tag wie `[Termination "resigned"]`.
study-fault-ended = Das angegebene Ergebnis oder `Termination` widerspricht der Partie, die so endet:
study-fault-garbled = „{ $word }“ ist kein Zug.
study-fault-no-target = Der Stein auf { $square } braucht ein Zielfeld.
study-fault-illegal = Der Zug { $tried } ist nicht erlaubt.
study-fault-other = Ein Teil davon ist nicht lesbar.

guard-live-position = Diese Stellung ist deiner laufenden Partie { $game } zu ähnlich, daher kann ich sie weder beurteilen noch spielen. Versuch es wieder, wenn jene Partie weitergegangen oder zu Ende ist.
guard-live-review = Eine Stellung dieser Partie ist deiner laufenden Partie { $game } zu ähnlich, daher gibt es keinen Rückblick. Frag wieder, wenn jene Partie weitergegangen oder zu Ende ist.
guard-coach-silent = Der Coach schweigt hier, weil diese Stellung deiner laufenden Partie { $game } zu ähnlich ist.
study-marks-key = Punkte markieren den gespielten Zug, ein gestrichelter Ring den besseren, und ein voller Pfeil gegebenenfalls die Antwort, die den Fehler bestraft.
study-graph-tap = Die Grafik steigt, wo Schwarz vorn lag. Tippe darauf, um zu diesem Zug zu springen.
study-button-point = Zug { $turn }
