setup-who = Wer spielt mit?
setup-how = Wie wollen wir spielen?
setup-next = Weiter
setup-add = Noch jemand
setup-remove = { $name } entfernen

setup-who-sits = Wer sitzt hier?
setup-kind = Wer spielt
setup-here = Dieses Gerät
setup-remote = Anderes Gerät
setup-bot = Roboter
setup-picture = Bild
setup-colour = Farbe
setup-name = Name, wenn du magst
setup-done = Fertig

setup-help = Hilfe von Anfang an
setup-help-count = Hilfe: { $count }
setup-less-help = Weniger Hilfe
setup-more-help = Mehr Hilfe
setup-suggest = Dreimal hat dieselbe Person gewonnen. Wollen wir es so ausgleichen?
setup-suggest-none = Dreimal hat dieselbe Person gewonnen. Spielen wir ohne Hilfe?
setup-take-suggestion = Ja, ausgleichen

setup-level = Wie gut der Roboter spielt
setup-bot-random = Albern
setup-bot-easy = Leicht
setup-bot-clever = Schlau
setup-bot-champion = Stark

setup-house-rules = Hausregeln
    .help = Die eigenen Regeln eurer Familie.
setup-file-rules = Aus der Datei
    .help = Die Regeln, mit denen Splashbox gestartet wurde.
setup-link-rules = Aus dem Link
    .help = Die Regeln, die jemand mit euch geteilt hat.
setup-more = Mehr
setup-more-ways = Noch mehr Spielarten
