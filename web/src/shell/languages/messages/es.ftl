language-failed = Ese idioma no se ha cargado.
