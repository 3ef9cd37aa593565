command-tournament = Turniere, die von selbst laufen
command-tournament-create = Ein Turnier in diesem Kanal eröffnen (erfordert „Events verwalten“ oder „Server verwalten“)
command-tournament-standings = Punkte, Feinwertung und Kreuztabelle eines Turniers anzeigen
command-tournament-withdraw = Aus einem Turnier aussteigen
command-tournament-cancel = Ein Turnier absagen (für die Turnierleitung oder mit „Server verwalten“)
option-tournament-new-name = Wie es heißen soll
option-tournament-name = Welches Turnier (Standard: das in diesem Kanal)
option-tournament-format = Wer gegen wen spielt (Standard: Rundenturnier bis 8 Personen, sonst Schweizer System)
option-tournament-size = Das Brett: 5, 7 oder 9 für Seega (Standard: 5), 4 bis 25 für Ming Mang (Standard: 8)
option-tournament-rounds = Die Zahl der Runden im Schweizer System (Standard: genug, um Platz 1 zu ermitteln)
option-tournament-double = Jede Paarung spielt zwei Partien, eine mit jeder Farbe (Standard: nein)
option-tournament-rules = Das Regelwerk für Seega (Standard: Standardregeln)
option-tournament-goal = Wie man bei Seega gewinnt (Standard: alle schlagen)
option-tournament-pieces = Steine pro Seite bei Seega 3×3 (Standard: 3)
tournament-round-robin = Rundenturnier
tournament-swiss = Schweizer System

button-tournament-join = Anmelden
button-tournament-leave = Abmelden
button-tournament-standings = Tabelle
button-tournament-withdraw = Aussteigen
button-tournament-cancel = Turnier absagen
button-next-file = Nächste Datei

tournament-format-open = { $small ->
    [one] Bei bis zu { $small } Person spielen alle gegen alle (Rundenturnier). Bei mehr, bis { $limit }, wird jede Runde nach ähnlicher Punktzahl gepaart (Schweizer System).
   *[other] Bei bis zu { $small } Personen spielen alle gegen alle (Rundenturnier). Bei mehr, bis { $limit }, wird jede Runde nach ähnlicher Punktzahl gepaart (Schweizer System).
}
tournament-format-round-robin = { $limit ->
    [one] Rundenturnier: Alle spielen gegen alle. Es gibt { $limit } Platz.
   *[other] Rundenturnier: Alle spielen gegen alle. Es gibt { $limit } Plätze.
}
tournament-format-swiss = { $limit ->
    [one] Schweizer System: Jede Runde wird nach ähnlicher Punktzahl gepaart. Es gibt { $limit } Platz.
   *[other] Schweizer System: Jede Runde wird nach ähnlicher Punktzahl gepaart. Es gibt { $limit } Plätze.
}
tournament-format-swiss-rounds = { $rounds ->
    [one] Schweizer System mit einer Runde. Plätze: { $limit }.
   *[other] Schweizer System: { $rounds } Runden, gepaart nach ähnlicher Punktzahl. Plätze: { $limit }.
}
tournament-invitation = Tippe auf **Anmelden**, um dabei zu sein. Es geht los, sobald { $name } auf **Start** tippt.
tournament-invitation-unowned = Tippe auf **Anmelden**, um dabei zu sein. Es geht los, sobald jemand mit „Events verwalten“ oder „Server verwalten“ auf **Start** tippt.
tournament-roster-empty = Noch ist niemand angemeldet.
tournament-roster = { $count ->
    [one] **{ $count } Person:** { $names }
   *[other] **{ $count } Personen:** { $names }
}
tournament-and-more = { $names } und { $count } weitere
tournament-terms-double = zwei Partien pro Runde, eine mit jeder Farbe

tournament-state-round = { $format }, Runde { $round } von { $rounds }.
tournament-state-completed = Alle Runden sind gespielt.
tournament-state-too-few = Es endete vorzeitig, da weniger als zwei Personen übrig waren.
tournament-state-no-pairing = Es endete vorzeitig: Für die Verbliebenen ließ sich keine weitere Runde ohne wiederholte Paarung oder unfaires Freilos ansetzen.
tournament-state-cancelled = Es wurde abgesagt.
tournament-state-channel-gone = Es endete vorzeitig, da sein Kanal gelöscht wurde.
tournament-state-no-threads = Einige Partien warten auf ihre Threads.

tournament-round-begins = **{ $name }**: Runde { $round } von { $rounds } beginnt. Jede Partie bekommt unten einen Thread.
tournament-round-unplayed = **{ $name }**: In Runde { $round } von { $rounds } gibt es keine Partie zu spielen.
tournament-bye = { $name } hat in dieser Runde ein Freilos, das als Sieg zählt.
tournament-rest = { $name } hat in dieser Runde spielfrei.
tournament-forfeit-win = { $name } gewinnt diese Runde kampflos.
tournament-call-footer = { $name } · Runde { $round }
tournament-thread = Runde { $round }: { $black } gegen { $white } · { $name }
tournament-thread-bare = Turnierpartie, Runde { $round }
tournament-withdrew = { $player } ist aus **{ $name }** ausgestiegen.
tournament-withdrawn-barred = { $player } ist hier für Partien gesperrt und scheidet daher aus **{ $name }** aus.
tournament-withdrawn-absent = { $player } hat zweimal die Zeit ablaufen lassen, ohne zu ziehen, und scheidet daher aus **{ $name }** aus.
tournament-no-threads = Ich kann für **{ $name }** keine Threads erstellen. Einige Partien haben daher nicht begonnen, und ihre Uhren laufen nicht. Bitte prüfe, ob ich hier die Berechtigung **Öffentliche Threads erstellen** habe. Ich versuche es weiter; klappt es nicht, werden diese Partien in diesem Kanal gespielt.
tournament-organiser = Turnierleitung: { $name }
tournament-thread-gone = Der Thread von { $black } und { $white } in **{ $name }** wurde gelöscht oder gesperrt, daher ist ihre Partie annulliert. Niemand bekommt Punkte.
tournament-game-plays-on = **{ $name }** wurde abgesagt. Spielt weiter: Das ist jetzt eine normale Partie. War sie gewertet, bleibt sie es.
tournament-game-forfeited = Wer das Turnier verlässt, verliert kampflos. Daher endet diese Partie hier.
tournament-walkover = { $player } gewinnt eine Partie in **{ $name }** kampflos, noch vor ihrem Beginn.
tournament-walkover-double = { $player } gewinnt beide Partien dieser Runde in **{ $name }** kampflos, noch vor ihrem Beginn.
tournament-busy = Die Partie von { $black } und { $white } in **{ $name }** muss in diesem Kanal stattfinden, wo eine der beiden Personen noch eine andere Partie spielt. Bitte erst die andere beenden: Wer { $when } hier noch in einer anderen Partie ist, verliert kampflos.
tournament-cancelled-by = { $player } hat **{ $name }** abgesagt.
tournament-winner = { $players } gewinnt **{ $name }**!
tournament-winners = { $players } teilen sich den ersten Platz in **{ $name }**!
tournament-no-winner = **{ $name }** ist zu Ende, und niemand hat gewonnen.

tournament-row = { $row } { $name } · **{ $points }** ({ $tiebreak })
tournament-row-shared = geteilter Platz { $place }
tournament-row-withdrawn = ausgeschieden
tournament-key-round-robin = Es zählen die **Punkte**, dann Sonneborn-Berger (in Klammern), dann der direkte Vergleich. + und − sind kampflose Ergebnisse; ⊘ heißt ohne Ergebnis.
tournament-key-swiss = Es zählen die **Punkte**, dann Buchholz (in Klammern), dann der direkte Vergleich. + und − sind Freilose und kampflose Ergebnisse; ⊘ heißt ohne Ergebnis. Das Bild zeigt für jede Runde Gegenüber, Farbe und Ergebnis.
tournament-columns-opponents = Jede Spalte steht für das Gegenüber mit dieser Nummer.
tournament-columns-rounds = Jede Spalte ist eine Runde, mit der Nummer des Gegenübers und dem Ergebnis.
alt-tournament-crosstable = Kreuztabelle der Zeilen { $first } bis { $last }, mit den Punktzahlen { $totals }.
alt-tournament-spreadsheet = Die ganze Tabelle mit allen Runden, für eine Tabellenkalkulation
alt-tournament-games = Die Protokolle der Partien eines Turniers
tournament-exported = { $count ->
    [one] Das Protokoll von { $count } Partie aus **{ $name }**.
   *[other] Die Protokolle von { $count } Partien aus **{ $name }**.
}
export-goes-on = Der Rest passt nicht in diese Datei. **Nächste Datei** sendet ihn.

tournament-confirm-withdrawal = Aus **{ $name }** aussteigen? Du verlierst jede Partie, die du nicht beendet hast, und kannst nicht wieder einsteigen. Deine bisherigen Ergebnisse bleiben. Willst du weiterspielen, verwirf diese Nachricht.
tournament-you-withdrew = Du hast **{ $name }** verlassen.
tournament-confirm-cancelling = **{ $name }** absagen? Niemand gewinnt das Turnier, und es gibt keine weiteren Runden. Laufende Partien gehen als normale Partien weiter; gewertete bleiben gewertet. **Das lässt sich nicht rückgängig machen.** Soll es weiterlaufen, verwirf diese Nachricht.
tournament-confirm-cancelling-unstarted = **{ $name }** absagen? Alle Angemeldeten verlieren ihren Platz. **Das lässt sich nicht rückgängig machen.** Soll es bestehen bleiben, verwirf diese Nachricht.
tournament-you-cancelled = Du hast **{ $name }** abgesagt.

tournament-not-manager = Um ein Turnier zu leiten, brauchst du die Berechtigung „Events verwalten“ oder „Server verwalten“. Eine Partie können alle mit `/play` starten.
tournament-needs-threads = Jede Turnierpartie bekommt einen Thread, und hier kann ich keine erstellen. Nimm einen normalen Textkanal, in dem ich die Berechtigungen **Nachrichten senden**, **Öffentliche Threads erstellen** und **Nachrichten in Threads senden** habe.
tournament-bad-name = Der Name eines Turniers hat 1 bis { $limit } Zeichen.
tournament-bad-rounds = { $limit ->
    [one] Das Schweizer System hat 1 bis { $limit } Runde.
   *[other] Das Schweizer System hat 1 bis { $limit } Runden.
}
tournament-rounds-are-fixed = Ein Rundenturnier hat so viele Runden, wie nötig sind, damit alle gegen alle spielen. Lass `rounds` weg oder wähle bei `format` das Schweizer System.
tournament-foreign-option = Bei { $game } lässt sich { $option } nicht wählen. Lass diese Option weg.
tournament-too-many = { $limit ->
    [one] Dieser Server hat { $limit } nicht beendetes Turnier, mehr geht nicht. Warte, bis eins endet, oder nutze `/tournament cancel`.
   *[other] Dieser Server hat { $limit } nicht beendete Turniere, mehr geht nicht. Warte, bis eins endet, oder nutze `/tournament cancel`.
}
tournament-name-taken = Dieser Server hat schon ein nicht beendetes Turnier namens **{ $name }**. Wähle einen anderen Namen.
tournament-gone = Dieses Turnier gibt es nicht mehr. `/tournament create` eröffnet ein neues.
tournament-is-over = **{ $name }** ist zu Ende. `/tournament create` eröffnet ein neues Turnier.
tournament-has-started = **{ $name }** hat schon begonnen. `/tournament standings` zeigt den Stand, und mit `/tournament withdraw` kann man aussteigen.
tournament-not-started = **{ $name }** hat noch nicht begonnen, daher gibt es keine Tabelle. Frag in { $place } noch mal, dann kommt die Ausschreibung mit **Anmelden**.
tournament-barred = Du bist auf diesem Server für Partien gesperrt und kannst daher nicht mitspielen. Die Moderation kann das aufheben.
tournament-already-joined = Du bist schon angemeldet und bekommst zum Start einen Ping. Mit **Abmelden** steigst du wieder aus.
tournament-not-joined = Du bist für dieses Turnier nicht angemeldet. Mit **Anmelden** bist du dabei.
tournament-full = { $limit ->
    [one] Dieses Turnier ist mit { $limit } Person voll. Meldet sich jemand ab, kannst du mitspielen.
   *[other] Dieses Turnier ist mit { $limit } Personen voll. Meldet sich jemand ab, kannst du mitspielen.
}
tournament-not-organiser = Nur die Turnierleitung, { $name }, oder jemand mit „Events verwalten“ oder „Server verwalten“ kann dieses Turnier starten.
tournament-too-few-players = Ein Turnier braucht mindestens zwei Personen. Tippe auf **Start**, sobald mehr angemeldet sind; mit **Anmelden** bist du auch selbst dabei.
tournament-too-many-rounds = { $wished ->
    [one] { $count ->
        [one] Für { $wished } Runde reicht { $count } Person nicht, da sich keine Paarung wiederholen darf. Warte, bis { $needed } angemeldet sind, oder nutze `/tournament cancel` und erstelle es neu, mit höchstens { $most } bei `rounds`.
       *[other] Für { $wished } Runde reichen { $count } Personen nicht, da sich keine Paarung wiederholen darf. Warte, bis { $needed } angemeldet sind, oder nutze `/tournament cancel` und erstelle es neu, mit höchstens { $most } bei `rounds`.
    }
   *[other] { $count ->
        [one] Für { $wished } Runden reicht { $count } Person nicht, da sich keine Paarung wiederholen darf. Warte, bis { $needed } angemeldet sind, oder nutze `/tournament cancel` und erstelle es neu, mit höchstens { $most } bei `rounds`.
       *[other] Für { $wished } Runden reichen { $count } Personen nicht, da sich keine Paarung wiederholen darf. Warte, bis { $needed } angemeldet sind, oder nutze `/tournament cancel` und erstelle es neu, mit höchstens { $most } bei `rounds`.
    }
}
tournament-may-not-cancel = Nur die Turnierleitung oder jemand mit „Server verwalten“ kann ein Turnier absagen. Mit `/tournament withdraw` steigst du aus.
tournament-none = Auf diesem Server gibt es kein solches Turnier. `/tournament create` eröffnet eins.
tournament-none-entered = Du spielst hier in keinem solchen Turnier. Mit **Anmelden** unter der Ausschreibung eines Turniers bist du dabei.
tournament-no-such-name = Ich finde kein Turnier mit diesem Namen. Wähle beim Eingeben eins aus der Liste.
tournament-which = Welches Turnier? Gib bei `name` { $names } an.
tournament-no-games-yet = Noch wurde keine Partie dieses Turniers zu Ende gespielt. Versuch es noch mal, sobald eine beendet ist.
tournament-no-abort = Eine eigene Turnierpartie kannst du nicht annullieren. Nutze `/resign` oder `/draw` oder steig mit `/tournament withdraw` aus dem Turnier aus.
option-tournament-starts = Wann es von selbst beginnt: eine Wartezeit wie 2h oder 3d, oder ein Discord-Zeitstempel
option-tournament-repeat = Beim Start das nächste ausschreiben, bis es abgesagt wird oder zweimal ausfällt
choice-weekly = wöchentlich
tournament-invitation-timed = Tippe auf **Anmelden**, um dabei zu sein. Es beginnt von selbst am { $time } ({ $when }), wenn mindestens zwei angemeldet sind.
tournament-state-called-off = Es ist ausgefallen, da weniger als zwei angemeldet waren.
tournament-called-off = {"**"}{ $name }** fällt aus, da zum Start weniger als zwei angemeldet waren.
tournament-series-lapsed = {"**"}{ $name }** wird nicht mehr wiederholt, da es zweimal in Folge ausgefallen ist. `/tournament create` beginnt es neu.
tournament-series-blocked = Ich kann die nächste Ausgabe von **{ $name }** nicht ausschreiben: Dieser Server hat zu viele nicht beendete Turniere oder eines mit diesem Namen. Es wird nicht mehr wiederholt; `/tournament create` beginnt es neu.
tournament-series-cancelled = Es wird dann nicht mehr wiederholt, und eine Ausschreibung für die nächste Woche wird ebenfalls abgesagt.
tournament-bad-start = Das kann ich nicht als Zeit lesen. Gib bei `starts` eine Wartezeit wie `90m`, `2h` oder `3d` an, oder einen Discord-Zeitstempel.
tournament-start-out-of-range = Die Zeit bei `starts` muss in der Zukunft liegen, höchstens ein Jahr entfernt.
tournament-results = {"**"}{ $name }**: die Ergebnisse von Runde { $round }
tournament-results-more = Die übrigen Partien stehen in der **Tabelle**.
tournament-result-won = { $one } gewinnt gegen { $other }
tournament-result-forfeit = { $one } gewinnt kampflos gegen { $other }
tournament-result-drawn = { $one } und { $other } spielen remis
tournament-result-none = { $one } und { $other }: kein Ergebnis
