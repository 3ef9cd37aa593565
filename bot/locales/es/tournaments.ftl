command-tournament = Torneos que se gestionan solos
command-tournament-create = Abrir un torneo en este canal (requiere Gestionar eventos o Gestionar servidor)
command-tournament-standings = Ver los puntos, los desempates y el cuadro cruzado de un torneo
command-tournament-withdraw = Retirarte de un torneo
command-tournament-cancel = Cancelar un torneo (para quien lo organiza, o con Gestionar servidor)
option-tournament-new-name = Cómo se llamará
option-tournament-name = Qué torneo (por defecto: el de este canal)
option-tournament-format = Quién juega con quién (por defecto: todos contra todos hasta 8 personas; con más, suizo)
option-tournament-size = El tablero: 5, 7 o 9 en Seega (por defecto: 5), o de 4 a 25 en Ming Mang (por defecto: 8)
option-tournament-rounds = Las rondas de un suizo (por defecto: las necesarias para decidir quién gana)
option-tournament-double = Cada encuentro es a dos partidas, una con cada color (por defecto: no)
option-tournament-rules = Las reglas de Seega (por defecto: estándar)
option-tournament-goal = Cómo se gana en Seega (por defecto: capturar)
option-tournament-pieces = Fichas por color en Seega 3×3 (por defecto: 3)
tournament-round-robin = Todos contra todos
tournament-swiss = Sistema suizo

button-tournament-join = Unirse
button-tournament-leave = Salir
button-tournament-standings = Clasificación
button-tournament-withdraw = Retirarme
button-tournament-cancel = Cancelar el torneo
button-next-file = Siguiente

tournament-format-open = Con hasta { $small ->
    [one] { $small } participante
   *[other] { $small } participantes
}, se juega todos contra todos. Con más, hasta { $limit }, cada ronda empareja a quienes llevan puntos parecidos (sistema suizo).
tournament-format-round-robin = Todos contra todos: te enfrentas a cada participante. Máximo de participantes: { $limit }.
tournament-format-swiss = Sistema suizo: cada ronda empareja a quienes llevan puntos parecidos. Máximo de participantes: { $limit }.
tournament-format-swiss-rounds = { $rounds ->
    [one] Sistema suizo a una ronda. Máximo de participantes: { $limit }.
   *[other] Sistema suizo a { $rounds } rondas: cada una empareja a quienes llevan puntos parecidos. Máximo de participantes: { $limit }.
}
tournament-invitation = Toca **Unirse** para jugar. Comienza cuando { $name } toque **Empezar**.
tournament-invitation-unowned = Toca **Unirse** para jugar. Comienza cuando alguien con el permiso Gestionar eventos o Gestionar servidor toque **Empezar**.
tournament-roster-empty = Aún no se ha unido nadie.
tournament-roster = { $count ->
    [one] **{ $count } participante:** { $names }
   *[other] **{ $count } participantes:** { $names }
}
tournament-and-more = { $names } y { $count } más
tournament-terms-double = dos partidas por ronda, una con cada color

tournament-state-round = { $format }, ronda { $round } de { $rounds }.
tournament-state-completed = Se jugaron todas las rondas.
tournament-state-too-few = Terminó antes de tiempo, porque quedaban menos de dos participantes.
tournament-state-no-pairing = Terminó antes de tiempo: no se podía emparejar de nuevo a quienes quedaban sin repetir un encuentro o dar un descanso injusto.
tournament-state-cancelled = Se canceló.
tournament-state-channel-gone = Terminó antes de tiempo, porque se eliminó su canal.
tournament-state-no-threads = Algunas partidas están esperando su hilo.

tournament-round-begins = **{ $name }**: empieza la ronda { $round } de { $rounds }. Cada partida tendrá su hilo abajo.
tournament-round-unplayed = **{ $name }**: en la ronda { $round } de { $rounds } no hay partidas que jugar.
tournament-bye = { $name } descansa en esta ronda, y eso puntúa como una victoria.
tournament-rest = { $name } no tiene partida en esta ronda.
tournament-forfeit-win = { $name } gana esta ronda por incomparecencia.
tournament-call-footer = { $name } · ronda { $round }
tournament-thread = Ronda { $round }: { $black } vs. { $white } · { $name }
tournament-thread-bare = Partida de torneo, ronda { $round }
tournament-withdrew = { $player } se retiró de **{ $name }**.
tournament-withdrawn-barred = { $player } queda fuera de **{ $name }** por tener vetado jugar aquí.
tournament-withdrawn-absent = { $player } queda fuera de **{ $name }** por agotar dos veces su tiempo sin hacer ninguna jugada.
tournament-no-threads = No puedo abrir hilos para **{ $name }**, así que algunas partidas no han empezado y sus relojes no corren. Comprueba que aquí tengo el permiso **Crear hilos públicos**. Seguiré intentándolo y, si no lo consigo, esas partidas se jugarán en este canal.
tournament-organiser = Organiza: { $name }
tournament-thread-gone = El hilo de { $black } y { $white } en **{ $name }** se eliminó o se bloqueó, así que su partida queda anulada. Nadie suma puntos.
tournament-game-plays-on = Se canceló **{ $name }**. Esta partida sigue como una partida normal; si era puntuable, sigue siéndolo.
tournament-game-forfeited = Quien sale del torneo pierde su partida, así que esta termina aquí.
tournament-walkover = { $player } gana una partida de **{ $name }** por incomparecencia, antes de empezarla.
tournament-walkover-double = { $player } gana las dos partidas de esta ronda de **{ $name }** por incomparecencia, antes de empezarlas.
tournament-busy = La partida de { $black } y { $white } en **{ $name }** debe jugarse en este canal, donde una de esas personas tiene otra en curso. Hay que terminarla: quien siga en otra partida aquí { $when } perderá por incomparecencia.
tournament-cancelled-by = { $player } canceló **{ $name }**.
tournament-winner = ¡{ $players } gana **{ $name }**!
tournament-winners = ¡{ $players } comparten el primer puesto de **{ $name }**!
tournament-no-winner = **{ $name }** terminó sin que ganara nadie.

tournament-row = { $row } { $name } · **{ $points }** ({ $tiebreak })
tournament-row-shared = comparte el puesto { $place }
tournament-row-withdrawn = fuera del torneo
tournament-key-round-robin = Orden: **puntos**, luego Sonneborn-Berger (entre paréntesis) y luego enfrentamientos directos. + y − son incomparecencias; ⊘, sin resultado.
tournament-key-swiss = Orden: **puntos**, luego Buchholz (entre paréntesis) y luego enfrentamientos directos. + y − son descansos e incomparecencias; ⊘, sin resultado. La imagen muestra rival, color y resultado de cada ronda.
tournament-columns-opponents = Cada columna corresponde al rival con ese número.
tournament-columns-rounds = Cada columna es una ronda, con el número del rival y el resultado.
alt-tournament-crosstable = Cuadro cruzado de las filas { $first } a { $last }, cuyos puntos son { $totals }.
alt-tournament-spreadsheet = La clasificación completa, con todas las rondas, para una hoja de cálculo
alt-tournament-games = Los registros de las partidas de un torneo
tournament-exported = { $count ->
    [one] El registro de { $count } partida de **{ $name }**.
   *[other] Los registros de { $count } partidas de **{ $name }**.
}
export-goes-on = El resto no cabe en este archivo. Toca **Siguiente** para recibirlo.

tournament-confirm-withdrawal = ¿Te retiras de **{ $name }**? Perderás las partidas que no hayas terminado y no podrás volver. Tus resultados hasta ahora se mantienen. Para seguir jugando, descarta este mensaje.
tournament-you-withdrew = Saliste de **{ $name }**.
tournament-confirm-cancelling = ¿Cancelar **{ $name }**? Nadie lo gana y no se juegan más rondas. Sus partidas en curso siguen como partidas normales, y las puntuables siguen siéndolo. **No se puede deshacer.** Para que siga, descarta este mensaje.
tournament-confirm-cancelling-unstarted = ¿Cancelar **{ $name }**? Quienes se hayan unido pierden su inscripción. **No se puede deshacer.** Para mantenerlo, descarta este mensaje.
tournament-you-cancelled = Cancelaste **{ $name }**.

tournament-not-manager = Organizar un torneo requiere el permiso Gestionar eventos o Gestionar servidor. Cualquiera puede empezar una partida con `/play`.
tournament-needs-threads = Cada partida de torneo tiene su hilo, y aquí no puedo abrir hilos. Usa un canal de texto normal donde yo tenga los permisos **Enviar mensajes**, **Crear hilos públicos** y **Enviar mensajes en hilos**.
tournament-bad-name = { $limit ->
    [one] El nombre de un torneo tiene de 1 a { $limit } carácter.
   *[other] El nombre de un torneo tiene de 1 a { $limit } caracteres.
}
tournament-bad-rounds = { $limit ->
    [one] Un suizo tiene de 1 a { $limit } ronda.
   *[other] Un suizo tiene de 1 a { $limit } rondas.
}
tournament-rounds-are-fixed = Un todos contra todos tiene tantas rondas como hagan falta para que todo el mundo se enfrente. Quita `rounds` o elige el sistema suizo en `format`.
tournament-foreign-option = En { $game } no se puede elegir { $option }. Quita esa opción.
tournament-too-many = Este servidor llegó al límite de torneos sin terminar ({ $limit }). Espera a que acabe uno o usa `/tournament cancel`.
tournament-name-taken = Este servidor ya tiene un torneo sin terminar llamado **{ $name }**. Elige otro nombre.
tournament-gone = Ese torneo ya no existe. Abre otro con `/tournament create`.
tournament-is-over = **{ $name }** ya terminó. Abre otro torneo con `/tournament create`.
tournament-has-started = **{ $name }** ya empezó. Mira cómo va con `/tournament standings`; para retirarte, usa `/tournament withdraw`.
tournament-not-started = **{ $name }** no ha empezado, así que aún no tiene clasificación. Repite el comando en { $place } para ver su anuncio, con el botón **Unirse**.
tournament-barred = Tienes vetado jugar en este servidor, así que no puedes unirte. La moderación puede levantar el veto.
tournament-already-joined = Ya te uniste. Te mencionaré cuando empiece; para retirarte, toca **Salir**.
tournament-not-joined = No estás en este torneo. Toca **Unirse** para entrar.
tournament-full = Este torneo llegó al límite de participantes ({ $limit }). Podrás unirte si alguien sale.
tournament-not-organiser = Solo { $name }, que lo organiza, o alguien con el permiso Gestionar eventos o Gestionar servidor puede empezar este torneo.
tournament-too-few-players = Un torneo necesita al menos dos participantes. Toca **Empezar** cuando haya más; tú también puedes entrar con **Unirse**.
tournament-too-many-rounds = No se puede jugar a { $wished ->
    [one] { $wished } ronda
   *[other] { $wished } rondas
} con { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
}, porque nadie repite rival. Espera a que haya { $needed }, o usa `/tournament cancel` y créalo de nuevo con { $most } como máximo en `rounds`.
tournament-may-not-cancel = Solo puede cancelar un torneo quien lo organiza o alguien con el permiso Gestionar servidor. Para retirarte, usa `/tournament withdraw`.
tournament-none = No hay ningún torneo así en este servidor. Abre uno con `/tournament create`.
tournament-none-entered = No participas en ningún torneo así aquí. Para entrar en uno, toca **Unirse** en su anuncio.
tournament-no-such-name = No encuentro ningún torneo con ese nombre. Elige uno de la lista mientras escribes.
tournament-which = ¿Qué torneo? Pon en `name` { $names }.
tournament-no-games-yet = Aún no se ha jugado hasta el final ninguna partida de este torneo. Vuelve a intentarlo cuando haya alguna.
tournament-no-abort = No puedes anular tu partida de torneo. Usa `/resign` o `/draw`, o `/tournament withdraw` para retirarte del torneo.
option-tournament-starts = Cuándo empieza solo: una espera como 2h o 3d, o una marca de tiempo de Discord
option-tournament-repeat = Al empezar, publicar el siguiente, hasta que se cancele o se suspenda dos veces
choice-weekly = semanal
tournament-invitation-timed = Toca **Unirse** para jugar. Empieza solo el { $time } ({ $when }), si se han unido al menos dos personas.
tournament-state-called-off = Se suspendió, porque se unieron menos de dos personas.
tournament-called-off = Se suspende **{ $name }**, porque a la hora de empezar se habían unido menos de dos personas.
tournament-series-lapsed = {"**"}{ $name }** ya no se repite, porque se suspendió dos veces seguidas. `/tournament create` lo reinicia.
tournament-series-blocked = No puedo publicar la siguiente edición de **{ $name }**: este servidor tiene demasiados torneos sin terminar, o uno con ese nombre. Ya no se repite; `/tournament create` lo reinicia.
tournament-series-cancelled = Ya no se repetirá, y también se cancela el de la semana siguiente, si está publicado.
tournament-bad-start = No entiendo eso como una hora. Pon en `starts` una espera como `90m`, `2h` o `3d`, o una marca de tiempo de Discord.
tournament-start-out-of-range = La hora de `starts` debe estar en el futuro, a un año como máximo.
tournament-results = {"**"}{ $name }**: resultados de la ronda { $round }
tournament-results-more = Las demás partidas están en **Clasificación**.
tournament-result-won = { $one } ganó a { $other }
tournament-result-forfeit = { $one } ganó a { $other } por incomparecencia
tournament-result-drawn = { $one } y { $other } hicieron tablas
tournament-result-none = { $one } y { $other }: sin resultado
