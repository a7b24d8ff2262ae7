device-waiting = Un attimo! Il gioco sta arrivando.
device-stuck = Il gioco si è fermato per strada. Chiama un grande!
error-engine-stopped = Il gioco si è fermato. Prova di nuovo.

device-needs-network = Splashbox ha bisogno di internet per scaricare una parte che manca. Controlla il wifi. Il download riparte da solo.
device-wrong-file = Sul sito un file manca o è stato modificato. Avvisa chi ti ha dato il link.
device-stopped = Splashbox continua a fermarsi. Le partite sono salvate. Chiudi qualche altra app e riprova.
device-storage-full = Il dispositivo è pieno e non si possono salvare le partite. Elimina qualche foto, app o vecchia partita. Poi il gioco riparte da solo.
device-storage-blocked = Il browser blocca i dati di questo sito e non si possono salvare le partite. Consenti i suoi cookie e dati nelle impostazioni del browser.
device-storage-newer = Una versione più recente di Splashbox ha salvato le partite su questo dispositivo. Sono al sicuro. Collegati a internet e torna all’inizio, così questa si aggiorna.
device-storage-lost = Il browser ha perso il collegamento con le partite salvate. Se non torna, chiudi Splashbox e riaprilo.

app-add = Aggiungi Splashbox alla schermata Home
app-bring-games = Porta qui le partite del browser
