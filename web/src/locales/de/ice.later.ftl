## The rules to read. $goal and $points are 0 where no game's house rules are known.

ice-rules-aim = Das Ziel
    .text = Unter dem zugefrorenen Meer verstecken sich Fische. Geh über die Schollen, hack Löcher und fang so viele wie möglich.
ice-rules-start = Der Anfang
    .text = Wer schon einmal angeln war, beginnt, sonst das jüngste Kind. Alle stellen ihre Figur auf eine eigene Scholle. Die Mitte ist ein guter Platz.
ice-rules-turn = Du bist dran
    .text =
        { $dice ->
            [one] Würfle und zähl die Augen.
           *[other] Wirf beide Würfel und zähl die Augen zusammen.
        } Für jedes Auge darfst du einmal tun, was der weiße Würfel zeigt. Beim Fragezeichen darfst du gehen, hacken und angeln, wie du willst. Du musst nicht alle Augen nutzen.
ice-rules-move = Gehen
    .text =
        { $diagonals ->
            [false] Geh auf ein Nachbarfeld, gerade, aber nicht schräg.
           *[true] Geh auf ein Nachbarfeld, gerade oder schräg.
        } Du darfst auf einem Loch stehen, aber nicht auf einer anderen Figur oder einer geschmolzenen Scholle.
ice-rules-hack = Hacken
    .text = Schlag ein Loch in ein freies Feld neben deiner Figur, auch auf einer geschmolzenen Scholle.
ice-rules-fish = Angeln
    .text =
        { $reach ->
            [figure] Angle in einem offenen Loch unter oder neben deiner Figur.
           *[floe] Angle in einem offenen Loch auf oder neben deiner Scholle.
        } Wer es gehackt hat, ist egal, aber niemand anderes darf darauf stehen. Du bekommst alle Fische darunter. Eine Gräte zeigt, dass ein Loch leer ist.
ice-rules-weather = Das Wetter
    .text = Der blaue Würfel ist das Wetter. Bei der Sonne passiert nichts. Bei Tropfen oder Kristall musst du irgendwann, während du dran bist, eine Sache ändern, wenn es geht. Das kostet kein Auge.
ice-rules-drop = Der Tropfen
    .text = Lass eine Scholle schmelzen, auf der niemand steht, solange Tropfen da sind, oder lass eine geschmolzene wieder zufrieren. Auf einer geschmolzenen Scholle kann niemand gehen, aber vom Rand aus kannst du dort hacken und angeln.
ice-rules-crystal = Der Kristall
    .text = Lass irgendein offenes Loch zufrieren, solange Kristalle da sind, oder öffne ein zugefrorenes wieder. In einem zugefrorenen Loch kann niemand hacken oder angeln, und die Fische bleiben, wo sie sind.
ice-rules-end = Das Ende
    .text =
        { $goal ->
            [0] Das Spiel endet, wenn ein Eimer voll ist.
            [one] Das Spiel endet, wenn jemand einen Fisch hat.
           *[other] Das Spiel endet, wenn jemand { $goal } Fische hat.
        } Es endet auch, wenn jede Scholle ein Loch hat oder kein Fisch mehr da ist. Eine Fahne zeigt die Schollen ohne Loch.
ice-rules-rounds = Die Sonne geht unter
    .text =
        { $rounds ->
            [one] Das Spiel dauert höchstens eine Runde.
           *[other] Das Spiel dauert höchstens { $rounds } Runden.
        } In einer Runde sind alle einmal dran, und die Sonne wandert ein Stück weiter.
ice-rules-finish-round = Gleich oft dran
    .text = Ein voller Eimer oder ein Loch in jeder Scholle beendet das Spiel nicht sofort. Die Runde wird zu Ende gespielt, damit alle gleich oft dran sind.
ice-rules-bedtime = Die letzte Runde
    .text = Ein Erwachsener kann jederzeit die letzte Runde ansagen. Die nächste ganze Runde ist dann die letzte, danach werden die Fische gezählt. Das Spiel kann trotzdem früher enden, etwa mit einem vollen Eimer.
ice-rules-head-start = Ein Vorsprung
    .text = Manche fangen mit kleinen Fischen im Eimer an. Sie zählen wie alle anderen und fehlen nicht im Meer.
ice-rules-together = Zusammen
    .text = Alle Fische kommen in einen Eimer, und alle gewinnen, sobald pro Person { $goal } darin sind. Niemand gewinnt, wenn vorher die letzte Runde vorbei oder kein Fisch mehr da ist. Ein Loch in jeder Scholle beendet das Spiel nicht.
ice-rules-score = Wer gewinnt
    .text =
        { $points ->
            [0] Ein kleiner Fisch zählt einen Punkt, ein großer kann mehr zählen.
            [one] Jeder Fisch zählt einen Punkt.
           *[other] Ein kleiner Fisch zählt einen Punkt, ein großer { $points }.
        } Die meisten Punkte gewinnen, egal wer das Spiel beendet hat. Bei Gleichstand gewinnt man gemeinsam.
ice-rules-credit = Die Regeln folgen Kayanak von Peter-Paul Joopen (HABA, 1998), mit einigen eigenen Festlegungen. Splashbox ist weder mit dem Autor noch mit dem Verlag verbunden.

## House rules.

ice-rule-board = Das Meer
    .help = Jeder Buchstabe ist ein Feld. Felder mit demselben Buchstaben bilden eine Scholle, die zusammenhängen muss. Wähle einen Buchstaben und male damit. Bei einer neuen Größe entstehen neue Schollen.
ice-rule-white = Der weiße Würfel
    .help = Was man tun darf. Gehen, Hacken und Angeln müssen möglich sein. Mehr Augen machen das Spiel schneller.
ice-rule-blue = Der blaue Würfel
    .help = Das Wetter und zusätzliche Augen. Entferne alle Seiten, um ohne ihn zu spielen.
ice-rule-small_fish = Kleine Fische
    .help = Wie viele sich unter dem Eis verstecken. Mehr Fische bringen größere Fänge.
ice-rule-big_fish = Große Fische
    .help = Wie viele sich zwischen den kleinen verstecken.
ice-rule-big_points = Punkte für einen großen Fisch
    .help = Ein kleiner Fisch zählt immer einen Punkt.
ice-rule-fish_to_end = Fische im vollen Eimer
    .help = Das Spiel endet, wenn jemand so viele hat. Mit weniger ist es kürzer.
ice-rule-drops = Tropfen
    .help = Wie viele Schollen zugleich geschmolzen sein können.
ice-rule-crystals = Kristalle
    .help = Wie viele Löcher zugleich zugefroren sein können.
ice-rule-reach = Reichweite der Angel
    .help = In welchen Löchern man angeln kann.
    .floe = Auf und neben der Scholle
    .figure = Unter und neben der Figur
ice-rule-diagonals = Auch schräg
    .help = Ob Felder, die sich an einer Ecke berühren, beim Gehen, Hacken und Angeln benachbart sind.
ice-rule-rounds = Runden
    .help = Spätestens nach so vielen Runden ist Schluss. 0 heißt ohne Grenze.
ice-rule-finish_round = Runde zu Ende spielen
    .help = Ist ein Eimer voll oder hat jede Scholle ein Loch, wird die Runde zu Ende gespielt, damit alle gleich oft dran sind.
ice-rule-together = Zusammen
    .help = Alle füllen einen Eimer, und alle gewinnen oder niemand. Mit einer Rundenzahl spielt ihr gegen die Sonne.
ice-rule-head_start = Vorsprung
    .help = Kleine Fische, die von Anfang an im Eimer liegen, für jedes Kind einzeln.

## The editors of the sea and the dice.

ice-edit-columns = Felder in der Breite
ice-edit-rows = Felder in der Höhe
ice-edit-brush = Mit Scholle malen
ice-edit-letters = Oder die Zeilen eintippen
ice-edit-picture = Bild auf Seite { $number }
ice-edit-pips = Augen auf Seite { $number }
ice-edit-remove = Seite { $number } entfernen
ice-edit-add = Seite hinzufügen

## What is wrong with house rules, or with an event in a record.

ice-fault-row-not-letters = Zeile { $row } des Meeres muss aus 1 bis { $limit } Buchstaben von A bis Z bestehen, nicht aus { $value }.
ice-fault-rows-differ = Die Zeilen des Meeres müssen gleich lang sein: Zeile { $row } hat die Länge { $holes }, Zeile 1 aber { $wanted }.
ice-fault-floe-in-pieces = Scholle { $floe } besteht aus mehreren Stücken. Ihre Felder müssen Seite an Seite liegen.
ice-fault-too-few-floes = Das Meer braucht eine Scholle für jeden der { $players } Spieler.
ice-fault-too-few-holes = Für { $players } Spieler braucht das Meer mehr Felder.
ice-fault-not-a-face = Eine Seite dieses Würfels schreibt man wie "{ $example }", nicht { $value }.
ice-fault-action-missing =
    Der weiße Würfel braucht eine Seite mit { $action ->
        [move] Fußspuren
        [hack] der Hacke
       *[fish] der Angel
    } oder einem Fragezeichen.
ice-fault-no-fish = Im Meer müssen Fische sein, kleine oder große.
ice-fault-head-start-fills-tub = Ein Vorsprung von { $count } füllt schon allein einen Eimer für { $tub }.
ice-fault-not-a-hole = Ein Loch heißt zum Beispiel "e4", nicht { $value }.
ice-fault-not-a-floe = Eine Scholle heißt zum Beispiel "H", nicht { $value }.
ice-warning-too-few-fish = Im Meer sind weniger Fische, als der gemeinsame Eimer braucht. So kann niemand gewinnen.

## Puzzles.

ice-idea-count-steps = Zähl die Schritte
    .help = Die Schritte bis zu einer Stelle zählen, ein Auge für jeden Schritt.
ice-idea-find-a-way = Finde einen Weg
    .help = Einen Weg um das Wasser oder um eine andere Figur herum finden.
ice-idea-hack-then-fish = Erst hacken, dann angeln
    .help = Wenige Augen für das Richtige nutzen, in der richtigen Reihenfolge.
ice-idea-weather-first = Erst das Wetter
    .help = Zuerst das Wetter ändern, um einen Weg oder ein Loch zu öffnen.
ice-idea-help-each-other = Helft einander
    .help = Zwei Züge so planen, dass eine Figur der anderen hilft.
ice-goal-stand =
    { $count ->
        [one] Geh zum Stern!
       *[other] Bring auf jeden Stern eine Figur!
    }
ice-goal-fish =
    { $count ->
        [one] Fang einen Fisch!
       *[other] Fang { $count } Fische!
    }
ice-goal-floes =
    { $count ->
        [one] Hack ein Loch in die Scholle mit der Fahne!
       *[other] Hack ein Loch in jede Scholle mit einer Fahne!
    }
ice-missed-stand = Oh! Jetzt ist der Stern zu weit weg.
ice-missed-fish = Oh! Jetzt kannst du nicht mehr genug Fische fangen.
ice-missed-floes = Oh! Jetzt erreichst du nicht mehr jede Fahne.
ice-miss-one-step = Ein Schritt nach dem anderen! Tipp auf die Fußspuren neben dir.
ice-star = Stern
ice-stars = Sterne: { $list }.
ice-flags = Schollen mit Fahne: { $list }.
