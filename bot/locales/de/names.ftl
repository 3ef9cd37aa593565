game-name = { $game ->
    [mingmang] Ming Mang
    [seega3] Seega 3×3
   *[seega] Seega
}
side-name = { $side ->
    [white] Weiß
   *[black] Schwarz
}
side-as-player = { $side ->
    [white] Weiß
   *[black] Schwarz
}
computer = Computer (Stufe { $level })
deleted-player = Gelöschtes Profil

variant-sized = { $game } { $size }
variant-with-options = { $name } ({ $options })
variant-pieces = { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
}
variant-traditional = traditionell
variant-row = Reihe
variant-no-row = keine Reihe
variant-limit = { $limit ->
    [0] ohne Limit
   *[other] Limit { $limit }
}

pace-live = { $clock }: je { $minutes } Min., plus { $seconds } Sek. pro Zug
pace-ten-minutes = 10 Minuten
pace-hour = 1 Stunde
pace-day = 1 Tag
pace-three-days = 3 Tage
pace-week = 7 Tage

theme-natural = natürlich
theme-dark = dunkel
theme-high-contrast = kontrastreich
language-auto = automatisch

list-separator = {", "}
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
versus = { $black } gegen { $white }
title-game = Partie { $game }

button-abort = Annullieren
button-accept = Annehmen
button-back = Zurück
button-cancel = Abbrechen
button-cancel-challenge = Zurückziehen
button-confirm = Bestätigen
button-continue-here = Hier fortsetzen
button-continue-game = Nr. { $game } hier spielen
button-count = Auszählen
button-count-and-lose = Auszählen und verlieren
button-decline = Ablehnen
button-draw = Remis
button-export = Export
button-forget-me = Vergiss mich
button-hint = Tipp
button-more = Mehr
button-move = Zug
button-newer = Neuere
button-next-lesson = Weiter
button-next-page = Weiter
button-next-puzzle = Nächstes
button-older = Ältere
button-play = Spielen
button-previous-page = Zurück
button-rematch = Revanche
button-replay = Abspielen
button-resign = Aufgeben
button-review = Rückblick
button-rules = Regeln
button-show-me = Zeigen
button-start = Start
button-stop = Stopp
button-swap = Tauschen
button-take-back = Zurücknehmen
button-undo = Rückgängig
unnamed-player = Person
