command-puzzle = Résoudre un problème adapté à ta cote, ou celui du jour
option-puzzle-game = Quel jeu ; l’un ou l’autre si tu ne précises pas
option-daily = Plutôt le problème du jour, le même pour tout le monde, qui prolonge ta série
option-puzzle-channel = Publier le problème du jour dans ce salon, une fois par jour et sans mention
option-puzzle-channel-off = Ne plus publier le problème du jour
button-solve = Résoudre
button-solution = Solution
button-skip-puzzle = Passer
button-daily = Problème du jour

setting-puzzle-channel = `puzzle-channel` : le problème du jour est publié dans { $channel }, si je peux voir ce salon et y envoyer des messages ; `puzzle-channel-off` y met fin
puzzle-channel-closed = Je ne peux pas publier dans { $channel }. Donne-moi les permissions **Voir le salon** et **Envoyer des messages** dans ce salon, ou choisis-en un autre.
setting-no-puzzle-channel = `puzzle-channel` : **désactivé**, le problème du jour n’est donc pas publié

puzzle-title = Problème
puzzle-daily-title = Problème du jour, { $date }
puzzle-daily-other-game = Le problème du jour est le même pour tout le monde, et il porte sur l’autre jeu. Enlève `daily` pour en avoir un du jeu choisi.
puzzle-post-private = **Résoudre** l’ouvre rien que pour toi.
puzzle-gone = Ce problème n’est plus dans ma collection. `/puzzle` t’en donne un autre.

puzzle-side = { $side ->
    [white] À Blanc de jouer.
   *[black] À Noir de jouer.
}
puzzle-goal-win = **Gagne la partie.**
puzzle-goal-gain = { $game ->
    [mingmang] { $count ->
        [one] **Retourne au moins { $count } pion de plus que tu n’en perds.**
       *[other] **Retourne au moins { $count } pions de plus que tu n’en perds.**
    }
   *[seega] { $count ->
        [one] **Capture au moins { $count } pion de plus que tu n’en perds.**
       *[other] **Capture au moins { $count } pions de plus que tu n’en perds.**
    }
}
puzzle-turns = { $turns ->
    [one] Tu as **{ $turns } tour**.
   *[other] Tu as **{ $turns } tours**.
}
puzzle-reckoning = Les pions sont comptés après la réponse à ton dernier tour.
puzzle-win-solves = Gagner la partie dans les tours impartis résout aussi le problème.
puzzle-four-left = Tomber à quatre pions fait perdre.
puzzle-chains = Un pion qui capture peut capturer encore dans le même tour.

puzzle-turn = Tour { $turn } sur { $turns }.
puzzle-right = C’est ça. Continue.
puzzle-wrong = Ce n’est pas ça. Voici ce qui suivrait :
puzzle-slower = Cela devrait aussi gagner la partie, mais trop lentement pour ce problème. Ce n’est pas un échec : cherche plus rapide.
puzzle-out-of-turns = { $to_win ->
    [yes] Tu as joué tous tes tours, et la partie n’est pas gagnée.
   *[no] Tu as joué tous tes tours, et tu n’as pas gagné assez de pions.
}
puzzle-out-of-reach = { $count ->
    [one] De là, tu ne peux plus atteindre l’objectif à coup sûr avec { $count } tour restant.
   *[other] De là, tu ne peux plus atteindre l’objectif à coup sûr avec { $count } tours restants.
}
puzzle-hint = Déplace le pion en { $piece }.
puzzle-solved = Problème résolu !
puzzle-solution = La solution, face à la meilleure défense :
puzzle-ideas = L’idée : { $ideas }.

puzzle-at-stake = Ta cote aux problèmes : { $rating } · ce problème : { $level }. Une erreur, un indice ou la solution compte comme un échec.
puzzle-rated = Ta cote aux problèmes : { $change }
puzzle-unrated = Ta cote aux problèmes : { $rating } · ce problème a déjà compté, et ne la modifie plus.
puzzle-streak = { $count ->
    [one] Série : { $count } jour.
   *[other] Série : { $count } jours.
}
puzzle-day-open = Résous-le sans **Solution**, en autant d’essais que tu veux, et il comptera pour ta série.
puzzle-day-shown = Tu as vu la solution : ce jour ne compte donc pas pour ta série.
puzzle-day-done = Le problème du jour est résolu. Le prochain arrive { $when }.
puzzle-past-day-done = Celui de ce jour-là est résolu.

idea-barrier = construire une barrière
idea-row = former un alignement
idea-sacrifice = un sacrifice
idea-forced-opening = une ouverture forcée
idea-blockade = un blocus
idea-zugzwang = ne laisser aucune bonne réponse
idea-fork = une fourchette
idea-trap = un pion sans issue
idea-chain = des captures en chaîne
idea-double-capture = { $game ->
    [mingmang] un double retournement
   *[seega] une double capture
}
idea-long-flip = un long retournement
idea-exchange = un échange
idea-centre = le refuge du centre
idea-best-capture = { $game ->
    [mingmang] choisir le bon retournement
   *[seega] choisir la bonne capture
}
idea-declined-capture = { $game ->
    [mingmang] renoncer à un retournement
   *[seega] renoncer à une capture
}
idea-quiet-move = un coup tranquille
puzzle-solvers = Personnes qui l’ont résolu sur ce serveur : { $count }
