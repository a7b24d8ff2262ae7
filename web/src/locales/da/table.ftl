table-rules = Regler
table-hint = Giv mig et tip
table-undo = Fortryd
table-end = Afslut min tur
table-roll = Slå med terningerne
table-lobby = Spillere og enheder
table-watching = Du ser med
table-tools = Spillebord
table-players = Spillere
table-log = Det er der sket
table-description = Stillingen
table-dice-show = Terningerne viser: { $faces }
table-presence-connected = Forbundet
table-presence-away = Ikke forbundet
table-presence-invited = Er ikke kommet endnu

table-tap-dice = { $name }, tryk på terningerne!
table-rolled = { $name } slog: { $faces }.
table-others-turn = { $name } har turen.
table-waiting-away = Vi venter på, at { $name } kommer tilbage.
table-waiting-invited = Vi venter på, at { $name } kommer med.
table-may-undo = Nu er det { $name }. Du kan stadig fortryde.
table-undone = Fortrudt!
table-stand-in =
    { $count ->
        [one] { picture-easy } lavede ét træk for { $name }.
       *[other] { picture-easy } lavede { $count } træk for { $name }.
    }

winner-verdict =
    { winner-verdict.title } Godt spillet, { $others }!
    .title =
        { $count ->
            [one] { $winners } vinder!
           *[other] { $winners } vinder sammen!
        }
winner-everyone = { winner-everyone.title } Hurra for { $winners }!
    .title = Alle vinder!
winner-again = Spil igen
winner-real-game = Spil et rigtigt spil
winner-replay = Se spillet igen
winner-show = Hvem vandt?
winner-together = { winner-together.title } Hurra for jer alle sammen!
    .title = I klarede det sammen!
winner-nobody = { winner-nobody.title } I var så gode til at hjælpe hinanden. Skal vi prøve igen?
    .title = Ikke denne gang. Sikke et godt hold!

table-round = Runde { $round }
table-round-of = Runde { $round } af { $last }
table-last-round = Solen går ned. Det er sidste runde!
last-round-ask = Er det tid til at stoppe?
last-round-wished = Sidste runde er på vej
last-round-help = Næste runde bliver den sidste, og så tælles der op som altid. Spillet kan stadig slutte før, ligesom ellers.
last-round-confirm = Hold nede for sidste runde
last-round-withdraw = Hold nede for at spille videre

ui-close = Luk
ui-back = Tilbage
ui-home = Hjem
ui-mute = Slå lyden fra
ui-repeat = Sig det igen
ui-erase = Slet

# What a player without a name is called.
picture-fox = Ræv
picture-penguin = Pingvin
picture-bear = Bjørn
picture-rabbit = Kanin
picture-cat = Kat
picture-owl = Ugle
picture-seal = Sæl
picture-panda = Panda

# The bots, by level.
picture-random = Tumle
picture-easy = Spire
picture-clever = Professor
picture-champion = Mester

colour-red = Rød
colour-blue = Blå
colour-yellow = Gul
colour-green = Grøn
colour-purple = Lilla
colour-pink = Lyserød
