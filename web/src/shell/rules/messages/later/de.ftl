rules-read = Vorlesen: { $title }
