device-waiting = Just a moment! The game is on its way.
device-stuck = The game is stuck on its way. Ask a grown-up!
error-engine-stopped = The game has stopped. Please try again.

device-needs-network = Splashbox needs the internet to fetch a part of itself. Check the wifi. Splashbox then carries on by itself.
device-wrong-file = The website has a missing or changed file. Tell whoever gave you the link.
device-stopped = Splashbox keeps stopping. The games are saved. Close some other apps, and try again.
device-storage-full = This device is full, so games cannot be saved. Delete some photos, apps or old games. The game then goes on by itself.
device-storage-blocked = The browser blocks this site’s data, so games cannot be saved. Allow cookies and site data for it in the browser’s settings.
device-storage-newer = A newer Splashbox has saved the games on this device. They are safe. Connect to the internet and go to the start screen, so that this one can update.
device-storage-lost = The browser has lost its connection to the saved games. If it does not come back, close Splashbox and open it again.

app-add = Add Splashbox to the home screen
app-bring-games = Bring games from the browser
