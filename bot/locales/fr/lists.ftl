games-none = Tu n’as aucune partie en cours. `/play` en lance une.
games-heading = Tes parties
games-your-turn = **À toi**, fin du délai { $when }
games-your-turn-stopped = **À toi**, pendule arrêtée
games-their-turn = À l’adversaire, fin du délai { $when }
games-computers-turn = À l’adversaire
games-against = { $variant } contre { $opponent }
games-stranded = le salon de la partie { $game } est fermé
games-moved = ton adversaire y a transféré la partie { $game }
games-challenged = **{ $name } te défie** au { $variant }
games-challenging = Ton défi au { $variant } lancé à { $opponent }
games-challenging-anyone = Ton défi ouvert au { $variant }

history-heading = **Tes parties terminées**, page { $page }
history-won = **Victoire** contre { $opponent }
history-drew = **Nulle** contre { $opponent }
history-lost = **Défaite** contre { $opponent }
history-aborted = **Partie interrompue** contre { $opponent }
history-tip = Donne le numéro d’une partie à `/replay`, `/review` ou `/export`.
export-as-text = Je ne peux pas joindre de fichiers ici : voici donc la transcription en texte.
replay-dropped = { $count ->
    [one] J’ai retiré { $count } image pour alléger le fichier. `/export` donne tous les coups.
   *[other] J’ai retiré { $count } images pour alléger le fichier. `/export` donne tous les coups.
}

settings-yours = Tes paramètres
setting-language = `language` : **{ $language }**, pour ce qui n’est visible que par toi et pour les parties que tu lances
setting-theme = `theme` : **{ $theme }**, pour les parties que tu lances et tes vues privées
setting-confirm-unset = `confirm` : **non défini**, donc un aperçu du coup dans le sélecteur, mais pas sur une grille de boutons
setting-confirm = { $on ->
    [yes] `confirm` : **activé**, un aperçu avant chaque coup
   *[no] `confirm` : **désactivé**, pas d’aperçu, sauf si le coup perd aussitôt
}
setting-pings = { $on ->
    [yes] `pings` : **activé**, une mention quand c’est ton tour
   *[no] `pings` : **désactivé**, pas de mention à ton tour ; les rappels et les résultats te mentionnent toujours
}
setting-reminders = { $on ->
    [yes] `reminders` : **activé**, une mention avant que ton temps expire
   *[no] `reminders` : **désactivé**, pas de mention avant que ton temps expire
}
setting-text-board = { $on ->
    [yes] `text-board` : **activé**, du texte au lieu d’images dans tes vues privées
   *[no] `text-board` : **désactivé**, des images dans tes vues privées
}
settings-server = Paramètres du serveur
setting-server-language = `language` : **{ $language }**, pour les messages publics et les membres qui n’ont pas choisi leur langue
setting-threads = { $on ->
    [yes] `threads` : **activé**, un fil pour chaque nouvelle partie
   *[no] `threads` : **désactivé**, les parties restent dans leur salon
}
setting-old-boards = { $keep ->
    [yes] `old-boards` : **garder**
   *[no] `old-boards` : **supprimer**
}
setting-any-channel = Les parties se lancent dans **tous les salons** ; `add-channel` permet de les limiter
setting-channels = Les parties se lancent dans { $channels }
export-mine = {"**"}Tes parties, et tout ce que j’enregistre sur toi.**
export-server = {"**"}Les parties et les cotes de ce serveur.**
export-part = Lot { $part }. Parties qu’il contient : { $games }.
export-complete = Il n’y en a pas d’autre.
export-nothing = Il n’y a rien à exporter : je n’ai ni parties ni données de ce genre.
alt-export-games = Les transcriptions de plusieurs parties
alt-export-data = Les données enregistrées
history-open = Ouvrir une partie
switch-previews = Aperçus
switch-pings = Mentions
switch-reminders = Rappels
switch-text-board = Plateau en texte
