setup-bad-link = Le regole di questo link non funzionano.
    .help = Chiedi a un grande un link nuovo.
setup-without-link = Gioca senza
