device-waiting = ¡Un momentito! El juego ya viene.
device-stuck = El juego se ha atascado. ¡Avisa a una persona mayor!
error-engine-stopped = El juego se ha parado. Prueba otra vez.

device-needs-network = Splashbox necesita internet para descargar una parte que le falta. Comprueba el wifi. La descarga seguirá sola.
device-wrong-file = En el sitio web hay un archivo que falta o ha cambiado. Avisa a quien te dio el enlace.
device-stopped = Splashbox se para una y otra vez. Las partidas están guardadas. Cierra otras apps y prueba de nuevo.
device-storage-full = El dispositivo está lleno y no se pueden guardar partidas. Elimina fotos, apps o partidas antiguas. El juego seguirá solo.
device-storage-blocked = El navegador bloquea los datos de este sitio y no se pueden guardar partidas. Permite sus cookies y datos en los ajustes del navegador.
device-storage-newer = Una versión más nueva de Splashbox ha guardado las partidas de este dispositivo. Están a salvo. Conéctate a internet y ve al inicio para que esta se actualice.
device-storage-lost = El navegador ha perdido la conexión con las partidas guardadas. Si no vuelve, cierra Splashbox y ábrelo otra vez.

app-add = Añadir Splashbox a la pantalla de inicio
app-bring-games = Traer partidas del navegador
