unknown = Diesen Befehl oder Button kenne ich nicht; vielleicht stammt er aus einer anderen Version. `/help` zeigt, was ich kann.

challenge-self = Du kannst dich nicht selbst herausfordern. Nenne eine andere Person, lass `opponent` für eine offene Herausforderung weg oder gib `level` an, um gegen den Computer zu spielen.
challenge-bot = { $name } ist ein Bot und kann nicht spielen. Für eine Partie gegen den Computer gib stattdessen `level` an.
level-with-person = `level` gilt nur für Partien gegen den Computer. Lass `level` oder `opponent` weg.
coach-with-person = Der Coach hilft nur gegen den Computer. Lass `coach` oder `opponent` weg.
no-such-level = Der Computer hat die Stufen 1 bis 6.
bad-seega-size = Das geht nicht: Seega gibt es in den Größen 5, 7 und 9.
bad-mingmang-size = Das geht nicht: Ming Mang gibt es in den Größen 4 bis 25.
bad-pieces = Das geht nicht: Seega 3×3 spielt man mit je 3 oder 4 Steinen.
bad-limit = Das geht nicht: Das Limit ist eine Zahl von 0 bis 10000.
wrong-channel = Auf diesem Server starten Partien in { $channels }.
too-many-challenges = { $limit ->
    [one] Du hast { $limit } unbeantwortete Herausforderung, mehr geht nicht. Zieh eine zurück oder warte, bis eine abläuft.
   *[other] Du hast { $limit } unbeantwortete Herausforderungen, mehr geht nicht. Zieh eine zurück oder warte, bis eine abläuft.
}
too-many-games = { $limit ->
    [one] { $name } hat schon { $limit } laufende Partie, mehr geht nicht. Erst muss eine enden; `/games` zeigt deine.
   *[other] { $name } hat schon { $limit } laufende Partien, mehr geht nicht. Erst muss eine enden; `/games` zeigt deine.
}
other-already-playing = { $name } hat in diesem Kanal schon eine Partie, und ich kann hier keinen Thread für eine zweite öffnen. Versuch es in einem anderen Kanal.
already-playing = Du hast in diesem Kanal schon eine Partie, und ich kann hier keinen Thread für eine zweite öffnen. `/board` zeigt die erste; nimm für die zweite einen anderen Kanal.
challenge-gone = Diese Herausforderung ist nicht mehr offen: Sie wurde angenommen, zurückgezogen oder ist abgelaufen. `/challenge` startet eine neue.
not-your-challenge = Diese Herausforderung gilt einer anderen Person. Mit `/challenge` startest du deine eigene.
own-challenge = Das ist deine eigene Herausforderung. Warte auf eine Antwort oder tippe auf **Zurückziehen**.
open-to-all = Diese Herausforderung steht allen offen, du musst sie also nicht ablehnen.
not-the-challenger = Nur { $name } kann diese Herausforderung zurückziehen.
rematch-offered = Du hast schon eine Revanche angeboten. Sie beginnt, sobald dein Gegenüber annimmt.
opponent-gone = Diese Person ist nicht mehr da. Mit `/challenge` findest du ein neues Gegenüber.

no-game = Du hast in diesem Kanal keine Partie. `/play` startet eine, und `/games` findet deine anderen.
game-ended = Deine Partie in diesem Kanal ist zu Ende.
game-ended-next = `/play` startet eine neue, und `/games` findet deine Partien anderswo.
player-has-no-game = { $name } hat in diesem Kanal keine Partie.
bystander = Diese Partie spielen { $black } und { $white }. Mit `/play` startest du deine eigene.
out-of-time = Das kommt zu spät: Die Zeit von { $name } ist abgelaufen.
not-your-turn = Du bist nicht dran: { $name } ist am Zug.
old-button = Dieser Button gehört zu einer früheren Stellung. Nimm das neueste Brett oder poste es mit `/board` erneut.
already-selected = { $square } ist ausgewählt. Tippe auf das nächste Feld oder zum Abwählen noch mal auf { $square }.
game-over = Diese Partie ist zu Ende. `/history` zeigt deine beendeten Partien.
not-stranded = Diese Partie lässt sich an ihrem Ort weiterspielen: { $place }. `/board` zeigt sie dort.
continue-in-same-server = Eine Partie zwischen Menschen bleibt auf ihrem Server. Nutze `/games` dort in einem Kanal, den ihr beide sehen könnt.
game-set-aside = Ich kann mein Protokoll von Partie { $game } nicht lesen und habe sie unverändert beiseitegelegt. Ihre Uhr läuft nicht, und sie kostet keine Wertungspunkte. Wer mich betreibt, kann sie vielleicht reparieren.

already-offered = Das hast du schon angeboten. Es gilt, bis dein Gegenüber antwortet oder zieht.
too-many-offers = { $limit ->
    [one] Du hast in diesem Zug { $limit } Angebot gemacht, mehr geht nicht. Nach dem nächsten Zug kannst du wieder anbieten.
   *[other] Du hast in diesem Zug { $limit } Angebote gemacht, mehr geht nicht. Nach dem nächsten Zug kannst du wieder anbieten.
}
offer-gone = Dieses Angebot gilt nicht mehr: Es wurde beantwortet oder ersetzt, oder jemand hat gezogen.
own-offer = Das ist dein eigenes Angebot. Dein Gegenüber antwortet darauf.
position-changed = Die Stellung hat sich geändert, während ich überlegt habe. Bitte frag noch mal.
nothing-to-undo = Du hast noch nicht gezogen, also gibt es nichts zurückzunehmen.
too-late-to-abort = Ihr habt beide schon gezogen, zum Annullieren ist es zu spät. Nutze `/resign` oder `/draw` oder frag eine andere Person mit „Nachrichten verwalten“.
not-moderator = Um eine fremde Partie zu annullieren, brauchst du die Berechtigung „Nachrichten verwalten“.

no-finished-games = Du hast noch keine beendeten Partien. `/play` startet eine Partie.
no-such-game = Diese beendete Partie finde ich nicht. Wähle beim Eingeben eine aus der Liste oder sieh in `/history` nach.
game-not-a-number = Gib bei `game` nur eine Nummer an, etwa `12`, oder wähle beim Eingeben eine Partie aus der Liste. Die Nummer steht unter dem Brett.
game-place-unknown = Ich konnte nicht prüfen, wo diese Partie ist, weil Discord nicht geantwortet hat. Versuch es noch einmal oder nutze den Befehl im Kanal der Partie.
hint-against-person = Tipps gibt es nur in Partien gegen den Computer. Nach dieser Partie zeigt `/review` ihre Wendepunkte.
cannot-attach = Um das zu senden, brauche ich hier die Berechtigung **Dateien anhängen**. Versuch es in einem anderen Kanal oder per Direktnachricht.
not-delivered = Discord hat meine Antwort nicht angenommen. Bitte versuch es noch mal.
too-fast = { $limit ->
    [one] Das war { $limit } aufwendiger Befehl in einer Minute, mehr geht nicht. Versuch es { $when } noch mal.
   *[other] Das waren { $limit } aufwendige Befehle in einer Minute, mehr geht nicht. Versuch es { $when } noch mal.
}

server-only = Das geht nur auf einem Server.
not-manager = Um die Servereinstellungen zu ändern, brauchst du die Berechtigung „Server verwalten“. Deine eigenen findest du unter `/settings me`.
too-many-channels = { $limit ->
    [one] Die Liste fasst höchstens { $limit } Kanal. Entferne einen oder nutze `all-channels`.
   *[other] Die Liste fasst höchstens { $limit } Kanäle. Entferne einen oder nutze `all-channels`.
}

database-slow = Meine Datenbank antwortet gerade nicht. Bitte sieh gleich mit `/board` nach und versuch es dann noch mal.
database-failed = Ich kann meine Datenbank gerade nicht nutzen. Bitte sieh gleich mit `/board` nach und versuch es dann noch mal.
bug = Bei mir ist etwas schiefgegangen. Deine Partien sind sicher: `/board` zeigt den aktuellen Stand.
challenge-unseen = Niemand sonst sieht diese Unterhaltung, also könnte niemand annehmen. Fordere auf einem gemeinsamen Server oder in einem gemeinsamen Chat heraus. Hier startet `/play` eine Partie gegen den Computer.
challenge-out-of-reach = Im Kanal dieser Herausforderung kannst du nicht spielen. Wähl eine andere, oder stell selbst eine ein.
challenge-accept-there = Ich konnte nicht prüfen, ob du dort spielen kannst. Tippe in { $place } bei der Herausforderung auf **Annehmen**.
game-still-going = Deine Partie hier läuft noch, und das geht nur mit beendeten Partien. `/export` liefert die bisherigen Züge.
export-game-and-all = Gib `game` für eine Partie oder `all` für alle an, aber nicht beides.
