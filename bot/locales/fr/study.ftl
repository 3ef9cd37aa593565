command-analyse = Parcourir une partie terminée ou une transcription, essayer des coups et consulter l’ordinateur
command-review = Voir les tournants d’une partie terminée
option-study-file = Une transcription de partie à ouvrir, en fichier texte
option-study-number = La partie à ouvrir, si le fichier en contient plusieurs

study-button-first = Début
study-button-back = Précédent
study-button-next = Suivant
study-button-last = Fin
study-button-best = Meilleur
study-button-follow = Voir la suite
study-button-play = Jouer d’ici
study-button-game = Retour à la partie
study-button-analyse = Analyser

study-file-title = Transcription jointe
study-start = Le début de la partie.
study-turn = Tour { $turn } sur { $turns } :
study-trying = Essai à partir du tour { $turn } : { $turns }.
study-to-move = { $side ->
    [white] À Blanc de jouer.
   *[black] À Noir de jouer.
}
study-try-for = { $side ->
    [white] Tu peux essayer des coups pour Blanc.
   *[black] Tu peux essayer des coups pour Noir.
}
study-played-next = La partie a continué par { $turn }. Tu peux essayer un autre coup.
study-played-on = Une partie non classée de **{ $variant }** commence, à partir d’une position du plateau d’analyse.
study-exported-so-far = Cette transcription s’arrête à la position de ton plateau d’analyse.

study-best = Le meilleur choix est **{ $turn }**.
study-line = L’ordinateur prévoit ensuite : { $turns }.
study-line-key = Un cercle en tirets marque le meilleur tour, et des points le tour attendu ensuite.
study-level = Les deux camps sont à peu près à égalité.
study-slightly-ahead = { $side ->
    [white] Blanc a un léger avantage.
   *[black] Noir a un léger avantage.
}
study-ahead = { $side ->
    [white] Blanc a l’avantage.
   *[black] Noir a l’avantage.
}
study-far-ahead = { $side ->
    [white] Blanc a un net avantage.
   *[black] Noir a un net avantage.
}
study-forced-win = { $side ->
    [white] Blanc a un gain forcé.
   *[black] Noir a un gain forcé.
}
study-forced-draw = Avec le meilleur jeu, la partie est nulle.

study-over = Dans cette position, la partie est terminée. Appuie sur **Précédent** pour une position où l’on peut encore jouer.
study-line-too-long = { $limit ->
    [one] Tu peux essayer au plus { $limit } coup de suite. Pour aller plus loin, appuie sur **Exporter** et joins cette position à `/analyse`.
   *[other] Tu peux essayer au plus { $limit } coups de suite. Pour aller plus loin, appuie sur **Exporter** et joins cette position à `/analyse`.
}
study-gone = Je n’ai plus cette analyse. Les transcriptions jointes et les coups essayés sont effacés après { $days } { $days ->
    [one] jour
   *[other] jours
} sans utilisation, et je garde { $files } { $files ->
    [one] transcription
   *[other] transcriptions
} par personne. `/analyse` permet de la rouvrir.

study-point = Tour { $turn } : { $name } a joué { $played }.
study-point-better = Mieux valait **{ $better }**.
study-cost-loses = Cela perd la partie aussitôt.
study-cost-draws = Cela termine la partie par une nulle.
study-cost-misses-win = { $count ->
    [one] Cela laisse passer un gain immédiat.
   *[other] Cela laisse passer un gain forcé en { $count } tours au plus.
}
study-cost-allows-win = { $count ->
    [one] Cela permet { $reply }, qui gagne la partie.
   *[other] Cela permet { $reply }, qui force le gain en { $count } tours au plus.
}
study-cost-allows-capture = { $game ->
    [mingmang] { $count ->
        [one] Cela permet { $reply }, qui retourne { $count } pion.
       *[other] Cela permet { $reply }, qui retourne { $count } pions.
    }
   *[seega] { $count ->
        [one] Cela permet { $reply }, qui capture { $count } pion.
       *[other] Cela permet { $reply }, qui capture { $count } pions.
    }
}
study-cost-misses-capture = { $game ->
    [mingmang] { $count ->
        [one] Cela laisse passer l’occasion de retourner { $count } pion.
       *[other] Cela laisse passer l’occasion de retourner { $count } pions.
    }
   *[seega] { $count ->
        [one] Cela laisse passer l’occasion de capturer { $count } pion.
       *[other] Cela laisse passer l’occasion de capturer { $count } pions.
    }
}
study-cost-allows-trap = { $count ->
    [one] Cela permet { $reply }, un piège qui coûte au moins { $count } pion, quelle que soit la réponse.
   *[other] Cela permet { $reply }, un piège qui coûte au moins { $count } pions, quelle que soit la réponse.
}
study-cost-position = Cela mène à une position que l’ordinateur juge moins bonne.
study-no-points = Le graphique montre qui avait l’avantage. Je n’ai trouvé aucun tournant.
study-review-key = Le graphique montre qui avait l’avantage.

study-file-kept = { $days ->
    [one] J’efface cette transcription après { $days } jour sans utilisation, et je garde au plus { $files } des tiennes. `/forget-me` les efface.
   *[other] J’efface cette transcription après { $days } jours sans utilisation, et je garde au plus { $files } des tiennes. `/forget-me` les efface.
}
study-game-and-file = Indique `game` ou `file`, pas les deux.
study-number-needs-file = `number` accompagne `file` et choisit une de ses parties.
study-no-such-number = La dernière partie de ce fichier porte le numéro { $last }. Omets `number` pour choisir dans une liste.
study-games-heading = Ce fichier contient plusieurs parties. Choisis celle à ouvrir. Affichées : { $first } à { $last } sur { $total }.
menu-study-game = Choisir une partie
menu-study-page = Aller à d’autres parties
study-round = Ronde { $round }
study-file-too-large = Ce fichier est trop gros : une transcription fait au plus 1 Mio, et un fichier qui en contient plusieurs, 4 Mio et { $most } parties. Découpe-le et joins chaque morceau.
study-file-not-downloaded = Je n’ai pas pu télécharger ce fichier depuis Discord. Joins-le de nouveau.
study-file-empty = Ce fichier est vide. `/export` montre à quoi ressemble une transcription.
study-file-not-text = Ce fichier n’est pas du texte en `UTF-8`. Si c’est une transcription, ouvre-la dans un éditeur de texte, choisis « Enregistrer sous » avec l’encodage `UTF-8` et joins-la de nouveau.
study-file-no-game = Ce fichier n’est pas une transcription de partie. Il faut un texte qui commence par une balise comme `[Game "seega"]` ; `/export` en donne un exemple.
study-file-refused = Je ne peux pas ouvrir cette transcription.
study-file-refused-at = Je ne peux pas ouvrir cette transcription, à cause de la ligne { $line }.
study-game-refused = Je ne peux pas ouvrir ce fichier, à cause de sa partie { $number }.
study-game-refused-at = Je ne peux pas ouvrir ce fichier, à cause de sa partie { $number }, à la ligne { $line }.
study-file-mend = Corrige le fichier et joins-le de nouveau.
study-fault-no-game = Chaque transcription demande une balise comme `[Game "seega"]`.
study-fault-malformed-tag = Une balise s’écrit `[Name "value"]`.
study-fault-repeated-tag = La balise { $tag } figure deux fois.
study-fault-tag-words = La balise { $tag } doit valoir { $words }.
study-fault-tag-number = La balise { $tag } doit être un nombre de { $least } à { $most }.
study-fault-tag-fixed = Dans ce jeu, la balise { $tag } doit valoir { $value } ou être omise.
study-fault-tag-turn = Sans balise `Position`, `Turn` doit valoir `black`.
study-fault-tag-result = Cette valeur de `Termination` demande une balise `Result` valant { $results }.
study-fault-board = `Position` doit être un carré de `b`, de `w` et de `.`, avec `/` entre les rangées.
study-fault-position = Aucune partie ne peut commencer depuis cette `Position` : il faut la taille du jeu, assez de pions dans chaque camp, et un coup possible pour le camp qui doit jouer.
study-fault-misplaced = « { $word } » n’est pas à sa place : les coups viennent après les balises et avant le résultat.
study-fault-unclosed-comment = Un commentaire est ouvert, mais jamais fermé.
study-fault-result = Le résultat contredit les coups. S’ils ne terminent pas la partie, il faut une balise comme `[Termination "resigned"]`.
study-fault-ended = Le résultat indiqué ou `Termination` contredit la partie, qui se termine ainsi :
study-fault-garbled = « { $word } » n’est pas un coup.
study-fault-no-target = Il manque une case d’arrivée pour le pion en { $square }.
study-fault-illegal = Le coup { $tried } est illégal.
study-fault-other = Un passage est illisible.

guard-live-position = Cette position est trop proche de ta partie { $game }, encore en cours : je ne peux donc ni te conseiller ni la jouer. Réessaie quand cette partie-là aura avancé ou sera terminée.
guard-live-review = Une position de cette partie est trop proche de ta partie { $game }, encore en cours : je ne peux donc pas en faire le bilan. Redemande quand cette partie-là aura avancé ou sera terminée.
guard-coach-silent = Le coach se tait ici, car la position est trop proche de ta partie { $game }, encore en cours.
study-marks-key = Des points marquent le tour joué, un cercle en tirets celui qui valait mieux, et une flèche pleine l’éventuelle réponse qui punit l’erreur.
study-graph-tap = Le graphique monte là où Noir avait l’avantage. Touche-le pour aller à ce tour.
study-button-point = Tour { $turn }
