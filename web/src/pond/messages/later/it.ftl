pond-rule-variant = Variante
    .help = Il modo di giocare. Le regole li spiegano tutti.
    .classic = Classico
    .travel = In viaggio
    .no-drops = Senza gocce
    .dragonfly = Libellula
pond-rule-direction = Senso del viaggio
    .help = Da che parte si sposta un animale con la faccina, nelle varianti In viaggio e Senza gocce.
    .clockwise = Orario
    .anticlockwise = Antiorario
pond-rule-frogs = Rane
    .help = Le rane sono le più pesanti. Con più rane i tuffi sono più probabili.
pond-rule-butterflies = Farfalle
    .help = Una farfalla pesa poco più di mezza rana.
pond-rule-bees = Api
    .help = Le api sono le più leggere: tre pesano circa come una rana.
pond-rule-drops_to_end = Gocce per finire
    .help = La partita finisce quando qualcuno ne ha tante. Meno gocce, partita più breve.
pond-rule-stiffness = Rigidità del disco
    .help = Quanto il disco resiste all’inclinazione. Più alta è più facile: 0,06 è scatenato e 0,1 è stabile.
pond-warning-cannot-tip = Questi animali sono troppo leggeri per un disco così rigido: la partita potrebbe non finire mai.

pond-rules-aim = Resta all’asciutto
    .text = Il disco si inclina sotto il peso degli animali. Le rane sono pesanti, farfalle e api sono leggere, e più un animale sta verso il bordo, più il disco pende. Cerca di non essere tu a farli scivolare giù.
pond-rules-turn = Il tuo turno
    .text = Comincia chi ha meno anni. Tira i due dadi: uno mostra un animale, l’altro un colore. Metti quell’animale su uno dei due prati di quel colore. Se quell’animale è finito, il turno passa.
pond-rules-smiley = La faccina
    .text = Con la faccina puoi scegliere qualsiasi prato.
pond-rules-splash = Splash!
    .text = Se nel tuo turno cade un animale, prendi una goccia, mai più di una per turno. Gli animali caduti tornano nella riserva.
pond-rules-rescue = Nello stagno
    .text = Un animale che scivola nel piccolo stagno al centro non è un tuffo. Sollevalo e mettilo sul colore uscito.
pond-rules-clearing = Si tolgono gli animali
    .text = Quando la riserva è vuota, l’animale uscito si toglie: uno dal colore uscito, se c’è, altrimenti uno qualsiasi di quel tipo. Dopo un tuffo, o quando sono stati tolti tutti, si ricomincia a metterli.
pond-rules-end = Chi vince?
    .text =
        La partita finisce appena qualcuno ha { $drops ->
            [one] una goccia
           *[other] { $drops } gocce
        }. Vince chi ne ha meno; a pari merito si vince insieme.
pond-rules-direction =
    { $direction ->
        [anticlockwise] in senso antiorario
       *[clockwise] in senso orario
    }
pond-rules-travel = Variante: In viaggio
    .text = Con la faccina, solleva un animale dal disco e spostalo di uno o due prati, { pond-rules-direction }. Se il disco è vuoto, la faccina vale come sempre.
pond-rules-no-drops = Variante: Senza gocce
    .text = Gli animali si dividono in parti uguali e ognuno mette i suoi. Niente gocce e non si toglie nulla: dopo un tuffo gli animali caduti diventano tuoi. Con la faccina sposti un animale di uno o due prati, { pond-rules-direction }. Vince chi per primo finisce un turno senza animali.
pond-rules-dragonfly = Variante: Libellula
    .text = Prima del primo tiro, chi comincia mette la libellula su un prato qualsiasi. Con la faccina la sposti su un altro prato. Se cade è un tuffo come gli altri, e la rimetti dove vuoi.
pond-rules-hands = Lasciar andare
    .text = Tocca un prato illuminato per vedere dove atterrerà l’animale, e tocca di nuovo lì per posarlo. Con la mano ferma, tieni premuto finché l’anello è pieno: se lasci prima, l’animale cade. La livella mostra quanto manca a un tuffo.
pond-rules-credit = Le regole seguono Balanimals di Kirsten Hiese (beleduc). Splashbox non ha legami con l’autrice né con l’editore.
