replay-start = Premi play, o scorri lungo la partita.
replay-play = Riproduci
replay-pause = Pausa
replay-back = Un passo indietro
replay-forward = Un passo avanti
replay-next-turning-point = Prossima svolta
replay-play-from-here = Gioca da qui
replay-scrubber = Punto della partita
replay-place = Passo { $at } di { $events }. Probabilità di vincere: { $chances }
replay-chances = Probabilità di vincere: { $chances }
replay-chance = { $name } { $percent }%
replay-turning-point = Una svolta! Le probabilità di { $name } salgono di { $gain } su 100.
replay-chance-together = { $percent }% insieme
replay-turning-point-together = Una svolta per tutta la squadra!

rules-read = Leggi ad alta voce: { $title }

access-choice =
    .none = Nessuno
    .one = Un sensore
    .two = Due sensori
    .usual = Normale
    .slow = Lento
    .slower = Più lento
access-switches = Sensori
    .help = Con due sensori, la barra spaziatrice passa da una scelta all’altra e Invio sceglie. Con uno, le scelte si illuminano a turno, e si sceglie con la barra spaziatrice, con Invio o toccando un punto qualsiasi. Tieni un dito sullo schermo per tre secondi per tornare qui.
access-scan = Ritmo della scansione
    .help = Per quanto tempo resta illuminata ogni scelta.
access-voice = Ritmo della voce
    .help = Con una voce più lenta, anche le parole restano più a lungo sullo schermo.
access-robots = Ritmo dei robot
    .help = Lascia più tempo per seguire ogni loro mossa.
access-taps = Ritmo dei tocchi
    .help = Per una mano che trema. Più tocchi o pressioni di fila contano come uno solo. Più il ritmo è lento, più possono essere distanziati.

puzzle-hint = Prova quello che mostra la mano.
puzzle-solved = Ce l’hai fatta!
puzzle-stage-finished = Hai finito tutta la tappa! Evviva!
puzzle-again = Riprova
puzzle-next = Prossima sfida
puzzle-skip = Prova un’altra sfida
puzzle-path = Torna al sentiero
puzzle-dice = Dadi in arrivo: { $faces }

suggestion-help = Ha vinto tre volte la stessa persona. Bilanciamo così?
suggestion-none = Ha vinto tre volte la stessa persona. Giochiamo senza aiuto?
suggestion-yes = Genitori: tenete premuto per accettare
suggestion-no = No, grazie
