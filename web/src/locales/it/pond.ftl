pond-title = Lo stagno traballante
pond-who-starts = Chi ha meno anni?
pond-switch-steady-hands = Mano ferma
    .help = Tieni premuto il pulsante grande per abbassare l’animale. Se lasci troppo presto, cade.

pond-preset-classic = Classico
    .help = Metti gli animali sul disco senza farti schizzare.
pond-preset-travel = In viaggio
    .help = Con la faccina, un animale salta avanti di uno o due prati.
pond-preset-no-drops = Senza gocce
    .help = Vince chi mette per primo tutti i suoi animali sul disco.
pond-preset-dragonfly = Libellula
    .help = Con la faccina, la libellula vola su un altro prato.
pond-preset-short = Breve
    .help = Il primo tuffo chiude la partita.
pond-preset-steady = Stabile
    .help = Il disco traballa di meno.
pond-preset-wild = Scatenato
    .help = Il disco traballa tantissimo!
pond-preset-quick = Veloce
    .help = Pochi giri, fino al tramonto. Tutti giocano lo stesso numero di volte.
pond-preset-together = Insieme
    .help = Aiutatevi a mettere tutti gli animali sul disco.

pond-the-animal =
    { $kind ->
        [frog] la rana
        [butterfly] la farfalla
        [bee] l’ape
       *[dragonfly] la libellula
    }
pond-an-animal =
    { $kind ->
        [frog] una rana
        [butterfly] una farfalla
        [bee] un’ape
       *[dragonfly] la libellula
    }
pond-plural =
    { $kind ->
        [frog] rane
        [butterfly] farfalle
       *[bee] api
    }
pond-singular =
    { $kind ->
        [frog] rana
        [butterfly] farfalla
        [bee] ape
       *[dragonfly] libellula
    }
pond-flowers =
    { $colour ->
        [red] sui tulipani rossi
        [yellow] sulle stelle gialle
        [blue] sulle campanule blu
        [pink] sui cuori rosa
       *[white] sulle margherite bianche
    }
pond-heavy-side =
    { $side ->
        [left] A sinistra
        [right] A destra
        [near] Davanti
       *[far] In fondo
    }
pond-field = { pond-flowers }, a ore { $hour }
pond-ring =
    { $ring ->
        [shore] vicino allo stagno
        [middle] a metà prato
       *[edge] vicino al bordo
    }
pond-carrying = Attenzione, sopra c’è un altro animale!
pond-again =
    { $begins ->
        [placing] { " " }Ora rimettiamo gli animali.
       *[nothing] { "" }
    }
pond-in-pond = nello stagno

pond-face =
    .frog = rana
    .butterfly = farfalla
    .bee = ape
    .red = tulipano rosso
    .yellow = stella gialla
    .blue = campanula blu
    .pink = cuore rosa
    .white = margherita bianca
    .smiley = faccina

pond-prompt-put = Metti { pond-the-animal } { pond-flowers }.
pond-prompt-put-anywhere = Metti { pond-the-animal } sui fiori che vuoi.
pond-prompt-put-bright = Metti { pond-the-animal } su uno dei prati illuminati.
pond-prompt-let-go = Ti piace lì? Premi il grande pulsante giallo!
pond-prompt-hold = Tieni premuto il pulsante giallo finché diventa tutto verde.
pond-prompt-lift = Sollevi { pond-the-animal }? Premi il grande pulsante giallo!
pond-prompt-lift-carrier = { pond-carrying } { pond-prompt-lift }
pond-prompt-clear = Togli { pond-an-animal }. Toccane una che brilla.
pond-prompt-fly = La libellula vuole volare. Toccala!
pond-prompt-travel = Chi parte per un viaggio? Tocca un animale.
pond-prompt-rescue = Ops! Tocca { pond-the-animal } per tirarla fuori dallo stagno.
pond-none-left = Le { pond-plural } sono finite. Avanti il prossimo!
pond-none-on-disc = Non ci sono { pond-plural } sul disco. Avanti il prossimo!

pond-told-put = { $name } ha messo { pond-an-animal } { $place }.
pond-told-lift = { $name } ha sollevato { pond-an-animal }.
pond-told-splash = Splash! Agli animali piace fare il bagno.{ pond-again }
pond-told-splash-drop = Splash! { $name } prende una goccia.{ pond-again }
pond-told-splash-hand = Splash! Gli animali nuotano da { $name }.
pond-told-splash-umbrella = Splash! L’ombrello ripara { $name }.{ pond-again }
pond-told-splash-together = Splash! Una goccia per tutti noi.{ pond-again }
pond-told-clearing = Ci sono tutti gli animali! Ora li togliamo.
pond-told-placing = Gli animali sono tutti a casa! Ora li rimettiamo.
pond-needed =
    { $count ->
        [one] Manca solo un animale!
       *[other] Mancano ancora { $count } animali!
    }
pond-ending-last-drop =
    { $together ->
        [true] Era l’ultimo tuffo. Ora siamo tutti bagnati!
       *[false] Era l’ultimo tuffo. Chi è più asciutto?
    }
pond-ending-empty-hand = A { $names } non resta nessun animale!
pond-ending-last-round = Il sole è tramontato. Era l’ultimo giro!
pond-ending-all-aboard = Tutti gli animali sono sul disco!
pond-reason-drops =
    { $score ->
        [0] Nemmeno una goccia per { $names }.
       *[some] Meno gocce di tutti per { $names }.
    }
pond-reason-animals = Vince chi ha meno animali.
pond-reason-together = Insieme avete tenuto il disco in equilibrio!
pond-reason-nearly =
    { $count ->
        [one] Per un pelo! Mancava solo un animale.
       *[other] Per un pelo! Mancavano solo { $count } animali.
    }
pond-reason-try-again = Gli animali si sono divertiti tanto con voi.

pond-lesson-roll = Il disco traballa! Non far cadere gli animali. Tocca i dadi.
pond-lesson-put = Ape e rosso! Tocca i tulipani rossi per metterci l’ape.
pond-lesson-watch = Ora guarda come pende il disco, e la bolla della livella.
pond-lesson-balance = Le rane pesano! Metti la tua sui cuori rosa per bilanciare.
pond-lesson-lift = Ora togli la tua ape. Toccala!
pond-lesson-smiley = La faccina: scegli tu! Vicino allo stagno è più sicuro.
pond-lesson-brink = Oh oh! Una rana pesante proprio sul bordo…

pond-hint-balance = { pond-heavy-side } pesa molto, quindi mettila qui.
pond-hint-near-middle = Vicino allo stagno il disco si inclina appena.
pond-hint-lighten = { pond-heavy-side } pesa molto, quindi prendi questa.
pond-hint-safe-lift = Senza questa il disco resta fermo.
pond-hint-tricky = { pond-heavy-side } peserà molto. Difficile per chi viene dopo!
pond-hint-risky = Traballa tanto! Questa è la mossa migliore.
pond-hint-safe-spot = Qui il disco la regge.
pond-hint-pass = Non c’è niente da spostare: il turno passa.

pond-refusal-game-over = La partita è finita.
pond-refusal-roll-first = Prima tocca i dadi.
pond-refusal-no-roll-due = I dadi sono già stati tirati.
pond-refusal-last-round-already = È già l’ultimo giro.
pond-refusal-no-round-yet = Il primo giro non è ancora cominciato.
pond-refusal-not-a-move = Solo un grande può annunciare l’ultimo giro.
pond-refusal-rest-first = Aspetta che il disco si fermi.
pond-refusal-no-rest-due = Il disco è già fermo.
pond-refusal-put-first = Prima posa { pond-the-animal }.
pond-refusal-lift-first = Prima tocca un animale che brilla.
pond-refusal-nothing-to-do = Stavolta non c’è niente da spostare.
pond-refusal-no-point = Scegli un punto sui fiori illuminati.
pond-refusal-point-in-pond = Non nell’acqua! Prova sui fiori illuminati.
pond-refusal-point-off-disc = Lì sei fuori dal disco. Prova sui fiori illuminati.
pond-refusal-wrong-field = Non lì. Metti { pond-the-animal } sui fiori illuminati.
pond-refusal-not-on-disc = Quell’animale non è sul disco.
pond-refusal-rescue-first = Prima aiuta l’animale nello stagno.
pond-refusal-wrong-animal = Non quella. Cerca { pond-an-animal } che brilla.
pond-refusal-wrong-piece = Quella resta. Prendine una dal colore uscito.
pond-refusal-rest-miscounts = Un animale manca o compare due volte.
pond-refusal-rest-off-disc = Nessun animale può stare oltre il bordo.
pond-refusal-rest-in-pond = Dopo un tuffo nessun animale resta nello stagno.

pond-disc = Il disco
pond-button = Il pulsante grande
pond-choose = Scegli: { $move }
pond-choice-put = Metti { pond-the-animal } { $place }
pond-choice-lift = Solleva { pond-the-animal } { $place }
pond-spot = Posto { $number }
pond-keys-put =
    Sinistra e destra girano, su va verso il bordo, giù verso il centro. { $steady ->
        [true] Tieni premuto Invio per due secondi per abbassare l’animale.
       *[false] Invio lascia andare.
    }
pond-keys-lift = Le frecce scelgono un animale e Invio lo solleva.
pond-level = Il disco è in equilibrio.
pond-leans =
    Il disco pende { $lean ->
        [slight] un po’
        [clear] parecchio
       *[steep] pericolosamente
    } { pond-flowers }, a ore { $hour }.
pond-stands = C’è { pond-an-animal } { $place }.
pond-empty = Sul disco non ci sono animali.
pond-clearing = Si stanno togliendo gli animali.
pond-supply = Nella riserva: { $animals }.
pond-animals =
    { $count ->
        [one] { $count } { pond-singular }
       *[other] { $count } { pond-plural }
    }
pond-no-animals = nessun animale
pond-drops =
    { $count ->
        [one] { $count } goccia su { $end }
       *[other] { $count } gocce su { $end }
    }
pond-umbrellas =
    { $count ->
        [one] { $count } ombrello
       *[other] { $count } ombrelli
    }
