setup-bad-link = The rules in this link do not work.
    .help = Ask a grown-up for a new link.
setup-without-link = Play without them

# The host's side.
lobby-title = Who is at the table?
lobby-invite-to = Invite somebody to
lobby-to-play = Play
lobby-to-watch = Watch
lobby-invite-help = Scan this, or open { $address }, choose “{ home-join }” and tap:
lobby-spoken = On the other device, tap these numbers: { $digits }.
lobby-invite-link = Link for a player
    .qr = QR code of the invitation
lobby-watch-help = Anyone with this link can watch the game, but not play.
lobby-watch-link = Link for watching
    .qr = QR code for watching
lobby-copy = Copy the link
lobby-copied = Copied
lobby-too-long = This link is too long for a QR code. Copy it instead.
lobby-only-here = This address works on this computer only. For other devices, start with

lobby-free = Waiting for a player
lobby-connected = Connected
lobby-gone = Not connected
lobby-take-over = Play here
lobby-invite-again = Invite again
lobby-give-away = To a device

lobby-household-help = Scan this with a tablet on the same network. It opens your home screen, with your saved games.
lobby-household-care = The link works for up to { $minutes } minutes. Keep it in the family: whoever opens it can play and delete your games.
lobby-household-link = Link to your home screen
    .qr = QR code of your home screen
lobby-broken-link = This link is cut off or mistyped, and leads to no games. Scan the code again, or copy all of the link.
lobby-expired-link = This link is too old, or mistyped. Get a new one from “{ home-add-device }” on a device that has your games, or press Enter where Splashbox was started.
lobby-bring = Bring this device’s games along?
    .help = Games from before this link: { $count }. If you bring them, every device with the new link has them, and devices with the old link lose them. If not, they stay here.
    .yes = Bring the earlier games

# The guest's side.
lobby-enter-code = Tap the numbers from the other screen.
lobby-code = Code
lobby-welcome = There is a seat for you!
lobby-which = Which one are you? Tap your picture!
lobby-welcome-back = You are in this game already!
lobby-sit-down-too = Take this seat too
lobby-full = All the seats are taken. You can watch!
lobby-sit-down = Play
lobby-just-watch = Watch

parent-gate = This part is for grown-ups.
parent-gate-sum = What is { $a } × { $b }?
parent-gate-missed = Not quite. Ask a grown-up!

parent-games = Games
parent-house-rules = House rules
parent-rules = How to play
parent-settings = Settings
parent-about = About
parent-cancel = No, go back

# Saved games and records.
parent-no-games = No games yet. Every game is saved here by itself, move by move.
parent-finished = Finished { $scores } · { $when }
parent-unfinished = Stands at { $scores } · { $when }
parent-together-unfinished = Playing together · { $when }
parent-together-won = Won together · { $when }
parent-together-lost = Played together, no win this time · { $when }
parent-continue = Carry on
parent-watch = Watch it again
parent-download = Download the record
parent-delete = Delete
parent-delete-sure = Delete this game?
    .yes = Delete
parent-delete-for-good = { $room } will be gone from every device, for good.
parent-delete-here = { $room } leaves this device. The others keep it.
parent-open-record = Open a record
parent-save-shelf = Save all games to a file
parent-left-out = A game is damaged and is not in the file: { $game }, last played { $when }. Every undamaged game is saved.
    .unknown = an unknown game
    .delete = Delete the damaged game
parent-open-shelf = Open a file of games
parent-shelf-opened = New games: { $added }. Played further: { $continued }. Already here: { $unchanged }.
parent-record-over = This game ended { $scores }.
parent-record-open = This game stands at { $scores }. Tap a player to change who carries on.
parent-file = { $file }: { $cause }
parent-file-line = { $file }, line { $line }: { $cause }
parent-file-game = { $file }, game { $number }
parent-safari-key = Safari forgets the key to these games after seven days without a visit. They stay on the server, and the key finds them again: copy it from { parent-settings }, and keep it.

# House rules.
parent-start-from = Start from
    .help = Take a ready-made set of rules, and change what you like below.
parent-changed = Your changes
parent-open-rules = Open a file
parent-save-rules = Save to a file
parent-forget-rules = Forget our rules
parent-use-rules = Play with these rules
parent-less = Less
parent-more = More
parent-range = { $low } to { $high }
parent-one-a-line = { $rule }, one on each line
parent-rule-out-of-range = { $rule }: choose a number from { $low } to { $high }.
parent-rule-refused = { $rule }: { $cause }
parent-few-players = No more than { $players } can play by these rules.
parent-player = Player { $number }
parent-discard-sure = Discard the changes that you have made?
    .yes = Discard them
parent-replace-sure = Replace your house rules with these?
    .yes = Replace them
parent-forget-sure = Forget your house rules for this game?
    .yes = Forget them
parent-share-rules = Share these rules
parent-share-help = Scan this with each tablet. It opens set-up with these rules, and still offers them tomorrow. Each tablet keeps its own games.
parent-rules-link = Link to these rules
    .qr = QR code of these rules

# Settings.
parent-language = Language
    .help = For captions and the voice. The translations are model-written.
parent-voice = Voice
    .help = Says every caption aloud, if this device has a voice for the language.
parent-effects = Sound effects
    .help = Dice, cracking ice and splashes.
parent-nudges = Reminders
    .help = Repeats what to do when nobody has moved for a while.
parent-calm = Less motion
    .help = Skips the animations. They are also skipped if the device asks for that.
parent-brisk = Brisk pace
    .help = Shows the moves of robots and other devices without pauses.
parent-household = Your games on other devices
    .help = Devices that open your link share one shelf of games.
parent-key = The key to your games
    .help = It never expires, so keep a copy somewhere safe. If the browser forgets your games, paste the key under “{ parent-link }”. Whoever has it can play and delete them.
    .copy = Copy the key
parent-needs-server = One game on several devices
    .help = That needs Splashbox running on a computer at home. Get its source code, follow its README and start it with this command. A file of all games takes your games there.
parent-link = Open a link
    .help = An app on a home screen has no address bar. Give it a Splashbox link here, such as one with shared rules.
parent-open-link = Open the link
parent-not-a-link = That is not a Splashbox link, or part of it is missing.
parent-link-of-a-server = That link leads to games on a computer. Open it in the browser instead.
parent-paste-link = Paste a link here

# About.
parent-about-what = Splashbox is two board games for children from four to eight. It is free software under the MIT licence, with no account, advert or tracker.
parent-about-credit = The games’ designers
parent-about-designers = { ice-title } follows the rules of Kayanak, by Peter-Paul Joopen (HABA). { pond-title } follows the rules of Balanimals, by Kirsten Hiese (beleduc). If you like them here, try the real board games.
parent-about-independent = Splashbox is not affiliated with HABA or beleduc, nor endorsed by them. Its pictures, sounds and words are its own.
parent-about-privacy = What is kept
parent-about-kept = Games, with any names you typed, are kept on the computer that runs Splashbox. This browser keeps your settings, your last set-up and the keys to your games. The page loads nothing from anywhere else.
parent-about-kept-here = Games, with any names you typed, and your settings are kept in this browser, and never leave it. The page loads nothing from anywhere else.
parent-about-voice = On some devices the voice works over the internet. It is given the captions to read, but never a name that you typed: it says the child’s animal instead.
parent-about-licences = Licences
parent-about-built-with = The page contains these libraries and the font Fredoka.
parent-about-engine = The licences of the games’ engine

# What can be wrong with a file, or with rules.
fault-illegal-event = This move is against the rules.
fault-cannot-open = The file cannot be read.
fault-too-large = The file is larger than { $limit } bytes.
fault-not-unicode = This is not plain text. Is it the right file? If you wrote it yourself, save it as UTF-8.
fault-empty = The file is empty.
fault-cut-off = The last line is cut off.
fault-line-too-long = The line is longer than { $limit } characters.
fault-too-deep = Brackets are nested more than { $limit } deep.
fault-not-text = Text is needed here, not { $value }.
fault-not-whole = A whole number is needed here, not { $value }.
fault-not-number = A number is needed here, not { $value }.
fault-not-finite = A finite number is needed here, not { $value }.
fault-not-switch = Write true or false here, not { $value }.
fault-not-list = A list in square brackets is needed here, not { $value }.
fault-not-object = Keys and values in curly brackets are needed here, not { $value }.
fault-out-of-range = Choose a number from { $low } to { $high }, not { $value }.
fault-too-many-digits = A number has more than { $limit } digits.
fault-wrong-length = The list’s length is { $count }. It must be at least { $low } and at most { $high }.
fault-wrong-form = { $value } does not have the form that is needed here.
fault-repeated-key = { $word } appears twice.
fault-missing-key = { $word } is missing, or misspelt.
fault-misspelt = { $word } is unknown. Did you mean { $suggestion }?
fault-unknown-word = { $word } is unknown. Choose from: { $choices }.
fault-not-json = This is not a Splashbox file, or its JSON is damaged from column { $column } on.
fault-newer-format = The file is from a newer Splashbox. Its format is { $format }, and this one reads { $newest }.
fault-rules-for-record = These are house rules, not a game’s record. Open them under “{ parent-house-rules }”.
fault-not-toml = This cannot be read as TOML. Write each rule as name = value.
fault-curly-quotes = Text needs straight quotes, like "this".
fault-needs-quotes = Text needs quotes. Did you mean { $suggestion }?
fault-comma-in-number = A number takes no comma. Write 0.5 for a half, and 1000 for a thousand.
fault-colon-for-equals = Did you mean { $suggestion }?
fault-other-game = These rules are for another game. Choose that game at the top first.
fault-no-game = The file does not say which game it is for. Add a line such as game = "{ $game }".
fault-record-for-rules = This is a game’s record, not house rules. Open it under “{ parent-games }”.
fault-not-a-shelf = This is not a file of all games. Open a single game’s record with “{ parent-open-record }”.
fault-shelf-for-record = This is a file of all games. Open it under “{ parent-games }”, with “{ parent-open-shelf }”.
