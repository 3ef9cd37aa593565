command-play = Commence ici : joue, apprends ou résous un problème, du bout du doigt
home = **Custodian** propose deux anciens jeux de capture : le **Seega**, d’Égypte, et le **Ming Mang**, du Tibet.
home-newcomer = Tu débutes ? **Apprendre** t’enseigne un jeu en cinq minutes. Ou appuie sur **Contre l’ordinateur** pour une première partie courte, avec un coach.
button-play-computer = Contre l’ordinateur
button-challenge-someone = Défier quelqu’un
button-learn = Apprendre
button-puzzle = Problème
button-my-games = Mes parties

setup-computer = **{ $variant }** contre l’ordinateur au niveau { $level }. Modifie ce que tu veux ci-dessous, puis appuie sur **Lancer**.
setup-person = Défie { $opponent } au **{ $variant }**. Modifie ce que tu veux ci-dessous, puis appuie sur **Lancer**.
setup-anyone = Lance un défi ouvert au **{ $variant }**, ou choisis ton adversaire. Puis appuie sur **Lancer**.
setup-coach = Le coach signale tes pions menacés, t’explique une erreur et te laisse revenir en arrière.
setup-swap = Le premier tour de Noir pèse lourd. Avec la permutation, Blanc peut se l’approprier : Noir a donc intérêt à ouvrir de façon équilibrée.
setup-whom = Adversaire : n’importe qui
setup-level = Niveau { $level }
level-gentlest = Pour une première partie
level-strongest = Le plus fort
switch-coach = { $on ->
    [yes] Coach : oui
   *[no] Coach : non
}
switch-swap = { $on ->
    [yes] Permutation : oui
   *[no] Permutation : non
}
switch-rated = { $on ->
    [yes] Classée : oui
   *[no] Classée : non
}
switch-first = { $computer ->
    [yes] L’ordinateur commence
   *[no] Tu commences
}

preset-ming8 = Glisser et retourner. Idéal pour débuter
preset-seega5 = Pose tes pions, puis encadre ceux d’en face
preset-seega3 = Trois pions à aligner, pour s’échauffer
preset-traditional = Le centre est vide au départ, et les captures s’enchaînent
preset-seega7 = Un Seega plus long
preset-ming17 = Le plateau traditionnel : une longue partie
button-two-players = Deux joueurs
setup-one-screen = **{ $variant }** pour deux personnes, qui jouent tour à tour sur cet écran. Choisis un jeu, puis appuie sur **Lancer**.
button-language = Langue
button-settings = Paramètres
button-find-opponent = Trouver un adversaire
button-post-challenge = Publier un défi
lobby-heading = Ces personnes cherchent une partie. Accepte un défi, publie le tien, ou joue contre l’ordinateur en attendant.
lobby-empty = Personne d’autre ne cherche de partie pour l’instant. Publie un défi ouvert à tout le monde, et joue contre l’ordinateur en attendant.
lobby-challenge = { $name } propose une partie de **{ $variant }**
switch-rules = Règles : { $rules }
preset-ming6 = Glisser et retourner, en une partie rapide
preset-ming11 = Plus de place, et une partie plus longue
preset-seega9 = Le plus grand Seega
