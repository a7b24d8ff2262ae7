table-rules = Rules
table-hint = Give me a hint
table-undo = Take it back
table-end = End my turn
table-roll = Roll the dice
table-lobby = Players and devices
table-watching = You are watching
table-tools = Table
table-players = Players
table-log = What has happened
table-description = The position
table-dice-show = The dice show: { $faces }
table-presence-connected = Connected
table-presence-away = Not connected
table-presence-invited = Has not joined yet

table-tap-dice = { $name }, tap the dice!
table-rolled = { $name } rolled: { $faces }.
table-others-turn = { $name } is playing.
table-waiting-away = Waiting for { $name } to come back.
table-waiting-invited = Waiting for { $name } to join.
table-may-undo = { $name } is next. You can still take it back.
table-undone = Taken back!
table-stand-in =
    { $count ->
        [one] { picture-easy } moved for { $name } once.
       *[other] { picture-easy } moved for { $name } { $count } times.
    }

winner-verdict =
    { winner-verdict.title } Well played, { $others }!
    .title =
        { $count ->
            [one] { $winners } wins!
           *[other] { $winners } win!
        }
winner-everyone = { winner-everyone.title } Hooray for { $winners }!
    .title = Everyone wins!
winner-again = Play again
winner-real-game = Play a real game
winner-replay = Watch the game again
winner-show = Who won?
winner-together = { winner-together.title } Hooray for all of you!
    .title = You did it together!
winner-nobody = { winner-nobody.title } You helped each other so well. Shall we try again?
    .title = Not this time. What a good team!

table-round = Round { $round }
table-round-of = Round { $round } of { $last }
table-last-round = The sun is setting. This is the last round!
last-round-ask = Time to stop?
last-round-wished = The last round is coming
last-round-help = The next round will be the last, and the game is then scored as usual. It can still end sooner, as it always could.
last-round-confirm = Hold for the last round
last-round-withdraw = Hold to keep playing

ui-close = Close
ui-back = Back
ui-home = Home
ui-mute = Sound off
ui-repeat = Say it again
ui-erase = Erase

# What a player without a name is called.
picture-fox = Fox
picture-penguin = Penguin
picture-bear = Bear
picture-rabbit = Rabbit
picture-cat = Cat
picture-owl = Owl
picture-seal = Seal
picture-panda = Panda

# The bots, by level.
picture-random = Dizzy
picture-easy = Sprout
picture-clever = Professor
picture-champion = Champion

colour-red = Red
colour-blue = Blue
colour-yellow = Yellow
colour-green = Green
colour-purple = Purple
colour-pink = Pink
