rules-read = Leggi ad alta voce: { $title }
