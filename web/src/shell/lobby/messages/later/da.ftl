# The host's side.
lobby-title = Hvem sidder ved bordet?
lobby-invite-to = Inviter nogen til at
lobby-to-play = Spille
lobby-to-watch = Se med
lobby-invite-help = Scan koden, eller åbn { $address }, vælg “{ home-join }”, og tast:
lobby-spoken = Tast disse tal på den anden enhed: { $digits }.
lobby-invite-link = Link til en spiller
    .qr = QR-kode til invitationen
lobby-watch-help = Alle med dette link kan se med, men ikke spille.
lobby-watch-link = Link til at se med
    .qr = QR-kode til at se med
lobby-copy = Kopiér linket
lobby-copied = Kopieret
lobby-too-long = Linket er for langt til en QR-kode. Kopiér det i stedet.
lobby-only-here = Denne adresse virker kun på denne computer. Til andre enheder skal du starte med

lobby-free = Venter på en spiller
lobby-connected = Forbundet
lobby-gone = Ikke forbundet
lobby-take-over = Spil her
lobby-invite-again = Inviter igen
lobby-give-away = Til en enhed

lobby-household-help = Scan koden med en tablet på samme netværk. Den åbner jeres startskærm med de gemte spil.
lobby-household-care = Behold den i familien: Alle, der har den, kan spille og slette jeres spil.
lobby-household-link = Link til jeres startskærm
    .qr = QR-kode til jeres startskærm
lobby-broken-link = Linket er klippet over eller skrevet forkert, så det fører ikke til nogen spil. Scan koden igen, eller kopiér hele linket.
lobby-bring = Skal spillene på denne enhed med?
    .help = Spil fra før dette link: { $count }. Tager du dem med, har alle enheder med det nye link dem, og enheder med det gamle link mister dem. Ellers bliver de her.
    .yes = Tag de tidligere spil med

# The guest's side.
lobby-enter-code = Tast tallene fra den anden skærm.
lobby-code = Kode
lobby-welcome = Der er en plads til dig!
lobby-which = Hvem er du? Tryk på dit billede!
lobby-welcome-back = Du er allerede med i spillet!
lobby-sit-down-too = Tag også denne plads
lobby-full = Alle pladser er optaget. Du kan se med!
lobby-sit-down = Spil
lobby-just-watch = Se med
