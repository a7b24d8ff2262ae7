rules-read = Læs højt: { $title }
