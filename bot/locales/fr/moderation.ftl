command-moderate = Des outils pour l’équipe de ce serveur
command-adjudicate = Fixer le résultat d’une partie en cours (nécessite Gérer les messages)
command-void = Retirer définitivement une partie terminée du calcul des cotes (nécessite Gérer le serveur)
command-extend = Donner plus de temps à la personne qui doit jouer (nécessite Gérer les messages)
command-bar = Empêcher quelqu’un de lancer ou de rejoindre des parties ici (nécessite Gérer le serveur)
command-unbar = Permettre à nouveau à quelqu’un de lancer et rejoindre des parties (nécessite Gérer le serveur)
command-new-season = Archiver le classement et réinitialiser définitivement toutes les cotes (nécessite Gérer le serveur)
option-moderate-player = Un des joueurs de la partie (par défaut : la seule partie de ce salon)
option-moderate-game = Le numéro de la partie, indiqué sous son plateau
option-adjudicate-result = Le résultat
option-extend-time = Le temps à ajouter à ce tour
option-void-game = Le numéro de la partie, indiqué sous son dernier plateau
option-bar-player = Qui
choice-black-wins = Noir gagne
choice-white-wins = Blanc gagne
choice-drawn = Nulle

adjudicated-by = { $moderator } a arbitré la partie.
deed-adjudicated = { $moderator } a arbitré la partie { $game }.
result-adjudicated = { $winner } gagne sur décision de la modération.
result-adjudicated-draw = Nulle sur décision de la modération.
deed-extended = { $moderator } a ajouté { $time } au tour en cours dans la partie { $game }.
turn-now-due = Pour { $name }, le délai expire désormais { $when }.
deed-voided = { $moderator } a invalidé la partie { $game }.
void-recounted = Les cotes de cette saison sont recalculées comme si elle n’avait jamais été jouée.
void-season-over = Elle ne compte plus dans les résultats. Sa saison est terminée : aucune cote ne change.
void-was-unrated = Elle ne compte plus dans les résultats. Elle n’était pas classée : aucune cote ne change.
void-changes-standings = Le classement de son tournoi change aussi : elle ne rapporte de point à personne.
history-voided = invalidée
deed-barred = { $moderator } a suspendu { $player }, qui ne peut plus lancer ni rejoindre de parties sur ce serveur.
bar-forfeits = Une personne suspendue quitte tous les tournois du serveur, et y perd par forfait ses parties non terminées.
deed-unbarred = { $moderator } a levé la suspension visant { $player }, qui peut à nouveau lancer et rejoindre des parties.
deed-new-season = { $moderator } a ouvert la **saison { $season }**. Toutes les cotes sont réinitialisées.
deed-old-season = `/leaderboard` permet toujours de voir la saison { $season }.
deed-reset = { $moderator } a réinitialisé les cotes de ce serveur pour { $player }.
aborted-elsewhere = Tu as interrompu la partie { $game }. L’annonce est faite dans son salon.

confirm-adjudicate-win = Terminer cette partie par une victoire pour **{ $winner }** et une défaite pour **{ $loser }** ?
confirm-adjudicate-draw = Terminer cette partie par une **nulle** ?
confirm-adjudicate-ratings = { $rated ->
    [yes] Le résultat compte pour les deux cotes.
   *[no] Aucune cote ne changera.
}
confirm-adjudicate-tournament = Le résultat compte dans le classement de son tournoi.
confirm-void = { $recounts ->
    [yes] Invalider cette partie ? Elle ne comptera plus, et les cotes de cette saison seront recalculées sans elle. Cela touche ses joueurs et leurs adversaires ultérieurs.
   *[no] Invalider cette partie ? Elle ne comptera plus dans les résultats. Aucune cote ne changera.
}
confirm-new-season = Terminer la **saison { $season }** ? Ses classements seront archivés, et toutes les cotes de ce serveur réinitialisées.
confirm-new-season-players = Personnes ayant une cote : { $count }.
confirm-reset = Réinitialiser ces cotes pour { $player } ? Elles quitteront le classement, et repartiront du début à sa prochaine partie classée.
confirm-bar = Suspendre { $player } des parties de ce serveur ? Cette personne quittera définitivement ses tournois, et y perdra ses parties non terminées.
confirm-bar-forfeits = Ses tournois : { $tournaments }. Ses parties en cours dans ces tournois : { $games }.
confirm-final = **C’est irréversible**, et une annonce publique citera ton nom. Pour ne rien changer, ferme ce message.
confirm-changed = Quelque chose a changé depuis ma question, je n’ai donc encore rien fait. Voici la situation actuelle :
confirm-outdated = Cette question n’est plus d’actualité : cet appui n’a rien changé. Relance la commande si tu le veux toujours.

moderate-needs-messages = Il faut la permission Gérer les messages. Demande à la modération.
moderate-needs-server = Il faut la permission Gérer le serveur. Demande à quelqu’un qui administre ce serveur.
moderate-no-such-game = Aucune partie de ce serveur ne porte ce numéro. Le numéro d’une partie figure sous son plateau.
moderate-no-live-game = Je ne trouve pas cette partie en cours. Indique `player` ou `game` ; `/watch` liste les parties en cours.
moderate-which-game = Plusieurs parties correspondent. Indique dans `game` le numéro de la bonne, visible sous son plateau et dans `/watch`.
abort-which-game = { $name } a plusieurs parties sur ce serveur. Utilise `/abort` dans le salon de celle que tu vises.
moderate-other-players = Cette personne ne joue pas dans la partie { $game }. Indique seulement `player` ou seulement `game`.
moderate-own-game = Tu joues dans cette partie : quelqu’un d’autre de la modération doit s’en charger.
moderate-out-of-reach = Cette partie n’est ni dans ce salon ni dans ses fils, et Gérer les messages ne va pas au-delà. Utilise la commande dans le salon de la partie, ou demande à une personne ayant la permission Gérer le serveur.
moderate-game-over = La partie { $game } est terminée. `/moderate void` retire une partie terminée du calcul des cotes.
extend-computer = C’est à l’ordinateur de jouer, et il n’a pas de pendule. Réessaie dans un instant.
extend-too-far = { $limit ->
    [one] Un tour peut être prolongé de { $limit } jour au plus. Ajoute moins de temps.
   *[other] Un tour peut être prolongé de { $limit } jours au plus. Ajoute moins de temps.
}
void-live = La partie { $game } est encore en cours. `/abort` l’interrompt, et `/moderate adjudicate` en fixe le résultat.
void-already = La partie { $game } est déjà invalidée.
void-unrated = La partie { $game } n’a modifié aucune cote : il n’y a rien à retirer.
void-busy = Des résultats n’ont cessé d’arriver pendant mon calcul : rien n’a donc été modifié. Réessaie dans un instant.
season-empty = Personne n’a encore de cote cette saison : il n’y a rien à archiver.
reset-no-rating = { $player } n’a aucune cote sur ce serveur : il n’y a rien à réinitialiser.
moderate-self = Tu ne peux pas te l’appliquer. Demande à une autre personne ayant la permission Gérer le serveur.
moderate-own-tournament = Tu joues dans le tournoi **{ $name }** : tu ne peux donc pas appliquer cela à ses joueurs ni à ses parties. Quelqu’un d’autre de la modération doit s’en charger.
bar-bot = { $name } est un bot, et un bot ne peut pas être suspendu. Indique une personne.
bar-unchanged = { $barred ->
    [yes] { $name } fait déjà l’objet d’une suspension. `/moderate unbar` la lève.
   *[no] { $name } ne fait l’objet d’aucune suspension ici.
}
bar-too-many = { $limit ->
    [one] Ce serveur a suspendu { $limit } personne, ce qui est le maximum. `/moderate unbar` libère une place.
   *[other] Ce serveur a suspendu { $limit } personnes, ce qui est le maximum. `/moderate unbar` libère une place.
}
barred-self = La modération t’a interdit de lancer ou de rejoindre des parties sur ce serveur. Tu peux finir celles en cours, sauf en tournoi, et jouer ailleurs.
barred-other = { $name } fait l’objet d’une suspension et ne peut pas jouer sur ce serveur. Défie quelqu’un d’autre avec `/challenge`.
forgetting-keeps-bars = Si un serveur t’a interdit d’y jouer, cette suspension est conservée, avec ton identifiant.
forgotten-but-barred = C’est fait : je ne conserve plus que ton identifiant, lié à la suspension décidée par la modération d’un serveur. Il sera effacé quand elle sera levée. Les messages déjà publiés restent dans leurs salons.
season-champion = Titre au { $game } : **{ $name }**, avec une cote de { $rating }
