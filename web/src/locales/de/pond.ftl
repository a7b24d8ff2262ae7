pond-title = Der Wackelteich
pond-who-starts = Wer ist am jüngsten?
pond-switch-steady-hands = Ruhige Hand
    .help = Halte den großen Knopf gedrückt, um das Tier abzusenken. Lässt du zu früh los, fällt es.

pond-preset-classic = Klassisch
    .help = Setz die Tiere auf die Scheibe, ohne nass zu werden.
pond-preset-travel = Auf Reisen
    .help = Beim Smiley hüpft ein Tier ein oder zwei Felder weiter.
pond-preset-no-drops = Ohne Tropfen
    .help = Wer zuerst alle eigenen Tiere auf der Scheibe hat, gewinnt.
pond-preset-dragonfly = Libelle
    .help = Beim Smiley fliegt die Libelle auf ein anderes Feld.
pond-preset-short = Kurz
    .help = Der erste Platscher beendet das Spiel.
pond-preset-steady = Stabil
    .help = Die Scheibe wackelt weniger.
pond-preset-wild = Wild
    .help = Die Scheibe wackelt ganz doll!
pond-preset-quick = Schnell
    .help = Ein paar Runden, bis die Sonne untergeht. Alle sind gleich oft dran.
pond-preset-together = Zusammen
    .help = Helft einander, alle Tiere auf die Scheibe zu setzen.

pond-the-animal =
    { $kind ->
        [frog] den Frosch
        [butterfly] den Schmetterling
        [bee] die Biene
       *[dragonfly] die Libelle
    }
pond-an-animal =
    { $kind ->
        [frog] einen Frosch
        [butterfly] einen Schmetterling
        [bee] eine Biene
       *[dragonfly] die Libelle
    }
pond-plural =
    { $kind ->
        [frog] Frösche
        [butterfly] Schmetterlinge
       *[bee] Bienen
    }
pond-singular =
    { $kind ->
        [frog] Frosch
        [butterfly] Schmetterling
        [bee] Biene
       *[dragonfly] Libelle
    }
pond-flowers =
    { $colour ->
        [red] roten Tulpen
        [yellow] gelben Sternenblumen
        [blue] blauen Glockenblumen
        [pink] rosa Herzen
       *[white] weißen Gänseblümchen
    }
pond-heavy-side =
    { $side ->
        [left] Links
        [right] Rechts
        [near] Vorne
       *[far] Hinten
    }
pond-field = bei den { pond-flowers }, auf { $hour } Uhr
pond-ring =
    { $ring ->
        [shore] nah am Teich
        [middle] mitten auf der Wiese
       *[edge] nah am Rand
    }
pond-carrying = Vorsicht, da liegt ein Tier drauf!
pond-again =
    { $begins ->
        [placing] { " " }Jetzt setzen wir die Tiere wieder hinauf.
       *[nothing] { "" }
    }
pond-in-pond = im Teich

pond-face =
    .frog = Frosch
    .butterfly = Schmetterling
    .bee = Biene
    .red = rote Tulpe
    .yellow = gelbe Sternenblume
    .blue = blaue Glockenblume
    .pink = rosa Herz
    .white = weißes Gänseblümchen
    .smiley = Smiley

pond-prompt-put = Setz { pond-the-animal } auf die { pond-flowers }.
pond-prompt-put-anywhere = Setz { pond-the-animal } auf die Blumen, die du magst.
pond-prompt-put-bright = Setz { pond-the-animal } auf eines der hellen Felder.
pond-prompt-let-go = Passt es so? Drück den großen gelben Knopf!
pond-prompt-hold = Halte den gelben Knopf gedrückt, bis er ganz grün ist.
pond-prompt-lift = Drück den großen gelben Knopf und heb { pond-the-animal } hoch!
pond-prompt-lift-carrier = { pond-carrying } { pond-prompt-lift }
pond-prompt-clear = Nimm { pond-an-animal } herunter. Tipp auf ein Tier, das leuchtet.
pond-prompt-fly = Die Libelle will fliegen. Tipp sie an!
pond-prompt-travel = Wer geht auf Reisen? Tipp ein Tier an.
pond-prompt-rescue = Hoppla! Hol { pond-the-animal } aus dem Teich. Tipp darauf!
pond-none-left = Keine { pond-plural } mehr da. Der Nächste ist dran!
pond-none-on-disc = Keine { pond-plural } auf der Scheibe. Der Nächste ist dran!

pond-told-put = { $name } setzt { pond-an-animal } ab: { $place }.
pond-told-lift = { $name } hebt { pond-an-animal } hoch.
pond-told-splash = Platsch! Die Tiere baden gern.{ pond-again }
pond-told-splash-drop = Platsch! { $name } bekommt einen Tropfen.{ pond-again }
pond-told-splash-hand = Platsch! Die Tiere schwimmen zu { $name }.
pond-told-splash-umbrella = Platsch! Der Schirm hält { $name } trocken.{ pond-again }
pond-told-splash-together = Platsch! Ein Tropfen für uns alle.{ pond-again }
pond-told-clearing = Alle Tiere sind oben! Jetzt nehmen wir sie wieder herunter.
pond-told-placing = Alle Tiere sind zu Hause! Jetzt setzen wir sie wieder hinauf.
pond-needed =
    { $count ->
        [one] Nur noch ein Tier!
       *[other] Noch { $count } Tiere!
    }
pond-ending-last-drop =
    { $together ->
        [true] Das war der letzte Platscher. Jetzt sind wir alle nass!
       *[false] Das war der letzte Platscher. Wer ist am trockensten?
    }
pond-ending-empty-hand = Bei { $names } ist kein Tier mehr übrig!
pond-ending-last-round = Die Sonne ist untergegangen. Das war die letzte Runde!
pond-ending-all-aboard = Alle Tiere sind auf der Scheibe!
pond-reason-drops =
    { $score ->
        [0] Gar kein Tropfen für { $names }.
       *[some] Die wenigsten Tropfen gab es für { $names }.
    }
pond-reason-animals = Wer die wenigsten Tiere hat, gewinnt.
pond-reason-together = Zusammen habt ihr die Scheibe ruhig gehalten!
pond-reason-nearly =
    { $count ->
        [one] Ganz knapp! Nur ein Tier hat gefehlt.
       *[other] Ganz knapp! Nur { $count } Tiere haben gefehlt.
    }
pond-reason-try-again = Die Tiere haben gern mit euch gespielt.

pond-lesson-roll = Die Scheibe wackelt! Kein Tier darf fallen. Tipp auf die Würfel.
pond-lesson-put = Biene und Rot! Tipp auf die roten Tulpen, da soll die Biene hin.
pond-lesson-watch = Schau, wie die Scheibe kippt und die Wasserwaage ausschlägt.
pond-lesson-balance = Frösche sind schwer! Setz deinen zum Ausgleich auf die rosa Herzen.
pond-lesson-lift = Nimm jetzt deine Biene wieder herunter. Tipp sie an!
pond-lesson-smiley = Ein Smiley: freie Wahl! Nah am Teich ist es am sichersten.
pond-lesson-brink = Oje! Ein schwerer Frosch, ganz am Rand…

pond-hint-balance = { pond-heavy-side } ist es schwer, also setz das Tier hierhin.
pond-hint-near-middle = Nah am Teich kippt die Scheibe kaum.
pond-hint-lighten = { pond-heavy-side } ist es schwer, also nimm dieses Tier.
pond-hint-safe-lift = Ohne dieses Tier bleibt die Scheibe ruhig.
pond-hint-tricky = { pond-heavy-side } wird es schwer. Knifflig für den Nächsten!
pond-hint-risky = Es wackelt sehr! Das ist deine beste Chance.
pond-hint-safe-spot = Hier kann die Scheibe das Tier tragen.
pond-hint-pass = Es gibt nichts zu bewegen, also geht es weiter.

pond-refusal-game-over = Das Spiel ist vorbei.
pond-refusal-roll-first = Tipp zuerst auf die Würfel.
pond-refusal-no-roll-due = Es wurde schon gewürfelt.
pond-refusal-last-round-already = Das ist schon die letzte Runde.
pond-refusal-no-round-yet = Die erste Runde hat noch nicht angefangen.
pond-refusal-not-a-move = Nur ein Erwachsener kann die letzte Runde ansagen.
pond-refusal-rest-first = Warte, bis die Scheibe still steht.
pond-refusal-no-rest-due = Die Scheibe steht schon still.
pond-refusal-put-first = Setz zuerst { pond-the-animal } ab.
pond-refusal-lift-first = Tipp zuerst auf ein Tier, das leuchtet.
pond-refusal-nothing-to-do = Diesmal gibt es nichts zu bewegen.
pond-refusal-no-point = Such dir eine Stelle auf den hellen Blumen aus.
pond-refusal-point-in-pond = Nicht ins Wasser! Nimm die hellen Blumen.
pond-refusal-point-off-disc = Das ist neben der Scheibe. Nimm die hellen Blumen.
pond-refusal-wrong-field = Nicht dort. Setz { pond-the-animal } auf die hellen Blumen.
pond-refusal-not-on-disc = Dieses Tier ist nicht auf der Scheibe.
pond-refusal-rescue-first = Hilf zuerst dem Tier im Teich.
pond-refusal-wrong-animal = Nicht dieses. Such { pond-an-animal } dort, wo es leuchtet.
pond-refusal-wrong-piece = Dieses Tier bleibt. Nimm eines von der gewürfelten Farbe.
pond-refusal-rest-miscounts = Ein Tier fehlt oder ist doppelt da.
pond-refusal-rest-off-disc = Kein Tier kann außerhalb der Scheibe liegen.
pond-refusal-rest-in-pond = Nach einem Platscher bleibt kein Tier im Teich.

pond-disc = Die Scheibe
pond-button = Der große Knopf
pond-choose = Auswählen: { $move }
pond-choice-put = Setz { pond-the-animal } ab: { $place }
pond-choice-lift = Heb { pond-the-animal } hoch: { $place }
pond-spot = Stelle { $number }
pond-keys-put =
    Links und rechts gehen im Kreis, hoch nach außen, runter nach innen. { $steady ->
        [true] Halte Enter zwei Sekunden gedrückt, um das Tier abzusenken.
       *[false] Enter lässt los.
    }
pond-keys-lift = Die Pfeiltasten wählen ein Tier, Enter hebt es hoch.
pond-level = Die Scheibe ist gerade.
pond-leans =
    Die Scheibe neigt sich { $lean ->
        [slight] ein wenig
        [clear] deutlich
       *[steep] gefährlich
    } zu den { pond-flowers }, auf { $hour } Uhr.
pond-stands = { pond-singular }: { $place }.
pond-empty = Auf der Scheibe ist kein Tier.
pond-clearing = Die Tiere werden heruntergenommen.
pond-supply = Im Vorrat: { $animals }.
pond-animals =
    { $count ->
        [one] { $count } { pond-singular }
       *[other] { $count } { pond-plural }
    }
pond-no-animals = keine Tiere
pond-drops =
    { $count ->
        [one] { $count } Tropfen von { $end }
       *[other] { $count } Tropfen von { $end }
    }
pond-umbrellas =
    { $count ->
        [one] { $count } Schirm
       *[other] { $count } Schirme
    }
