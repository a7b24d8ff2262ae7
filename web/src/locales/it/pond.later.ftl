pond-rule-variant = Variante
    .help = Il modo di giocare. Le regole spiegano ogni variante.
    .classic = Classico
    .travel = In viaggio
    .no-drops = Senza gocce
    .dragonfly = Libellula
pond-rule-direction = Senso del viaggio
    .help = Da che parte si sposta un animale con la faccina, nelle varianti «In viaggio» e «Senza gocce».
    .clockwise = Orario
    .anticlockwise = Antiorario
pond-rule-frogs = Rane
    .help = Le rane sono le più pesanti. Con più rane i tuffi sono più probabili.
pond-rule-butterflies = Farfalle
    .help = Una farfalla pesa poco più di mezza rana.
pond-rule-bees = Api
    .help = Le api sono le più leggere: tre pesano circa come una rana.
pond-rule-drops_to_end = Gocce per finire
    .help = La partita finisce quando qualcuno arriva a questo numero, o tutta la squadra se giocate insieme. Meno gocce, partita più breve.
pond-rule-stiffness = Rigidità del disco
    .help = Quanto il disco resiste all’inclinazione. Più è rigido, più è facile: 0,06 è scatenato e 0,1 è stabile.
pond-rule-umbrellas = Ombrelli
    .help = Un aiuto per ogni giocatore. Invece di prendere una goccia si usa un ombrello.
pond-rule-rounds = Giri
    .help = La partita finisce al più tardi dopo questo numero di giri. Con 0 non c’è limite.
pond-rule-finish_round = Finire il giro
    .help = Quando la partita dovrebbe finire si completa il giro, così tutti giocano lo stesso numero di turni.
pond-rule-together = Insieme
    .help = Vincono tutti quando ogni animale è sul disco. Le gocce sono in comune.
pond-warning-cannot-tip = Questi animali sono troppo leggeri per un disco così rigido: la partita potrebbe non finire mai.
pond-fault-race-together = «Senza gocce» è una gara, quindi non si può giocare insieme.
pond-fault-too-few-animals = «Senza gocce» richiede un animale per ognuno dei { $players } giocatori.

pond-rules-aim = Resta all’asciutto
    .text = Il disco si inclina sotto il peso degli animali. Le rane sono pesanti, farfalle e api sono leggere, e più un animale sta verso il bordo, più il disco pende. Cerca di non essere tu a farli scivolare giù.
pond-rules-turn = Il tuo turno
    .text = Comincia chi ha meno anni. Tira i due dadi: uno mostra un animale, l’altro un colore. Metti quell’animale su uno dei due prati di quel colore. Se quell’animale è finito, il turno passa.
pond-rules-smiley = La faccina
    .text = Con la faccina puoi scegliere qualsiasi prato.
pond-rules-splash = Splash!
    .text = Se nel tuo turno cade un animale, prendi una goccia, mai più di una per turno. Gli animali caduti tornano nella riserva.
pond-rules-rescue = Nello stagno
    .text = Se un animale scivola nel piccolo stagno al centro, non conta come tuffo. Sollevalo e mettilo sul colore uscito.
pond-rules-clearing = Si tolgono gli animali
    .text = Quando la riserva è vuota, l’animale uscito si toglie: uno dal colore uscito, se c’è, altrimenti uno qualsiasi di quel tipo. Dopo un tuffo, o quando sono stati tolti tutti, si ricomincia a metterli.
pond-rules-end = Chi vince?
    .text =
        La partita finisce quando qualcuno ha { $drops ->
            [0] una fila piena di gocce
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
pond-rules-together = Regola nostra: Insieme
    .text =
        Vincete tutti quando un turno finisce con ogni animale sul disco. Le gocce sono in comune: non vince nessuno se ne prendete { $drops ->
            [0] una fila piena
            [one] una
           *[other] { $drops }
        }, o se prima finisce l’ultimo giro.
pond-rules-umbrellas = Regola nostra: Ombrelli
    .text = Chi ha un ombrello lo usa invece di prendere una goccia. In «Senza gocce» gli animali caduti escono allora dal gioco invece di diventare suoi.
pond-rules-rounds = Regola nostra: L’ultimo giro
    .text =
        { $rounds ->
            [0] Un giro è un turno a testa.
            [one] La partita dura un giro, cioè un turno a testa.
           *[other] La partita dura al massimo { $rounds } giri, di un turno a testa.
        } Un grande può annunciare l’ultimo giro in qualsiasi momento. Quando è finito, si conta come sempre.
pond-rules-finish = Regola nostra: Finire il giro
    .text = L’ultima goccia, o una mano vuota, non chiude subito la partita. Il giro in corso diventa l’ultimo, così tutti giocano lo stesso numero di turni.
pond-rules-hands = Mirare e lasciar andare
    .text = Tocca un prato illuminato, o trascina l’animale, per vedere dove atterrerà. Per sollevare, tocca un animale che brilla; se è nascosto, tocca il fumetto che lo indica. Non succede nulla finché non premi il grande pulsante giallo. Con «Mano ferma», tienilo premuto finché diventa tutto verde: se lasci prima, l’animale cade. La livella mostra quanto manca a un tuffo.
pond-rules-credit = Le regole seguono Balanimals di Kirsten Hiese (beleduc). Splashbox non ha legami con l’autrice né con l’editore.

pond-goal-lean = Raddrizza il disco e la paperella torna al nido.
pond-goal-dry = Non bagnarti! Nessun animale deve cadere.
pond-missed-splash = Splash! Traballava troppo.
pond-missed-pond = Ops! Un animale è scivolato nello stagno.
pond-missed-leans = Questo lato pesa ancora troppo.
pond-idea-other-side = L’altro lato
    .help = Bilanciare un animale con uno uguale sul lato opposto.
pond-idea-near-or-far = Vicino o lontano
    .help = Vicino al bordo, un animale fa pendere il disco più che vicino allo stagno.
pond-idea-heavy-near-light-far = Pesante e leggero
    .help = Un animale pesante vicino allo stagno ne bilancia uno leggero lontano.
pond-idea-which-one-off = Quale si può togliere?
    .help = Scegliere l’animale di cui il disco può fare a meno.
pond-idea-think-ahead = Pensa prima
    .help = Pianificare per due o tre animali, quando i dadi sono già noti.
