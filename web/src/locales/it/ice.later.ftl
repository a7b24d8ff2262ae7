## The rules to read. $goal and $points are 0 where no game’s house rules are known.

ice-rules-aim = Lo scopo
    .text = I pesci si nascondono sotto il mare ghiacciato. Cammina sulle lastre, fai dei buchi e prendi più pesci che puoi.
ice-rules-start = L’inizio
    .text = Comincia chi è già stato a pesca, altrimenti il più piccolo. Ognuno mette la sua pedina su una lastra libera. Il centro è un buon posto.
ice-rules-turn = Il tuo turno
    .text =
        { $dice ->
            [one] Tira il dado e conta i pallini.
           *[other] Tira i due dadi e somma i pallini.
        } Per ogni pallino puoi fare una volta ciò che mostra il dado bianco. Con il punto di domanda puoi camminare, bucare e pescare come vuoi. Non serve usare tutti i pallini.
ice-rules-move = Camminare
    .text =
        { $diagonals ->
            [false] Vai su una casella vicina, dritto ma non in diagonale.
           *[true] Vai su una casella vicina, dritto o in diagonale.
        } Puoi stare su un buco, ma non su un’altra pedina o su una lastra sciolta.
ice-rules-hack = Bucare
    .text = Fai un buco in una casella libera accanto alla tua pedina, anche su una lastra sciolta.
ice-rules-fish = Pescare
    .text =
        { $reach ->
            [figure] Pesca in un buco aperto sotto la tua pedina o accanto a essa.
           *[floe] Pesca in un buco aperto sulla tua lastra o accanto a essa.
        } Non importa chi l’ha fatto, ma nessun altro deve starci sopra. Prendi tutti i pesci che ci sono sotto. Una lisca indica un buco già svuotato.
ice-rules-weather = Il meteo
    .text = Il dado blu è il meteo. Con il sole non succede niente. Con una goccia o un cristallo devi cambiare una cosa, se puoi, in qualsiasi momento del turno. Non costa pallini.
ice-rules-drop = La goccia
    .text = Sciogli una lastra dove non c’è nessuno, finché ci sono gocce, o ricongelane una sciolta. Su una lastra sciolta non si cammina, ma dal bordo puoi bucare e pescare.
ice-rules-crystal = Il cristallo
    .text = Congela un buco aperto qualsiasi, finché ci sono cristalli, o riaprine uno congelato. In un buco congelato non si buca e non si pesca, e i suoi pesci restano lì.
ice-rules-end = La fine
    .text =
        { $goal ->
            [0] La partita finisce quando un secchio è pieno.
            [one] La partita finisce quando qualcuno ha un pesce.
           *[other] La partita finisce quando qualcuno ha { $goal } pesci.
        } Finisce anche quando ogni lastra ha un buco, o non ci sono più pesci. Una bandierina indica le lastre ancora senza buchi.
ice-rules-rounds = Il sole tramonta
    .text =
        { $rounds ->
            [one] La partita dura al massimo un giro.
           *[other] La partita dura al massimo { $rounds } giri.
        } In un giro tutti giocano una volta, e il sole si sposta un po’.
ice-rules-finish-round = Turni uguali
    .text = Un secchio pieno o un buco in ogni lastra non ferma subito la partita. Si finisce il giro, così tutti giocano lo stesso numero di turni.
ice-rules-bedtime = L’ultimo giro
    .text = Un grande può annunciare l’ultimo giro in qualsiasi momento. Il prossimo giro completo sarà l’ultimo, poi si contano i pesci. Un secchio pieno può comunque chiudere prima la partita.
ice-rules-head-start = Un vantaggio
    .text = Qualcuno comincia con dei pesci piccoli nel secchio. Contano come gli altri e non vengono tolti dal mare.
ice-rules-together = Insieme
    .text = Tutti i pesci vanno in un solo secchio, e vincono tutti appena ce ne sono { $goal } a testa. Non vince nessuno se prima finisce l’ultimo giro, o non ci sono più pesci. Un buco in ogni lastra non chiude la partita.
ice-rules-score = Chi vince
    .text =
        { $points ->
            [0] Un pesce piccolo vale un punto, uno grosso può valere di più.
            [one] Ogni pesce vale un punto.
           *[other] Un pesce piccolo vale un punto, uno grosso { $points }.
        } Vince chi ha più punti, chiunque abbia chiuso la partita. A pari punti si vince insieme.
ice-rules-credit = Le regole seguono Kayanak di Peter-Paul Joopen (HABA, 1998), con alcune scelte nostre. Splashbox non è affiliato all’autore né all’editore.

## House rules.

ice-rule-board = Il mare
    .help = Ogni lettera è una casella, e le caselle con la stessa lettera formano una lastra, che deve essere tutta unita. Scegli una lettera e dipingi. Una nuova misura crea nuove lastre.
ice-rule-white = Il dado bianco
    .help = Che cosa può fare chi gioca. Deve essere possibile camminare, bucare e pescare. Con più pallini la partita è più veloce.
ice-rule-blue = Il dado blu
    .help = Il meteo e pallini in più. Togli tutte le facce per giocare senza.
ice-rule-small_fish = Pesci piccoli
    .help = Quanti se ne nascondono sotto il ghiaccio. Con più pesci se ne prendono di più per volta.
ice-rule-big_fish = Pesci grossi
    .help = Quanti se ne nascondono tra quelli piccoli.
ice-rule-big_points = Punti per un pesce grosso
    .help = Un pesce piccolo vale sempre un punto.
ice-rule-fish_to_end = Pesci in un secchio pieno
    .help = La partita finisce quando qualcuno arriva a questo numero. Con meno è più breve.
ice-rule-drops = Gocce
    .help = Quante lastre possono essere sciolte nello stesso momento.
ice-rule-crystals = Cristalli
    .help = Quanti buchi possono essere congelati nello stesso momento.
ice-rule-reach = Portata della canna
    .help = In quali buchi si può pescare.
    .floe = Sulla lastra e intorno
    .figure = Sotto la pedina e intorno
ice-rule-diagonals = In diagonale
    .help = Se le caselle che si toccano in un angolo contano come vicine, per camminare, bucare e pescare.
ice-rule-rounds = Giri
    .help = La partita finisce al più tardi dopo questo numero di giri. Con 0 non c’è limite.
ice-rule-finish_round = Finire il giro
    .help = Quando un secchio è pieno o ogni lastra ha un buco, si finisce il giro, così tutti giocano lo stesso numero di turni.
ice-rule-together = Insieme
    .help = Tutti riempiono un solo secchio, e vincono tutti o nessuno. Scegli un numero di giri per sfidare il sole.
ice-rule-head_start = Vantaggio
    .help = Pesci piccoli che ogni giocatore ha nel secchio fin dall’inizio.

## The editors of the sea and the dice.

ice-edit-columns = Caselle in larghezza
ice-edit-rows = Caselle in altezza
ice-edit-brush = Dipingi con la lastra
ice-edit-letters = Oppure scrivi le righe
ice-edit-picture = Figura della faccia { $number }
ice-edit-pips = Pallini della faccia { $number }
ice-edit-remove = Togli la faccia { $number }
ice-edit-add = Aggiungi una faccia

## What is wrong with house rules, or with an event in a record.

ice-fault-row-not-letters = La riga { $row } del mare deve avere da 1 a { $limit } lettere dalla A alla Z, non { $value }.
ice-fault-rows-differ = Le righe del mare devono essere lunghe uguali: la riga { $row } è lunga { $holes }, la riga 1 invece { $wanted }.
ice-fault-floe-in-pieces = La lastra { $floe } è in più pezzi. Le sue caselle devono toccarsi su un lato.
ice-fault-too-few-floes = Il mare deve avere una lastra per ognuno dei { $players } giocatori.
ice-fault-too-few-holes = Per { $players } giocatori il mare deve avere più caselle.
ice-fault-not-a-face = Una faccia di quel dado si scrive come "{ $example }", non { $value }.
ice-fault-action-missing =
    Al dado bianco serve una faccia con { $action ->
        [move] le impronte
        [hack] il piccone
       *[fish] la canna
    } o con il punto di domanda.
ice-fault-no-fish = Nel mare ci vogliono dei pesci, piccoli o grossi.
ice-fault-head-start-fills-tub = Un vantaggio di { $count } riempie da solo un secchio da { $tub }.
ice-fault-not-a-hole = Un buco si chiama per esempio "e4", non { $value }.
ice-fault-not-a-floe = Una lastra si chiama per esempio "H", non { $value }.
ice-warning-too-few-fish = Nel mare ci sono meno pesci di quanti ne servono al secchio comune, quindi non si può vincere.

## Puzzles.

ice-idea-count-steps = Conta i passi
    .help = Contare i passi per arrivare in un posto, con un pallino per ogni passo.
ice-idea-find-a-way = Trova la strada
    .help = Trovare una strada intorno all’acqua o a un amico.
ice-idea-hack-then-fish = Prima buca, poi pesca
    .help = Spendere pochi pallini per le cose giuste, nell’ordine giusto.
ice-idea-weather-first = Prima il meteo
    .help = Cambiare prima il meteo, per aprire una strada o un buco.
ice-idea-help-each-other = Aiutatevi
    .help = Pensare a due turni, in modo che una pedina aiuti l’altra.
ice-goal-stand =
    { $count ->
        [one] Cammina fino alla stella!
       *[other] Porta una pedina su ogni stella!
    }
ice-goal-fish =
    { $count ->
        [one] Pesca un pesce!
       *[other] Pesca { $count } pesci!
    }
ice-goal-floes =
    { $count ->
        [one] Fai un buco nella lastra con la bandierina!
       *[other] Fai un buco in ogni lastra con la bandierina!
    }
ice-missed-stand = Oh! Ora la stella è troppo lontana.
ice-missed-fish = Oh! Ora non puoi più pescare abbastanza pesci.
ice-missed-floes = Oh! Ora non arrivi più a tutte le bandierine.
ice-miss-one-step = Un passo alla volta! Tocca le impronte accanto a te.
ice-star = stella
ice-stars = Stelle: { $list }.
ice-flags = Lastre con la bandierina: { $list }.
