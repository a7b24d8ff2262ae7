device-waiting = Just a moment! The game is on its way.
device-stuck = The game is stuck on its way. Ask a grown-up!
device-stuck-help = The first time, Splashbox needs the internet. Check the wifi, or close some other apps. It keeps trying by itself.
error-engine-stopped = The game has stopped. Please try again.
