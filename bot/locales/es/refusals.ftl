unknown = No conozco ese comando o botón; quizá sea de otra versión. En `/help` está lo que sé hacer.

challenge-self = No puedes jugar contra ti. Indica a otra persona, quita `opponent` para un desafío abierto o usa `level` para jugar contra la máquina.
challenge-bot = { $name } es un bot y no puede jugar. Para jugar contra la máquina, usa `level`.
level-with-person = `level` es para partidas contra la máquina. Quita `level` u `opponent`.
coach-with-person = El entrenador solo ayuda contra la máquina. Quita `coach` u `opponent`.
no-such-level = Los niveles de la máquina van del 1 al 6.
bad-seega-size = No es posible: Seega se juega en tamaño 5, 7 o 9.
bad-mingmang-size = No es posible: Ming Mang se juega en tamaños de 4 a 25.
bad-pieces = No es posible: Seega 3×3 se juega con 3 o 4 fichas por color.
bad-limit = No es posible: el límite es un número de 0 a 10000.
wrong-channel = En este servidor, las partidas empiezan en { $channels }.
too-many-challenges = Llegaste al límite de desafíos pendientes ({ $limit }). Cancela uno o espera a que alguno venza.
too-many-games = { $name } llegó al límite de partidas en curso ({ $limit }). Antes debe terminar alguna; las tuyas están en `/games`.
other-already-playing = { $name } ya tiene una partida en este canal, y aquí no puedo abrir un hilo para otra. Prueba en otro canal.
already-playing = Ya tienes una partida en este canal, y aquí no puedo abrir un hilo para otra. Mira la primera con `/board`, y usa otro canal para la segunda.
challenge-gone = Este desafío ya no está disponible: se aceptó, se retiró o venció. Lanza otro con `/challenge`.
not-your-challenge = Este desafío es para otra persona. Lanza el tuyo con `/challenge`.
own-challenge = Este desafío es tuyo. Espera una respuesta o toca **Cancelar**.
open-to-all = Este desafío está abierto a cualquiera, así que no hace falta rechazarlo.
not-the-challenger = Solo { $name } puede cancelar este desafío.
rematch-offered = Ya ofreciste una revancha. Empezará cuando tu rival acepte.
opponent-gone = Tu rival ya no está aquí. Busca a alguien más con `/challenge`.

no-game = No tienes ninguna partida en este canal. Empieza una con `/play` o busca las demás con `/games`.
game-ended = Tu partida en este canal terminó.
game-ended-next = Empieza otra con `/play` o busca las de otros canales con `/games`.
player-has-no-game = { $name } no tiene ninguna partida en este canal.
bystander = Esta partida es entre { $black } y { $white }. Empieza la tuya con `/play`.
out-of-time = Llega demasiado tarde: { $name } se quedó sin tiempo.
not-your-turn = No es tu turno: le toca a { $name }.
old-button = Ese botón es de una posición anterior. Usa el tablero más reciente o vuelve a publicarlo con `/board`.
already-selected = Ya seleccionaste { $square }. Toca la siguiente casilla, o de nuevo { $square } para desmarcarla.
game-over = Esa partida ya terminó. Tus partidas terminadas están en `/history`.
not-stranded = Esa partida se puede jugar donde está: { $place }. Usa `/board` allí para verla.
continue-in-same-server = Una partida entre personas no sale de su servidor. Usa `/games` allí, en un canal visible para ti y para tu rival.
game-set-aside = No puedo leer mi registro de la partida { $game }, así que la aparté sin cambiarla. No tiene reloj ni afecta al rating. Quizá quien me aloja pueda repararla.

already-offered = Ya hiciste esa oferta. Sigue en pie hasta que tu rival responda o juegue.
too-many-offers = Llegaste al límite de ofertas en este turno ({ $limit }). Podrás hacer otra tras la próxima jugada.
offer-gone = Esa oferta ya no sigue en pie: tuvo respuesta, otra la sustituyó o alguien jugó.
own-offer = Esa oferta es tuya. Debe responder tu rival.
position-changed = La posición cambió mientras lo pensaba. Vuelve a pedírmelo.
nothing-to-undo = Todavía no has jugado, así que no hay nada que deshacer.
too-late-to-abort = Ya jugaron ambos colores, así que es tarde para anular. Usa `/resign` o `/draw`, o pide que la anule otra persona con el permiso Gestionar mensajes.
not-moderator = Anular una partida ajena requiere el permiso Gestionar mensajes.

no-finished-games = Aún no tienes partidas terminadas. Empieza una con `/play`.
no-such-game = No encuentro esa partida terminada. Elige una de la lista mientras escribes o mira en `/history`.
game-not-a-number = En `game` pon solo un número, como `12`, o elige una partida de la lista mientras escribes. El número aparece bajo el tablero.
game-place-unknown = No pude comprobar dónde está esa partida porque Discord no respondió. Inténtalo de nuevo o usa el comando en el canal de la partida.
hint-against-person = Solo hay pistas en partidas contra la máquina. Cuando esta termine, verás sus momentos clave con `/review`.
cannot-attach = Para enviar eso aquí necesito el permiso **Adjuntar archivos**. Prueba en otro canal o por mensaje directo.
not-delivered = Discord no aceptó mi respuesta. Vuelve a intentarlo.
too-fast = Llegaste al límite de comandos pesados por minuto ({ $limit }). Vuelve a intentarlo { $when }.

server-only = Eso solo funciona en un servidor.
not-manager = Cambiar los ajustes del servidor requiere el permiso Gestionar servidor. Los tuyos están en `/settings me`.
too-many-channels = La lista llegó al límite de canales ({ $limit }). Quita uno o usa `all-channels`.

database-slow = Mi base de datos no responde ahora mismo. Mira `/board` en un momento y luego vuelve a intentarlo.
database-failed = Ahora mismo no puedo usar mi base de datos. Mira `/board` en un momento y luego vuelve a intentarlo.
bug = Algo falló por mi parte. Tus partidas están a salvo: mira cómo vas con `/board`.
challenge-unseen = Nadie más ve esta conversación, así que nadie podría aceptar. Lanza el desafío en un servidor o chat en común. Aquí, `/play` empieza una partida contra la máquina.
challenge-out-of-reach = No puedes jugar en el canal de ese desafío. Elige otro o publica el tuyo.
challenge-accept-there = No pude comprobar que puedas jugar allí. Toca **Aceptar** en el desafío, en { $place }.
game-still-going = Tu partida aquí sigue en juego, y esto es para partidas terminadas. `/export` te da las jugadas hasta ahora.
export-game-and-all = Usa `game` para una partida o `all` para todas, pero no ambos.
