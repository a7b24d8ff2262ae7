table-home = Startseite
table-rules = Regeln
table-repeat = Noch einmal sagen
table-hint = Gib mir einen Tipp
table-undo = Zurücknehmen
table-end = Zug beenden
table-roll = Würfeln
table-lobby = Mitspieler und Geräte
table-watching = Du schaust zu
table-tools = Spieltisch
table-players = Mitspieler
table-log = Was passiert ist
table-description = Der Spielstand
table-dice-show = Die Würfel zeigen: { $faces }
table-presence-connected = Verbunden
table-presence-away = Nicht verbunden
table-presence-invited = Noch nicht dabei

table-tap-dice = { $name }, tipp auf die Würfel!
table-rolled = { $name } hat gewürfelt: { $faces }.
table-others-turn = { $name } ist dran.
table-waiting-away = Wir warten, bis { $name } wieder da ist.
table-waiting-invited = Wir warten, bis { $name } dazukommt.
table-may-undo = Gleich ist { $name } dran. Du kannst es noch zurücknehmen.
table-undone = Zurückgenommen!
table-reconnecting = Verbinde neu…

winner-verdict =
    { winner-verdict.title } Gut gespielt, { $others }!
    .title =
        { $count ->
            [one] { $winners } gewinnt!
           *[other] { $winners } gewinnen!
        }
winner-everyone = { winner-everyone.title } Ein Hoch auf { $winners }!
    .title = Alle gewinnen!
winner-cheer = Ihr habt alle toll gespielt!
winner-again = Noch einmal
winner-real-game = Richtig spielen
winner-replay = Das Spiel noch einmal ansehen
winner-show = Wer hat gewonnen?
