pond-title = Vippedammen
pond-who-starts = Hvem er yngst?
pond-switch-steady-hands = Rolige hænder
    .help = Hold den store knap nede for at sænke dyret. Slipper du for tidligt, falder det.

pond-preset-classic = Klassisk
    .help = Sæt dyrene på skiven uden at blive våd.
pond-preset-travel = På rejse
    .help = Ved en smiley hopper et dyr et eller to felter videre.
pond-preset-no-drops = Uden dråber
    .help = Bliv den første, der får alle sine dyr op på skiven.
pond-preset-dragonfly = Guldsmed
    .help = Ved en smiley flyver guldsmeden til et andet felt.
pond-preset-short = Kort
    .help = Spillet slutter ved første plask.
pond-preset-steady = Stabil
    .help = Skiven vipper mindre.
pond-preset-wild = Vild
    .help = Skiven vipper rigtig meget!
pond-preset-quick = Hurtig
    .help = Nogle få runder, til solen går ned. Alle får lige mange ture.
pond-preset-together = Sammen
    .help = Hjælp hinanden med at få alle dyrene op på skiven.

pond-the-animal =
    { $kind ->
        [frog] frøen
        [butterfly] sommerfuglen
        [bee] bien
       *[dragonfly] guldsmeden
    }
pond-an-animal =
    { $kind ->
        [frog] en frø
        [butterfly] en sommerfugl
        [bee] en bi
       *[dragonfly] guldsmeden
    }
pond-plural =
    { $kind ->
        [frog] frøer
        [butterfly] sommerfugle
       *[bee] bier
    }
pond-singular =
    { $kind ->
        [frog] frø
        [butterfly] sommerfugl
        [bee] bi
       *[dragonfly] guldsmed
    }
pond-flowers =
    { $colour ->
        [red] de røde tulipaner
        [yellow] de gule stjerner
        [blue] de blå klokker
        [pink] de lyserøde hjerter
       *[white] de hvide margeritter
    }
pond-heavy-side =
    { $side ->
        [left] Venstre side
        [right] Højre side
        [near] Den forreste side
       *[far] Den bageste side
    }
pond-field = på { pond-flowers }, klokken { $hour }
pond-ring =
    { $ring ->
        [shore] tæt på dammen
        [middle] halvvejs ude
       *[edge] tæt på kanten
    }
pond-carrying = Pas på, der ligger et dyr ovenpå!
pond-again =
    { $begins ->
        [placing] { " " }Nu sætter vi dyrene på igen.
       *[nothing] { "" }
    }
pond-in-pond = i dammen

pond-face =
    .frog = frø
    .butterfly = sommerfugl
    .bee = bi
    .red = rød tulipan
    .yellow = gul stjerne
    .blue = blå klokke
    .pink = lyserødt hjerte
    .white = hvid margerit
    .smiley = smiley

pond-prompt-put = Sæt { pond-the-animal } på { pond-flowers }.
pond-prompt-put-anywhere = Sæt { pond-the-animal } på de blomster, du vil.
pond-prompt-put-bright = Sæt { pond-the-animal } på et af de lysende felter.
pond-prompt-let-go = Er det et godt sted? Tryk på den store gule knap!
pond-prompt-hold = Hold den store gule knap nede, til den er helt grøn.
pond-prompt-lift = Vil du løfte { pond-the-animal }? Tryk på den store gule knap!
pond-prompt-lift-carrier = { pond-carrying } { pond-prompt-lift }
pond-prompt-clear = Tag { pond-an-animal } af. Tryk på en, der lyser.
pond-prompt-fly = Guldsmeden vil ud at flyve. Tryk på den!
pond-prompt-travel = Hvem skal ud at rejse? Tryk på et dyr.
pond-prompt-rescue = Ups! Tryk på { pond-the-animal }, og hjælp den op af dammen.
pond-none-left = Der er ikke flere { pond-plural }. Næste spiller!
pond-none-on-disc = Der er ingen { pond-plural } på skiven. Næste spiller!

pond-told-put = { $name } satte { pond-an-animal } { $place }.
pond-told-lift = { $name } løftede { pond-an-animal }.
pond-told-splash = Plask! Dyrene elsker at bade.{ pond-again }
pond-told-splash-drop = Plask! { $name } får en vanddråbe.{ pond-again }
pond-told-splash-hand = Plask! Dyrene svømmer hen til { $name }.
pond-told-splash-umbrella = Plask! Paraplyen holder { $name } tør.{ pond-again }
pond-told-splash-together = Plask! En vanddråbe til os alle sammen.{ pond-again }
pond-told-clearing = Alle dyrene er oppe! Nu tager vi dem af igen.
pond-told-placing = Alle dyrene er hjemme! Nu sætter vi dem på igen.
pond-needed =
    { $count ->
        [one] Nu mangler der kun ét dyr!
       *[other] Nu mangler der { $count } dyr!
    }
pond-ending-last-drop =
    { $together ->
        [true] Det var det sidste plask. Nu er vi alle sammen våde!
       *[false] Det var det sidste plask. Hvem er mest tør?
    }
pond-ending-empty-hand = { $names } har ingen dyr tilbage!
pond-ending-last-round = Solen er gået ned. Det var sidste runde!
pond-ending-all-aboard = Alle dyrene er oppe på skiven!
pond-reason-drops =
    { $score ->
        [0] { $names } fik slet ingen dråber.
       *[some] { $names } fik færrest dråber.
    }
pond-reason-animals = Den, der har færrest dyr, vinder.
pond-reason-together = I holdt skiven i balance sammen!
pond-reason-nearly =
    { $count ->
        [one] Det var tæt på! Der manglede kun ét dyr.
       *[other] Det var tæt på! Der manglede kun { $count } dyr.
    }
pond-reason-try-again = Dyrene elskede at lege med jer.

pond-lesson-roll = Skiven vipper! Dyrene må ikke falde af. Tryk på terningerne.
pond-lesson-put = En bi og rød farve! Tryk på de røde tulipaner, og sæt bien der.
pond-lesson-watch = Se nu skiven vippe, og hold øje med boblen i vaterpasset.
pond-lesson-balance = Frøer er tunge! Sæt din på de lyserøde hjerter som modvægt.
pond-lesson-lift = Tag nu din bi af igen. Tryk på den!
pond-lesson-smiley = En smiley: vælg selv! Tæt på dammen er det sikrest.
pond-lesson-brink = Uha! En tung frø helt ude på kanten…

pond-hint-balance = { pond-heavy-side } er tung, så sæt dyret her.
pond-hint-near-middle = Tæt på dammen vipper skiven næsten ikke.
pond-hint-lighten = { pond-heavy-side } er tung, så tag det her dyr.
pond-hint-safe-lift = Skiven står fint uden den her.
pond-hint-tricky = { pond-heavy-side } bliver tung. Svært for den næste!
pond-hint-risky = Den vipper meget! Det her er din bedste chance.
pond-hint-safe-spot = Her kan skiven godt bære den.
pond-hint-pass = Der er ikke noget at flytte, så turen går videre.

pond-refusal-game-over = Spillet er slut.
pond-refusal-roll-first = Tryk først på terningerne.
pond-refusal-no-roll-due = Der er allerede slået med terningerne.
pond-refusal-last-round-already = Det er allerede sidste runde.
pond-refusal-no-round-yet = Første runde er ikke begyndt endnu.
pond-refusal-not-a-move = Kun en voksen kan sige, at det er sidste runde.
pond-refusal-rest-first = Vent, til skiven står stille.
pond-refusal-no-rest-due = Skiven står allerede stille.
pond-refusal-put-first = Sæt først { pond-the-animal } ned.
pond-refusal-lift-first = Tryk først på et dyr, der lyser.
pond-refusal-nothing-to-do = Der er ikke noget at flytte denne gang.
pond-refusal-no-point = Vælg et sted på de lysende blomster.
pond-refusal-point-in-pond = Ikke i vandet! Prøv de lysende blomster.
pond-refusal-point-off-disc = Det er uden for skiven. Prøv de lysende blomster.
pond-refusal-wrong-field = Ikke der. Sæt { pond-the-animal } på de lysende blomster.
pond-refusal-not-on-disc = Det dyr er ikke på skiven.
pond-refusal-rescue-first = Hjælp først dyret op af dammen.
pond-refusal-wrong-animal = Ikke den. Find { pond-an-animal }, der lyser.
pond-refusal-wrong-piece = Den skal blive. Tag en fra den farve, du slog.
pond-refusal-rest-miscounts = Et dyr mangler eller er der to gange.
pond-refusal-rest-off-disc = Intet dyr kan ligge uden for kanten.
pond-refusal-rest-in-pond = Efter et plask bliver ingen dyr i dammen.

pond-disc = Skiven
pond-button = Den store knap
pond-choose = Vælg: { $move }
pond-choice-put = Sæt { pond-the-animal } { $place }
pond-choice-lift = Løft { pond-the-animal } { $place }
pond-spot = Plads { $number }
pond-keys-put =
    Venstre og højre går rundt, op går udad, ned går indad. { $steady ->
        [true] Hold Enter nede i to sekunder for at sænke dyret.
       *[false] Enter giver slip.
    }
pond-keys-lift = Piletasterne vælger et dyr, og Enter løfter det.
pond-level = Skiven er i balance.
pond-leans =
    Skiven hælder { $lean ->
        [slight] lidt
        [clear] tydeligt
       *[steep] farligt
    } mod { pond-flowers }, klokken { $hour }.
pond-stands = En { pond-singular } sidder { $place }.
pond-empty = Der er ingen dyr på skiven.
pond-clearing = Dyrene er ved at blive taget af.
pond-supply = I puljen: { $animals }.
pond-animals =
    { $count ->
        [one] { $count } { pond-singular }
       *[other] { $count } { pond-plural }
    }
pond-no-animals = ingen dyr
pond-drops =
    { $count ->
        [one] { $count } dråbe af { $end }
       *[other] { $count } dråber af { $end }
    }
pond-umbrellas =
    { $count ->
        [one] { $count } paraply
       *[other] { $count } paraplyer
    }
