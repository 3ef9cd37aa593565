command-moderate = Herramientas para quienes administran este servidor
command-adjudicate = Decidir el resultado de una partida en curso (requiere Gestionar mensajes)
command-void = Quitar del rating una partida terminada, para siempre (requiere Gestionar servidor)
command-extend = Dar más tiempo a quien tiene el turno (requiere Gestionar mensajes)
command-bar = Impedir que alguien empiece partidas o se una a ellas aquí (requiere Gestionar servidor)
command-unbar = Dejar que alguien vuelva a empezar partidas y unirse a ellas (requiere Gestionar servidor)
command-new-season = Archivar la clasificación y reiniciar los ratings, sin vuelta atrás (requiere Gestionar servidor)
option-moderate-player = Alguien que juegue la partida (por defecto: la única partida de este canal)
option-moderate-game = El número de la partida, que aparece bajo su tablero
option-adjudicate-result = El resultado
option-extend-time = Cuánto tiempo añadir a este turno
option-void-game = El número de la partida, que aparece bajo su último tablero
option-bar-player = A quién
choice-black-wins = Ganan las negras
choice-white-wins = Ganan las blancas
choice-drawn = Tablas

adjudicated-by = { $moderator } decidió el resultado de la partida.
deed-adjudicated = { $moderator } decidió el resultado de la partida { $game }.
result-adjudicated = Gana { $winner } por decisión de la moderación.
result-adjudicated-draw = Tablas por decisión de la moderación.
deed-extended = { $moderator } añadió { $time } al turno en la partida { $game }.
turn-now-due = Ahora el turno de { $name } vence { $when }.
deed-voided = { $moderator } invalidó la partida { $game }.
void-recounted = Los ratings de esta temporada quedan como si nunca se hubiera jugado.
void-season-over = Ya no cuenta en los resultados. Su temporada terminó, así que no cambia ningún rating.
void-was-unrated = Ya no cuenta en los resultados. No era puntuable, así que no cambia ningún rating.
void-changes-standings = También cambia la clasificación de su torneo: nadie suma puntos por ella.
history-voided = invalidada
deed-barred = { $moderator } vetó a { $player }: no puede empezar partidas ni unirse a ellas en este servidor.
bar-forfeits = Quien recibe un veto sale de todos los torneos de aquí y pierde las partidas que tenga pendientes en ellos.
deed-unbarred = { $moderator } levantó el veto a { $player }, que ya puede empezar partidas y unirse a ellas.
deed-new-season = { $moderator } inició la **temporada { $season }**. Todos los ratings se reinician.
deed-old-season = La temporada { $season } aún se puede ver en `/leaderboard`.
deed-reset = { $moderator } restableció los ratings de { $player } en este servidor.
aborted-elsewhere = Anulaste la partida { $game }. Se avisa a quienes la jugaban en su canal.

confirm-adjudicate-win = ¿Terminar esta partida con victoria para **{ $winner }** y derrota para **{ $loser }**?
confirm-adjudicate-draw = ¿Terminar esta partida en **tablas**?
confirm-adjudicate-ratings = { $rated ->
    [yes] El resultado cuenta para ambos ratings.
   *[no] No cambiará ningún rating.
}
confirm-adjudicate-tournament = El resultado cuenta en la clasificación de su torneo.
confirm-void = { $recounts ->
    [yes] ¿Invalidar esta partida? Dejará de contar y los ratings de esta temporada se recalcularán sin ella. Eso afecta a quienes la jugaron y a sus rivales posteriores.
   *[no] ¿Invalidar esta partida? Dejará de contar en los resultados. No cambiará ningún rating.
}
confirm-new-season = ¿Terminar la **temporada { $season }**? Sus clasificaciones se archivan y todos los ratings de este servidor se reinician.
confirm-new-season-players = Personas con rating: { $count }.
confirm-reset = ¿Restablecer estos ratings de { $player }? Salen de la clasificación y empiezan de nuevo con su próxima partida puntuable.
confirm-bar = ¿Vetar a { $player } en las partidas de este servidor? Sale definitivamente de sus torneos y pierde las partidas que tenga pendientes en ellos.
confirm-bar-forfeits = Sus torneos: { $tournaments }. Sus partidas en curso en ellos: { $games }.
confirm-final = **No se puede deshacer**, y un aviso público dirá que fuiste tú. Para no cambiar nada, descarta este mensaje.
confirm-changed = Algo cambió desde que pregunté, así que aún no hice nada. Así está ahora:
confirm-outdated = Esa pregunta ya no está vigente, así que este toque no cambió nada. Usa el comando de nuevo si aún lo quieres.

moderate-needs-messages = Eso requiere el permiso Gestionar mensajes. Pide a alguien de la moderación que lo haga.
moderate-needs-server = Eso requiere el permiso Gestionar servidor. Pide que lo haga alguien que administre este servidor.
moderate-no-such-game = Este servidor no tiene ninguna partida con ese número. El número aparece bajo el tablero.
moderate-no-live-game = No encuentro esa partida en curso. Indica `player` o `game`; en `/watch` están las que se juegan ahora.
moderate-which-game = Hay más de una partida así. Pon en `game` su número, que aparece bajo su tablero y en `/watch`.
abort-which-game = { $name } tiene varias partidas en este servidor. Usa `/abort` en el canal de la que quieras anular.
moderate-other-players = Esa persona no juega la partida { $game }. Indica solo `player` o solo `game`.
moderate-own-game = Tú juegas esa partida, así que debe hacerlo otra persona de la moderación.
moderate-out-of-reach = Esa partida no está en este canal ni en sus hilos, y Gestionar mensajes no llega más allá. Usa el comando en el canal de la partida o pídeselo a alguien con Gestionar servidor.
moderate-game-over = La partida { $game } ya terminó. `/moderate void` quita del rating una partida terminada.
extend-computer = Le toca a la máquina, que no tiene reloj. Vuelve a intentarlo en un momento.
extend-too-far = { $limit ->
    [one] Un turno admite como máximo { $limit } día extra. Añade menos tiempo.
   *[other] Un turno admite como máximo { $limit } días extra. Añade menos tiempo.
}
void-live = La partida { $game } sigue en curso. Anúlala con `/abort` o decide su resultado con `/moderate adjudicate`.
void-already = La partida { $game } ya está invalidada.
void-unrated = La partida { $game } no cambió ningún rating, así que no hay nada que quitar.
void-busy = Siguieron llegando resultados mientras calculaba, así que no cambié nada. Vuelve a intentarlo en un momento.
season-empty = Nadie tiene rating aún en esta temporada, así que no hay nada que archivar.
reset-no-rating = { $player } no tiene rating en este servidor, así que no hay nada que restablecer.
moderate-self = No puedes aplicarte eso. Pídeselo a otra persona con el permiso Gestionar servidor.
moderate-own-tournament = Juegas en **{ $name }**, así que no puedes usar esto con sus participantes ni sus partidas. Debe hacerlo otra persona de la moderación.
bar-bot = { $name } es un bot y no se puede vetar. Indica a una persona.
bar-unchanged = { $barred ->
    [yes] { $name } ya tiene un veto. Se levanta con `/moderate unbar`.
   *[no] { $name } no tiene ningún veto aquí.
}
bar-too-many = Este servidor llegó al límite de personas vetadas ({ $limit }). Haz espacio con `/moderate unbar`.
barred-self = La moderación te vetó: no puedes empezar partidas ni unirte a ellas en este servidor. Puedes terminar las que tienes, salvo las de torneos, y jugar en otros lugares.
barred-other = { $name } tiene vetado jugar en este servidor. Desafía a otra persona con `/challenge`.
forgetting-keeps-bars = Si un servidor te vetó de sus partidas, el veto se conserva, con tu ID.
forgotten-but-barred = Listo: lo único que aún guardo sobre ti es tu ID, en el veto que te puso la moderación de un servidor. Se borrará cuando lo levante. Los mensajes ya publicados siguen en sus canales.
season-champion = Título de { $game }: **{ $name }**, con rating { $rating }
