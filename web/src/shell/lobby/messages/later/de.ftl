# The host's side.
lobby-title = Wer sitzt am Tisch?
lobby-invite-to = Jemanden einladen zum
lobby-to-play = Mitspielen
lobby-to-watch = Zuschauen
lobby-invite-help = Scanne das Bild oder öffne { $address }, wähle „{ home-join }“ und tippe:
lobby-spoken = Tipp auf dem anderen Gerät diese Zahlen ein: { $digits }.
lobby-invite-link = Link zum Mitspielen
    .qr = QR-Code der Einladung
lobby-watch-help = Wer diesen Link hat, kann zuschauen, aber nicht mitspielen.
lobby-watch-link = Link zum Zuschauen
    .qr = QR-Code zum Zuschauen
lobby-copy = Link kopieren
lobby-copied = Kopiert
lobby-too-long = Dieser Link ist zu lang für einen QR-Code. Kopiere ihn stattdessen.
lobby-only-here = Diese Adresse gilt nur auf diesem Computer. Starte für andere Geräte mit

lobby-free = Der Platz ist noch frei
lobby-connected = Verbunden
lobby-gone = Nicht verbunden
lobby-take-over = Hier spielen
lobby-invite-again = Neu einladen
lobby-give-away = Auf ein Gerät

lobby-household-help = Scanne das Bild mit einem Tablet im selben Netz. Es öffnet eure Startseite mit den gespeicherten Spielen.
lobby-household-care = Behaltet den Link in der Familie: Wer ihn hat, kann eure Spiele spielen und löschen.
lobby-household-link = Link zu eurer Startseite
    .qr = QR-Code eurer Startseite
lobby-broken-link = Dieser Link ist abgeschnitten oder falsch getippt und führt zu keinen Spielen. Scanne den Code noch einmal oder kopiere den ganzen Link.
lobby-bring = Die Spiele dieses Geräts mitnehmen?
    .help = Spiele aus der Zeit vor diesem Link: { $count }. Nimmst du sie mit, hat jedes Gerät mit dem neuen Link sie, und Geräte mit dem alten Link verlieren sie. Sonst bleiben sie hier.
    .yes = Frühere Spiele mitnehmen

# The guest's side.
lobby-enter-code = Tipp die Zahlen vom anderen Bildschirm ein.
lobby-code = Code
lobby-welcome = Hier ist ein Platz für dich!
lobby-which = Wer bist du? Tipp auf dein Bild!
lobby-welcome-back = Du spielst hier schon mit!
lobby-sit-down-too = Auch diesen Platz nehmen
lobby-full = Alle Plätze sind besetzt. Du kannst zuschauen!
lobby-sit-down = Spielen
lobby-just-watch = Zuschauen
