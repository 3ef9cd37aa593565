stats-none = { $name } hat hier noch keine Partie beendet. `/challenge` startet eine.
stats-heading = Ergebnisse von **{ $name }** hier
stats-rating = { $count ->
    [one] **{ $game }**: Wertung { $rating } nach { $count } gewerteten Partie
   *[other] **{ $game }**: Wertung { $rating } nach { $count } gewerteten Partien
}
stats-no-rating = **{ $game }**: keine Wertung
stats-results = { $computer ->
    [yes] gegen den Computer: { $won } gewonnen, { $drawn } remis, { $lost } verloren
   *[no] gegen Menschen: { $won } gewonnen, { $drawn } remis, { $lost } verloren
}
stats-graph = Die Grafik zeigt die Wertung in { $game }.
option-stats-versus = Nur die Partien gegen diese Person zählen
stats-versus = Ergebnisse von **{ $name }** hier gegen **{ $opponent }**
stats-versus-results = **{ $game }**: { $won } gewonnen, { $drawn } remis, { $lost } verloren
stats-versus-none = { $name } und { $opponent } haben hier noch keine Partie gegeneinander beendet. `/challenge` startet eine.
stats-versus-self = Das ist zweimal dieselbe Person. Gib bei `versus` eine andere an oder lass es weg.

option-leaderboard-season = Welche Saison (Standard: die aktuelle)
leaderboard-season = { $over ->
    [yes] **Saison { $season }**, Endstand
   *[no] **Saison { $season }**
}
leaderboard-button-season = Saison { $season }
leaderboard-entry = { $count ->
    [one] { $rating } { $name } · { $count } Partie
   *[other] { $rating } { $name } · { $count } Partien
}
leaderboard-row = { $place }. { $entry }
leaderboard-own = Platz { $place }: { $entry }
leaderboard-provisional = Vorläufig
leaderboard-empty = { $over ->
    [yes] Niemand hatte in diesem Spiel eine Wertung.
   *[no] Hier hat noch niemand eine Wertung. Fordere mit `/challenge` jemanden heraus und hol dir die erste.
}
leaderboard-no-such-season = Dieser Server ist in Saison { $season }. Wähle diese oder eine frühere.
provisional = Eine Wertung mit ? ist vorläufig: Sie braucht mehr Partien aus letzter Zeit.
stats-tournaments-won = Gewonnene Turniere: { $count }
