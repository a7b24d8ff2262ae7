rules-read = Voorlezen: { $title }
