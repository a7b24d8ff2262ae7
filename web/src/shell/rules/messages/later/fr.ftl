rules-read = Lire à voix haute : { $title }
