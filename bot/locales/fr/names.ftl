game-name = { $game ->
    [mingmang] Ming Mang
    [seega3] Seega 3×3
   *[seega] Seega
}
side-name = { $side ->
    [white] Blanc
   *[black] Noir
}
side-as-player = { $side ->
    [white] Blanc
   *[black] Noir
}
computer = Ordinateur (niveau { $level })
deleted-player = Profil supprimé

variant-sized = { $game } { $size }
variant-with-options = { $name } ({ $options })
variant-pieces = { $count ->
    [one] { $count } pion
   *[other] { $count } pions
}
variant-traditional = traditionnel
variant-row = alignement
variant-no-row = anti-alignement
variant-limit = { $limit ->
    [0] sans limite
   *[other] limite { $limit }
}

pace-live = { $clock } : { $minutes } min par personne, plus { $seconds } s par tour
pace-ten-minutes = 10 minutes
pace-hour = 1 heure
pace-day = 1 jour
pace-three-days = 3 jours
pace-week = 7 jours

theme-natural = naturel
theme-dark = sombre
theme-high-contrast = contraste élevé
language-auto = automatique

list-separator = {", "}
list-and = { $others } et { $last }
list-or = { $others } ou { $last }
versus = { $black } contre { $white }
title-game = Partie { $game }

button-abort = Interrompre
button-accept = Accepter
button-back = Retour
button-cancel = Annuler
button-cancel-challenge = Annuler
button-confirm = Confirmer
button-continue-here = Continuer ici
button-continue-game = Continuer { $game } ici
button-count = Compter
button-count-and-lose = Compter et perdre
button-decline = Refuser
button-draw = Nulle
button-export = Exporter
button-forget-me = Oublie-moi
button-hint = Indice
button-more = Plus
button-move = Jouer un coup
button-newer = Plus récentes
button-next-lesson = Suivante
button-next-page = Suivante
button-next-puzzle = Suivant
button-older = Plus anciennes
button-play = Jouer
button-previous-page = Précédente
button-rematch = Revanche
button-replay = Revoir
button-resign = Abandonner
button-review = Bilan
button-rules = Règles
button-show-me = Montre-moi
button-start = Lancer
button-stop = Stop
button-swap = Permuter
button-take-back = Reprendre le coup
button-undo = Reprendre le coup
unnamed-player = Joueur
