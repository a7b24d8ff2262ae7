ui-close = Luk
