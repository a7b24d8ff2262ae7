device-waiting = Un petit instant ! Le jeu arrive.
device-stuck = Le jeu est coincé en route. Demande à un adulte !
device-stuck-help = La première fois, Splashbox a besoin d’Internet. Vérifie le wifi, ou ferme d’autres applis. Il réessaie tout seul.
error-engine-stopped = Le jeu s’est arrêté. Essaie encore.
