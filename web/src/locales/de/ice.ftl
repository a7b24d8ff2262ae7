ice-title = Eisangeln
ice-who-starts = Wer war schon einmal angeln? Niemand? Dann beginnt das jüngste Kind.
ice-preset-classic = Klassisch
    .help = Das ganze Spiel, mit dem Wetter.
ice-preset-beginner = Einfach
    .help = Ein kurzes Spiel mit einem Würfel.
ice-preset-little = Für Kleine
    .help = Ein erstes Spiel für Vierjährige, auf einem kleinen Meer ohne Wetter.
ice-preset-quick = Schnell
    .help = Passt in eine Viertelstunde, auch zu viert.
ice-preset-together = Zusammen
    .help = Füllt zusammen einen großen Eimer, bevor die Sonne untergeht.
ice-preset-short-rod = Kurze Angel
    .help = Die Angel reicht nur bis zu den Löchern neben dir.

## What to do now.

ice-prompt-start = { $name }, such dir einen Platz aus.
ice-prompt-move =
    { $pips ->
        [one] Du darfst einen Schritt gehen.
       *[other] Du darfst { $pips } Schritte gehen.
    }
ice-prompt-hack =
    { $pips ->
        [one] Hack ein Loch ins Eis!
       *[other] Hack das Eis auf! Du darfst { $pips } Löcher machen.
    }
ice-prompt-fish =
    { $pips ->
        [one] Wirf die Angel aus! Du hast einen Versuch.
       *[other] Wirf die Angel aus! Du hast { $pips } Versuche.
    }
ice-prompt-any =
    { $tool ->
        [step] Geh ein Stück, oder wähl etwas anderes!
        [hack] Hack ein Loch, oder wähl etwas anderes!
       *[fish] Wirf die Angel aus, oder wähl etwas anderes!
    }
ice-prompt-only-emptied = Die Löcher bei dir sind leer. Tipp auf den grünen Pfeil.
ice-prompt-emptied = Die Löcher bei dir sind leer. Da ist kein Fisch mehr.
ice-prompt-drop = Es regnet! Lass eine Scholle schmelzen oder wieder zufrieren.
ice-prompt-thaw = Es regnet! Tipp auf einen Tropfen, dann schmilzt die Scholle.
ice-prompt-refreeze = Wetterwechsel! Tipp auf eine geschmolzene Scholle, dann friert sie zu.
ice-prompt-crystal = Es schneit! Lass ein Loch zufrieren oder mach eins wieder auf.
ice-prompt-freeze = Es schneit! Tipp auf ein Loch, dann friert es zu.
ice-prompt-reopen = Wetterwechsel! Tipp auf ein zugefrorenes Loch, dann geht es auf.

## What happened.

ice-count =
    { $fish ->
        [one] Ein Fisch
       *[other] { $fish } Fische
    }
ice-caught-small =
    { $small ->
        [one] { $name } hat einen kleinen Fisch gefangen!
       *[other] { $name } hat { $small } kleine Fische gefangen!
    }
ice-caught-big =
    { $big ->
        [one] Toll! { $name } hat einen großen Fisch gefangen!
       *[other] Toll! { $name } hat { $big } große Fische gefangen!
    }
ice-caught-both =
    Toll! { $name } hat { $small ->
        [one] einen kleinen Fisch
       *[other] { $small } kleine Fische
    } und { $big ->
        [one] einen großen
       *[other] { $big } große
    } gefangen!
ice-caught-nothing = Nur ein alter Stiefel! Diesmal kein Fisch.
ice-caught-again = Das Loch war schon leer.
ice-stuck-move = { ice-nothing-to-move } Der Nächste ist dran!
ice-stuck-hack = { ice-nothing-to-hack } Der Nächste ist dran!
ice-stuck-fish = { ice-nothing-to-fish } Der Nächste ist dran!
ice-stuck-any = { ice-nothing-to-any } Der Nächste ist dran!
ice-weather-thaw = { $name } hat eine Scholle schmelzen lassen.
ice-weather-refreeze = { $name } hat eine Scholle wieder zufrieren lassen.
ice-weather-freeze = { $name } hat ein Loch zufrieren lassen.
ice-weather-reopen = { $name } hat ein Loch wieder geöffnet.
ice-ending-full-tub =
    { $tubs ->
        [0] Der große Eimer ist voller Fische!
        [one] { $names } hat einen vollen Eimer!
       *[other] { $names } haben volle Eimer!
    }
ice-ending-all-floes-hacked = Jede Scholle hat ein Loch!
ice-ending-empty-sea = Alle Fische sind gefangen!
ice-ending-last-round = Die Sonne ist untergegangen. Das war die letzte Runde!
ice-reason-fish =
    { $count ->
        [one] { $names } hat die meisten Fische: { $points }.
       *[other] { $names } haben die meisten Fische: je { $points }.
    }
ice-reason-points =
    { $count ->
        [one] { $names } hat die meisten Punkte: { $points }.
       *[other] { $names } haben die meisten Punkte: je { $points }.
    }
ice-reason-big-fish = Aber große Fische zählen mehr! { ice-reason-points }
ice-reason-together = Ihr habt ihn zusammen gefüllt!
ice-reason-missing =
    { $needed ->
        [one] So knapp! Nur ein Fisch hat gefehlt.
       *[other] Euch haben { $needed } Fische gefehlt. Sie warten aufs nächste Mal!
    }

## The first game.

ice-lesson-start = Wir gehen eisangeln! Tipp auf einen gelben Platz und stell dich hin.
ice-lesson-roll = Tipp auf die Würfel.
ice-lesson-walk = Fußspuren bedeuten gehen. Tipp dahin, wo du hinwillst.
ice-lesson-end = Du darfst aufhören. Tipp auf den grünen Pfeil und gib die Würfel weiter.
ice-lesson-hack = Die Hacke macht Löcher. Tipp aufs Eis neben dir und brich es auf!
ice-lesson-fish = Die Angel fängt Fische. Tipp auf ein dunkles Loch. Ob einer anbeißt?
ice-lesson-crystal = Ein Kristall lässt ein Loch zufrieren. Dort kann niemand angeln.
ice-lesson-goal = Füll deinen Eimer mit Fischen! Würfle.
ice-lesson-drop = Es regnet! Tipp auf einen Tropfen. Die Scholle schmilzt, niemand kann drauf.
ice-lesson-any = Ein Fragezeichen! Wähl Stiefel, Hacke oder Angel. Hack ein Loch und angle!

## Hints.

ice-hint-start = Fang hier an. Hier ist viel Eis zum Hacken.
ice-hint-fish = Angle hier. Dieses Loch hat noch niemand probiert.
ice-hint-fish-first = Angle hier, bevor es jemand anderes tut.
ice-hint-fish-last = Angle hier. Du bist zum letzten Mal dran.
ice-hint-hack-and-fish = Hack hier. Dann kannst du im neuen Loch angeln.
ice-hint-hack-safe = Hack hier. An dieses Loch kommt sonst niemand.
ice-hint-hack = Hack hier, dann hast du ein Loch für später.
ice-hint-hack-to-win = Hack hier. Dann ist Schluss, und du hast die meisten Punkte.
ice-hint-hack-to-finish = Hack hier. Dann ist das die letzte Runde, und du hast die meisten Punkte.
ice-hint-hack-for-friend = Hack hier. Dann können deine Freunde im neuen Loch angeln.
ice-hint-walk-to-fish = Geh hier lang, zu einem Loch, das noch niemand probiert hat.
ice-hint-walk-to-guard = Stell dich auf das neue Loch. Dann kannst nur du darin angeln.
ice-hint-walk-to-ice = Geh hier lang. Dort ist mehr Eis zum Hacken.
ice-hint-walk-to-rival = Geh hier lang. Dann kannst du in den Löchern der anderen angeln.
ice-hint-walk-to-friend = Geh hier lang. Dort könnt ihr euch helfen.
ice-hint-walk = Geh hier lang. Dort kannst du besser warten.
ice-hint-freeze-rival = Lass dieses Loch zufrieren, damit niemand anderes darin angelt.
ice-hint-reopen = Öffne dieses Loch wieder. Vielleicht sind Fische darin.
ice-hint-thaw-rival = Lass diese Scholle schmelzen, dann müssen die anderen außen herum.
ice-hint-refreeze = Lass diese Scholle zufrieren, dann kannst du darauf gehen.
ice-hint-weather = Das Wetter muss sich ändern. Hier stört es dich nicht.
ice-hint-end-wait = Tipp auf den grünen Pfeil. In einem neuen Loch könnte jemand vor dir angeln.
ice-hint-end = Mehr gibt es jetzt nicht zu tun. Tipp auf den grünen Pfeil.

## Why something cannot be done.

ice-refusal-game-over = Das Spiel ist zu Ende.
ice-refusal-roll-first = Würfle zuerst.
ice-refusal-no-roll-due = Jetzt wird nicht gewürfelt.
ice-refusal-last-round-already = Das ist schon die letzte Runde.
ice-refusal-no-round-yet = Die erste Runde hat noch nicht angefangen.
ice-refusal-not-a-move = Nur ein Erwachsener kann die letzte Runde ansagen.
ice-refusal-start-first = Zuerst suchen sich alle einen Platz aus.
ice-refusal-already-started = Alle sind schon auf dem Eis.
ice-refusal-catch-first = Warte, bis die Angel oben ist.
ice-refusal-no-catch-due = Gerade angelt niemand.
ice-refusal-no-such-roll = Das können diese Würfel nicht zeigen.
ice-refusal-hole-emptied = Das Loch ist leer.
ice-refusal-too-many-fish = So viele Fische gibt es nicht mehr.
ice-refusal-weather-first = Ändere zuerst das Wetter.
ice-refusal-no-weather = So kann sich das Wetter jetzt nicht ändern.
ice-refusal-wrong-action = Der weiße Würfel zeigt etwas anderes.
ice-refusal-no-pips = Du hast alle Würfelaugen verbraucht.
ice-refusal-no-such-hole = Dieses Loch gibt es nicht.
ice-refusal-no-such-floe = Diese Scholle gibt es nicht.
ice-refusal-floe-taken = Auf der Scholle steht jemand.
ice-refusal-floe-thawed = Die Scholle ist geschmolzen. Da gibt es nasse Füße!
ice-refusal-floe-not-thawed = Die Scholle ist nicht geschmolzen.
ice-refusal-no-drop-left = Es sind keine Tropfen mehr da.
ice-refusal-no-crystal-left = Es sind keine Kristalle mehr da.
ice-refusal-hole-taken = Da steht jemand.
ice-refusal-hole-too-far = Das ist zu weit weg.
ice-refusal-hole-out-of-reach = So weit reicht deine Angel nicht.
ice-refusal-hole-whole = Da ist noch kein Loch.
ice-refusal-hole-hacked = Da ist schon ein Loch.
ice-refusal-hole-frozen = Das Loch ist zugefroren.
ice-refusal-hole-not-frozen = Das Loch ist nicht zugefroren.
ice-miss-own-figure = Das bist ja du! Tipp auf etwas Gelbes.
ice-miss-beside = Fast! Tipp genau auf das Gelbe.
ice-nothing-to-move = Hier geht es nirgends weiter.
ice-nothing-to-hack = Hier ist kein Eis mehr zum Hacken.
ice-nothing-to-fish = Hier ist kein offenes Loch zum Angeln.
ice-nothing-to-any = Hier gibt es nichts zu tun.

## Labels, and the game in words for screen readers.

ice-verb =
    { $verb ->
        [start] Hier stehen
        [step] Gehen
        [hack] Hacken
        [fish] Angeln
        [thaw] Scholle schmelzen lassen
        [refreeze] Scholle zufrieren lassen
        [freeze] Loch zufrieren lassen
       *[reopen] Loch wieder öffnen
    }
ice-picture =
    { $picture ->
        [move] gehen
        [hack] hacken
        [fish] angeln
        [any] freie Wahl
        [drop] Tropfen
        [crystal] Kristall
       *[calm] ruhig
    }
ice-face =
    { $pips ->
        [0] { ice-picture }
        [one] { ice-picture }, ein Auge
       *[other] { ice-picture }, { $pips } Augen
    }
ice-hole =
    { $state ->
        [open] offen
        [emptied] leer geangelt
        [frozen] zugefroren
        [frozen-emptied] zugefroren und leer
       *[whole] festes Eis
    }
ice-score =
    Fische: { $fish } von { $goal }, { $points ->
        [one] ein Punkt
       *[other] { $points } Punkte
    }
ice-fish-caught = gefangene Fische: { $fish }
ice-shared-score =
    Zusammen { $fish } von { $goal } Fischen. { $needed ->
        [0] Der Eimer ist voll.
        [one] Einer fehlt noch.
       *[other] { $needed } fehlen noch.
    }
ice-board = Das zugefrorene Meer
ice-tools = Werkzeuge
ice-die-white = Weißer Würfel: die Augen nutzen
ice-die-blue = Blauer Würfel: das Wetter ändern
ice-walk-of =
    { $steps ->
        [one] ein Schritt
       *[other] { $steps } Schritte
    }
ice-keys = Mit den Pfeiltasten wählst du ein Feld, mit Enter tippst du es an. Bild ab springt zum nächsten möglichen Loch, Pos1 zu deiner Figur. Tab führt zu den Werkzeugen und zum blauen Würfel für das Wetter.
ice-part =
    { $part ->
        [top] Oben
        [middle] In der Mitte
       *[bottom] Unten
    }
ice-emptied-holes = Leere Löcher
ice-magnify = Löcher vergrößern
ice-floe = Scholle { $floe }
ice-floe-thawed = geschmolzene Scholle { $floe }
ice-stands = { $name } steht auf { $place }; { $score }.
ice-pips-left = Übrige Augen: { $pips }.
ice-holes = Löcher, { ice-hole }: { $list }.
ice-floes-thawed = Geschmolzene Schollen: { $list }.
ice-floes-left = Schollen ohne Loch: { $list }.
ice-stock = Übrige Tropfen: { $drops }. Übrige Kristalle: { $crystals }.
ice-did-start = { $name } beginnt auf { $place }.
ice-did-step = { $name } geht nach { $place }.
ice-did-hack = { $name } hackt { $place } auf.
ice-did-fish = { $name } angelt in { $place }.
ice-did-thaw = { $name } lässt Scholle { $place } schmelzen.
ice-did-refreeze = { $name } lässt Scholle { $place } wieder zufrieren.
ice-did-freeze = { $name } lässt { $place } zufrieren.
ice-did-reopen = { $name } öffnet { $place } wieder.
ice-did-end = { $name } gibt die Würfel weiter.
