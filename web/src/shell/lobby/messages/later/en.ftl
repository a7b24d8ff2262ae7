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
lobby-household-care = Keep it in the family: whoever has it can play and delete your games.
lobby-household-link = Link to your home screen
    .qr = QR code of your home screen
lobby-broken-link = This link is cut off or mistyped, and leads to no games. Scan the code again, or copy all of the link.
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
