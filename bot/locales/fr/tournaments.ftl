command-tournament = Des tournois qui se gèrent tout seuls
command-tournament-create = Ouvrir un tournoi dans ce salon (nécessite Gérer les événements ou Gérer le serveur)
command-tournament-standings = Voir les points, les départages et la grille d’un tournoi
command-tournament-withdraw = Te retirer d’un tournoi
command-tournament-cancel = Annuler un tournoi (pour qui l’organise, ou avec Gérer le serveur)
option-tournament-new-name = Le nom à lui donner
option-tournament-name = Quel tournoi (par défaut : celui de ce salon)
option-tournament-format = Qui affronte qui (par défaut : toutes rondes jusqu’à 8 joueurs, sinon système suisse)
option-tournament-size = Le plateau : 5, 7 ou 9 au Seega (par défaut : 5), de 4 à 25 au Ming Mang (par défaut : 8)
option-tournament-rounds = Le nombre de rondes d’un système suisse (par défaut : assez pour désigner qui gagne)
option-tournament-double = Deux parties par appariement, une avec chaque couleur (par défaut : non)
option-tournament-rules = Les règles du Seega (par défaut : standard)
option-tournament-goal = Comment gagner au Seega (par défaut : capturer)
option-tournament-pieces = Pions par camp au Seega 3×3 (par défaut : 3)
tournament-round-robin = Toutes rondes
tournament-swiss = Système suisse

button-tournament-join = Rejoindre
button-tournament-leave = Quitter
button-tournament-standings = Classement
button-tournament-withdraw = Me retirer
button-tournament-cancel = Annuler le tournoi
button-next-file = Suivant

tournament-format-open = { $small ->
    [one] Jusqu’à { $small } joueur, tout le monde se rencontre (toutes rondes). Au-delà, jusqu’à { $limit }, chaque ronde oppose des joueurs aux scores proches (système suisse).
   *[other] Jusqu’à { $small } joueurs, tout le monde se rencontre (toutes rondes). Au-delà, jusqu’à { $limit }, chaque ronde oppose des joueurs aux scores proches (système suisse).
}
tournament-format-round-robin = { $limit ->
    [one] Toutes rondes : tout le monde se rencontre. Il y a { $limit } place.
   *[other] Toutes rondes : tout le monde se rencontre. Il y a { $limit } places.
}
tournament-format-swiss = { $limit ->
    [one] Système suisse : chaque ronde oppose des joueurs aux scores proches. Il y a { $limit } place.
   *[other] Système suisse : chaque ronde oppose des joueurs aux scores proches. Il y a { $limit } places.
}
tournament-format-swiss-rounds = { $rounds ->
    [one] Système suisse en { $rounds } ronde.
   *[other] Système suisse : chacune des { $rounds } rondes oppose des joueurs aux scores proches.
} Il y a { $limit } { $limit ->
    [one] place
   *[other] places
}.
tournament-invitation = Appuie sur **Rejoindre** pour participer. Le tournoi commence quand { $name } appuie sur **Lancer**.
tournament-invitation-unowned = Appuie sur **Rejoindre** pour participer. Le tournoi commence quand une personne ayant la permission Gérer les événements ou Gérer le serveur appuie sur **Lancer**.
tournament-roster-empty = Aucune inscription pour l’instant.
tournament-roster = { $count ->
    [one] **{ $count } inscription :** { $names }
   *[other] **{ $count } inscriptions :** { $names }
}
tournament-and-more = { $count ->
    [one] { $names } et { $count } autre
   *[other] { $names } et { $count } autres
}
tournament-terms-double = deux parties par ronde, une avec chaque couleur

tournament-state-round = { $format }, ronde { $round } sur { $rounds }.
tournament-state-completed = Toutes les rondes ont été jouées.
tournament-state-too-few = Le tournoi s’est terminé plus tôt, car il restait moins de deux joueurs.
tournament-state-no-pairing = Le tournoi s’est terminé plus tôt : impossible d’apparier les personnes restantes sans rencontre répétée ou exemption injuste.
tournament-state-cancelled = Le tournoi a été annulé.
tournament-state-channel-gone = Le tournoi s’est terminé plus tôt, car son salon a été supprimé.
tournament-state-no-threads = Certaines parties attendent leur fil.

tournament-round-begins = **{ $name }** : la ronde { $round } sur { $rounds } commence. Chaque partie aura son fil ci-dessous.
tournament-round-unplayed = **{ $name }** : aucune partie à jouer à la ronde { $round } sur { $rounds }.
tournament-bye = { $name } a une exemption à cette ronde, ce qui vaut une victoire.
tournament-rest = { $name } ne joue pas à cette ronde.
tournament-forfeit-win = { $name } gagne cette ronde par forfait.
tournament-call-footer = { $name } · ronde { $round }
tournament-thread = Ronde { $round } : { $black } contre { $white } · { $name }
tournament-thread-bare = Partie de tournoi, ronde { $round }
tournament-withdrew = { $player } se retire du tournoi **{ $name }**.
tournament-withdrawn-barred = { $player } quitte d’office le tournoi **{ $name }**, à la suite de sa suspension ici.
tournament-withdrawn-absent = { $player } quitte d’office le tournoi **{ $name }**, pour avoir laissé deux fois son temps expirer sans jouer un coup.
tournament-no-threads = Je ne peux pas ouvrir de fils pour **{ $name }** : certaines parties n’ont donc pas commencé, et leurs pendules ne tournent pas. Vérifie que j’ai la permission **Créer des fils publics** ici. Je continue d’essayer et, en cas d’échec, ces parties se joueront dans ce salon.
tournament-organiser = Organisation : { $name }
tournament-thread-gone = Le fil de la partie entre { $black } et { $white } dans **{ $name }** a été supprimé ou verrouillé : elle est donc interrompue. Personne ne marque de point.
tournament-game-plays-on = Le tournoi **{ $name }** a été annulé. Cette partie continue comme une partie ordinaire, classée si elle l’était.
tournament-game-forfeited = Qui quitte le tournoi perd sa partie par forfait : celle-ci s’arrête donc là.
tournament-walkover = { $player } gagne par forfait une partie du tournoi **{ $name }**, avant son début.
tournament-walkover-double = { $player } gagne par forfait les deux parties de cette ronde du tournoi **{ $name }**, avant leur début.
tournament-busy = La partie entre { $black } et { $white } dans **{ $name }** doit se jouer dans ce salon, où l’une de ces personnes a une autre partie en cours. Merci de terminer cette autre partie : quiconque aura encore une autre partie ici { $when } perdra par forfait.
tournament-cancelled-by = { $player } a annulé le tournoi **{ $name }**.
tournament-winner = { $players } remporte le tournoi **{ $name }** !
tournament-winners = { $players } se partagent la première place du tournoi **{ $name }** !
tournament-no-winner = Le tournoi **{ $name }** est terminé, sans vainqueur.

tournament-row = { $row } { $name } · **{ $points }** ({ $tiebreak })
tournament-row-shared = place { $place } ex æquo
tournament-row-withdrawn = retrait
tournament-key-round-robin = Classement aux **points**, puis au Sonneborn-Berger (entre parenthèses), puis aux confrontations directes. + et − sont des forfaits ; ⊘ indique une partie sans résultat.
tournament-key-swiss = Classement aux **points**, puis au Buchholz (entre parenthèses), puis aux confrontations directes. + et − sont des exemptions et des forfaits ; ⊘ indique une partie sans résultat. L’image montre l’adversaire, la couleur et le résultat de chaque ronde.
tournament-columns-opponents = Chaque colonne correspond à l’adversaire portant ce numéro.
tournament-columns-rounds = Chaque colonne est une ronde, avec le numéro de l’adversaire et le résultat.
alt-tournament-crosstable = Grille des lignes { $first } à { $last }, dont les points sont { $totals }.
alt-tournament-spreadsheet = Le classement complet, avec toutes les rondes, pour un tableur
alt-tournament-games = Les transcriptions des parties d’un tournoi
tournament-exported = { $count ->
    [one] La transcription de { $count } partie du tournoi **{ $name }**.
   *[other] Les transcriptions de { $count } parties du tournoi **{ $name }**.
}
export-goes-on = Le reste ne tient pas dans ce fichier. **Suivant** l’envoie.

tournament-confirm-withdrawal = Te retirer du tournoi **{ $name }** ? Tu perdras toute partie non terminée, et tu ne pourras pas revenir. Tes résultats restent acquis. Pour continuer à jouer, ferme ce message.
tournament-you-withdrew = Tu as quitté le tournoi **{ $name }**.
tournament-confirm-cancelling = Annuler le tournoi **{ $name }** ? Personne ne le remportera, et il n’y aura plus de ronde. Ses parties en cours continueront comme des parties ordinaires, classées si elles l’étaient. **C’est irréversible.** Pour le laisser continuer, ferme ce message.
tournament-confirm-cancelling-unstarted = Annuler le tournoi **{ $name }** ? Toutes les personnes inscrites perdront leur place. **C’est irréversible.** Pour le garder, ferme ce message.
tournament-you-cancelled = Tu as annulé le tournoi **{ $name }**.

tournament-not-manager = Pour organiser un tournoi, il faut la permission Gérer les événements ou Gérer le serveur. Tout le monde peut lancer une partie avec `/play`.
tournament-needs-threads = Chaque partie de tournoi a son fil, et je ne peux pas en ouvrir ici. Utilise un salon textuel ordinaire où j’ai les permissions **Envoyer des messages**, **Créer des fils publics** et **Envoyer des messages dans les fils**.
tournament-bad-name = { $limit ->
    [one] Le nom d’un tournoi compte de 1 à { $limit } caractère.
   *[other] Le nom d’un tournoi compte de 1 à { $limit } caractères.
}
tournament-bad-rounds = { $limit ->
    [one] Un système suisse compte de 1 à { $limit } ronde.
   *[other] Un système suisse compte de 1 à { $limit } rondes.
}
tournament-rounds-are-fixed = Un tournoi toutes rondes compte autant de rondes qu’il en faut pour que tout le monde se rencontre. Enlève `rounds`, ou choisis le système suisse dans `format`.
tournament-foreign-option = Le { $game } n’a pas d’option { $option }. Enlève-la.
tournament-too-many = { $limit ->
    [one] Ce serveur a { $limit } tournoi non terminé, ce qui est le maximum. Attends qu’un tournoi se termine, ou utilise `/tournament cancel`.
   *[other] Ce serveur a { $limit } tournois non terminés, ce qui est le maximum. Attends qu’un tournoi se termine, ou utilise `/tournament cancel`.
}
tournament-name-taken = Ce serveur a déjà un tournoi non terminé nommé **{ $name }**. Choisis un autre nom.
tournament-gone = Ce tournoi n’existe plus. `/tournament create` en ouvre un nouveau.
tournament-is-over = Le tournoi **{ $name }** est terminé. `/tournament create` en ouvre un nouveau.
tournament-has-started = Le tournoi **{ $name }** a déjà commencé. `/tournament standings` montre où il en est, et `/tournament withdraw` permet de s’en retirer.
tournament-not-started = Le tournoi **{ $name }** n’a pas commencé : il n’a pas encore de classement. Redemande dans { $place } pour voir sa fiche, avec **Rejoindre**.
tournament-barred = Tu fais l’objet d’une suspension sur ce serveur : tu ne peux donc pas t’inscrire. La modération peut la lever.
tournament-already-joined = Tu as déjà rejoint ce tournoi. Je te mentionnerai quand il commencera, et **Quitter** te désinscrit.
tournament-not-joined = Tu n’as pas rejoint ce tournoi. **Rejoindre** t’y inscrit.
tournament-full = { $limit ->
    [one] Ce tournoi a { $limit } joueur, ce qui est le maximum. Tu pourras le rejoindre si une place se libère.
   *[other] Ce tournoi a { $limit } joueurs, ce qui est le maximum. Tu pourras le rejoindre si une place se libère.
}
tournament-not-organiser = Seule la personne qui l’organise ({ $name }) ou une personne ayant la permission Gérer les événements ou Gérer le serveur peut lancer ce tournoi.
tournament-too-few-players = Un tournoi demande au moins deux joueurs. Appuie sur **Lancer** quand il y aura plus d’inscriptions ; tu peux aussi le **Rejoindre**.
tournament-too-many-rounds = Impossible de jouer { $wished } { $wished ->
    [one] ronde
   *[other] rondes
} à { $count } { $count ->
    [one] joueur
   *[other] joueurs
}, car personne ne rencontre deux fois la même personne. Attends qu’il y ait { $needed } inscriptions, ou utilise `/tournament cancel` et recrée le tournoi avec `rounds` à { $most } au plus.
tournament-may-not-cancel = Seule la personne qui l’organise, ou une personne ayant la permission Gérer le serveur, peut annuler un tournoi. `/tournament withdraw` permet de t’en retirer.
tournament-none = Aucun tournoi ne correspond sur ce serveur. `/tournament create` en ouvre un.
tournament-none-entered = Tu ne participes ici à aucun tournoi qui corresponde. **Rejoindre**, sur la fiche d’un tournoi, t’y inscrit.
tournament-no-such-name = Je ne trouve aucun tournoi de ce nom. Choisis-en un dans la liste pendant la saisie.
tournament-which = Quel tournoi ? Dans `name`, indique { $names }.
tournament-no-games-yet = Aucune partie de ce tournoi n’a encore été jouée jusqu’au bout. Réessaie quand ce sera le cas.
tournament-no-abort = Tu ne peux pas interrompre ta partie de tournoi. Utilise `/resign` ou `/draw`, ou `/tournament withdraw` pour quitter le tournoi.
option-tournament-starts = Quand il commence tout seul : un délai comme 2h ou 3d, ou un horodatage Discord
option-tournament-repeat = À son début, publier le suivant, jusqu’à une annulation ou deux départs manqués
choice-weekly = chaque semaine
tournament-invitation-timed = Appuie sur **Rejoindre** pour participer. Le tournoi commence tout seul le { $time } ({ $when }), s’il a au moins deux inscriptions.
tournament-state-called-off = Il n’a pas eu lieu, faute d’au moins deux inscriptions.
tournament-called-off = Le tournoi **{ $name }** n’a pas lieu : à l’heure prévue, il avait moins de deux inscriptions.
tournament-series-lapsed = Le tournoi **{ $name }** ne se répète plus, car deux éditions de suite n’ont pas eu lieu. `/tournament create` le relance.
tournament-series-blocked = Je ne peux pas publier la prochaine édition du tournoi **{ $name }** : ce serveur a trop de tournois non terminés, ou un du même nom. Il ne se répète plus ; `/tournament create` le relance.
tournament-series-cancelled = Il ne se répétera plus, et celui de la semaine suivante est annulé aussi, s’il est publié.
tournament-bad-start = Je n’arrive pas à y lire un moment. Donne à `starts` un délai comme `90m`, `2h` ou `3d`, ou un horodatage Discord.
tournament-start-out-of-range = Le moment donné à `starts` doit être dans le futur, à un an au plus.
tournament-results = {"**"}{ $name }** : les résultats de la ronde { $round }
tournament-results-more = Les autres parties sont dans **Classement**.
tournament-result-won = { $one } bat { $other }
tournament-result-forfeit = { $one } bat { $other } par forfait
tournament-result-drawn = { $one } et { $other } font nulle
tournament-result-none = { $one } et { $other } : sans résultat
