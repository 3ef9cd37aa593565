game-begins = La partie de **{ $variant }** commence.
rules-explain = Tout est dans `/rules`.
aim-three = Aligne trois pions pour gagner.
aim-flip = Encadre une ligne de pions adverses entre deux des tiens pour la retourner. Pour gagner, retourne-les tous ou ne leur laisse aucun coup.
aim-row = Aligner cinq pions fait gagner ; un pion encadré par deux pions adverses est capturé.
aim-no-row = Aligner cinq pions fait perdre ; un pion encadré par deux pions adverses est capturé.
aim-capture = Encadre un pion adverse entre deux des tiens pour le capturer. Pour gagner, capture-les tous, ou prends l’avantage et forme une barrière.

turn-placed = { $count ->
    [one] { $name } a posé un pion en { $squares }.
   *[other] { $name } a posé ses pions en { $squares }.
}
turn-moved = { $game ->
    [mingmang] { $name } a fait glisser { $path }.
   *[seega] { $name } a joué { $path }.
}
turn-took = { $game ->
    [mingmang] { $count ->
        [one] { $name } a fait glisser { $path } et retourné { $count } pion.
       *[other] { $name } a fait glisser { $path } et retourné { $count } pions.
    }
   *[seega] { $count ->
        [one] { $name } a joué { $path } et capturé { $count } pion.
       *[other] { $name } a joué { $path } et capturé { $count } pions.
    }
}
taken-back = Le tour a été repris.
swapped = Les camps sont permutés : { $black } joue maintenant Noir, avec les deux pions déjà posés, et { $white } joue Blanc.
continued-here = Cette partie continue ici, car son salon n’est plus utilisable.

ruling-skipped-must-open = { $other } ne peut faire aucun pas et passe son tour. { $name } doit lui ouvrir un passage, en déplaçant un pion qui touche un pion adverse.
ruling-skipped = { $other } ne peut faire aucun pas et passe son tour.
ruling-must-open = { $other } ne peut faire aucun pas : { $name } doit lui ouvrir un passage, en déplaçant un pion qui touche un pion adverse.
ruling-all-placed = Tous les pions sont posés. Désormais, à chaque tour, un pion fait un pas.
ruling-centre = Le pion en { $square } est à l’abri : rien n’est capturé au centre.
ruling-limit = { $game ->
    [mingmang] { $count ->
        [one] Encore { $count } coup sans retournement et on passe au décompte : qui a le plus de pions gagne.
       *[other] Encore { $count } coups sans retournement et on passe au décompte : qui a le plus de pions gagne.
    }
   *[seega] { $count ->
        [one] Encore { $count } coup sans capture et on passe au décompte : qui a le plus de pions gagne.
       *[other] Encore { $count } coups sans capture et on passe au décompte : qui a le plus de pions gagne.
    }
}
ruling-repetition = Jouer { $moves } ferait apparaître la même position pour la troisième fois. Cette répétition met fin à la partie, et qui a le plus de pions gagne.
ruling-limit-draws = { $count ->
    [one] Encore { $count } coup sans alignement et la partie est nulle.
   *[other] Encore { $count } coups sans alignement et la partie est nulle.
}
ruling-repetition-draws = Jouer { $moves } ferait apparaître la même position pour la troisième fois, et la partie serait nulle.
ruling-first-turn = { $aborts ->
    [yes] Les pendules démarrent quand les deux camps ont joué un tour. Sans premier tour en deux minutes, la partie est interrompue.
   *[no] Les pendules démarrent quand les deux camps ont joué un tour. Qui ne joue pas son premier tour en deux minutes perd par forfait.
}
ruling-may-swap = { $name } peut appuyer sur **Permuter** au lieu de poser, et prendre le camp noir avec ces deux pions.
ruling-draw-offered = { $name } a proposé la nulle. `/draw` l’accepte, et un coup la refuse.

to-move = C’est à { $name } de jouer.
thinking = { $name } réfléchit…
prompt-grid-chain = { $name }, tu peux encore capturer : touche la case suivante, ou { $piece } pour t’arrêter.
prompt-grid-second-square = { $name }, touche une deuxième case, ou de nouveau { $square } pour la désélectionner.
prompt-grid-place-one = { $name }, touche une case pour poser un pion.
prompt-grid-place-two = { $name }, touche deux cases pour poser deux pions.
prompt-grid-destination = { $name }, touche une case en couleur pour y amener { $piece }, ou choisis un autre pion.
prompt-grid-move = { $name }, touche un pion, puis sa case d’arrivée.
prompt-chain = { $name }, { $piece } peut encore capturer : touche la case suivante, ou **Stop**.
prompt-place-one = { $name }, choisis ci-dessous une case pour un pion de plus.
prompt-place-two = { $name }, choisis ci-dessous une case pour le premier des deux pions.
prompt-move = { $name }, à toi : choisis un pion ci-dessous, ou tape `/move`.
clock-left = { $name } a { $time }
due = Fin du délai { $when }.

result-no-row = { $winner } gagne : { $loser } a aligné cinq pions, ce qui fait perdre.
result-three = { $winner } gagne en alignant trois pions.
result-five = { $winner } gagne en alignant cinq pions.
result-all-captured = { $winner } gagne : { $loser } n’a plus de pions.
result-four-left = { $winner } gagne : { $loser } n’a plus que quatre pions ou moins.
result-blocked = { $winner } gagne : { $loser } ne peut plus bouger.
result-agreed-draw = Nulle par accord mutuel.
result-resigned = { $winner } gagne : { $loser } a abandonné.
result-timeout = { $winner } gagne : { $loser } a dépassé son temps.
result-aborted = La partie a été interrompue.
result-more-pieces = { $count ->
    [one] { $winner } gagne par { $count } pion à { $fewer }.
   *[other] { $winner } gagne par { $count } pions à { $fewer }.
}
result-equal-pieces = { $count ->
    [one] Nulle, avec { $count } pion de chaque côté.
   *[other] Nulle, avec { $count } pions de chaque côté.
}
counted-barrier = { $holder } mène derrière une barrière : aucun de ces pions ne peut être encadré, et il reste de la place pour attendre indéfiniment. Aucun ne peut plus être capturé : on compte donc les pions.
counted-two-barriers = Chaque camp a une barrière : aucun pion ne peut être encadré, et chacun a la place d’attendre indéfiniment. Plus rien ne peut être capturé : on compte donc les pions.
counted-no-captures = { $game ->
    [mingmang] { $count ->
        [one] { $count } coup a été joué sans retournement.
       *[other] { $count } coups ont été joués sans retournement.
    }
    [seega3] { $count ->
        [one] { $count } coup a été joué sans alignement.
       *[other] { $count } coups ont été joués sans alignement.
    }
   *[seega] { $count ->
        [one] { $count } coup a été joué sans capture.
       *[other] { $count } coups ont été joués sans capture.
    }
}
counted-repetition = La même position est apparue trois fois.
counted-too-long = La partie a atteint 10 000 coups.
counted-by-agreement = Les deux camps ont accepté le décompte.
aborted-by = **{ $name } a interrompu la partie.** Elle n’est pas classée.
aborted-no-first-turn = **La partie est interrompue, car { $name } n’a pas joué son premier tour en deux minutes.** Elle n’est pas classée.
game-over-for = { $players }, votre partie est terminée.
result-untold = Une de tes parties est terminée, et je n’ai pas pu publier le résultat dans son salon.

rating-changes = Cotes : { $black } · { $white }
unrated-never-moved = Partie non classée, car un camp n’a joué aucun coup.
unrated-stranded = Partie non classée, car son salon n’était plus utilisable.

footer-pieces = { $name } : { $count }
footer-placing = { $count ->
    [one] { $name } : { $count } posé, { $left } à poser
   *[other] { $name } : { $count } posés, { $left } à poser
}
footer-game = partie { $game }
board-is-text = Je n’ai pas la permission **Joindre des fichiers** ici : le plateau est donc en texte.
board-private-copy = Cette copie n’est visible que par toi, car tu en as demandé plusieurs. Ses boutons fonctionnent.
stored-but-not-shown = C’est enregistré. Cela s’affichera dans le salon dans un instant.
done-see-channel = C’est fait. Regarde dans le salon.

picker-square = Choisis une case où poser.
picker-second-square = Un pion ira en { $square }. Choisis la deuxième case.
picker-chain = Capture encore avec { $piece }, ou arrête-toi.
picker-piece = Choisis un pion à déplacer.
picker-destination = { $game ->
    [mingmang] Jusqu’où faire glisser { $piece } ?
   *[seega] Sur quelle case déplacer { $piece } ?
}
menu-pieces = Choisis un pion
menu-squares = Choisis une case
menu-pieces-in = { $several ->
    [no] Pions de la colonne { $columns }
   *[yes] Pions des colonnes { $columns }
}
menu-squares-in = { $several ->
    [no] Cases de la colonne { $columns }
   *[yes] Cases des colonnes { $columns }
}
menu-along-rank = Vers la gauche ou la droite
menu-along-file = Vers le haut ou le bas
takes = { $game ->
    [mingmang] { $count ->
        [one] retourne { $count } pion
       *[other] retourne { $count } pions
    }
   *[seega] { $count ->
        [one] capture { $count } pion
       *[other] capture { $count } pions
    }
}
preview-stop = **Aperçu :** tu t’arrêtes ici, et ton tour se termine.
preview-place = { $count ->
    [one] **Aperçu :** tu poses un pion en { $squares }.
   *[other] **Aperçu :** tu poses tes pions en { $squares }.
}
preview-move = { $game ->
    [mingmang] **Aperçu :** tu fais glisser { $path }.
   *[seega] **Aperçu :** tu joues { $path }.
}
preview-take = { $game ->
    [mingmang] { $count ->
        [one] **Aperçu :** tu fais glisser { $path } et retournes { $count } pion.
       *[other] **Aperçu :** tu fais glisser { $path } et retournes { $count } pions.
    }
   *[seega] { $count ->
        [one] **Aperçu :** tu joues { $path } et captures { $count } pion.
       *[other] **Aperçu :** tu joues { $path } et captures { $count } pions.
    }
}
preview-loses = Cela te fait perdre la partie aussitôt.
preview-not-played = Rien n’est joué tant que tu n’as pas confirmé.

move-garbled = Je ne reconnais pas de coup dans « { $word } ».
move-past-turn = Ton tour se termine avant « { $word } » : rien n’a donc été joué. Envoie un seul tour à la fois.
move-nothing-played = Rien n’a été joué.
move-where = Vers quelle case ?
move-none = Ce n’est pas un coup.
move-hemmed-in = Ton pion en { $square } est coincé.
illegal-off-board = { $square } est hors du plateau, qui va de a1 à { $corner }.
illegal-taken = La case { $square } est occupée. Choisis une case vide.
illegal-blocked = { $own ->
    [yes] Le coup { $tried } est bloqué par ton pion en { $square }.
   *[no] Le coup { $tried } est bloqué par le pion adverse en { $square }.
}
illegal-centre-closed = Avec les règles traditionnelles, le centre reste vide pendant la pose. Choisis une autre case.
illegal-no-piece = Il n’y a pas de pion en { $square }.
illegal-opponents-piece = Le pion en { $square } est à ton adversaire.
illegal-must-open = Ton adversaire ne peut faire aucun pas : tu dois lui ouvrir un passage.
illegal-must-chain = Tu peux seulement capturer encore avec le même pion, ou t’arrêter avec `stop`.
illegal-still-placing = { $tried } est impossible : la pose n’est pas terminée.
illegal-nothing-to-place = { $tried } est impossible : il n’y a aucun pion à poser.
illegal-stationary = { $tried } est impossible : le pion doit quitter sa case.
illegal-not-adjacent = { $tried } est impossible : un pion fait un pas d’une case, vers le haut, le bas, la gauche ou la droite.
illegal-not-along-line = { $tried } est impossible : un pion fait un pas jusqu’au point voisin, le long d’une ligne.
illegal-not-straight = { $tried } est impossible : un pion glisse tout droit, vers le haut, le bas, la gauche ou la droite.
illegal-nothing-to-stop = Il n’y a pas de chaîne de captures à arrêter.
illegal-game-over = La partie est terminée.
move-can-reach = { $piece } peut aller en { $squares }.
move-can-slide = { $piece } peut glisser jusqu’en { $squares }.
move-movable = Tu peux déplacer { $squares }.
move-movable-and-more = { $count ->
    [one] Tu peux déplacer { $squares } ou { $count } autre pion.
   *[other] Tu peux déplacer { $squares } ou { $count } autres pions.
}
move-example = Par exemple, tu peux jouer { $turn }.
ruling-barrier-near = Une barrière est possible à un tour près. Si un camp qui n’a pas moins de pions se met à l’abri derrière un mur, la partie peut finir, et qui en a le plus gagne.
ruling-may-count = { $name } mène largement, et rien n’a été pris depuis un moment. **Compter** propose d’arrêter là : qui a le plus de pions gagne.
button-dont-ask = Ne plus demander
