command-play = Hier geht’s los: spielen, lernen oder ein Rätsel lösen, alles per Fingertipp
home = Mit **Custodian** spielst du zwei alte Brettspiele, in denen man Steine erobert: **Seega** aus Ägypten und **Ming Mang** aus Tibet.
home-newcomer = Neu hier? **Lernen** bringt dir ein Spiel in fünf Minuten bei. Oder tippe auf **Gegen Computer** für eine kurze erste Partie mit Coach.
button-play-computer = Gegen Computer
button-challenge-someone = Herausfordern
button-learn = Lernen
button-puzzle = Rätsel
button-my-games = Meine Partien

setup-computer = **{ $variant }** gegen den Computer auf Stufe { $level }. Ändere unten, was du möchtest, und tippe auf **Start**.
setup-person = Fordere { $opponent } zu **{ $variant }** heraus. Ändere unten, was du möchtest, und tippe auf **Start**.
setup-anyone = Fordere alle hier zu **{ $variant }** heraus oder wähle eine Person. Tippe dann auf **Start**.
setup-coach = Der Coach markiert deine bedrohten Steine, erklärt Fehler und lässt dich sie zurücknehmen.
setup-swap = Der erste Zug von Schwarz wiegt schwer. Mit Seitentausch darf Weiß ihn übernehmen, also eröffnet Schwarz am besten ausgeglichen.
setup-whom = Gegenüber: beliebig
setup-level = Stufe { $level }
level-gentlest = Für die erste Partie
level-strongest = Die stärkste
switch-coach = { $on ->
    [yes] Coach: an
   *[no] Coach: aus
}
switch-swap = { $on ->
    [yes] Tausch: an
   *[no] Tausch: aus
}
switch-rated = { $on ->
    [yes] Gewertet: ja
   *[no] Gewertet: nein
}
switch-first = { $computer ->
    [yes] Computer beginnt
   *[no] Du beginnst
}

preset-ming8 = Schieben und umdrehen. Gut für den Einstieg
preset-seega5 = Eigene Steine setzen, dann gegnerische einschließen
preset-seega3 = Drei in einer Reihe: zum Aufwärmen
preset-traditional = Die Mitte ist anfangs frei, und es gibt Schlagfolgen
preset-seega7 = Seega für längere Partien
preset-ming17 = Das traditionelle Brett: eine lange Partie
button-two-players = Zu zweit
setup-one-screen = **{ $variant }** für zwei, die sich an diesem Bildschirm abwechseln. Wähle ein Spiel und drücke dann **Start**.
button-language = Sprache
button-settings = Einstellungen
button-find-opponent = Gegenüber finden
button-post-challenge = Selbst herausfordern
lobby-heading = Diese Personen suchen eine Partie. Nimm eine an, fordere selbst heraus, oder spiel solange gegen den Computer.
lobby-empty = Gerade sucht sonst niemand eine Partie. Stell eine Herausforderung ein, die alle annehmen können, und spiel solange gegen den Computer.
lobby-challenge = { $name } bietet **{ $variant }** an
switch-rules = Regeln: { $rules }
preset-ming6 = Schieben und umdrehen, als schnelle Partie
preset-ming11 = Mehr Platz und eine längere Partie
preset-seega9 = Das größte Seega
