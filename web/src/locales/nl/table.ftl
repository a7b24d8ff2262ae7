table-rules = Spelregels
table-hint = Geef me een tip
table-undo = Terugnemen
table-end = Mijn beurt is klaar
table-roll = Gooien
table-lobby = Spelers en apparaten
table-watching = Je kijkt mee
table-tools = Tafel
table-players = Spelers
table-log = Wat er is gebeurd
table-description = Hoe het spel ervoor staat
table-dice-show = Op de dobbelstenen staat: { $faces }
table-presence-connected = Verbonden
table-presence-away = Niet verbonden
table-presence-invited = Is er nog niet

table-tap-dice = { $name }, tik op de dobbelstenen!
table-rolled = { $name } gooit: { $faces }.
table-others-turn = { $name } is aan de beurt.
table-waiting-away = We wachten tot { $name } terug is.
table-waiting-invited = We wachten tot { $name } er is.
table-may-undo = Nu mag { $name }. Je kunt het nog terugnemen.
table-undone = Teruggenomen!
table-stand-in =
    { $count ->
        [one] { picture-easy } deed één zet voor { $name }.
       *[other] { picture-easy } deed { $count } zetten voor { $name }.
    }

winner-verdict = { winner-verdict.title } Goed gespeeld, { $others }!
    .title =
        { $count ->
            [one] { $winners } wint!
           *[other] { $winners } winnen!
        }
winner-everyone = { winner-everyone.title } Hoera voor { $winners }!
    .title = Iedereen wint!
winner-again = Nog een keer
winner-real-game = Nu een echt spel
winner-replay = Het spel terugkijken
winner-show = Wie heeft gewonnen?
winner-together = { winner-together.title } Hoera voor jullie allemaal!
    .title = Het is jullie samen gelukt!
winner-nobody = { winner-nobody.title } Jullie hebben elkaar goed geholpen. Nog een keer?
    .title = Deze keer niet. Wat een goed team!

table-round = Ronde { $round }
table-round-of = Ronde { $round } van { $last }
table-last-round = De zon gaat onder. Dit is de laatste ronde!
last-round-ask = Tijd om te stoppen?
last-round-wished = De laatste ronde komt eraan
last-round-help = De volgende ronde wordt de laatste, en daarna tel je zoals altijd. Het spel kan nog steeds eerder uit zijn, net als anders.
last-round-confirm = Houd vast voor de laatste ronde
last-round-withdraw = Houd vast om door te spelen

ui-close = Sluiten
ui-back = Terug
ui-home = Naar het begin
ui-mute = Geluid uit
ui-repeat = Zeg het nog eens
ui-erase = Wissen

# What a player without a name is called.
picture-fox = Vos
picture-penguin = Pinguïn
picture-bear = Beer
picture-rabbit = Konijn
picture-cat = Poes
picture-owl = Uil
picture-seal = Zeehond
picture-panda = Panda

# The bots, by level.
picture-random = Warrel
picture-easy = Spruit
picture-clever = Professor
picture-champion = Kampioen

colour-red = Rood
colour-blue = Blauw
colour-yellow = Geel
colour-green = Groen
colour-purple = Paars
colour-pink = Roze
