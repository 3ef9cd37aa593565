command-moderate = Werkzeuge für das Team dieses Servers
command-adjudicate = Das Ergebnis einer laufenden Partie festlegen (erfordert „Nachrichten verwalten“)
command-void = Eine beendete Partie endgültig aus der Wertung streichen (erfordert „Server verwalten“)
command-extend = Der Seite am Zug mehr Zeit geben (erfordert „Nachrichten verwalten“)
command-bar = Eine Person hier für neue Partien sperren (erfordert „Server verwalten“)
command-unbar = Eine Person wieder für neue Partien zulassen (erfordert „Server verwalten“)
command-new-season = Rangliste archivieren und alle Wertungen endgültig neu starten (erfordert „Server verwalten“)
option-moderate-player = Eine Person aus der Partie (Standard: die einzige Partie in diesem Kanal)
option-moderate-game = Die Nummer der Partie, wie sie unter dem Brett steht
option-adjudicate-result = Das Ergebnis
option-extend-time = Wie viel Zeit für diesen Zug dazukommt
option-void-game = Die Nummer der Partie, wie sie unter dem letzten Brett steht
option-bar-player = Wen
choice-black-wins = Schwarz gewinnt
choice-white-wins = Weiß gewinnt
choice-drawn = Remis

adjudicated-by = { $moderator } hat das Ergebnis festgelegt.
deed-adjudicated = { $moderator } hat das Ergebnis von Partie { $game } festgelegt.
result-adjudicated = { $winner } gewinnt durch Entscheidung der Moderation.
result-adjudicated-draw = Remis durch Entscheidung der Moderation.
deed-extended = { $moderator } hat die Zeit für den Zug in Partie { $game } um { $time } verlängert.
turn-now-due = Die Zeit von { $name } läuft nun { $when } ab.
deed-voided = { $moderator } hat Partie { $game } gestrichen.
void-recounted = Die Wertungen dieser Saison sind jetzt so, als wäre die Partie nie gespielt worden.
void-season-over = Sie zählt nicht mehr zu den Ergebnissen. Ihre Saison ist vorbei, daher ändert sich keine Wertung.
void-was-unrated = Sie zählt nicht mehr zu den Ergebnissen. Sie war ungewertet, daher ändert sich keine Wertung.
void-changes-standings = Auch die Tabelle ihres Turniers ändert sich: Niemand bekommt Punkte dafür.
history-voided = gestrichen
deed-barred = { $moderator } hat { $player } auf diesem Server für neue Partien gesperrt.
bar-forfeits = Wer gesperrt ist, scheidet hier aus allen Turnieren aus und verliert die noch offenen Partien darin kampflos.
deed-unbarred = { $moderator } hat { $player } entsperrt. Neue Partien sind wieder erlaubt.
deed-new-season = { $moderator } hat **Saison { $season }** eröffnet. Alle Wertungen beginnen von vorn.
deed-old-season = Saison { $season } bleibt mit `/leaderboard` abrufbar.
deed-reset = { $moderator } hat die Wertungen von { $player } auf diesem Server zurückgesetzt.
aborted-elsewhere = Du hast Partie { $game } annulliert. Beide Seiten erfahren es im Kanal der Partie.

confirm-adjudicate-win = Diese Partie mit einem Sieg für **{ $winner }** und einer Niederlage für **{ $loser }** beenden?
confirm-adjudicate-draw = Diese Partie als **Remis** beenden?
confirm-adjudicate-ratings = { $rated ->
    [yes] Das Ergebnis zählt für beide Wertungen.
   *[no] Keine Wertung ändert sich.
}
confirm-adjudicate-tournament = Das Ergebnis zählt für die Tabelle ihres Turniers.
confirm-void = { $recounts ->
    [yes] Diese Partie streichen? Sie zählt dann nicht mehr, und die Wertungen dieser Saison werden ohne sie neu berechnet. Das betrifft beide Seiten und alle, gegen die sie später gespielt haben.
   *[no] Diese Partie streichen? Sie zählt dann nicht mehr zu den Ergebnissen. Keine Wertung ändert sich.
}
confirm-new-season = **Saison { $season }** beenden? Ihre Ranglisten werden archiviert, und alle Wertungen auf diesem Server beginnen von vorn.
confirm-new-season-players = Personen mit Wertung: { $count }.
confirm-reset = Diese Wertungen von { $player } zurücksetzen? Sie verschwinden aus der Rangliste und beginnen mit der nächsten gewerteten Partie von vorn.
confirm-bar = { $player } auf diesem Server für neue Partien sperren? Die Person scheidet endgültig aus ihren Turnieren aus und verliert die noch offenen Partien darin.
confirm-bar-forfeits = Turniere: { $tournaments }. Laufende Partien darin: { $games }.
confirm-final = **Das lässt sich nicht rückgängig machen**, und eine öffentliche Meldung nennt dich. Soll alles bleiben, wie es ist, verwirf diese Nachricht.
confirm-changed = Seit meiner Frage hat sich etwas geändert, daher habe ich noch nichts getan. So steht es jetzt:
confirm-outdated = Diese Frage ist überholt, daher hat der Klick nichts geändert. Nutze den Befehl erneut, wenn du es noch willst.

moderate-needs-messages = Dafür brauchst du die Berechtigung „Nachrichten verwalten“. Wende dich an die Moderation.
moderate-needs-server = Dafür brauchst du die Berechtigung „Server verwalten“. Wende dich an die Serverleitung.
moderate-no-such-game = Auf diesem Server gibt es keine Partie mit dieser Nummer. Die Nummer steht unter dem Brett.
moderate-no-live-game = Ich finde keine solche laufende Partie. Gib `player` oder `game` an; `/watch` zeigt die laufenden Partien.
moderate-which-game = Das passt auf mehrere Partien. Gib bei `game` die Nummer an. Sie steht unter dem Brett und in `/watch`.
abort-which-game = { $name } hat mehrere Partien auf diesem Server. Nutze `/abort` im Kanal der Partie, die du meinst.
moderate-other-players = Diese Person spielt in Partie { $game } nicht mit. Gib nur `player` oder nur `game` an.
moderate-own-game = Du spielst in dieser Partie mit, daher muss das ein anderes Mitglied der Moderation tun.
moderate-out-of-reach = Diese Partie läuft nicht in diesem Kanal oder seinen Threads, und weiter reicht „Nachrichten verwalten“ nicht. Nutze den Befehl im Kanal der Partie oder frag jemanden mit „Server verwalten“.
moderate-game-over = Partie { $game } ist zu Ende. `/moderate void` streicht eine beendete Partie aus der Wertung.
extend-computer = Der Computer ist am Zug, und er hat keine Uhr. Versuch es gleich noch mal.
extend-too-far = { $limit ->
    [one] Ein Zug lässt sich um höchstens { $limit } Tag verlängern. Gib weniger Zeit dazu.
   *[other] Ein Zug lässt sich um höchstens { $limit } Tage verlängern. Gib weniger Zeit dazu.
}
void-live = Partie { $game } läuft noch. `/abort` annulliert sie, und `/moderate adjudicate` legt ihr Ergebnis fest.
void-already = Partie { $game } ist schon gestrichen.
void-unrated = Partie { $game } hat keine Wertung verändert, also gibt es nichts zu streichen.
void-busy = Während ich rechnete, kamen ständig neue Ergebnisse, daher wurde nichts geändert. Bitte versuch es gleich noch mal.
season-empty = In dieser Saison hat noch niemand eine Wertung, also gibt es nichts zu archivieren.
reset-no-rating = { $player } hat auf diesem Server keine Wertung, also gibt es nichts zurückzusetzen.
moderate-self = Auf dich selbst kannst du das nicht anwenden. Frag eine andere Person mit „Server verwalten“.
moderate-own-tournament = Du spielst in **{ $name }** mit und kannst das daher nicht auf Teilnehmende oder Partien dieses Turniers anwenden. Das muss ein anderes Mitglied der Moderation tun.
bar-bot = { $name } ist ein Bot und kann nicht gesperrt werden. Nenne eine Person.
bar-unchanged = { $barred ->
    [yes] { $name } ist schon gesperrt. `/moderate unbar` hebt das auf.
   *[no] { $name } ist hier nicht gesperrt.
}
bar-too-many = { $limit ->
    [one] Dieser Server hat { $limit } Person gesperrt, mehr geht nicht. `/moderate unbar` schafft Platz.
   *[other] Dieser Server hat { $limit } Personen gesperrt, mehr geht nicht. `/moderate unbar` schafft Platz.
}
barred-self = Die Moderation hat dich auf diesem Server für neue Partien gesperrt. Deine laufenden kannst du zu Ende spielen, außer in Turnieren, und anderswo darfst du weiter spielen.
barred-other = { $name } ist auf diesem Server für Partien gesperrt. Fordere mit `/challenge` eine andere Person heraus.
forgetting-keeps-bars = Hat ein Server dich für seine Partien gesperrt, bleibt diese Sperre samt deiner ID bestehen.
forgotten-but-barred = Erledigt: Von dir speichere ich nur noch deine ID in der Sperre, die die Moderation eines Servers verhängt hat. Wird die Sperre aufgehoben, verschwindet auch die ID. Bereits gepostete Nachrichten bleiben in ihren Kanälen.
season-champion = Platz 1 in { $game }: **{ $name }**, mit der Wertung { $rating }
