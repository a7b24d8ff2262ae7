ice-title = Pesca sul ghiaccio
ice-who-starts = Chi è già stato a pesca? Nessuno? Allora comincia il più piccolo.
ice-preset-classic = Classico
    .help = Il gioco completo, con il meteo.
ice-preset-beginner = Facile
    .help = Una partita breve con un solo dado.
ice-preset-little = Piccolini
    .help = Una prima partita per chi ha quattro anni, su un mare piccolo e senza meteo.
ice-preset-quick = Veloce
    .help = Basta un quarto d’ora, anche in quattro.
ice-preset-together = Insieme
    .help = Riempite insieme un grande secchio, prima che tramonti il sole.
ice-preset-short-rod = Canna corta
    .help = La canna arriva solo ai buchi accanto a te.

## What to do now.

ice-prompt-start = { $name }, scegli dove metterti.
ice-prompt-move =
    { $pips ->
        [one] Puoi fare un passo.
       *[other] Puoi fare { $pips } passi.
    }
ice-prompt-hack =
    { $pips ->
        [one] Fai un buco nel ghiaccio!
       *[other] Rompi il ghiaccio! Puoi fare { $pips } buchi.
    }
ice-prompt-fish =
    { $pips ->
        [one] Pesca! Hai un tentativo.
       *[other] Pesca! Hai { $pips } tentativi.
    }
ice-prompt-any =
    { $tool ->
        [step] Cammina, o scegli un altro attrezzo!
        [hack] Fai un buco, o scegli un altro attrezzo!
       *[fish] Pesca, o scegli un altro attrezzo!
    }
ice-prompt-only-emptied = I buchi vicino a te sono vuoti. Tocca la freccia verde.
ice-prompt-emptied = I buchi vicino a te sono vuoti. Lì non ci sono pesci.
ice-prompt-drop = Piove! Sciogli una lastra, o ricongelane una.
ice-prompt-thaw = Piove! Tocca una goccia per sciogliere la sua lastra.
ice-prompt-refreeze = Cambia il tempo! Tocca una lastra sciolta per ricongelarla.
ice-prompt-crystal = Nevica! Congela un buco, o riaprine uno.
ice-prompt-freeze = Nevica! Tocca un buco per congelarlo.
ice-prompt-reopen = Cambia il tempo! Tocca un buco congelato per riaprirlo.

## What happened.

ice-count =
    { $fish ->
        [one] Un pesce
       *[other] { $fish } pesci
    }
ice-caught-small =
    { $small ->
        [one] { $name } ha preso un pesce piccolo!
       *[other] { $name } ha preso { $small } pesci piccoli!
    }
ice-caught-big =
    { $big ->
        [one] Evviva! { $name } ha preso un pesce grosso!
       *[other] Evviva! { $name } ha preso { $big } pesci grossi!
    }
ice-caught-both =
    Evviva! { $name } ha preso { $small ->
        [one] un pesce piccolo
       *[other] { $small } pesci piccoli
    } e { $big ->
        [one] uno grosso
       *[other] { $big } grossi
    }!
ice-caught-nothing = Solo un vecchio stivale! Niente pesci stavolta.
ice-caught-again = Quel buco era già vuoto.
ice-stuck-move = { ice-nothing-to-move } Avanti il prossimo!
ice-stuck-hack = { ice-nothing-to-hack } Avanti il prossimo!
ice-stuck-fish = { ice-nothing-to-fish } Avanti il prossimo!
ice-stuck-any = { ice-nothing-to-any } Avanti il prossimo!
ice-weather-thaw = { $name } ha sciolto una lastra.
ice-weather-refreeze = { $name } ha ricongelato una lastra.
ice-weather-freeze = { $name } ha congelato un buco.
ice-weather-reopen = { $name } ha riaperto un buco.
ice-ending-full-tub =
    { $tubs ->
        [0] Il grande secchio è pieno di pesci!
        [one] { $names } ha il secchio pieno!
       *[other] { $names } hanno il secchio pieno!
    }
ice-ending-all-floes-hacked = Ogni lastra ha un buco!
ice-ending-empty-sea = Tutti i pesci sono stati presi!
ice-ending-last-round = Il sole è tramontato. Era l’ultimo giro!
ice-reason-fish =
    { $count ->
        [one] { $names } ha più pesci di tutti: { $points }.
       *[other] { $names } hanno più pesci di tutti: { $points } a testa.
    }
ice-reason-points =
    { $count ->
        [one] { $names } ha più punti di tutti: { $points }.
       *[other] { $names } hanno più punti di tutti: { $points } a testa.
    }
ice-reason-big-fish = Ma i pesci grossi valgono di più! { ice-reason-points }
ice-reason-together = L’avete riempito insieme!
ice-reason-missing =
    { $needed ->
        [one] Per un pelo! Mancava un solo pesce.
       *[other] Vi mancavano { $needed } pesci. Vi aspettano la prossima volta!
    }

## The first game.

ice-lesson-start = Andiamo a pesca! Tocca un posto giallo per metterti lì.
ice-lesson-roll = Tocca i dadi per tirarli.
ice-lesson-walk = Con le impronte si cammina. Tocca dove vuoi andare.
ice-lesson-end = Puoi fermarti qui. Tocca la freccia verde per passare i dadi.
ice-lesson-hack = Il piccone fa i buchi. Tocca il ghiaccio accanto a te e rompilo!
ice-lesson-fish = Con la canna si pesca. Tocca un buco scuro. Abboccheranno?
ice-lesson-crystal = Un cristallo congela un buco. Lì nessuno può pescare.
ice-lesson-goal = Riempi il secchio di pesci! Tira i dadi.
ice-lesson-drop = Piove! Tocca una goccia. La lastra si scioglie, e lì non si cammina.
ice-lesson-any = Punto di domanda! Scegli stivali, piccone o canna. Fai un buco e pesca!

## Hints.

ice-hint-start = Comincia qui. C’è tanto ghiaccio da bucare.
ice-hint-fish = Pesca qui. Nessuno ha ancora provato questo buco.
ice-hint-fish-first = Pesca qui, prima che lo faccia qualcun altro.
ice-hint-fish-last = Pesca qui. È il tuo ultimo turno.
ice-hint-hack-and-fish = Buca qui. Poi puoi pescare nel buco nuovo.
ice-hint-hack-safe = Buca qui. Nessun altro arriva a questo buco.
ice-hint-hack = Buca qui, così hai un buco nuovo per dopo.
ice-hint-hack-to-win = Buca qui. La partita finisce e hai più punti di tutti.
ice-hint-hack-to-finish = Buca qui. Così questo è l’ultimo giro, e hai più punti di tutti.
ice-hint-hack-for-friend = Buca qui. Così un amico può pescare nel buco nuovo.
ice-hint-walk-to-fish = Vai di qua, verso un buco che nessuno ha provato.
ice-hint-walk-to-guard = Mettiti sul buco nuovo. Così puoi pescarci solo tu.
ice-hint-walk-to-ice = Vai di qua. C’è più ghiaccio da bucare.
ice-hint-walk-to-rival = Vai di qua. Così puoi pescare nei buchi degli altri.
ice-hint-walk-to-friend = Vai di qua. Lì potete aiutarvi.
ice-hint-walk = Vai di qua. È un posto migliore per aspettare.
ice-hint-freeze-rival = Congela questo buco, così nessun altro ci pesca.
ice-hint-reopen = Riapri questo buco. Forse ci sono dei pesci.
ice-hint-thaw-rival = Sciogli questa lastra, così gli altri devono girarci intorno.
ice-hint-refreeze = Ricongela questa lastra, così puoi camminarci.
ice-hint-weather = Il tempo deve cambiare. Qui non ti dà fastidio.
ice-hint-end-wait = Tocca la freccia verde. Un altro potrebbe pescare in un buco nuovo prima di te.
ice-hint-end = Hai fatto tutto quello che serve. Tocca la freccia verde.

## Why something cannot be done.

ice-refusal-game-over = La partita è finita.
ice-refusal-roll-first = Prima tira i dadi.
ice-refusal-no-roll-due = Non è il momento di tirare i dadi.
ice-refusal-last-round-already = Questo è già l’ultimo giro.
ice-refusal-no-round-yet = Il primo giro non è ancora cominciato.
ice-refusal-not-a-move = Solo un grande può annunciare l’ultimo giro.
ice-refusal-start-first = Prima ognuno sceglie dove mettersi.
ice-refusal-already-started = Sono già tutti sul ghiaccio.
ice-refusal-catch-first = Aspetta che la canna risalga.
ice-refusal-no-catch-due = Nessuno sta pescando.
ice-refusal-no-such-roll = Questi dadi non hanno quella faccia.
ice-refusal-hole-emptied = Quel buco è vuoto.
ice-refusal-too-many-fish = Non sono rimasti così tanti pesci.
ice-refusal-weather-first = Prima cambia il tempo.
ice-refusal-no-weather = Ora il tempo non può cambiare così.
ice-refusal-wrong-action = Il dado bianco mostra un’altra cosa.
ice-refusal-no-pips = Hai usato tutti i tuoi pallini.
ice-refusal-no-such-hole = Quel buco non esiste.
ice-refusal-no-such-floe = Quella lastra non esiste.
ice-refusal-floe-taken = C’è qualcuno su quella lastra.
ice-refusal-floe-thawed = Quella lastra è sciolta. Ti bagneresti i piedi!
ice-refusal-floe-not-thawed = Quella lastra non è sciolta.
ice-refusal-no-drop-left = Le gocce sono finite.
ice-refusal-no-crystal-left = I cristalli sono finiti.
ice-refusal-hole-taken = Lì c’è qualcuno.
ice-refusal-hole-too-far = È troppo lontano.
ice-refusal-hole-out-of-reach = La tua canna non arriva fin lì.
ice-refusal-hole-whole = Lì non c’è ancora un buco.
ice-refusal-hole-hacked = Lì c’è già un buco.
ice-refusal-hole-frozen = Quel buco è congelato.
ice-refusal-hole-not-frozen = Quel buco non è congelato.
ice-miss-own-figure = Ma sei tu! Tocca qualcosa di giallo.
ice-miss-beside = Quasi! Tocca proprio sul giallo.
ice-nothing-to-move = Da qui non puoi muoverti.
ice-nothing-to-hack = Qui non c’è più ghiaccio da bucare.
ice-nothing-to-fish = Qui non c’è un buco aperto per pescare.
ice-nothing-to-any = Qui non c’è niente da fare.

## Labels, and the game in words for screen readers.

ice-verb =
    { $verb ->
        [start] Mettiti qui
        [step] Cammina
        [hack] Buca
        [fish] Pesca
        [thaw] Sciogli la lastra
        [refreeze] Ricongela la lastra
        [freeze] Congela il buco
       *[reopen] Riapri il buco
    }
ice-picture =
    { $picture ->
        [move] cammina
        [hack] buca
        [fish] pesca
        [any] a scelta
        [drop] goccia
        [crystal] cristallo
       *[calm] sereno
    }
ice-face =
    { $pips ->
        [0] { ice-picture }
        [one] { ice-picture }, un pallino
       *[other] { ice-picture }, { $pips } pallini
    }
ice-hole =
    { $state ->
        [open] aperto
        [emptied] svuotato
        [frozen] congelato
        [frozen-emptied] congelato e svuotato
       *[whole] ghiaccio intero
    }
ice-score =
    pesci: { $fish } su { $goal }, { $points ->
        [one] un punto
       *[other] { $points } punti
    }
ice-fish-caught = pesci presi: { $fish }
ice-shared-score =
    Pesci presi insieme: { $fish } su { $goal }. { $needed ->
        [0] Il secchio è pieno.
        [one] Ne manca uno.
       *[other] Ne mancano { $needed }.
    }
ice-board = Il mare ghiacciato
ice-tools = Attrezzi
ice-die-white = Dado bianco: usa i pallini
ice-die-blue = Dado blu: cambia il tempo
ice-walk-of =
    { $steps ->
        [one] un passo
       *[other] { $steps } passi
    }
ice-keys = Con le frecce ti sposti e con Invio scegli. Pagina giù va al prossimo buco dove puoi agire, Home alla tua pedina. Tab porta agli attrezzi e al dado blu del meteo.
ice-part =
    { $part ->
        [top] In alto
        [middle] In mezzo
       *[bottom] In basso
    }
ice-emptied-holes = Buchi vuoti
ice-magnify = Ingrandisci i buchi
ice-floe = lastra { $floe }
ice-floe-thawed = lastra sciolta { $floe }
ice-stands = { $name } è in { $place }; { $score }.
ice-pips-left = Pallini rimasti: { $pips }.
ice-holes = Buchi, stato { ice-hole }: { $list }.
ice-floes-thawed = Lastre sciolte: { $list }.
ice-floes-left = Lastre senza buchi: { $list }.
ice-stock = Gocce rimaste: { $drops }. Cristalli rimasti: { $crystals }.
ice-did-start = { $name } parte da { $place }.
ice-did-step = { $name } va in { $place }.
ice-did-hack = { $name } buca { $place }.
ice-did-fish = { $name } pesca in { $place }.
ice-did-thaw = { $name } scioglie la lastra { $place }.
ice-did-refreeze = { $name } ricongela la lastra { $place }.
ice-did-freeze = { $name } congela { $place }.
ice-did-reopen = { $name } riapre { $place }.
ice-did-end = { $name } passa i dadi.
