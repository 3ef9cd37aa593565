stats-none = Pas encore de partie terminée ici pour { $name }. `/challenge` lance une partie.
stats-heading = Résultats ici pour **{ $name }**
stats-rating = { $count ->
    [one] **{ $game }** : cote de { $rating } après { $count } partie classée
   *[other] **{ $game }** : cote de { $rating } après { $count } parties classées
}
stats-no-rating = **{ $game }** : pas de cote
stats-results = { $computer ->
    [yes] contre l’ordinateur
   *[no] contre des personnes
} : { $won } { $won ->
    [one] victoire
   *[other] victoires
}, { $drawn } { $drawn ->
    [one] nulle
   *[other] nulles
}, { $lost } { $lost ->
    [one] défaite
   *[other] défaites
}
stats-graph = Le graphique montre la cote au { $game }.
option-stats-versus = Ne compter que les parties contre cette personne
stats-versus = Résultats ici pour **{ $name }** contre **{ $opponent }**
stats-versus-results = **{ $game }** : { $won } { $won ->
    [one] victoire
   *[other] victoires
}, { $drawn } { $drawn ->
    [one] nulle
   *[other] nulles
}, { $lost } { $lost ->
    [one] défaite
   *[other] défaites
}
stats-versus-none = Aucune partie terminée ici entre { $name } et { $opponent }. `/challenge` lance une partie.
stats-versus-self = C’est deux fois la même personne. Indique quelqu’un d’autre dans `versus`, ou enlève cette option.

option-leaderboard-season = Quelle saison (par défaut : celle en cours)
leaderboard-season = { $over ->
    [yes] **Saison { $season }**, classement final
   *[no] **Saison { $season }**
}
leaderboard-button-season = Saison { $season }
leaderboard-entry = { $count ->
    [one] { $rating } { $name } · { $count } partie
   *[other] { $rating } { $name } · { $count } parties
}
leaderboard-row = { $place }. { $entry }
leaderboard-own = Place { $place } : { $entry }
leaderboard-provisional = Cotes provisoires
leaderboard-empty = { $over ->
    [yes] Personne n’avait de cote à ce jeu.
   *[no] Personne n’a encore de cote ici. Défie quelqu’un avec `/challenge` pour obtenir la première.
}
leaderboard-no-such-season = Ce serveur en est à la saison { $season }. Choisis celle-ci ou une précédente.
provisional = Une cote suivie de « ? » est provisoire : il faut plus de parties récentes.
stats-tournaments-won = Tournois gagnés : { $count }
