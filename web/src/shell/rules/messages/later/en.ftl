rules-read = Read aloud: { $title }
