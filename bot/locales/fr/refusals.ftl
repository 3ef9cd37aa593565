unknown = Je ne connais pas cette commande ou ce bouton, qui vient peut-être d’une autre version. `/help` montre ce que je sais faire.

challenge-self = Tu ne peux pas te défier toi-même. Indique quelqu’un d’autre, enlève `opponent` pour un défi ouvert, ou renseigne `level` pour jouer contre l’ordinateur.
challenge-bot = { $name } est un bot et ne peut pas jouer. Pour affronter l’ordinateur, renseigne plutôt `level`.
level-with-person = `level` sert aux parties contre l’ordinateur. Enlève `level` ou `opponent`.
coach-with-person = Le coach n’aide que contre l’ordinateur. Enlève `coach` ou `opponent`.
no-such-level = Les niveaux de l’ordinateur vont de 1 à 6.
bad-seega-size = Impossible : le Seega se joue en taille 5, 7 ou 9.
bad-mingmang-size = Impossible : le Ming Mang se joue dans les tailles 4 à 25.
bad-pieces = Impossible : le Seega 3×3 se joue avec 3 ou 4 pions par camp.
bad-limit = Impossible : la limite est un nombre de 0 à 10000.
wrong-channel = Sur ce serveur, les parties se lancent dans { $channels }.
too-many-challenges = { $limit ->
    [one] Tu as { $limit } défi en attente, ce qui est le maximum. Annules-en un, ou attends qu’un défi expire.
   *[other] Tu as { $limit } défis en attente, ce qui est le maximum. Annules-en un, ou attends qu’un défi expire.
}
too-many-games = { $limit ->
    [one] { $name } a déjà { $limit } partie en cours, ce qui est le maximum. Il faut d’abord en finir une ; `/games` liste les tiennes.
   *[other] { $name } a déjà { $limit } parties en cours, ce qui est le maximum. Il faut d’abord en finir une ; `/games` liste les tiennes.
}
other-already-playing = { $name } a déjà une partie dans ce salon, et je ne peux pas y ouvrir de fil pour une deuxième. Essaie un autre salon.
already-playing = Tu as déjà une partie dans ce salon, et je ne peux pas y ouvrir de fil pour une deuxième. `/board` affiche la première ; pour la deuxième, change de salon.
challenge-gone = Ce défi n’est plus disponible : il a été relevé ou retiré, ou il a expiré. `/challenge` en lance un nouveau.
not-your-challenge = Ce défi s’adresse à quelqu’un d’autre. Lance le tien avec `/challenge`.
own-challenge = C’est ton propre défi. Attends une réponse, ou appuie sur **Annuler**.
open-to-all = Ce défi est ouvert à tout le monde : inutile de le refuser.
not-the-challenger = Ce défi ne peut être annulé que par { $name }.
rematch-offered = Tu as déjà proposé une revanche. Elle commencera quand ton adversaire l’acceptera.
opponent-gone = Ton adversaire n’est plus là. Trouve quelqu’un d’autre avec `/challenge`.

no-game = Tu n’as pas de partie dans ce salon. `/play` en lance une, et `/games` retrouve les autres.
game-ended = Ta partie dans ce salon est terminée.
game-ended-next = `/play` en lance une autre, et `/games` retrouve celles que tu as ailleurs.
player-has-no-game = { $name } n’a pas de partie dans ce salon.
bystander = Cette partie oppose { $black } et { $white }. Lance la tienne avec `/play`.
out-of-time = C’est trop tard : { $name } a dépassé son temps.
not-your-turn = Ce n’est pas ton tour : c’est à { $name } de jouer.
old-button = Ce bouton date d’une position précédente. Utilise le plateau le plus récent, ou `/board` pour le republier.
already-selected = La case { $square } est sélectionnée. Touche la suivante, ou de nouveau { $square } pour la désélectionner.
game-over = Cette partie est terminée. `/history` liste tes parties terminées.
not-stranded = Cette partie peut se jouer là où elle est : { $place }. Tapes-y `/board` pour l’afficher.
continue-in-same-server = Une partie entre deux personnes reste sur son serveur. Utilise `/games` là-bas, dans un salon que ton adversaire et toi pouvez voir.
game-set-aside = Je n’arrive pas à lire mon enregistrement de la partie { $game } : je l’ai mise de côté, telle quelle. Elle n’a pas de pendule et ne change aucune cote. La personne qui m’héberge pourra peut-être la réparer.

already-offered = Tu as déjà fait cette proposition. Elle tient jusqu’à ce que ton adversaire réponde ou joue.
too-many-offers = { $limit ->
    [one] Tu as fait { $limit } proposition pendant ce tour, ce qui est le maximum. Tu pourras en refaire une après le prochain coup.
   *[other] Tu as fait { $limit } propositions pendant ce tour, ce qui est le maximum. Tu pourras en refaire une après le prochain coup.
}
offer-gone = Cette proposition ne tient plus : elle a reçu une réponse, a été remplacée, ou un coup a été joué.
own-offer = C’est ta propre proposition. À ton adversaire d’y répondre.
position-changed = La position a changé pendant que je réfléchissais. Redemande-moi.
nothing-to-undo = Tu n’as pas encore joué : il n’y a rien à reprendre.
too-late-to-abort = Les deux camps ont joué : il est trop tard pour interrompre la partie. Utilise `/resign` ou `/draw`, ou demande à une autre personne ayant la permission Gérer les messages.
not-moderator = Pour interrompre la partie de quelqu’un d’autre, il faut la permission Gérer les messages.

no-finished-games = Tu n’as pas encore de partie terminée. Lance une partie avec `/play`.
no-such-game = Je ne trouve pas cette partie terminée. Choisis-en une dans la liste pendant la saisie, ou consulte `/history`.
game-not-a-number = Dans `game`, indique seulement un numéro, comme `12`, ou choisis une partie dans la liste pendant la saisie. Le numéro figure sous le plateau.
game-place-unknown = Je n’ai pas pu vérifier où se trouve cette partie, car Discord n’a pas répondu. Réessaie, ou utilise la commande dans le salon de la partie.
hint-against-person = Les indices sont réservés aux parties contre l’ordinateur. Après cette partie, `/review` en montrera les tournants.
cannot-attach = Pour envoyer cela, il me faut la permission **Joindre des fichiers** ici. Essaie dans un autre salon, ou en message privé.
not-delivered = Discord n’a pas accepté ma réponse. Réessaie.
too-fast = { $limit ->
    [one] Cela fait { $limit } commande lourde en une minute, ce qui est le maximum. Réessaie { $when }.
   *[other] Cela fait { $limit } commandes lourdes en une minute, ce qui est le maximum. Réessaie { $when }.
}

server-only = Cela ne fonctionne que sur un serveur.
not-manager = Pour modifier les paramètres du serveur, il faut la permission Gérer le serveur. Les tiens sont dans `/settings me`.
too-many-channels = { $limit ->
    [one] La liste contient au plus { $limit } salon. Retires-en un, ou utilise `all-channels`.
   *[other] La liste contient au plus { $limit } salons. Retires-en un, ou utilise `all-channels`.
}

database-slow = Ma base de données ne répond pas pour l’instant. Vérifie `/board` dans un moment, puis réessaie.
database-failed = Je ne peux pas utiliser ma base de données pour l’instant. Vérifie `/board` dans un moment, puis réessaie.
bug = Une erreur s’est produite de mon côté. Tes parties ne risquent rien : `/board` montre où tu en es.
challenge-unseen = Personne d’autre ne voit cette conversation : personne ne pourrait accepter. Lance ton défi dans un serveur ou une discussion en commun. Ici, `/play` lance une partie contre l’ordinateur.
challenge-out-of-reach = Tu ne peux pas jouer dans le salon de ce défi. Choisis-en un autre, ou publie le tien.
challenge-accept-there = Je n’ai pas pu vérifier que tu peux y jouer. Appuie sur **Accepter** sous le défi, dans { $place }.
game-still-going = Ta partie ici est encore en cours, et ceci vaut pour les parties terminées. `/export` donne les coups déjà joués.
export-game-and-all = Indique `game` pour une partie, ou `all` pour toutes, mais pas les deux.
