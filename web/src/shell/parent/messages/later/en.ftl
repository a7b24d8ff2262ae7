parent-gate = This part is for grown-ups.
parent-gate-sum = What is { $a } × { $b }?
parent-gate-missed = Not quite. Ask a grown-up!

parent-games = Games
parent-house-rules = House rules
parent-rules = How to play
parent-settings = Settings
parent-about = About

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
    .help = Devices that open your link share one shelf of games. An app on a home screen can be given the link here.
parent-paste-link = Paste a link here

# About.
parent-about-what = Splashbox is two board games for children from four to eight. It is free software under the MIT licence, with no account, advert or tracker.
parent-about-credit = The games’ designers
parent-about-designers = { ice-title } follows the rules of Kayanak, by Peter-Paul Joopen (HABA). { pond-title } follows the rules of Balanimals, by Kirsten Hiese (beleduc). If you like them here, try the real boxes.
parent-about-independent = Splashbox is not affiliated with HABA or beleduc, nor endorsed by them. Its pictures, sounds and words are its own.
parent-about-privacy = What is kept
parent-about-kept = Games, with any names you typed, are kept on the computer that runs Splashbox. This browser keeps your settings, your last set-up and the keys to your games. The page loads nothing from anywhere else.
parent-about-licences = Licences
parent-about-built-with = The page contains these libraries and the font Fredoka.
