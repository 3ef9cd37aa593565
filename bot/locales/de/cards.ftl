challenge-direct = { $opponent }, { $name } fordert dich zu **{ $variant }** heraus.
challenge-rematch = { $opponent }, { $name } fordert dich zu einer Revanche in **{ $variant }** heraus.
challenge-open = Wer spielt **{ $variant }** gegen { $name }? Alle dürfen annehmen.
challenge-quiet = Niemand wurde gepingt, da { $name } diese Person heute schon mehrmals herausgefordert hat.
terms-random-sides = Farben werden ausgelost
terms-side = { $side ->
    [white] { $name } spielt Weiß
   *[black] { $name } spielt Schwarz
}
terms-swap = Weiß darf tauschen
terms-pace = { $pace } pro Zug
terms-rated = gewertet
terms-unrated = ungewertet
terms-expires = läuft { $when } ab
unrated-outside-server = Partien außerhalb eines Servers werden nicht gewertet.
unrated-by-choice = Ungewertet auf Wunsch von { $name }.
unrated-solved = Seega 3×3 wird nicht gewertet, denn es ist gelöst: Das perfekte Spiel ist bekannt.
unrated-short-limit = Partien mit einem `limit` unter { $least } werden nicht gewertet, da zu früh ausgezählt wird.
challenge-accepted = { $name } hat die Herausforderung von { $challenger } zu { $variant } angenommen.
challenge-declined = { $name } hat die Herausforderung von { $challenger } zu { $variant } abgelehnt.
challenge-cancelled = Die Herausforderung von { $challenger } zu { $variant } wurde zurückgezogen.
challenge-expired = Die Herausforderung von { $challenger } zu { $variant } ist abgelaufen.
thread-name = { $game }: { $one } gegen { $other }
playing-in-thread = { $black } und { $white } spielen **{ $variant }** in { $thread }.
opening-more = Regeln, Rückgängig, Remis und Aufgeben findest du während der ganzen Partie unter **Mehr**.

offer-draw = { $opponent }, { $name } bietet Remis an.
offer-count = { $opponent }, { $name } bietet an, aufzuhören und auszuzählen: Wer mehr Steine auf dem Brett hat, gewinnt. Du hast { $yours }, die Gegenseite { $theirs }.
offer-undo = { $opponent }, { $name } möchte den letzten eigenen Zug zurücknehmen und alles, was seitdem gespielt wurde.
offer-lasts = { $offer ->
    [draw] Mit deinem nächsten Zug lehnst du ab.
   *[count] Sobald jemand zieht, verfällt das Angebot.
}
offer-accepted = { $offer ->
    [draw] { $name } hat das Remisangebot von { $other } angenommen.
    [undo] { $name } hat der Bitte von { $other } um Rücknahme zugestimmt.
   *[count] { $name } hat das Angebot von { $other } zum Auszählen angenommen.
}
offer-declined = { $offer ->
    [draw] { $name } hat das Remisangebot von { $other } abgelehnt.
    [undo] { $name } hat die Bitte von { $other } um Rücknahme abgelehnt.
   *[count] { $name } hat das Angebot von { $other } zum Auszählen abgelehnt.
}
computer-declines = { $offer ->
    [draw] Der Computer lehnt das Remis ab und will weiterspielen. Mit `/resign` gibst du auf.
   *[count] Der Computer lehnt das Auszählen ab und will weiterspielen. Mit `/resign` gibst du auf.
}

reminder = { $name }, deine Zeit in { $variant } läuft { $when } ab. `/board` zeigt die Partie.
reminder-setting = Mit `/settings me` schaltest du Erinnerungen aus.

more-count = Mit **Auszählen** bietest du an, jetzt aufzuhören: Wer mehr Steine hat, gewinnt.
confirm-resignation = { $rated ->
    [yes] Gegen { $opponent } aufgeben? Das zählt als gewertete Niederlage. Willst du weiterspielen, verwirf diese Nachricht.
   *[no] Gegen { $opponent } aufgeben? Das zählt als Niederlage, wird aber nicht gewertet. Willst du weiterspielen, verwirf diese Nachricht.
}
confirm-losing-count = Wird jetzt ausgezählt, verlierst du: Du hast { $yours }, die Gegenseite { $theirs }. Willst du weiterspielen, verwirf diese Nachricht.
confirm-forgetting = Damit gibst du deine laufenden Partien auf und löschst auf allen Servern deine ID, deinen Namen, deine Wertungen, deinen Fortschritt und deine Einstellungen. Wer gegen dich gespielt hat, behält die Partien, gegen „Gelöschtes Profil“. **Das lässt sich nicht rückgängig machen.**
forgotten = Erledigt: Ich speichere nichts mehr über dich. Bereits gepostete Nachrichten bleiben in ihren Kanälen.
forgotten-but-copied = Ausgenommen ist eine Kopie meiner Datenbank von vor einem Update. Sie wird am { $until } gelöscht.
not-forgotten = Meine Datenbank ist mittendrin ausgefallen: Manche Partien sind vielleicht schon aufgegeben, aber deine Daten sind nicht gelöscht. Bitte führe `/forget-me` noch mal aus.

hint-try = Versuch es mit **{ $turn }**.
hint-wins = Damit gewinnst du die Partie.
hint-draws = Damit endet die Partie remis.
hint-forced = Du hast keine andere Wahl.
hint-stops-win = Das verhindert, dass die Gegenseite im nächsten Zug gewinnt.
hint-captures = { $game ->
    [mingmang] { $count ->
        [one] Damit drehst du einen Stein um.
       *[other] Damit drehst du { $count } Steine um.
    }
   *[seega] { $count ->
        [one] Damit schlägst du einen Stein.
       *[other] Damit schlägst du { $count } Steine.
    }
}
hint-leads-to-win = Der Computer sieht von dort einen Weg zum Sieg.
hint-saves = Das rettet deinen Stein auf { $square }.
hint-threatens = { $game ->
    [mingmang] Damit drohst du, den Stein auf { $square } umzudrehen.
   *[seega] Damit drohst du, den Stein auf { $square } zu schlagen.
}
hint-opens = Die Gegenseite kann nicht ziehen, also musst du Platz machen, und so geht es wohl am besten.
hint-centre = Damit besetzt du die Mitte, wo kein Stein geschlagen werden kann.
hint-edge = Das bringt einen Stein an den Rand, wo er schwerer zu schlagen ist.
hint-corner = { $game ->
    [mingmang] Damit besetzt du eine Ecke, wo kein Stein umgedreht werden kann.
   *[seega] Damit besetzt du eine Ecke, wo kein Stein geschlagen werden kann.
}
hint-safe = { $game ->
    [mingmang] Danach kann die Gegenseite nichts umdrehen.
   *[seega] Danach kann die Gegenseite nichts schlagen.
}
hint-best = Das führt zur besten Stellung, die der Computer finden konnte.

coach-threatened = { $game ->
    [mingmang] { $count ->
        [one] Coach: Dein Stein auf { $squares } könnte im nächsten Zug umgedreht werden.
       *[other] Coach: Deine Steine auf { $squares } könnten im nächsten Zug umgedreht werden.
    }
   *[seega] { $count ->
        [one] Coach: Dein Stein auf { $squares } könnte im nächsten Zug geschlagen werden.
       *[other] Coach: Deine Steine auf { $squares } könnten im nächsten Zug geschlagen werden.
    }
}
coach-loses-pieces = { $game ->
    [mingmang] { $count ->
        [one] Coach: Nach { $played } konnte die Gegenseite mit { $reply } einen deiner Steine umdrehen. Es gab einen sichereren Zug.
       *[other] Coach: Nach { $played } konnte die Gegenseite mit { $reply } gleich { $count } deiner Steine umdrehen. Es gab einen sichereren Zug.
    }
   *[seega] { $count ->
        [one] Coach: Nach { $played } konnte die Gegenseite mit { $reply } einen deiner Steine schlagen. Es gab einen sichereren Zug.
       *[other] Coach: Nach { $played } konnte die Gegenseite mit { $reply } gleich { $count } deiner Steine schlagen. Es gab einen sichereren Zug.
    }
}
coach-loses-pieces-later = { $count ->
    [one] Coach: { $played } ließ { $reply } zu. Das kostet dich { $count } Stein mehr, als du gewinnst, egal wie du antwortest. Es gab einen sichereren Zug.
   *[other] Coach: { $played } ließ { $reply } zu. Das kostet dich { $count } Steine mehr, als du gewinnst, egal wie du antwortest. Es gab einen sichereren Zug.
}
coach-loses-game = Coach: Nach { $played } konnte die Gegenseite mit { $reply } die Partie gewinnen. Es gab einen sichereren Zug.
coach-loses-game-later = Coach: { $played } ließ { $reply } zu. Damit gewinnt die Gegenseite einen Zug später, egal wie du antwortest. Es gab einen sichereren Zug.
coach-reply = Das ist die Stellung nach deinem Zug. Die Gegenseite kann mit **{ $reply }** antworten.
coach-line = Bei deiner besten Verteidigung folgt { $line }.
coach-moved-on = Die Partie ist seit diesem Zug weitergegangen. **Rückgängig** unter **Mehr** nimmt deinen letzten Zug zurück.
terms-length = meist etwa { $turns } Züge pro Seite
challenge-is-back = Diese Herausforderung ist wieder offen, da die Person, die sie angenommen hatte, nie gezogen hat.
game-started-in = Deine Partie hat in { $place } begonnen.
unrated-small-board = Ming Mang auf einem Brett unter { $size } wird nicht gewertet, da wenige Züge entscheiden.
