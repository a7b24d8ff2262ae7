ice-title = Pesca sul ghiaccio
ice-who-starts = Chi è già stato a pesca? Se nessuno, comincia il più piccolo.
ice-preset-classic = Classico
    .help = Il gioco completo, con il meteo.
ice-preset-beginner = Facile
    .help = Una partita breve con un solo dado, per i più piccoli.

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
    { $pips ->
        [one] Cammina, buca o pesca: hai una mossa.
       *[other] Cammina, buca o pesca: hai { $pips } mosse.
    }
ice-prompt-only-emptied = I buchi vicino a te sono vuoti. Passa il turno.
ice-prompt-drop = Una goccia! Sciogli una lastra, o ricongelane una.
ice-prompt-thaw = Una goccia! Scegli una lastra da sciogliere.
ice-prompt-refreeze = Scegli una lastra sciolta da ricongelare.
ice-prompt-crystal = Un cristallo! Congela un buco, o riaprine uno.
ice-prompt-freeze = Un cristallo! Scegli un buco da congelare.
ice-prompt-reopen = Scegli un buco congelato da riaprire.
ice-which = Che cosa vuoi fare qui?

## What happened.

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
ice-stuck-move = Non c'è dove camminare. Avanti il prossimo!
ice-stuck-hack = Qui non c'è più ghiaccio da bucare. Avanti il prossimo!
ice-stuck-fish = Qui non c'è un buco aperto per pescare. Avanti il prossimo!
ice-stuck-any = Qui non c'è niente da fare. Avanti il prossimo!
ice-weather-thaw = { $name } ha sciolto una lastra.
ice-weather-refreeze = { $name } ha ricongelato una lastra.
ice-weather-freeze = { $name } ha congelato un buco.
ice-weather-reopen = { $name } ha riaperto un buco.
ice-ending-full-tub = Un secchio è pieno di pesci!
ice-ending-all-floes-hacked = Ogni lastra ha un buco!
ice-ending-empty-sea = Tutti i pesci sono stati presi!

## The first game.

ice-lesson-start = Andiamo a pesca! Tocca il ghiaccio dove vuoi metterti.
ice-lesson-roll = Tocca i dadi per lanciarli.
ice-lesson-walk = Le impronte vogliono dire cammina. Tocca dove vuoi andare.
ice-lesson-end = Resta un passo. Fallo, o passa il turno con il pulsante grande.
ice-lesson-hack = Il piccone vuol dire buca. Tocca il ghiaccio accanto a te e rompilo!
ice-lesson-fish = La canna vuol dire pesca. Tocca un buco scuro. Abboccheranno?
ice-lesson-crystal = Un cristallo congela un buco. Lì nessuno può pescare.
ice-lesson-goal = Riempi il secchio di pesci! Lancia i dadi.
ice-lesson-drop = Una goccia scioglie una lastra, e nessuno può camminarci. Scegline una!
ice-lesson-any = Con il punto di domanda scegli tu. Fai un buco e pescaci!

## Hints.

ice-hint-start = Comincia qui. C'è tanto ghiaccio da bucare.
ice-hint-fish = Pesca qui. Nessuno ha ancora provato questo buco.
ice-hint-fish-first = Pesca qui, prima che lo faccia qualcun altro.
ice-hint-hack-and-fish = Buca qui. Poi puoi pescare nel buco nuovo.
ice-hint-hack-safe = Buca qui. Nessun altro arriva a questo buco.
ice-hint-hack = Buca qui, così hai un buco nuovo per dopo.
ice-hint-hack-to-win = Buca qui. La partita finisce e tu hai più punti.
ice-hint-walk-to-fish = Vai di qua, verso un buco che nessuno ha provato.
ice-hint-walk-to-guard = Mettiti sul buco nuovo. Così puoi pescarci solo tu.
ice-hint-walk-to-ice = Vai di qua. C'è più ghiaccio da bucare.
ice-hint-walk-to-rival = Vai di qua. Così puoi pescare nei buchi degli altri.
ice-hint-walk = Vai di qua. È un posto migliore per aspettare.
ice-hint-freeze-rival = Congela questo buco, così nessun altro ci pesca.
ice-hint-reopen = Riapri questo buco. Forse ci sono dei pesci.
ice-hint-thaw-rival = Sciogli questa lastra, così gli altri devono girarci intorno.
ice-hint-refreeze = Ricongela questa lastra, così puoi camminarci.
ice-hint-weather = Il tempo deve cambiare. Qui non ti dà fastidio.
ice-hint-end-wait = Fermati qui. Un altro potrebbe pescare in un buco nuovo prima di te.
ice-hint-end = Hai fatto tutto quello che serve. Passa il turno.

## Why something cannot be done.

ice-refusal-game-over = La partita è finita.
ice-refusal-roll-first = Prima lancia i dadi.
ice-refusal-no-roll-due = Non è il momento di lanciare.
ice-refusal-start-first = Prima ognuno sceglie dove mettersi.
ice-refusal-already-started = Sono già tutti sul ghiaccio.
ice-refusal-catch-first = Aspetta che la canna risalga.
ice-refusal-no-catch-due = Nessuno sta pescando.
ice-refusal-no-such-roll = Questi dadi non hanno quella faccia.
ice-refusal-hole-emptied = Quel buco è vuoto.
ice-refusal-too-many-fish = Non sono rimasti così tanti pesci.
ice-refusal-weather-first = Prima cambia il tempo.
ice-refusal-no-weather = Ora il tempo non può cambiare così.
ice-refusal-wrong-action = Il dado bianco mostra un'altra cosa.
ice-refusal-no-pips = Hai usato tutti i tuoi pallini.
ice-refusal-no-such-hole = Quel buco non esiste.
ice-refusal-no-such-floe = Quella lastra non esiste.
ice-refusal-floe-taken = C'è qualcuno su quella lastra.
ice-refusal-floe-thawed = Quella lastra è sciolta. Ti bagneresti i piedi!
ice-refusal-floe-not-thawed = Quella lastra non è sciolta.
ice-refusal-no-drop-left = Le gocce sono finite.
ice-refusal-no-crystal-left = I cristalli sono finiti.
ice-refusal-hole-taken = Lì c'è qualcuno.
ice-refusal-hole-too-far = È troppo lontano.
ice-refusal-hole-out-of-reach = La tua canna non arriva fin lì.
ice-refusal-hole-whole = Lì non c'è ancora un buco.
ice-refusal-hole-hacked = Lì c'è già un buco.
ice-refusal-hole-frozen = Quel buco è congelato.
ice-refusal-hole-not-frozen = Quel buco non è congelato.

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
ice-board = Il mare ghiacciato
ice-keys = Le frecce spostano e Invio sceglie. Pagina giù va al prossimo buco dove puoi agire, Home alla tua pedina.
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
