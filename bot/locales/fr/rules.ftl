help =
    {"**"}Commence par `/play`** : parties, leçons et problèmes, du bout du doigt.
    Deux anciens jeux de capture : **Seega** (Égypte) et **Ming Mang** (Tibet).
    {"**"}En partie :** touche les boutons. Dans **Plus** : indice, reprise de coup, nulle et abandon. Aussi `/move`, `/board`, `/games`
    {"**"}Apprendre :** `/learn`, `/puzzle`, `/rules`
    {"**"}Toutes les variantes :** `/challenge`
    {"**"}Revoir :** `/history`, `/review`, `/analyse`, `/replay`, `/stats`
    {"**"}Sur un serveur :** `/tournament`, `/leaderboard`, `/watch`, `/holiday`
    {"**"}Langue (العربية…), thème, mentions :** `/settings me`
    -# Je conserve tes identifiant, nom, parties, progression et paramètres ; `/forget-me` les efface.
    -# Les boutons gris ouvrent les règles.

rules-heading = **{ $game } : { $title }** ({ $page } sur { $pages })

rules-place-title = Poser, puis faire un pas
rules-place =
    À tour de rôle, chaque camp **pose deux pions** sur des cases vides, jusqu’à ce qu’il n’en reste qu’une. Rien n’est encore capturé.
    Ensuite, à chaque tour, **un pion fait un pas** d’une case, vers le haut, le bas, la gauche ou la droite.
rules-capture-title = Capturer
rules-capture =
    Fais un pas pour encadrer un pion adverse **entre deux des tiens**, à l’horizontale ou à la verticale : il est capturé. Ici, avant et après, Noir en prend deux d’un coup (✕).
    Se placer entre deux pions adverses est sans danger, et la case du **centre** est un refuge.
    {"**"}Pour gagner, capture tous les pions adverses, ou prends l’avantage et forme une barrière.** Tu en sais assez pour commencer : appuie sur **Jouer**.
rules-barriers-title = Blocages et barrières
rules-barriers =
    Un camp qui ne peut faire aucun pas passe son tour, et l’autre doit lui ouvrir un passage s’il le peut.†
    Si le camp qui mène construit une **barrière** impossible à briser, comme Noir ici, ou si les deux camps en ont une, on passe au *décompte* : qui a le plus de pions gagne.†
    On compte aussi après une longue suite de coups sans capture (50 en 5×5), ou quand une position apparaît trois fois.†
    -# † Règle maison, là où la tradition reste vague.
rules-options-title = Autres façons de jouer
rules-options =
    Options de `/challenge seega` :
    - `size` : 5, 7 ou 9.
    - `rules` **traditionnelles** : le centre est vide au départ, Blanc fait le premier pas, et un pion qui capture peut capturer encore.
    - `goal` **alignement** : aligner cinq pions fait gagner, même en diagonale, comme ici. En 7×7 et 9×9, un alignement ne compte que s’il est formé par un pas, et non par une pose.†
    - `goal` **anti-alignement** : aligner cinq pions fait perdre.
    Avec l’un ou l’autre de ces buts, tomber à quatre pions fait perdre.†
    -# † Règle maison, là où la tradition reste vague.
rules-fairness-title = Qui a l’avantage
rules-fairness =
    À haut niveau, les premiers pions posés pèsent lourd. Dans les parties de l’ordinateur contre lui-même en 5×5 :
    - Les règles **standard** favorisent nettement Noir, qui fait le premier pas. **alignement** et **anti-alignement** aussi.
    - Les règles **traditionnelles** favorisent nettement Blanc, qui y fait le premier pas.
    Entre novices, c’est bien plus serré.
    Avec `swap`, Blanc peut s’approprier les deux premiers pions de Noir au lieu de poser. Noir a alors intérêt à ouvrir de façon équilibrée, comme ici, et les chances sont à peu près égales.†
    -# † Règle maison.

rules-three-title = Trois pions alignés
rules-three =
    À tour de rôle, chaque camp **pose un pion**, jusqu’à en avoir trois sur le plateau (quatre avec `pieces: 4`).
    {"**"}Aligner trois pions fait gagner**, sur n’importe quelle ligne. Rien n’est jamais capturé.
rules-three-step-title = Puis faire un pas
rules-three-step =
    Une fois tout posé, à chaque tour, **un pion fait un pas** jusqu’au point voisin, le long d’une ligne. Un camp qui ne peut faire aucun pas passe son tour, et une partie qui tourne en rond est nulle (règles maison).
    C’est un échauffement : en jouant parfaitement, Noir gagne s’il commence en b2.

rules-slide-title = Glisser
rules-slide = Chaque camp commence le long de deux bords. À chaque tour, **un pion glisse** aussi loin que tu veux vers le haut, le bas, la gauche ou la droite, comme une tour aux échecs. Il ne peut pas sauter. Les points montrent où d4 peut aller.
rules-flip-title = Retourner
rules-flip =
    Fais glisser un pion pour encadrer une ligne continue de pions adverses **entre deux des tiens** : toute la ligne prend ta couleur. Ici, avant et après, Noir en retourne trois (◇).
    Glisser entre deux pions adverses est sans danger, et les pions retournés n’en retournent pas d’autres.
    {"**"}Pour gagner, retourne tous les pions adverses ou ne leur laisse aucun coup.** Appuie sur **Jouer** pour essayer d’abord un petit plateau.
rules-long-title = Parties longues
rules-long =
    Le plateau traditionnel, montré ici, fait 17×17 ; `size` va de 4 à 25.†
    Après une longue suite de coups sans retournement (170 en 17×17, 80 en 8×8), ou quand une position apparaît trois fois, on passe au *décompte* : qui a le plus de pions gagne.† `limit: 0` désactive ces deux règles, et `/count` propose le décompte à tout moment.
    On ne connaît d’avantage à aucun des deux camps.
    -# † Règle maison, là où la tradition reste vague.
