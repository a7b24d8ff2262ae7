device-waiting = Un attimo! Il gioco sta arrivando.
device-stuck = Il gioco si è fermato per strada. Chiama un grande!
device-stuck-help = La prima volta Splashbox ha bisogno di internet. Controlla il wifi o chiudi qualche altra app. Intanto continua a provare da solo.
error-engine-stopped = Il gioco si è fermato. Prova di nuovo.
