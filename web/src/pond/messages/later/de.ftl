pond-rule-variant = Variante
    .help = Welche Spielart. Die Regeln erklären jede.
    .classic = Klassisch
    .travel = Auf Reisen
    .no-drops = Ohne Tropfen
    .dragonfly = Libelle
pond-rule-direction = Reiserichtung
    .help = Wohin ein Tier beim Smiley zieht, bei Auf Reisen und Ohne Tropfen.
    .clockwise = Im Uhrzeigersinn
    .anticlockwise = Gegen den Uhrzeigersinn
pond-rule-frogs = Frösche
    .help = Frösche sind am schwersten. Mit mehr Fröschen platscht es öfter.
pond-rule-butterflies = Schmetterlinge
    .help = Ein Schmetterling wiegt etwas mehr als ein halber Frosch.
pond-rule-bees = Bienen
    .help = Bienen sind am leichtesten: Drei wiegen etwa so viel wie ein Frosch.
pond-rule-drops_to_end = Tropfen bis zum Spielende
    .help = Das Spiel endet, wenn jemand so viele hat. Weniger machen es kürzer.
pond-rule-stiffness = Steifheit der Scheibe
    .help = Wie stark die Scheibe dem Kippen widersteht. Höher ist leichter: 0,06 ist wild und 0,1 ist stabil.
pond-warning-cannot-tip = Diese Tiere sind zu leicht für eine so steife Scheibe. Das Spiel endet vielleicht nie.

pond-rules-aim = Bleib trocken
    .text = Die Scheibe kippt unter dem Gewicht der Tiere. Frösche sind schwer, Schmetterlinge und Bienen leicht, und je weiter außen ein Tier sitzt, desto stärker kippt sie. Pass auf, dass sie nicht bei dir herunterrutschen.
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
        Das Spiel endet, sobald jemand { $drops ->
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
    .text = Die Tiere werden gleich verteilt, und du setzt deine eigenen. Es gibt keine Tropfen und kein Abräumen: Nach einem Platscher gehören die gefallenen Tiere dir. Beim Smiley setzt du ein Tier ein oder zwei Felder weiter, { pond-rules-direction }. Wer zuerst einen Zug ohne Tiere beendet, gewinnt.
pond-rules-dragonfly = Variante: Libelle
    .text = Vor dem ersten Wurf setzt der Startspieler die Libelle auf ein Feld. Beim Smiley setzt du sie auf ein anderes. Fällt sie herunter, ist das ein Platscher wie sonst, und du setzt sie wieder hin, wo du willst.
pond-rules-hands = Loslassen
    .text = Tipp auf ein helles Feld, um zu sehen, wo das Tier landet, und tipp dort noch einmal, um es abzusetzen. Mit ruhiger Hand hältst du fest, bis der Ring voll ist: Lässt du früher los, fällt das Tier. Die Wasserwaage zeigt, wie nah ein Platscher ist.
pond-rules-credit = Die Regeln folgen Balanimals von Kirsten Hiese (beleduc). Splashbox steht in keiner Verbindung zur Autorin oder zum Verlag.
