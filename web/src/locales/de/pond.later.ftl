pond-rule-variant = Variante
    .help = Wie gespielt wird. Die Spielregeln erklären jede Variante.
    .classic = Klassisch
    .travel = Auf Reisen
    .no-drops = Ohne Tropfen
    .dragonfly = Libelle
pond-rule-direction = Reiserichtung
    .help = Wohin ein Tier beim Smiley zieht, bei „Auf Reisen“ und „Ohne Tropfen“.
    .clockwise = Im Uhrzeigersinn
    .anticlockwise = Gegen den Uhrzeigersinn
pond-rule-frogs = Frösche
    .help = Frösche sind am schwersten. Mit mehr Fröschen platscht es öfter.
pond-rule-butterflies = Schmetterlinge
    .help = Ein Schmetterling wiegt etwas mehr als ein halber Frosch.
pond-rule-bees = Bienen
    .help = Bienen sind am leichtesten: Drei wiegen etwa so viel wie ein Frosch.
pond-rule-drops_to_end = Tropfen bis zum Spielende
    .help = Das Spiel endet, wenn jemand so viele hat, beim gemeinsamen Spiel alle zusammen. Mit weniger ist es kürzer.
pond-rule-stiffness = Steifheit der Scheibe
    .help = Wie stark die Scheibe dem Kippen widersteht. Je höher, desto einfacher: 0,06 ist wild und 0,1 ist stabil.
pond-rule-umbrellas = Schirme
    .help = Hilfe für jedes Kind. Statt einen Tropfen zu bekommen, gibt man einen Schirm ab.
pond-rule-rounds = Runden
    .help = Das Spiel endet spätestens nach so vielen Runden. 0 heißt ohne Grenze.
pond-rule-finish_round = Runde zu Ende spielen
    .help = Wenn das Spiel enden würde, wird die Runde fertig gespielt. So sind alle gleich oft dran.
pond-rule-together = Zusammen
    .help = Alle gewinnen, wenn jedes Tier auf der Scheibe ist. Die Tropfen zählen gemeinsam.
pond-warning-cannot-tip = Diese Tiere sind zu leicht für eine so steife Scheibe. Das Spiel endet vielleicht nie.
pond-fault-race-together = „Ohne Tropfen“ ist ein Wettlauf und lässt sich nicht zusammen spielen.
pond-fault-too-few-animals = „Ohne Tropfen“ braucht ein Tier für jeden der { $players } Spieler.

pond-rules-aim = Bleib trocken
    .text = Die Scheibe kippt unter dem Gewicht der Tiere. Frösche sind schwer, Schmetterlinge und Bienen leicht, und je weiter außen ein Tier sitzt, desto stärker kippt sie. Pass auf, dass die Tiere nicht in deinem Zug herunterrutschen.
pond-rules-turn = Dein Zug
    .text = Wer am jüngsten ist, beginnt. Wirf beide Würfel: Einer zeigt ein Tier, der andere eine Farbe. Setz das Tier auf eines der zwei Felder dieser Farbe. Ist keines mehr da, ist der Nächste dran.
pond-rules-smiley = Der Smiley
    .text = Beim Smiley darfst du dir das Feld aussuchen.
pond-rules-splash = Platsch!
    .text = Fällt in deinem Zug ein Tier herunter, bekommst du einen Tropfen, aber nie mehr als einen pro Zug. Die gefallenen Tiere kommen zurück in den Vorrat.
pond-rules-rescue = Im Teich
    .text = Rutscht ein Tier in den kleinen Teich in der Mitte, ist das kein Platscher. Heb es heraus und setz es auf die gewürfelte Farbe.
pond-rules-clearing = Abräumen
    .text = Ist der Vorrat leer, nimmst du das gewürfelte Tier herunter: eines von der gewürfelten Farbe, wenn dort eines sitzt, sonst irgendeines seiner Art. Nach einem Platscher, oder wenn alle unten sind, setzt ihr sie wieder hinauf.
pond-rules-end = Wer gewinnt?
    .text =
        Das Spiel endet, wenn jemand { $drops ->
            [0] eine volle Reihe Tropfen
            [one] einen Tropfen
           *[other] { $drops } Tropfen
        } hat. Wer die wenigsten hat, gewinnt; bei Gleichstand gewinnt ihr gemeinsam.
pond-rules-direction =
    { $direction ->
        [anticlockwise] gegen den Uhrzeigersinn
       *[clockwise] im Uhrzeigersinn
    }
pond-rules-travel = Variante: Auf Reisen
    .text = Beim Smiley hebst du ein Tier von der Scheibe und setzt es ein oder zwei Felder weiter, { pond-rules-direction }. Ist die Scheibe leer, gilt der Smiley wie sonst.
pond-rules-no-drops = Variante: Ohne Tropfen
    .text = Die Tiere werden gleichmäßig verteilt, und du setzt deine eigenen. Es gibt keine Tropfen und kein Abräumen: Nach einem Platscher gehören die gefallenen Tiere dir. Beim Smiley setzt du ein Tier ein oder zwei Felder weiter, { pond-rules-direction }. Wer zuerst am Ende seines Zuges keine Tiere mehr hat, gewinnt.
pond-rules-dragonfly = Variante: Libelle
    .text = Vor dem ersten Wurf setzt der Startspieler die Libelle auf ein Feld. Beim Smiley setzt du sie auf ein anderes. Fällt sie herunter, ist das ein Platscher wie sonst, und du setzt sie wieder hin, wo du willst.
pond-rules-together = Unsere eigene Regel: Zusammen
    .text =
        Ihr gewinnt alle, wenn am Ende eines Zuges jedes Tier auf der Scheibe ist. Die Tropfen zählen gemeinsam. Niemand gewinnt, wenn ihr { $drops ->
            [0] eine volle Reihe
            [one] einen
           *[other] { $drops }
        } bekommt oder vorher die letzte Runde endet.
pond-rules-umbrellas = Unsere eigene Regel: Schirme
    .text = Wer einen Schirm hat, gibt ihn ab und bekommt keinen Tropfen. Bei „Ohne Tropfen“ gehen die gefallenen Tiere dann aus dem Spiel, statt auf die Hand zu kommen.
pond-rules-rounds = Unsere eigene Regel: Die letzte Runde
    .text =
        { $rounds ->
            [0] In einer Runde ist jeder einmal dran.
            [one] Das Spiel dauert eine Runde, jeder ist also einmal dran.
           *[other] Das Spiel dauert höchstens { $rounds } Runden, in denen jeder einmal dran ist.
        } Ein Erwachsener kann jederzeit die letzte Runde ansagen. Die nächste ganze Runde ist dann die letzte, wenn das Spiel nicht vorher endet. Gewertet wird wie sonst.
pond-rules-finish = Unsere eigene Regel: Runde zu Ende spielen
    .text = Der letzte Tropfen oder eine leere Hand beendet das Spiel nicht sofort. Diese Runde wird die letzte, damit alle gleich oft dran sind.
pond-rules-hands = Zielen und loslassen
    .text = Tipp auf ein helles Feld oder zieh das Tier, um zu sehen, wo es landet. Zum Hochheben tipp auf ein Tier, das leuchtet; ein verdecktes bekommt ein rundes Schild, das du antippen kannst. Erst der große gelbe Knopf macht den Zug. Bei „Ruhige Hand“ hältst du ihn gedrückt, bis er ganz grün ist: Lässt du früher los, fällt das Tier. Die Wasserwaage zeigt, wie nah ein Platscher ist.
pond-rules-credit = Die Regeln folgen Balanimals von Kirsten Hiese (beleduc). Splashbox steht in keiner Verbindung zur Autorin oder zum Verlag.

pond-goal-lean = Mach die Scheibe gerade, dann schwimmt das Entchen nach Hause.
pond-goal-dry = Bleib trocken! Kein Tier darf herunterfallen.
pond-missed-splash = Platsch! Das war zu wackelig.
pond-missed-pond = Hoppla! Ein Tier ist in den Teich gerutscht.
pond-missed-leans = Diese Seite ist noch zu schwer.
pond-idea-other-side = Die andere Seite
    .help = Ein Tier mit dem gleichen Tier auf der anderen Seite ausgleichen.
pond-idea-near-or-far = Nah oder fern
    .help = Am Rand kippt ein Tier die Scheibe mehr als am Teich.
pond-idea-heavy-near-light-far = Schwer und leicht
    .help = Ein schweres Tier nah am Teich gleicht ein leichtes weit außen aus.
pond-idea-which-one-off = Wer darf herunter?
    .help = Das Tier wählen, das die Scheibe nicht braucht.
pond-idea-think-ahead = Vorausdenken
    .help = Für zwei oder drei Tiere planen, wenn die Würfel bekannt sind.
