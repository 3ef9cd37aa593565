help =
    {"**"}Starte mit `/play`**: Partien, Lektionen und Rätsel, per Fingertipp.
    Zwei alte Brettspiele: **Seega** aus Ägypten und **Ming Mang** aus Tibet.
    {"**"}In der Partie:** Tippe unter dem Brett. Unter **Mehr**: Tipp, Rückgängig, Remis, Aufgeben. Dazu `/move`, `/board`, `/games`
    {"**"}Lernen:** `/learn`, `/puzzle`, `/rules`
    {"**"}Alle Varianten:** `/challenge`
    {"**"}Zurückblicken:** `/history`, `/review`, `/analyse`, `/replay`, `/stats`
    {"**"}Auf einem Server:** `/tournament`, `/leaderboard`, `/watch`, `/holiday`
    {"**"}Sprache (العربية…), Design, Pings:** `/settings me`
    -# Ich speichere ID, Name, Partien, Fortschritt und Einstellungen; `/forget-me` löscht sie.
    -# Graue Buttons öffnen die Regeln.

rules-heading = **{ $game }: { $title }** ({ $page } von { $pages })

rules-place-title = Erst setzen, dann ziehen
rules-place =
    Ihr **setzt abwechselnd je zwei Steine** auf freie Felder, bis nur noch ein Feld frei ist. Geschlagen wird noch nicht.
    Danach macht pro Zug **ein Stein einen Schritt**: ein Feld nach oben, unten, links oder rechts.
rules-capture-title = Schlagen
rules-capture =
    Zieh so, dass ein gegnerischer Stein **zwischen zwei deiner Steine** steht, waagerecht oder senkrecht: Er ist geschlagen. Hier, vorher und nachher, schlägt Schwarz zwei auf einmal (✕).
    Zwischen zwei gegnerische Steine zu ziehen ist sicher, ebenso das Feld in der **Mitte**.
    {"**"}Wer alle gegnerischen Steine schlägt oder in Führung eine Barriere baut, gewinnt.** Mehr brauchst du für den Anfang nicht: Tippe auf **Spielen**.
rules-barriers-title = Blockaden und Barrieren
rules-barriers =
    Wer nicht ziehen kann, setzt aus, und die Gegenseite muss Platz machen, wenn sie kann.†
    Baut die führende Seite eine unüberwindbare **Barriere**, wie hier Schwarz, oder bauen beide eine, wird *ausgezählt*: Wer mehr Steine hat, gewinnt.†
    Ausgezählt wird auch, wenn lange nicht geschlagen wurde (50 Einzelzüge auf 5×5) oder eine Stellung dreimal vorkommt.†
    -# † Hausregel, wo die Überlieferung unklar ist.
rules-options-title = Andere Spielweisen
rules-options =
    Optionen von `/challenge seega`:
    - `size`: 5, 7 oder 9.
    - `rules` **traditionell**: Die Mitte ist anfangs frei, Weiß macht den ersten Schritt, und ein Stein, der schlägt, darf weiterschlagen.
    - `goal` **Reihe**: Wer fünf in einer Reihe hat, gewinnt, auch diagonal wie hier. Auf 7×7 und 9×9 zählt eine Reihe nur, wenn sie durch Ziehen entsteht, nicht durch Setzen.†
    - `goal` **keine Reihe**: Wer fünf in einer Reihe hat, verliert.
    Bei beiden Zielen verliert, wer nur noch vier Steine hat.†
    -# † Hausregel, wo die Überlieferung unklar ist.
rules-fairness-title = Wer im Vorteil ist
rules-fairness =
    Spielen beide stark, hängt viel von den ersten gesetzten Steinen ab. In Partien des Computers gegen sich selbst auf 5×5 gilt:
    - Die **Standardregeln** begünstigen deutlich Schwarz, das den ersten Schritt macht. Ebenso **Reihe** und **keine Reihe**.
    - Die **traditionellen** Regeln begünstigen deutlich Weiß, das dort den ersten Schritt macht.
    Unter Neulingen ist es viel knapper.
    Mit `swap` darf Weiß die ersten zwei Steine von Schwarz übernehmen, statt zu setzen. Schwarz eröffnet dann am besten ausgeglichen, wie hier, und die Chancen sind etwa gleich.†
    -# † Hausregel.

rules-three-title = Drei in einer Reihe
rules-three =
    Ihr **setzt abwechselnd je einen Stein**, bis ihr beide drei gesetzt habt (vier mit `pieces: 4`).
    {"**"}Wer drei in einer Reihe hat, gewinnt**, egal auf welcher Linie. Geschlagen wird nie.
rules-three-step-title = Dann ziehen
rules-three-step =
    Sind alle gesetzt, macht pro Zug **ein Stein einen Schritt** entlang einer Linie zum nächsten Punkt. Wer nicht ziehen kann, setzt aus, und eine Partie ohne Fortschritt endet remis (Hausregeln).
    Das ist zum Aufwärmen: Bei perfektem Spiel gewinnt Schwarz, wenn es auf b2 beginnt.

rules-slide-title = Schieben
rules-slide = Jede Seite beginnt an zwei Rändern. Pro Zug **schiebst du einen Stein** beliebig weit nach oben, unten, links oder rechts, wie einen Turm im Schach. Springen kann er nicht. Die Punkte zeigen, wohin d4 ziehen kann.
rules-flip-title = Umdrehen
rules-flip =
    Schieb so, dass eine lückenlose Reihe gegnerischer Steine **zwischen zwei deiner Steine** steht: Die ganze Reihe nimmt deine Farbe an. Hier, vorher und nachher, dreht Schwarz drei um (◇).
    Einen Stein zwischen zwei gegnerische zu schieben ist sicher, und umgedrehte Steine drehen nichts weiter um.
    {"**"}Du gewinnst, wenn du alle umdrehst oder der Gegenseite keinen Zug lässt.** Tippe auf **Spielen** und probier zuerst ein kleines Brett.
rules-long-title = Lange Partien
rules-long =
    Das traditionelle Brett, hier zu sehen, misst 17×17; `size` erlaubt 4 bis 25.†
    Wird lange nichts umgedreht (170 Einzelzüge auf 17×17, 80 auf 8×8) oder kommt eine Stellung dreimal vor, wird *ausgezählt*: Wer mehr Steine hat, gewinnt.† `limit: 0` schaltet beides ab, und mit `/count` kannst du jederzeit das Auszählen anbieten.
    Soweit bekannt, ist keine Seite im Vorteil.
    -# † Hausregel, wo die Überlieferung unklar ist.
