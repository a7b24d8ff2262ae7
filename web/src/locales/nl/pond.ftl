pond-title = Wiebelvijver
pond-who-starts = Wie is de jongste?
pond-switch-steady-hands = Vaste hand
    .help = Houd de grote knop vast om het dier te laten zakken. Laat je te vroeg los, dan valt het.

pond-preset-classic = Klassiek
    .help = Zet de dieren op de schijf, en word niet nat.
pond-preset-travel = Op reis
    .help = Bij een lachebekje springt een dier een of twee vakken verder.
pond-preset-no-drops = Zonder druppels
    .help = Zet als eerste al je dieren op de schijf.
pond-preset-dragonfly = Libel
    .help = Bij een lachebekje vliegt de libel naar een ander vak.
pond-preset-short = Kort
    .help = Na de eerste plons is het spel uit.
pond-preset-steady = Rustig
    .help = De schijf wiebelt minder.
pond-preset-wild = Wild
    .help = De schijf wiebelt heel erg!
pond-preset-quick = Snel
    .help = Een paar rondes, tot de zon ondergaat. Iedereen krijgt evenveel beurten.
pond-preset-together = Samen
    .help = Help elkaar om alle dieren op de schijf te zetten.

## Parts of sentences. Each uses the variables of the message that it stands in.

pond-the-animal =
    { $kind ->
        [frog] de kikker
        [butterfly] de vlinder
        [bee] de bij
       *[dragonfly] de libel
    }
pond-an-animal =
    { $kind ->
        [frog] een kikker
        [butterfly] een vlinder
        [bee] een bij
       *[dragonfly] de libel
    }
pond-plural =
    { $kind ->
        [frog] kikkers
        [butterfly] vlinders
       *[bee] bijen
    }
pond-singular =
    { $kind ->
        [frog] kikker
        [butterfly] vlinder
        [bee] bij
       *[dragonfly] libel
    }
pond-flowers =
    { $colour ->
        [red] de rode tulpen
        [yellow] de gele sterren
        [blue] de blauwe klokjes
        [pink] de roze hartjes
       *[white] de witte madeliefjes
    }
pond-heavy-side =
    { $side ->
        [left] De linkerkant
        [right] De rechterkant
        [near] De voorkant
       *[far] De achterkant
    }
pond-field = op { pond-flowers }, op { $hour } uur
pond-ring =
    { $ring ->
        [shore] bij de vijver
        [middle] halverwege
       *[edge] bij de rand
    }
pond-carrying = Pas op, er ligt een dier bovenop!
pond-again =
    { $begins ->
        [placing] { " " }Nu zetten we de dieren er weer op.
       *[nothing] { "" }
    }
pond-in-pond = in de vijver

pond-face =
    .frog = kikker
    .butterfly = vlinder
    .bee = bij
    .red = rode tulp
    .yellow = gele ster
    .blue = blauw klokje
    .pink = roze hartje
    .white = wit madeliefje
    .smiley = lachebekje

pond-prompt-put = Zet { pond-the-animal } op { pond-flowers }.
pond-prompt-put-anywhere = Zet { pond-the-animal } op de bloemen die jij wilt.
pond-prompt-put-bright = Zet { pond-the-animal } op een vak dat oplicht.
pond-prompt-let-go = Staat hij goed? Druk op de grote gele knop!
pond-prompt-hold = Houd de grote gele knop vast tot hij helemaal groen is.
pond-prompt-lift = Til je { pond-the-animal } op? Druk op de grote gele knop!
pond-prompt-lift-carrier = { pond-carrying } { pond-prompt-lift }
pond-prompt-clear = Haal { pond-an-animal } eraf. Tik op eentje die oplicht.
pond-prompt-fly = De libel wil vliegen. Tik erop!
pond-prompt-travel = Wie gaat er op reis? Tik op een dier.
pond-prompt-rescue = Oeps! Tik op { pond-the-animal } en help hem uit de vijver.
pond-none-left = De { pond-plural } zijn op. De volgende mag!
pond-none-on-disc = Geen { pond-plural } op de schijf. De volgende mag!

pond-told-put = { $name } zet { pond-an-animal } { $place }.
pond-told-lift = { $name } tilt { pond-an-animal } op.
pond-told-splash = Plons! De dieren zijn dol op zwemmen.{ pond-again }
pond-told-splash-drop = Plons! { $name } krijgt een druppel.{ pond-again }
pond-told-splash-hand = Plons! De dieren zwemmen naar { $name }.
pond-told-splash-umbrella = Plons! De paraplu houdt { $name } droog.{ pond-again }
pond-told-splash-together = Plons! Eén druppel voor ons samen.{ pond-again }
pond-told-clearing = Alle dieren staan erop! Nu halen we ze er weer af.
pond-told-placing = Alle dieren zijn thuis! Nu zetten we ze er weer op.
pond-needed =
    { $count ->
        [one] Nog één dier!
       *[other] Nog { $count } dieren!
    }
pond-ending-last-drop =
    { $together ->
        [true] Dat was de laatste plons. Nu zijn we allemaal nat!
       *[false] Dat was de laatste plons. Wie is het droogst gebleven?
    }
pond-ending-empty-hand = Bij { $names } zijn alle dieren op!
pond-ending-last-round = De zon is onder. Dat was de laatste ronde!
pond-ending-all-aboard = Alle dieren staan op de schijf!
pond-reason-drops =
    { $score ->
        [0] Geen enkele druppel voor { $names }.
       *[some] De minste druppels vielen op { $names }.
    }
pond-reason-animals = Wie de minste dieren heeft, wint.
pond-reason-together = Samen hebben jullie de schijf recht gehouden!
pond-reason-nearly =
    { $count ->
        [one] Bijna! Er moest nog maar één dier bij.
       *[other] Bijna! Er moesten nog maar { $count } dieren bij.
    }
pond-reason-try-again = De dieren vonden het heel leuk met jullie.

pond-lesson-roll = De schijf wiebelt! Laat geen dier vallen. Tik op de dobbelstenen.
pond-lesson-put = Een bij, en rood! Tik op de rode tulpen. Daar mag de bij op.
pond-lesson-watch = Kijk, de schijf gaat scheef. En het luchtbelletje schuift mee.
pond-lesson-balance = Kikkers zijn zwaar! Zet deze aan de overkant, op de roze hartjes.
pond-lesson-lift = Haal nu je bij er weer af. Tik erop!
pond-lesson-smiley = Een lachebekje: kies zelf! Dicht bij de vijver is het veiligst.
pond-lesson-brink = O jee! Een zware kikker, helemaal aan de rand…

pond-hint-balance = { pond-heavy-side } is zwaar, dus zet hem hier.
pond-hint-near-middle = Dicht bij de vijver gaat de schijf bijna niet scheef.
pond-hint-lighten = { pond-heavy-side } is zwaar, dus pak deze.
pond-hint-safe-lift = Zonder deze blijft de schijf goed staan.
pond-hint-tricky = { pond-heavy-side } wordt zwaar. Lastig voor de volgende!
pond-hint-risky = Het wiebelt heel erg! Dit is je beste kans.
pond-hint-safe-spot = Hier kan de schijf hem dragen.
pond-hint-pass = Je kunt niets verzetten, dus de volgende mag.

pond-refusal-game-over = Het spel is uit.
pond-refusal-roll-first = Tik eerst op de dobbelstenen.
pond-refusal-no-roll-due = Er is al gegooid.
pond-refusal-last-round-already = Dit is al de laatste ronde.
pond-refusal-no-round-yet = De eerste ronde is nog niet begonnen.
pond-refusal-not-a-move = Alleen een groot mens mag de laatste ronde starten.
pond-refusal-rest-first = Wacht tot de schijf stilstaat.
pond-refusal-no-rest-due = De schijf staat al stil.
pond-refusal-put-first = Zet eerst { pond-the-animal } neer.
pond-refusal-lift-first = Tik eerst op een dier dat oplicht.
pond-refusal-nothing-to-do = Deze keer kun je niets verzetten.
pond-refusal-no-point = Kies een plekje op de bloemen die oplichten.
pond-refusal-point-in-pond = Niet in het water! Kies de bloemen die oplichten.
pond-refusal-point-off-disc = Dat is naast de schijf. Kies de bloemen die oplichten.
pond-refusal-wrong-field = Niet daar. Zet { pond-the-animal } op de bloemen die oplichten.
pond-refusal-not-on-disc = Dat dier staat niet op de schijf.
pond-refusal-rescue-first = Help eerst het dier in de vijver.
pond-refusal-wrong-animal = Die niet. Zoek { pond-an-animal } die oplicht.
pond-refusal-wrong-piece = Die blijft staan. Pak er eentje van de kleur die je gooide.
pond-refusal-rest-miscounts = Er is een dier weg, of het staat er twee keer.
pond-refusal-rest-off-disc = Buiten de rand kan geen dier staan.
pond-refusal-rest-in-pond = Na een plons blijft er geen dier in de vijver.

## For the keyboard and for screen readers.

pond-disc = De schijf
pond-button = De grote knop
pond-choose = Kies: { $move }
pond-choice-put = Zet { pond-the-animal } { $place }
pond-choice-lift = Pak { pond-the-animal } { $place }
pond-spot = Plek { $number }
pond-keys-put =
    Links en rechts gaan rond, omhoog gaat naar buiten, omlaag naar binnen. { $steady ->
        [true] Houd Enter twee seconden vast om het dier te laten zakken.
       *[false] Met Enter laat je los.
    }
pond-keys-lift = Met de pijltjes kies je een dier, met Enter til je het op.
pond-level = De schijf staat recht.
pond-leans =
    De schijf helt { $lean ->
        [slight] een beetje
        [clear] flink
       *[steep] gevaarlijk
    } naar { pond-flowers }, op { $hour } uur.
pond-stands = Er zit een { pond-singular } { $place }.
pond-empty = Er staat geen dier op de schijf.
pond-clearing = De dieren gaan er nu af.
pond-supply = In de voorraad: { $animals }.
pond-animals =
    { $count ->
        [one] { $count } { pond-singular }
       *[other] { $count } { pond-plural }
    }
pond-no-animals = geen dieren
pond-drops =
    { $count ->
        [one] { $count } druppel van de { $end }
       *[other] { $count } druppels van de { $end }
    }
pond-umbrellas =
    { $count ->
        [one] { $count } paraplu
       *[other] { $count } paraplu’s
    }
