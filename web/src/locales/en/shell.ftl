home-question = Which game shall we play?
home-language = Language
home-parents = For parents
home-join = Join a game
home-add-device = Add a tablet
home-saved = Unfinished games
home-room = { $game } with { $players }
home-resume = Carry on: { $room }
home-learn = Learn { $game }
home-trail = Puzzles: { $game }
home-first-time = New to this game? Shall I show you?
home-show-me = Show me
home-just-play = Just play

language-failed = That language did not load.

old-browser = This browser is too old for Splashbox. Update it, or use one of these, or a newer one:

setup-who = Who is playing?
setup-how = How shall we play?
setup-new-face = New
setup-visitor = Visitor
setup-line-up = The players
setup-starts = { $name } starts
setup-change = Change { $name }
setup-full = Every seat is taken. Tap a chosen face to make room.
setup-one-more = Tap one more face, or a robot!
setup-play = Play

setup-done = Done

setup-help-count = Help: { $count }

setup-bot-random = Silly
setup-bot-easy = Easy
setup-bot-clever = Clever
setup-bot-champion = Hardest

setup-house-rules = House rules
    .help = Your family’s own rules.
setup-link-rules = From the link
setup-file-rules = From the file
    .help = The rules that Splashbox was started with.

failure-title = Oh dear!
failure-retry = Try again
failure-returns = I will keep trying.

notice-waiting = One moment, please…
notice-reconnecting = Reconnecting…
notice-unseated = Your seat is on another screen now. You can watch!
notice-seats-lost =
    { $count ->
        [one] { $names } plays on another screen now.
       *[other] { $names } play on another screen now.
    }

error-page = This part of Splashbox did not load. Check the wifi.
error-offline = Splashbox does not answer. Is it still running?
error-other = That did not work ({ $code }).

error-unreadable = Splashbox cannot use this.
error-no-token = This device has no seat in this game.
error-not-your-seat = It is somebody else’s turn.
error-not-host = Only the device that started the game can do that.
error-wrong-invite = This invitation no longer works. Ask for a new one.
error-broken-link = The link is cut off or damaged.
error-foreign-origin = The server does not trust this page’s address.
error-foreign-host = The server must be started with --allow-host for this address.
error-no-room = This game is not here any more.
error-wrong-code = That code is wrong, or too old.
error-not-found = There is nothing at this address.
error-stale-version = The game has moved on.
error-room-full = Every seat is taken.
error-seat-taken = Somebody has just taken that seat.
error-not-over = This game is not over yet.
error-nothing-to-undo = There is nothing to take back.
error-no-hint = There is no hint just now.
error-natures-event = Nobody can choose their luck.
error-key-reused = That got mixed up. Please try again.
error-too-large = That is too large for Splashbox. Is it the right file?
error-name-too-long = That name is too long.
error-too-many-requests = That was too quick. Wait a moment.
error-too-many-rooms = Too many games were started from here. Try again later.
error-too-many-sockets = Too many games are open. Close some tabs.
error-too-many-guesses = Too many wrong codes. Wait a little.
error-too-many-events = This game is as long as a game can be. Start a new one.
error-store-unavailable = The game cannot be saved just now. Is the disk full?
error-store-full = This device is full, so the game cannot be saved. Ask a grown-up to make room.
error-no-physics = This game does not run on this kind of computer. It does run in Splashbox’s web app.
error-busy = The server is busy. Wait a moment.
error-wrong-method = The server does not take that request.
error-foreign-address = This Splashbox answers only on the home network. Join the same wifi.
error-shelf-too-large = There are too many games for one file. Delete some old games and try again.
error-no-person = This player is no longer here.
error-household-full = There is no room for more players or rules. A grown-up can remove some.
error-damaged-room = This saved game is damaged. A grown-up can delete it.
error-record-too-long = This record is too long to continue on this server.
