# The host's side.
lobby-title = Wie zit er aan tafel?
lobby-invite-to = Nodig iemand uit om te
lobby-to-play = Spelen
lobby-to-watch = Kijken
lobby-invite-help = Scan dit, of open { $address }, kies ‘{ home-join }’ en tik op:
lobby-spoken = Tik op het andere apparaat op deze cijfers: { $digits }.
lobby-invite-link = Link om mee te spelen
    .qr = QR-code van de uitnodiging
lobby-watch-help = Wie deze link heeft, kan meekijken, maar niet meespelen.
lobby-watch-link = Link om mee te kijken
    .qr = QR-code om mee te kijken
lobby-copy = Link kopiëren
lobby-copied = Gekopieerd
lobby-too-long = Deze link is te lang voor een QR-code. Kopieer hem.
lobby-only-here = Dit adres werkt alleen op deze computer. Start voor andere apparaten met

lobby-free = Wacht op een speler
lobby-connected = Verbonden
lobby-gone = Niet verbonden
lobby-take-over = Hier spelen
lobby-invite-again = Opnieuw uitnodigen
lobby-give-away = Naar een apparaat

lobby-household-help = Scan dit met een tablet op hetzelfde netwerk. Dat opent je startscherm, met je bewaarde spellen.
lobby-household-care = Houd de link binnen het gezin: wie hem heeft, kan je spellen spelen en verwijderen.
lobby-household-link = Link naar je startscherm
    .qr = QR-code van je startscherm
lobby-broken-link = Deze link is niet compleet of verkeerd getypt, en leidt niet naar spellen. Scan de code opnieuw, of kopieer de hele link.
lobby-bring = De spellen van dit apparaat meenemen?
    .help = Spellen van vóór deze link: { $count }. Neem je ze mee, dan heeft elk apparaat met de nieuwe link ze, en raken apparaten met de oude link ze kwijt. Anders blijven ze hier.
    .yes = Eerdere spellen meenemen

# The guest's side.
lobby-enter-code = Tik op de cijfers van het andere scherm.
lobby-code = Code
lobby-welcome = Er is een plekje voor jou!
lobby-which = Wie ben jij? Tik op je plaatje!
lobby-welcome-back = Je doet al mee met dit spel!
lobby-sit-down-too = Deze plek ook nemen
lobby-full = Alle plekken zijn bezet. Je mag kijken!
lobby-sit-down = Spelen
lobby-just-watch = Kijken
