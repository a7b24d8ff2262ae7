device-waiting = Eventjes wachten! Het spel komt eraan.
device-stuck = Het spel komt maar niet. Haal er een groot mens bij!
device-stuck-help = De eerste keer heeft Splashbox internet nodig. Controleer de wifi, of sluit wat andere apps. Splashbox blijft het proberen.
error-engine-stopped = Het spel is gestopt. Probeer het nog eens.
