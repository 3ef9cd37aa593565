command-learn = Aprender un juego en cinco minutos, con botones
option-learn-game = Qué juego; sigues donde lo dejaste
button-lessons = Lecciones
button-try-again = Reintentar
button-coached-game = Jugar con entrenador

learn-contents = **Lecciones.** Cada una es una posición y una tarea. Elige un juego y sigue donde lo dejaste.
learn-course = { $game ->
    [mingmang] **Ming Mang**: desliza y voltea líneas enteras. Ideal para empezar.
    [seega3] **Seega 3×3**: tres en raya, un calentamiento.
   *[seega] **Seega**: coloca tus fichas y atrapa las de tu rival.
}
learn-choose = O elige una lección
learn-place = { $game }, lección { $number } de { $lessons }
learn-done = Llevas { $done } de { $lessons }
learn-side = { $side ->
    [white] Juegas con las **blancas**.
   *[black] Juegas con las **negras**.
}
learn-finished = **Esa fue la última lección.** Ahora juega contra la máquina en el nivel más fácil, con un entrenador que te avisa y te deja rectificar los errores. O prueba un acertijo.

learn-not-on = Esa ficha no terminó en { $square }.
learn-nothing-taken = { $game ->
    [mingmang] Así no volteas nada.
   *[seega] Así no capturas nada.
}
learn-too-few = { $game ->
    [mingmang] Así volteas { $taken }, y puedes voltear { $wanted }.
   *[seega] Así capturas { $taken }, y puedes capturar { $wanted }.
}
learn-exposed = { $game ->
    [mingmang] Tu rival responde { $reply } y voltea { $count } de tus fichas.
   *[seega] Tu rival responde { $reply } y captura { $count } de tus fichas.
}
learn-in-the-open = Una ficha en { $square } podría acabar atrapada entre { $one } y { $other }.
learn-parried = Tu rival responde { $reply } y no te deja nada que voltear.
learn-beaten = Tu rival responde { $reply } y gana.
learn-not-won = Así no ganas: la partida sigue.

lesson-slide = Deslizar
lesson-slide-task = Una ficha se desliza cuanto quieras en horizontal o en vertical, pero no salta. **Desliza una hasta d3**, donde está el punto.
lesson-slide-tip = Busca una ficha en la columna d o en la fila 3.
lesson-slide-moral = Un turno es solo eso: deslizar una ficha en línea recta.

lesson-flip = Voltear
lesson-flip-task = Si al deslizar dejas una ficha blanca entre dos tuyas, cambia de color. **Voltea una.**
lesson-flip-tip = Ya tienes una ficha a un lado de c4. Lleva otra al lado opuesto.
lesson-flip-moral = Ahora es tuya: una más para ti y una menos para las blancas.

lesson-line = Una línea entera
lesson-line-task = Una línea sin huecos, por larga que sea, se voltea igual que una sola ficha. **Voltea tres.**
lesson-line-tip = Busca una línea blanca con una ficha tuya en un extremo y cierra el otro.
lesson-line-moral = Tres de golpe. Cuanto más crece una línea, más arriesga.

lesson-two-lines = Dos líneas a la vez
lesson-two-lines-task = Al deslizar una ficha puedes cerrar líneas en varias direcciones. **Voltea cuatro.**
lesson-two-lines-tip = Dos líneas blancas apuntan a la misma casilla vacía.
lesson-two-lines-moral = De lado y hacia arriba a la vez. La única que voltea fichas es la que se desliza: las volteadas no voltean otras.

lesson-rescue = Anticípate
lesson-rescue-task = Las blancas amenazan con deslizar d6–d3 y voltear tus dos fichas marcadas. **No les dejes nada que voltear.**
lesson-rescue-tip = Rompe tu línea y comprueba que ninguna ficha blanca pueda atrapar lo que queda.
lesson-rescue-moral = A salvo. Una línea con una ficha rival en un extremo siempre está a una jugada del peligro.

lesson-greed = Mira antes de voltear
lesson-greed-task = Al voltear formas una línea propia. **Voltea algo sin dejar a las blancas nada que voltear.**
lesson-greed-tip = Hay dos formas de voltear. ¿Qué línea nueva no tiene una ficha blanca en su extremo?
lesson-greed-moral = Más vale voltear una y conservarla que voltear dos y perder cuatro. Si una línea llega a una esquina, las blancas no caben en ese extremo.

lesson-fork = Dos amenazas
lesson-fork-task = Meterte entre dos fichas rivales es seguro. **Amenaza con voltear en dos sitios**, para que las blancas no puedan evitar ambos.
lesson-fork-tip = Ponte junto a las dos fichas blancas a la vez.
lesson-fork-moral = Una amenaza doble: tanto a6–a3 como e6–e3 voltean, y las blancas solo tienen un turno.

lesson-blockade = Sin salida
lesson-blockade-task = Una ficha en una esquina nunca se puede voltear, pero quien no puede mover pierde. **Gana la partida.**
lesson-blockade-tip = Las blancas solo tienen una salida de la esquina. Ocúpala.
lesson-blockade-moral = Sin escape. Ganas si volteas todas las fichas rivales o dejas a tu rival sin jugadas.

lesson-step = Dar un paso
lesson-step-task = Una ficha da un paso de una casilla, en horizontal o en vertical. **Da un paso a d4**, donde está el punto.
lesson-step-tip = No hay pasos en diagonal, así que c3 no puede llegar.
lesson-step-moral = Una ficha, un paso: eso es un turno.

lesson-capture = Capturar
lesson-capture-task = Da un paso que deje una ficha blanca entre dos tuyas, en horizontal o en vertical. **Captura una.**
lesson-capture-tip = Se captura una ficha sola entre dos tuyas; si hay dos juntas en medio, no caen. Ya tienes una ficha a un lado de c2.
lesson-capture-moral = Capturada y fuera del tablero. Si las capturas todas, ganas.

lesson-double = Dos a la vez
lesson-double-task = Un paso captura en todas las direcciones en que cierra una trampa. **Captura dos.**
lesson-double-tip = Busca la casilla vacía que toca dos fichas blancas, cada una con una tuya detrás.
lesson-double-moral = Dos con un solo paso. Pueden ser hasta tres.

lesson-between = A salvo entre dos
lesson-between-task = Las blancas amenazan con dar un paso a c2 y capturar tu ficha marcada. **Sálvala.**
lesson-between-tip = Solo captura quien da el paso, así que puedes meterte entre dos fichas rivales.
lesson-between-moral = Entre dos rivales y sin un rasguño: una trampa solo le sirve a quien la cierra.

lesson-centre = El centro seguro
lesson-centre-task = Tu ficha marcada corre peligro. **Llévala adonde las blancas no puedan capturarla.**
lesson-centre-tip = La ficha que está en la casilla central nunca es capturada.
lesson-centre-moral = Ahora ni siquiera e3–d3 puede hacerle daño. Una ficha en el centro nunca es capturada, pero sí ayuda a capturar.

lesson-corners = Colocar bien
lesson-corners-task = La partida empieza con el tablero vacío, y en cada turno se colocan dos fichas. **Coloca ambas donde nunca puedan capturarlas.**
lesson-corners-tip = Una esquina no se puede rodear por dos lados opuestos, y el centro es seguro.
lesson-corners-moral = Las esquinas y el centro son siempre seguros. Les siguen los bordes: ahí solo te pueden atrapar a lo largo del borde.

lesson-gap = El último hueco
lesson-gap-task = Tus dos últimas fichas dejan un hueco, y las negras entran primero en él. **Deja un hueco donde no capturen nada.**
lesson-gap-tip = Busca fichas blancas con una negra a un lado y una casilla vacía al lado opuesto. Ocupa esas casillas.
lesson-gap-moral = El primer paso de las negras no captura nada. Al colocar no hay capturas, pero es cuando se tienden las trampas.

lesson-opening = El deber de abrir paso
lesson-opening-task = Las blancas no pueden mover y debes abrirles paso; c4 no abriría nada, así que no puede moverse. **Abre paso sin perder fichas.**
lesson-opening-tip = Las blancas entrarán en la casilla que dejes. Mira qué atraparían así.
lesson-opening-moral = Las blancas ya pueden mover, y no capturan nada. En Seega no se gana bloqueando, así que elige bien dónde abres paso.

lesson-barrier = La barrera
lesson-barrier-task = Llevas una ficha de ventaja. Tras un muro irrompible podrías esperar para siempre, así que se cuentan las fichas. **Cierra el muro y gana.**
lesson-barrier-tip = Una diagonal de borde a borde no se puede atrapar. Necesita detrás otra ficha tuya, con espacio para dar un paso.
lesson-barrier-moral = Las blancas no pueden rodearla ni cruzarla, y a1 puede ir y venir. Así termina la mayoría de las buenas partidas.

lesson-row = Tres en raya
lesson-row-task = Cada color coloca tres fichas, una por turno. **Haz tres en raya.**
lesson-row-tip = Ya tienes dos fichas alineadas.
lesson-row-moral = Vale cualquier línea: horizontal, vertical o una diagonal larga.

lesson-block = Bloquear
lesson-block-task = Las blancas tienen dos fichas alineadas. **Impide la tercera.**
lesson-block-tip = Las diagonales también cuentan.
lesson-block-moral = Línea bloqueada. Aquí nunca hay capturas, así que el bloqueo dura hasta que muevas esa ficha.

lesson-diagonal = Luego, paso a paso
lesson-diagonal-task = Con todas colocadas, en cada turno una ficha da un paso por una línea hasta el punto vecino. **Gana con un paso.**
lesson-diagonal-tip = La ficha del centro también puede ir por las diagonales.
lesson-diagonal-moral = Desde el centro se llega a todos los puntos: por eso es el mejor lugar para empezar.
lesson-hunt = Las últimas fichas
lesson-hunt-task = Una ficha sola escapa de toda amenaza, hasta que se queda sin sitio. **Acorrálala**, para poder voltearla vaya donde vaya.
lesson-hunt-tip = Las blancas tienen dos salidas, y una lleva a una esquina, donde nada se voltea. Cierra esa.
lesson-hunt-moral = Las blancas deben ir a d1, y e2–e1 voltea su ficha. No persigas las últimas fichas: quítales espacio y aléjalas de las esquinas.
lesson-count = El recuento
lesson-count-task = Tras mucho tiempo sin voltear, se cuentan las fichas y gana quien tenga más. Aquí basta otra jugada tranquila, y pierdes 4 a 5. **Ponte antes por delante.**
lesson-count-tip = Voltear te da una ficha, les quita una a las blancas y reinicia la espera.
lesson-count-moral = 5 a 4: ahora el recuento es tuyo. No hace falta voltearlas todas: con mucha ventaja, toca **Contar** para proponer terminar ahí.
lesson-crowded = Una barrera entre muchas fichas
lesson-crowded-task = Casi todas las barreras llegan pronto, con el tablero aún lleno. Vas ganando 10 a 8. **Amuralla una esquina, con sitio dentro para moverte, y gana.**
lesson-crowded-tip = Mira la esquina e1: d1 podría ir y volver para siempre. ¿Qué hueco deja entrar aún a las blancas?
lesson-crowded-moral = d1 puede esperar tras c1, d2 y e2, y las blancas nunca capturarán ninguna de tus fichas. Así que se cuentan, aunque casi todas sigan en el tablero.
lesson-breach = Impide una barrera
lesson-breach-task = Las blancas ganan 10 a 7 y están a un paso de amurallar la esquina a1 y vencer. **Impide la barrera.**
lesson-breach-tip = Al muro blanco le falta una casilla. Ocúpala antes.
lesson-breach-moral = La partida sigue. Siempre que vayas por detrás, vigila las esquinas: ahí es donde se cerrará el muro rival.
