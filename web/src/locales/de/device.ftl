device-waiting = Einen Moment! Das Spiel ist unterwegs.
device-stuck = Das Spiel steckt unterwegs fest. Frag einen Erwachsenen!
error-engine-stopped = Das Spiel ist stehen geblieben. Versuch es noch einmal.

device-needs-network = Splashbox braucht Internet, um einen fehlenden Teil zu laden. Prüfe das WLAN. Dann macht Splashbox von selbst weiter.
device-wrong-file = Auf der Website fehlt eine Datei, oder sie wurde verändert. Sag es der Person, von der du den Link hast.
device-stopped = Splashbox bleibt immer wieder stehen. Die Spiele sind gespeichert. Schließe andere Apps und versuch es noch einmal.
device-storage-full = Das Gerät ist voll, darum lassen sich keine Spiele speichern. Lösche ein paar Fotos, Apps oder alte Spiele. Dann geht das Spiel von selbst weiter.
device-storage-blocked = Der Browser blockiert die Daten dieser Website, darum lassen sich keine Spiele speichern. Erlaube ihr in den Einstellungen des Browsers Cookies und Websitedaten.
device-storage-newer = Eine neuere Version von Splashbox hat die Spiele auf diesem Gerät gespeichert. Sie gehen nicht verloren. Geh online und öffne die Startseite, damit sich Splashbox aktualisiert.
device-storage-lost = Der Browser hat die Verbindung zu den gespeicherten Spielen verloren. Wenn sie nicht wiederkommt, schließe Splashbox und öffne es neu.

app-add = Splashbox auf den Home-Bildschirm
app-bring-games = Spiele aus dem Browser holen
