old-browser = Ce navigateur est trop ancien pour Splashbox. Mets-le à jour, ou utilise l’un de ceux-ci, ou un plus récent :
