help =
    {"**"}Empieza con `/play`**: partidas, lecciones y acertijos, con botones.
    Dos antiguos juegos de captura: **Seega** (Egipto) y **Ming Mang** (Tíbet).
    {"**"}En una partida:** toca bajo el tablero. En **Más**: pista, deshacer, tablas y rendirse. También `/move`, `/board`, `/games`
    {"**"}Aprende:** `/learn`, `/puzzle`, `/rules`
    {"**"}Cualquier variante:** `/challenge`
    {"**"}Repasa:** `/history`, `/review`, `/analyse`, `/replay`, `/stats`
    {"**"}En un servidor:** `/tournament`, `/leaderboard`, `/watch`, `/holiday`
    {"**"}Idioma (العربية…), tema, menciones:** `/settings me`
    -# Guardo tu ID, nombre, partidas, progreso y ajustes; `/forget-me` borra tus datos.
    -# Los botones grises abren las reglas.

rules-heading = **{ $game }: { $title }** ({ $page } de { $pages })

rules-place-title = Colocar y luego mover
rules-place =
    En cada turno se **colocan dos fichas** en casillas vacías, hasta que quede una sola libre. Todavía no hay capturas.
    Después, en cada turno **una ficha da un paso** de una casilla: arriba, abajo, a la izquierda o a la derecha.
rules-capture-title = Capturar
rules-capture =
    Da un paso que deje una ficha rival **entre dos tuyas**, en horizontal o en vertical, y la capturas. Aquí ves el antes y el después: las negras capturan dos a la vez (✕).
    Meterte entre dos fichas rivales es seguro, y la casilla del **centro** también.
    {"**"}Ganas si capturas todas las fichas rivales, o si llevas ventaja y formas una barrera.** No necesitas más para empezar: toca **Jugar**.
rules-barriers-title = Bloqueos y barreras
rules-barriers =
    Quien no puede dar ningún paso pierde el turno, y su rival debe abrirle paso si puede.†
    Si quien lleva ventaja levanta una **barrera** irrompible, como aquí las negras, o si cada color levanta la suya, hay *recuento*: gana quien tenga más fichas.†
    También hay recuento tras muchas jugadas seguidas sin capturas (50 en 5×5) o cuando una posición se da tres veces.†
    -# † Regla de la casa, donde la tradición no es clara.
rules-options-title = Otras formas de jugar
rules-options =
    Opciones de `/challenge seega`:
    - `size`: 5, 7 o 9.
    - `rules` **tradicional**: el centro empieza vacío, las blancas dan el primer paso y una ficha que captura puede volver a capturar.
    - `goal` **5 en raya gana**: gana quien hace cinco en raya, también en diagonal, como aquí. En 7×7 y 9×9 solo vale si se logra con un paso, no al colocar.†
    - `goal` **5 en raya pierde**: pierde quien hace cinco en raya.
    Con cualquiera de los dos objetivos, pierde quien se queda con cuatro fichas.†
    -# † Regla de la casa, donde la tradición no es clara.
rules-fairness-title = Quién parte con ventaja
rules-fairness =
    Entre rivales fuertes, las primeras fichas colocadas deciden mucho. En las partidas de la máquina contra sí misma en 5×5:
    - Las reglas **estándar** favorecen mucho a las negras, que dan el primer paso. Lo mismo pasa con **5 en raya gana** y **5 en raya pierde**.
    - Las reglas **tradicionales** favorecen mucho a las blancas, que ahí dan el primer paso.
    Entre principiantes hay mucha más igualdad.
    Con `swap`, en vez de colocar, las blancas pueden quedarse con las dos primeras fichas de las negras. Entonces a las negras les conviene una apertura equilibrada, como aquí, y la partida queda más o menos igualada.†
    -# † Regla de la casa.

rules-three-title = Tres en raya
rules-three =
    En cada turno se **coloca una ficha**, hasta que haya tres de cada color (cuatro con `pieces: 4`).
    {"**"}Gana quien hace tres en raya**, en cualquier línea. Nunca hay capturas.
rules-three-step-title = Luego, paso a paso
rules-three-step =
    Con todas colocadas, en cada turno **una ficha da un paso** por una línea hasta el punto vecino. Quien no puede dar ninguno pierde el turno, y una partida que no avanza termina en tablas (reglas de la casa).
    Es un calentamiento: con juego perfecto, las negras ganan empezando en b2.

rules-slide-title = Deslizar
rules-slide = Cada color empieza a lo largo de dos bordes. En cada turno **deslizas una ficha** cuanto quieras en horizontal o en vertical, como una torre de ajedrez. No puede saltar. Los puntos muestran adónde puede ir d4.
rules-flip-title = Voltear
rules-flip =
    Desliza una ficha de modo que una línea de fichas rivales, sin huecos, quede **entre dos tuyas**: toda la línea pasa a tu color. Aquí ves el antes y el después: las negras voltean tres (◇).
    Meterte entre dos fichas rivales es seguro, y las fichas volteadas no voltean otras.
    {"**"}Ganas si volteas todas las fichas rivales o dejas a tu rival sin jugadas.** Toca **Jugar** para probar primero un tablero pequeño.
rules-long-title = Partidas largas
rules-long =
    El tablero tradicional, que ves aquí, es de 17×17; `size` admite de 4 a 25.†
    Tras muchas jugadas seguidas sin voltear nada (170 en 17×17, 80 en 8×8) o cuando una posición se da tres veces, hay *recuento*: gana quien tenga más fichas.† `limit: 0` desactiva ambas reglas, y con `/count` ofreces un recuento en cualquier momento.
    Que se sepa, ningún color parte con ventaja.
    -# † Regla de la casa, donde la tradición no es clara.
