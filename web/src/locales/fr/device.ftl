device-waiting = Un petit instant ! Le jeu arrive.
device-stuck = Le jeu est coincé en route. Demande à un adulte !
error-engine-stopped = Le jeu s’est arrêté. Essaie encore.

device-needs-network = Splashbox a besoin d’Internet pour télécharger un élément qui lui manque. Vérifie le wifi. Le téléchargement reprendra tout seul.
device-wrong-file = Un fichier du site manque ou a été modifié. Préviens la personne qui t’a donné le lien.
device-stopped = Splashbox s’arrête sans cesse. Les parties sont enregistrées. Ferme d’autres applis, puis réessaie.
device-storage-full = L’appareil est plein : impossible d’enregistrer les parties. Supprime des photos, des applis ou d’anciennes parties. Le jeu reprendra tout seul.
device-storage-blocked = Le navigateur bloque les données de ce site : impossible d’enregistrer les parties. Autorise ses cookies et ses données dans les réglages du navigateur.
device-storage-newer = Un Splashbox plus récent a enregistré les parties de cet appareil. Elles sont en sécurité. Connecte-toi à Internet et reviens à l’accueil pour mettre celui-ci à jour.
device-storage-lost = Le navigateur a perdu l’accès aux parties enregistrées. Si cela dure, ferme Splashbox et rouvre-le.

app-add = Ajouter Splashbox à l’écran d’accueil
app-bring-games = Récupérer les parties du navigateur
