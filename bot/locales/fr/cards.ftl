challenge-direct = { $opponent }, { $name } te défie au **{ $variant }**.
challenge-rematch = { $opponent }, { $name } te propose une revanche au **{ $variant }**.
challenge-open = Qui veut affronter { $name } au **{ $variant }** ? Tout le monde peut accepter.
challenge-quiet = Aucune mention envoyée, car { $name } a déjà défié cette personne plusieurs fois aujourd’hui.
terms-random-sides = Camps tirés au sort
terms-side = { $side ->
    [white] { $name } joue Blanc
   *[black] { $name } joue Noir
}
terms-swap = Blanc peut permuter
terms-pace = { $pace } par tour
terms-rated = partie classée
terms-unrated = partie non classée
terms-expires = expire { $when }
unrated-outside-server = Les parties hors d’un serveur ne sont pas classées.
unrated-by-choice = Partie non classée : { $name } l’a choisi.
unrated-solved = Le Seega 3×3 n’est pas classé, car il est résolu : on connaît le jeu parfait.
unrated-short-limit = Avec `limit` en dessous de { $least }, la partie n’est pas classée, car le décompte arrive trop tôt.
challenge-accepted = { $name } a accepté le défi au { $variant } lancé par { $challenger }.
challenge-declined = { $name } a refusé le défi au { $variant } lancé par { $challenger }.
challenge-cancelled = Le défi au { $variant } lancé par { $challenger } a été annulé.
challenge-expired = Le défi au { $variant } lancé par { $challenger } a expiré.
thread-name = { $game } : { $one } contre { $other }
playing-in-thread = { $black } et { $white } jouent au **{ $variant }** dans { $thread }.
opening-more = Pendant toute la partie, **Plus** donne accès aux règles, à la reprise de coup, à la nulle et à l’abandon.

offer-draw = { $opponent }, { $name } propose la nulle.
offer-count = { $opponent }, { $name } propose d’arrêter et de compter : qui a le plus de pions sur le plateau gagne. Tu en as { $yours }, et ton adversaire { $theirs }.
offer-undo = { $opponent }, { $name } demande à reprendre son dernier tour, et tout ce qui a été joué depuis.
offer-lasts = { $offer ->
    [draw] Ton prochain coup vaut refus.
   *[count] Tout coup joué retire la proposition.
}
offer-accepted = { $offer ->
    [draw] { $name } a accepté la nulle proposée par { $other }.
    [undo] { $name } a accepté la reprise de coup demandée par { $other }.
   *[count] { $name } a accepté le décompte proposé par { $other }.
}
offer-declined = { $offer ->
    [draw] { $name } a refusé la nulle proposée par { $other }.
    [undo] { $name } a refusé la reprise de coup demandée par { $other }.
   *[count] { $name } a refusé le décompte proposé par { $other }.
}
computer-declines = { $offer ->
    [draw] L’ordinateur refuse la nulle et veut continuer. `/resign` met fin à la partie.
   *[count] L’ordinateur refuse le décompte et veut continuer. `/resign` met fin à la partie.
}

reminder = { $name }, ton temps au { $variant } expire { $when }. `/board` affiche la partie.
reminder-setting = `/settings me` permet de désactiver les rappels.

more-count = **Compter** propose d’arrêter là : qui a le plus de pions gagne.
confirm-resignation = { $rated ->
    [yes] Abandonner contre { $opponent } ? Ce sera une défaite classée. Pour continuer à jouer, ferme ce message.
   *[no] Abandonner contre { $opponent } ? Ce sera une défaite, mais non classée. Pour continuer à jouer, ferme ce message.
}
confirm-losing-count = { $yours ->
    [one] Compter maintenant te fait perdre la partie : tu as { $yours } pion, et ton adversaire { $theirs }. Pour continuer à jouer, ferme ce message.
   *[other] Compter maintenant te fait perdre la partie : tu as { $yours } pions, et ton adversaire { $theirs }. Pour continuer à jouer, ferme ce message.
}
confirm-forgetting = Tu abandonneras tes parties en cours, et j’effacerai ton identifiant, ton nom, tes cotes, ta progression et tes paramètres, sur tous les serveurs. Tes adversaires garderont leurs parties, contre « Profil supprimé ». **C’est irréversible.**
forgotten = C’est fait : je ne conserve plus rien sur toi. Les messages déjà publiés restent dans leurs salons.
forgotten-but-copied = Il reste une copie de ma base de données antérieure à une mise à jour, qui sera supprimée le { $until }.
not-forgotten = Ma base de données a eu une panne en cours de route : certaines parties sont peut-être abandonnées, mais tes données ne sont pas effacées. Relance `/forget-me`.

hint-try = Essaie **{ $turn }**.
hint-wins = Cela gagne la partie.
hint-draws = Cela termine la partie par une nulle.
hint-forced = Tu n’as pas d’autre choix.
hint-stops-win = Cela empêche ton adversaire de gagner à son prochain tour.
hint-captures = { $game ->
    [mingmang] { $count ->
        [one] Cela retourne { $count } pion.
       *[other] Cela retourne { $count } pions.
    }
   *[seega] { $count ->
        [one] Cela capture { $count } pion.
       *[other] Cela capture { $count } pions.
    }
}
hint-leads-to-win = De là, l’ordinateur voit un moyen de gagner.
hint-saves = Cela sauve ton pion en { $square }.
hint-threatens = { $game ->
    [mingmang] Cela menace de retourner le pion en { $square }.
   *[seega] Cela menace de capturer le pion en { $square }.
}
hint-opens = Ton adversaire ne peut pas bouger : tu dois lui faire de la place, et cela semble la meilleure façon.
hint-centre = Cela occupe le centre, où un pion ne peut pas être capturé.
hint-edge = Cela met un pion sur le bord, où il est plus difficile à capturer.
hint-corner = { $game ->
    [mingmang] Cela occupe un coin, où un pion ne peut pas être retourné.
   *[seega] Cela occupe un coin, où un pion ne peut pas être capturé.
}
hint-safe = { $game ->
    [mingmang] Cela ne laisse rien à retourner à ton adversaire.
   *[seega] Cela ne laisse rien à capturer à ton adversaire.
}
hint-best = Cela mène à la meilleure position que l’ordinateur ait trouvée.

coach-threatened = { $game ->
    [mingmang] { $count ->
        [one] Coach : ton pion en { $squares } risque d’être retourné au prochain tour.
       *[other] Coach : tes pions en { $squares } risquent d’être retournés au prochain tour.
    }
   *[seega] { $count ->
        [one] Coach : ton pion en { $squares } risque d’être capturé au prochain tour.
       *[other] Coach : tes pions en { $squares } risquent d’être capturés au prochain tour.
    }
}
coach-loses-pieces = { $game ->
    [mingmang] Coach : { $played } a permis { $reply }, qui retourne { $count } de tes pions. Tu avais un choix plus sûr.
   *[seega] Coach : { $played } a permis { $reply }, qui capture { $count } de tes pions. Tu avais un choix plus sûr.
}
coach-loses-pieces-later = { $count ->
    [one] Coach : { $played } a permis { $reply }, qui te coûte { $count } pion de plus que tu n’en prends, quoi que tu répondes. Tu avais un choix plus sûr.
   *[other] Coach : { $played } a permis { $reply }, qui te coûte { $count } pions de plus que tu n’en prends, quoi que tu répondes. Tu avais un choix plus sûr.
}
coach-loses-game = Coach : { $played } a permis { $reply }, qui gagne la partie. Tu avais un choix plus sûr.
coach-loses-game-later = Coach : { $played } a permis { $reply }, qui gagne la partie un tour plus tard, quoi que tu répondes. Tu avais un choix plus sûr.
coach-reply = Voici la position après ton tour. Ton adversaire peut répondre **{ $reply }**.
coach-line = Avec ta meilleure défense, la suite est { $line }.
coach-moved-on = La partie a avancé depuis ce tour. Pour revenir sur ton dernier tour, ouvre **Plus**, puis appuie sur **Reprendre le coup**.
terms-length = en général environ { $turns } tours par camp
challenge-is-back = Ce défi est de nouveau ouvert, car la personne qui l’avait accepté n’a jamais joué.
game-started-in = Ta partie a commencé dans { $place }.
unrated-small-board = Sur un plateau plus petit que { $size }, le Ming Mang n’est pas classé, car quelques tours en décident.
