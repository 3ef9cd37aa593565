challenge-direct = { $opponent }, { $name } te desafía a una partida de **{ $variant }**.
challenge-rematch = { $opponent }, { $name } te desafía a una revancha de **{ $variant }**.
challenge-open = ¿Quién juega una partida de **{ $variant }** contra { $name }? Cualquiera puede aceptar.
challenge-quiet = No mencioné a nadie, porque hoy { $name } ya desafió varias veces a esta persona.
terms-random-sides = Colores al azar
terms-side = { $side ->
    [white] { $name } lleva las blancas
   *[black] { $name } lleva las negras
}
terms-swap = Las blancas pueden cambiar de color
terms-pace = { $pace } por turno
terms-rated = puntuable
terms-unrated = no puntuable
terms-expires = vence { $when }
unrated-outside-server = Las partidas fuera de un servidor no son puntuables.
unrated-by-choice = No puntuable, por decisión de { $name }.
unrated-solved = Seega 3×3 no es puntuable porque está resuelto: se conoce el juego perfecto.
unrated-short-limit = Las partidas con un `limit` menor que { $least } no son puntuables, porque el recuento llega demasiado pronto.
challenge-accepted = { $name } aceptó el desafío de { $challenger } a una partida de { $variant }.
challenge-declined = { $name } rechazó el desafío de { $challenger } a una partida de { $variant }.
challenge-cancelled = Se canceló el desafío de { $challenger } a una partida de { $variant }.
challenge-expired = Venció el desafío de { $challenger } a una partida de { $variant }.
thread-name = { $game }: { $one } vs. { $other }
playing-in-thread = { $black } y { $white } están jugando una partida de **{ $variant }** en { $thread }.
opening-more = Durante toda la partida, en **Más** puedes ver las reglas, deshacer, ofrecer tablas o rendirte.

offer-draw = { $opponent }, { $name } ofrece tablas.
offer-count = { $opponent }, { $name } ofrece parar y contar: gana quien tenga más fichas en el tablero. Tú tienes { $yours } y tu rival, { $theirs }.
offer-undo = { $opponent }, { $name } pide deshacer su último turno y lo que se haya jugado después.
offer-lasts = { $offer ->
    [draw] Tu próxima jugada rechaza la oferta.
   *[count] Cualquier jugada retira la oferta.
}
offer-accepted = { $offer ->
    [draw] { $name } aceptó las tablas que ofreció { $other }.
    [undo] { $name } aceptó que { $other } deshiciera su turno.
   *[count] { $name } aceptó el recuento que ofreció { $other }.
}
offer-declined = { $offer ->
    [draw] { $name } rechazó las tablas que ofreció { $other }.
    [undo] { $name } no aceptó que { $other } deshiciera su turno.
   *[count] { $name } rechazó el recuento que ofreció { $other }.
}
computer-declines = { $offer ->
    [draw] La máquina rechaza las tablas y quiere seguir jugando. Con `/resign` terminas la partida.
   *[count] La máquina rechaza el recuento y quiere seguir jugando. Con `/resign` terminas la partida.
}

reminder = { $name }, tu tiempo en { $variant } se acaba { $when }. Mira la partida con `/board`.
reminder-setting = Puedes desactivar los recordatorios en `/settings me`.

more-count = Con **Contar** ofreces parar ya y que gane quien tenga más fichas.
confirm-resignation = { $rated ->
    [yes] ¿Te rindes ante { $opponent }? Será una derrota y afectará a tu rating. Para seguir jugando, descarta este mensaje.
   *[no] ¿Te rindes ante { $opponent }? Será una derrota, pero no afectará a tu rating. Para seguir jugando, descarta este mensaje.
}
confirm-losing-count = Si se cuenta ahora, pierdes la partida: tú tienes { $yours } y tu rival, { $theirs }. Para seguir jugando, descarta este mensaje.
confirm-forgetting = Con esto te rindes en tus partidas en curso y se borran tu ID, nombre, ratings, progreso y ajustes en todos los servidores. Tus rivales conservan sus partidas, contra «Perfil eliminado». **No se puede deshacer.**
forgotten = Listo: ya no guardo nada sobre ti. Los mensajes ya publicados siguen en sus canales.
forgotten-but-copied = La excepción es una copia de mi base de datos anterior a una actualización, que se borrará el { $until }.
not-forgotten = Mi base de datos falló a medio camino: puede que ya conste tu rendición en algunas partidas, pero tus datos no se borraron. Vuelve a usar `/forget-me`.

hint-try = Prueba **{ $turn }**.
hint-wins = Así ganas la partida.
hint-draws = Así la partida termina en tablas.
hint-forced = Es tu única opción.
hint-stops-win = Así evitas que tu rival gane en su próximo turno.
hint-captures = { $game ->
    [mingmang] { $count ->
        [one] Así volteas una ficha.
       *[other] Así volteas { $count } fichas.
    }
   *[seega] { $count ->
        [one] Así capturas una ficha.
       *[other] Así capturas { $count } fichas.
    }
}
hint-leads-to-win = La máquina ve una forma de ganar desde ahí.
hint-saves = Así salvas tu ficha de { $square }.
hint-threatens = { $game ->
    [mingmang] Así amenazas con voltear la ficha de { $square }.
   *[seega] Así amenazas con capturar la ficha de { $square }.
}
hint-opens = Tu rival no puede mover: debes abrirle paso, y esta parece la mejor forma.
hint-centre = Así ocupas el centro, donde tu ficha no puede ser capturada.
hint-edge = Así pones una ficha en el borde, donde es más difícil capturarla.
hint-corner = { $game ->
    [mingmang] Así ocupas una esquina, donde tu ficha no puede ser volteada.
   *[seega] Así ocupas una esquina, donde tu ficha no puede ser capturada.
}
hint-safe = { $game ->
    [mingmang] Así no le dejas a tu rival nada que voltear.
   *[seega] Así no le dejas a tu rival nada que capturar.
}
hint-best = Lleva a la mejor posición que encontró la máquina.

coach-threatened = { $game ->
    [mingmang] { $count ->
        [one] Entrenador: te pueden voltear la ficha de { $squares } en el próximo turno.
       *[other] Entrenador: te pueden voltear las fichas de { $squares } en el próximo turno.
    }
   *[seega] { $count ->
        [one] Entrenador: te pueden capturar la ficha de { $squares } en el próximo turno.
       *[other] Entrenador: te pueden capturar las fichas de { $squares } en el próximo turno.
    }
}
coach-loses-pieces = { $game ->
    [mingmang] Entrenador: { $played } permitía { $reply }, que voltea { $count } de tus fichas. Tenías una opción más segura.
   *[seega] Entrenador: { $played } permitía { $reply }, que captura { $count } de tus fichas. Tenías una opción más segura.
}
coach-loses-pieces-later = { $count ->
    [one] Entrenador: { $played } permitía { $reply }, y ahí pierdes { $count } ficha más de las que ganas, respondas como respondas. Tenías una opción más segura.
   *[other] Entrenador: { $played } permitía { $reply }, y ahí pierdes { $count } fichas más de las que ganas, respondas como respondas. Tenías una opción más segura.
}
coach-loses-game = Entrenador: { $played } permitía { $reply }, que gana la partida. Tenías una opción más segura.
coach-loses-game-later = Entrenador: { $played } permitía { $reply }, que gana un turno después, respondas como respondas. Tenías una opción más segura.
coach-reply = Esta es la posición tras tu turno. Tu rival puede responder **{ $reply }**.
coach-line = Con tu mejor defensa, seguiría { $line }.
coach-moved-on = La partida avanzó desde aquel turno. Con **Deshacer**, en **Más**, deshaces el último que jugaste.
terms-length = suele durar unos { $turns } turnos por persona
challenge-is-back = Este desafío vuelve a estar abierto, porque quien lo aceptó nunca jugó.
game-started-in = Tu partida empezó en { $place }.
unrated-small-board = El Ming Mang en un tablero menor que { $size } no es puntuable, porque se decide en pocos turnos.
