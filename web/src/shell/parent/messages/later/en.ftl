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
parent-continue = Carry on
parent-watch = Watch it again
parent-download = Download the record
parent-delete = Delete
parent-keep = Keep it
parent-delete-sure = Delete this game?
parent-delete-for-good = { $room } will be gone from every device, for good.
parent-delete-here = { $room } leaves this device. The others keep it.
parent-open-record = Open a record
parent-record-over = This game ended { $scores }.
parent-record-open = This game stands at { $scores }. Tap a player to change who carries on.
parent-file = { $file }: { $cause }
parent-file-line = { $file }, line { $line }: { $cause }
parent-offline-ready = Ready to play without a network: both games, in every language.
parent-offline-saving = Splashbox is being saved on this device. Stay online until this says that it is ready.
parent-offline-unavailable = Splashbox could not be saved on this device, so it needs a network to open.
parent-not-persistent = The browser may erase these games when the device runs out of space. Save them to a file now and then.
parent-safari-games = Safari erases these games after seven days without a visit. Only the home-screen app keeps them for long: tap Share, then “Add to Home Screen”. The app starts empty, so save all games to a file here, and open that file there.
parent-safari-key = Safari forgets the key to these games after seven days without a visit. They stay on the server, and your link finds them again: copy it from “{ home-add-device }” in { parent-settings }, and keep it.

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
    .help = Says again what to do when nobody has moved for a while.
parent-calm = Less motion
    .help = Skips the animations. They are also skipped if the device asks for that.
parent-brisk = Brisk pace
    .help = Shows the moves of robots and other devices without pauses.
parent-household = Your games on other devices
    .help = Devices that open your link share one shelf of games.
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
parent-about-designers = { ice-title } follows the rules of Kayanak, by Peter-Paul Joopen (HABA). { pond-title } follows the rules of Balanimals, by Kirsten Hiese (beleduc). If you like them here, try the real boxes.
parent-about-independent = Splashbox is not affiliated with HABA or beleduc, nor endorsed by them. Its pictures, sounds and words are its own.
parent-about-privacy = What is kept
parent-about-kept = Games, with any names you typed, are kept on the computer that runs Splashbox. This browser keeps your settings, your last set-up and the keys to your games. The page loads nothing from anywhere else.
parent-about-kept-here = Games, with any names you typed, and your settings are kept in this browser, and never leave it. The page loads nothing from anywhere else.
parent-about-licences = Licences
parent-about-built-with = The page contains these libraries and the font Fredoka.
parent-about-engine = The licences of the games’ engine

# What can be wrong with a file, or with rules.
fault-illegal-event = This move is against the rules.
fault-cannot-open = The file cannot be read.
fault-too-large = The file is larger than { $limit } bytes.
fault-not-unicode = This is not plain text. Save the file as UTF-8.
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
fault-repeated-key = { $word } stands there twice.
fault-missing-key = { $word } is missing, or misspelt.
fault-misspelt = { $word } is unknown. Did you mean { $suggestion }?
fault-unknown-word = { $word } is unknown. Choose from: { $choices }.
fault-not-json = This is not JSON, from column { $column } on.
fault-newer-format = The file is from a newer Splashbox. Its format is { $format }, and this one reads { $newest }.
fault-rules-for-record = These are house rules, not a game’s record. Open them under “{ parent-house-rules }”.
fault-not-toml = This cannot be read as TOML. Write each rule as name = value.
fault-curly-quotes = Text needs straight quotes, like "this".
fault-needs-quotes = Text needs quotes. Did you mean { $suggestion }?
fault-comma-in-number = A number takes no comma. Write 0.5 for a half, and 1000 for a thousand.
fault-colon-for-equals = Did you mean { $suggestion }?
fault-other-game = These rules are for another game. Choose that game at the top first.
fault-no-game = The file does not say its game. Add a line such as game = "{ $game }".
fault-record-for-rules = This is a game’s record, not house rules. Open it under “{ parent-games }”.
