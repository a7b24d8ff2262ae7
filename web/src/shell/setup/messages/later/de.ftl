setup-bad-link = Die Regeln in diesem Link funktionieren nicht.
    .help = Bitte einen Erwachsenen um einen neuen Link.
setup-without-link = Ohne sie spielen
