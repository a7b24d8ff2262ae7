rules-read = Leer en voz alta: { $title }
