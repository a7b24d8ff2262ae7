device-waiting = ¡Un momentito! El juego ya viene.
device-stuck = El juego se ha atascado. ¡Avisa a una persona mayor!
device-stuck-help = La primera vez, Splashbox necesita internet. Comprueba el wifi, o cierra otras apps. Lo sigue intentando solo.
error-engine-stopped = El juego se ha parado. Prueba otra vez.
