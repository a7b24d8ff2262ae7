setup-bad-link = Les règles de ce lien ne marchent pas.
    .help = Demande un nouveau lien à un adulte.
setup-without-link = Jouer sans ces règles
