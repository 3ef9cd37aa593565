command-learn = Apprendre un jeu en cinq minutes, du bout du doigt
option-learn-game = Quel jeu ; tu continues là où tu en étais
button-lessons = Leçons
button-try-again = Réessayer
button-coached-game = Jouer avec le coach

learn-contents = **Leçons.** Pour chacune, une position et un objectif. Choisis un jeu : tu continues là où tu en étais.
learn-course = { $game ->
    [mingmang] **Ming Mang** : fais glisser tes pions et retourne des lignes entières. Idéal pour débuter.
    [seega3] **Seega 3×3** : trois pions à aligner, pour s’échauffer.
   *[seega] **Seega** : pose tes pions, puis encadre ceux d’en face.
}
learn-choose = Ou choisis une leçon
learn-place = { $game }, leçon { $number } sur { $lessons }
learn-done = Progression : { $done } sur { $lessons }
learn-side = { $side ->
    [white] Tu joues **Blanc**.
   *[black] Tu joues **Noir**.
}
learn-finished = **C’était la dernière leçon.** Affronte maintenant l’ordinateur au niveau le plus facile, avec un coach qui t’avertit et te laisse revenir sur tes erreurs. Ou essaie un problème.

learn-not-on = Ce pion n’est pas arrivé en { $square }.
learn-nothing-taken = { $game ->
    [mingmang] Cela ne retourne rien.
   *[seega] Cela ne capture rien.
}
learn-too-few = { $game ->
    [mingmang] { $taken ->
        [one] Cela retourne { $taken } pion, et tu peux en retourner { $wanted }.
       *[other] Cela retourne { $taken } pions, et tu peux en retourner { $wanted }.
    }
   *[seega] { $taken ->
        [one] Cela capture { $taken } pion, et tu peux en capturer { $wanted }.
       *[other] Cela capture { $taken } pions, et tu peux en capturer { $wanted }.
    }
}
learn-exposed = { $game ->
    [mingmang] Ton adversaire répond { $reply } et retourne { $count } de tes pions.
   *[seega] Ton adversaire répond { $reply } et capture { $count } de tes pions.
}
learn-in-the-open = Un pion en { $square } pourrait un jour être encadré entre { $one } et { $other }.
learn-parried = Ton adversaire répond { $reply }, et tu n’as rien à retourner.
learn-beaten = Ton adversaire répond { $reply } et gagne.
learn-not-won = Cela ne suffit pas pour gagner : la partie continue.

lesson-slide = Glisser
lesson-slide-task = Un pion glisse aussi loin que tu veux vers le haut, le bas, la gauche ou la droite, mais ne saute pas. **Fais-en glisser un en d3**, sur le point.
lesson-slide-tip = Cherche un pion dans la colonne d ou sur la rangée 3.
lesson-slide-moral = Un tour, ce n’est que ça : un pion, une glissade en ligne droite.

lesson-flip = Retourner
lesson-flip-task = Fais glisser un pion pour encadrer un pion blanc entre deux des tiens : ce pion blanc devient noir. **Retournes-en un.**
lesson-flip-tip = Tu as déjà un pion d’un côté de c4. Viens de l’autre côté.
lesson-flip-moral = Il est à toi : un de plus pour toi, un de moins pour Blanc.

lesson-line = Toute une ligne
lesson-line-task = Une ligne continue, quelle que soit sa longueur, se retourne comme un seul pion. **Retourne trois pions.**
lesson-line-tip = Trouve une ligne blanche avec un de tes pions à un bout, et ferme l’autre bout.
lesson-line-moral = Trois d’un coup. Plus une ligne s’allonge, plus elle risque gros.

lesson-two-lines = Deux lignes à la fois
lesson-two-lines-task = Une seule glissade peut fermer des lignes dans plusieurs directions. **Retourne quatre pions.**
lesson-two-lines-tip = Deux lignes blanches pointent vers la même case vide.
lesson-two-lines-moral = À l’horizontale et à la verticale à la fois. Seul le pion qui glisse en retourne d’autres : les pions retournés ne déclenchent rien de plus.

lesson-rescue = Voir venir
lesson-rescue-task = Blanc menace de faire glisser d6–d3 et de retourner tes deux pions marqués. **Ne laisse rien à retourner à Blanc.**
lesson-rescue-tip = Brise ta ligne, et vérifie qu’aucun pion blanc ne peut encadrer ce qu’il en reste.
lesson-rescue-moral = Ouf ! Une ligne avec un pion adverse à un bout est toujours à une seule glissade du danger.

lesson-greed = Regarder avant de retourner
lesson-greed-task = En retournant des pions, tu formes toi aussi une ligne. **Retourne au moins un pion, sans rien laisser à retourner à Blanc.**
lesson-greed-tip = Il y a deux retournements possibles. Quelle nouvelle ligne n’a pas de pion blanc à son bout ?
lesson-greed-moral = Mieux vaut un pion que tu gardes que deux qui t’en coûtent quatre. Une ligne qui finit dans un coin ne laisse pas de place à Blanc de ce côté.

lesson-fork = Deux menaces
lesson-fork-task = S’arrêter entre deux pions adverses est sans danger. **Crée deux menaces de retournement**, pour que Blanc ne puisse pas parer les deux.
lesson-fork-tip = Viens à côté des deux pions blancs à la fois.
lesson-fork-moral = Une fourchette : a6–a3 et e6–e3 permettent chacun un retournement, et Blanc n’a qu’un tour.

lesson-blockade = Sans issue
lesson-blockade-task = Un pion dans un coin ne peut jamais être retourné, mais qui ne peut plus bouger perd. **Gagne la partie.**
lesson-blockade-tip = Blanc n’a qu’une issue pour quitter le coin. Occupe-la.
lesson-blockade-moral = Blanc est enfermé. Tu gagnes en retournant tous les pions adverses, ou en ne leur laissant aucun coup.

lesson-step = Faire un pas
lesson-step-task = Un pion fait un pas d’une case, vers le haut, le bas, la gauche ou la droite. **Fais un pas en d4**, sur le point.
lesson-step-tip = Un pas ne se fait jamais en diagonale : c3 ne peut donc pas y aller.
lesson-step-moral = Un pion, un pas : voilà un tour.

lesson-capture = Capturer
lesson-capture-task = Fais un pas pour encadrer un pion blanc entre deux des tiens, à l’horizontale ou à la verticale. **Captures-en un.**
lesson-capture-tip = On ne capture qu’un pion seul, pas deux côte à côte. Tu as déjà un pion d’un côté de c2.
lesson-capture-moral = Capturé, il quitte le plateau. Capture-les tous et tu gagnes.

lesson-double = Deux à la fois
lesson-double-task = Un seul pas permet de capturer dans toutes les directions où il referme un piège. **Capture deux pions.**
lesson-double-tip = Trouve la case vide qui touche deux pions blancs, chacun avec un des tiens derrière lui.
lesson-double-moral = Deux en un seul pas. On peut même en capturer trois.

lesson-between = À l’abri entre deux
lesson-between-task = Blanc menace de faire un pas en c2 et de capturer ton pion marqué. **Sauve-le.**
lesson-between-tip = Seul le camp qui fait le pas peut capturer : tu peux donc te placer entre deux pions adverses.
lesson-between-moral = Entre deux pions adverses, et indemne : un piège ne sert qu’au camp qui le referme.

lesson-centre = Le refuge du centre
lesson-centre-task = Ton pion marqué est traqué. **Mets-le là où Blanc ne peut pas le capturer.**
lesson-centre-tip = Rien n’est jamais capturé sur la case du milieu.
lesson-centre-moral = Même e3–d3 ne peut plus rien contre lui. Un pion au centre n’est jamais capturé, et il aide quand même à capturer.

lesson-corners = Bien poser
lesson-corners-task = La partie commence sur un plateau vide, et on pose deux pions par tour. **Pose les deux là où ils ne pourront jamais être capturés.**
lesson-corners-tip = Un coin n’a pas deux côtés opposés, et le centre est un refuge.
lesson-corners-moral = Dans les coins et au centre, un pion est à l’abri pour de bon. Viennent ensuite les bords : un pion ne peut y être encadré que le long du bord.

lesson-gap = La dernière case
lesson-gap-task = Tes deux derniers pions laisseront une case vide, où Noir fera le premier pas. **Laisse une case où ce pas ne capture rien.**
lesson-gap-tip = Cherche les pions blancs qui ont un pion noir d’un côté et une case vide de l’autre. Occupe ces cases.
lesson-gap-moral = Le premier pas de Noir ne prend rien. Rien n’est capturé pendant la pose, mais c’est là que se tendent les pièges.

lesson-opening = L’obligation d’ouvrir
lesson-opening-task = Blanc ne peut faire aucun pas : tu dois lui ouvrir un passage. Ton pion en c4 n’ouvrirait rien, et n’a donc pas le droit de bouger. **Ouvre sans perdre de pion.**
lesson-opening-tip = Blanc viendra sur la case que tu quittes. Regarde ce que cela encadrerait.
lesson-opening-moral = Blanc peut de nouveau bouger, et ne prend rien. Au Seega, on ne gagne pas en bloquant : choisis bien où tu ouvres.

lesson-barrier = La barrière
lesson-barrier-task = Tu mènes d’un pion. Derrière un mur impossible à briser, tu pourrais attendre indéfiniment : on compte alors les pions. **Ferme le mur, et gagne.**
lesson-barrier-tip = Une diagonale d’un bord à l’autre ne peut pas être encadrée. Il faut un pion de réserve derrière elle, avec la place de faire un pas.
lesson-barrier-moral = Blanc ne peut ni contourner ni traverser, et a1 peut aller et venir. La plupart des bonnes parties finissent ainsi.

lesson-row = Trois pions alignés
lesson-row-task = Chaque camp pose trois pions, un par tour. **Aligne trois pions.**
lesson-row-tip = Deux des tiens sont déjà sur une même ligne.
lesson-row-moral = Toutes les lignes comptent : horizontales, verticales et grandes diagonales.

lesson-block = Bloquer
lesson-block-task = Blanc a deux pions sur une ligne. **Empêche Blanc d’en aligner trois.**
lesson-block-tip = Les diagonales comptent aussi.
lesson-block-moral = Bloqué. Ici, rien n’est jamais capturé : le blocage tient tant que tu ne déplaces pas ton pion.

lesson-diagonal = Puis faire un pas
lesson-diagonal-task = Une fois tout posé, à chaque tour, un pion fait un pas jusqu’au point voisin, le long d’une ligne. **Gagne en un pas.**
lesson-diagonal-tip = Le pion du milieu peut aussi suivre les diagonales.
lesson-diagonal-moral = Le milieu mène à tous les points : c’est donc le meilleur endroit pour commencer.
lesson-hunt = Les derniers pions
lesson-hunt-task = Un pion seul esquive toutes les menaces, jusqu’à manquer de place. **Serre-le de près**, pour pouvoir le retourner où qu’il aille.
lesson-hunt-tip = Blanc a deux issues, dont une mène à un coin, où rien ne se retourne. Ferme celle-là.
lesson-hunt-moral = Blanc doit aller en d1, et e2–e1 le retourne. Ne poursuis pas les derniers pions : prive-les de place, et tiens-les loin des coins.
lesson-count = Le décompte
lesson-count-task = Après longtemps sans retournement, on compte, et qui a le plus de pions gagne. Ici, un seul coup calme de plus y suffit, et tu as 4 pions contre 5. **Passe d’abord devant.**
lesson-count-tip = Un retournement te donne un pion, en ôte un à Blanc, et fait repartir l’attente de zéro.
lesson-count-moral = 5 contre 4 : le décompte est maintenant pour toi. Inutile de tout retourner : avec une large avance, appuie sur **Compter** pour proposer d’en rester là.
lesson-crowded = Une barrière dans la mêlée
lesson-crowded-task = La plupart des barrières arrivent tôt, sur un plateau encore plein. Tu mènes 10 à 8. **Mure un coin, avec de la place pour y bouger, et gagne.**
lesson-crowded-tip = Regarde le coin e1 : d1 pourrait y aller et en revenir sans fin. Quelle brèche laisse encore entrer Blanc ?
lesson-crowded-moral = d1 peut attendre derrière c1, d2 et e2, et Blanc ne pourra jamais capturer un seul de tes pions. On les compte donc, même si la plupart sont encore là.
lesson-breach = Empêcher une barrière
lesson-breach-task = Blanc mène 10 à 7, et n’est qu’à un pas de murer le coin a1 et de gagner. **Empêche la barrière.**
lesson-breach-tip = Il manque une case au mur de Blanc. Occupe-la avant lui.
lesson-breach-moral = La partie continue. Dès que tu es derrière, surveille les coins : c’est là que le mur adverse se fermera.
