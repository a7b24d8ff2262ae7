table-rules = Regeln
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
table-stand-in =
    { $count ->
        [one] { picture-easy } hat einmal für { $name } gezogen.
       *[other] { picture-easy } hat { $count }-mal für { $name } gezogen.
    }

winner-verdict =
    { winner-verdict.title } Gut gespielt, { $others }!
    .title =
        { $count ->
            [one] { $winners } gewinnt!
           *[other] { $winners } gewinnen!
        }
winner-everyone = { winner-everyone.title } Ein Hoch auf { $winners }!
    .title = Alle gewinnen!
winner-again = Noch einmal
winner-real-game = Echtes Spiel
winner-replay = Das Spiel noch einmal ansehen
winner-show = Wer hat gewonnen?
winner-together = { winner-together.title } Ein Hoch auf euch alle!
    .title = Zusammen habt ihr es geschafft!
winner-nobody = { winner-nobody.title } Ihr habt einander so gut geholfen. Versuchen wir es noch einmal?
    .title = Diesmal nicht. Was für ein gutes Team!

table-round = Runde { $round }
table-round-of = Runde { $round } von { $last }
table-last-round = Die Sonne geht unter. Das ist die letzte Runde!
last-round-ask = Zeit zum Aufhören?
last-round-wished = Gleich kommt die letzte Runde
last-round-help = Die nächste Runde wird die letzte, dann wird wie immer gewertet. Das Spiel kann wie sonst auch früher enden.
last-round-confirm = Für die letzte Runde gedrückt halten
last-round-withdraw = Zum Weiterspielen gedrückt halten

ui-close = Schließen
ui-back = Zurück
ui-home = Startseite
ui-mute = Ton aus
ui-repeat = Noch einmal sagen
ui-erase = Löschen

# What a player without a name is called.
picture-fox = Fuchs
picture-penguin = Pinguin
picture-bear = Bär
picture-rabbit = Hase
picture-cat = Katze
picture-owl = Eule
picture-seal = Robbe
picture-panda = Panda

# The bots, by level.
picture-random = Wirbel
picture-easy = Knospe
picture-clever = Professor
picture-champion = Champion

colour-red = Rot
colour-blue = Blau
colour-yellow = Gelb
colour-green = Grün
colour-purple = Lila
colour-pink = Rosa
