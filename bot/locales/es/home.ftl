command-play = Empieza aquí: juega, aprende o resuelve un acertijo, todo con botones
home = Con **Custodian** juegas a dos antiguos juegos de captura: **Seega**, de Egipto, y **Ming Mang**, del Tíbet.
home-newcomer = ¿Primera vez? **Aprender** te enseña un juego en cinco minutos. O toca **Contra la máquina** para una primera partida corta, con entrenador.
button-play-computer = Contra la máquina
button-challenge-someone = Desafiar a alguien
button-learn = Aprender
button-puzzle = Acertijo
button-my-games = Mis partidas

setup-computer = **{ $variant }** contra la máquina, en el nivel { $level }. Cambia abajo lo que quieras y toca **Empezar**.
setup-person = Desafía a { $opponent } a una partida de **{ $variant }**. Cambia abajo lo que quieras y toca **Empezar**.
setup-anyone = Lanza un desafío abierto de **{ $variant }** o elige rival. Luego toca **Empezar**.
setup-coach = El entrenador señala tus fichas amenazadas, te explica los errores y te deja rectificarlos.
setup-swap = El primer turno de las negras pesa mucho. Con el cambio de color, las blancas pueden quedárselo, así que conviene una apertura equilibrada.
setup-whom = Rival: cualquiera
setup-level = Nivel { $level }
level-gentlest = Para una primera partida
level-strongest = El más fuerte
switch-coach = { $on ->
    [yes] Entrenador: sí
   *[no] Entrenador: no
}
switch-swap = { $on ->
    [yes] Cambio de color: sí
   *[no] Cambio de color: no
}
switch-rated = { $on ->
    [yes] Puntuable: sí
   *[no] Puntuable: no
}
switch-first = { $computer ->
    [yes] Empieza la máquina
   *[no] Empiezas tú
}

preset-ming8 = Desliza y voltea. Ideal para empezar
preset-seega5 = Coloca tus fichas y atrapa las de tu rival
preset-seega3 = Tres en raya: un calentamiento
preset-traditional = El centro empieza vacío y las capturas se encadenan
preset-seega7 = Un Seega más largo
preset-ming17 = El tablero tradicional: una partida larga
button-two-players = Dos jugadores
setup-one-screen = **{ $variant }** para dos personas, que se turnan en esta pantalla. Elige un juego y toca **Empezar**.
button-language = Idioma
button-settings = Ajustes
button-find-opponent = Buscar rival
button-post-challenge = Publicar un desafío
lobby-heading = Estas personas buscan partida. Acepta un desafío, publica el tuyo o juega contra la máquina mientras tanto.
lobby-empty = Nadie más busca partida ahora. Publica un desafío que cualquiera pueda aceptar, y juega contra la máquina mientras tanto.
lobby-challenge = { $name } propone **{ $variant }**
switch-rules = Reglas: { $rules }
preset-ming6 = Desliza y voltea, en una partida rápida
preset-ming11 = Más espacio y una partida más larga
preset-seega9 = El Seega más grande
