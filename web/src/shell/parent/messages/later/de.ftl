parent-gate = Dieser Teil ist für Erwachsene.
parent-gate-sum = Was ist { $a } × { $b }?
parent-gate-missed = Nicht ganz. Frag einen Erwachsenen!

parent-games = Spiele
parent-house-rules = Hausregeln
parent-rules = Spielregeln
parent-settings = Einstellungen
parent-about = Über

# Saved games and records.
parent-no-games = Noch keine Spiele. Jedes Spiel wird hier von selbst gespeichert, Zug um Zug.
parent-finished = Beendet mit { $scores } · { $when }
parent-unfinished = Es steht { $scores } · { $when }
parent-continue = Weiterspielen
parent-watch = Ansehen
parent-download = Aufzeichnung herunterladen
parent-delete = Löschen
parent-keep = Behalten
parent-delete-sure = Dieses Spiel löschen?
parent-delete-for-good = { $room } verschwindet für immer von allen Geräten.
parent-delete-here = { $room } verschwindet von diesem Gerät. Die anderen behalten es.
parent-open-record = Aufzeichnung öffnen
parent-record-over = Dieses Spiel endete { $scores }.
parent-record-open = Es steht { $scores }. Tippe auf eine Figur, um zu ändern, wer weiterspielt.
parent-file = { $file }: { $cause }
parent-file-line = { $file }, Zeile { $line }: { $cause }

# House rules.
parent-start-from = Ausgehen von
    .help = Nimm fertige Regeln und ändere unten, was du möchtest.
parent-changed = Deine Änderungen
parent-open-rules = Datei öffnen
parent-save-rules = Als Datei speichern
parent-forget-rules = Unsere Regeln vergessen
parent-use-rules = Mit diesen Regeln spielen
parent-less = Weniger
parent-more = Mehr
parent-range = { $low } bis { $high }
parent-one-a-line = { $rule }, ein Eintrag pro Zeile
parent-rule-out-of-range = { $rule }: Wähle eine Zahl von { $low } bis { $high }.
parent-rule-refused = { $rule }: { $cause }

# Settings.
parent-language = Sprache
    .help = Für Texte und Stimme. Die Übersetzungen hat ein Sprachmodell geschrieben.
parent-voice = Stimme
    .help = Liest jeden Text vor, wenn das Gerät eine Stimme für die Sprache hat.
parent-effects = Geräusche
    .help = Würfel, knackendes Eis und Platscher.
parent-nudges = Erinnerungen
    .help = Sagt noch einmal, was zu tun ist, wenn eine Weile niemand zieht.
parent-calm = Weniger Bewegung
    .help = Lässt die Animationen weg. Das geschieht auch, wenn das Gerät es so eingestellt hat.
parent-brisk = Flottes Tempo
    .help = Zeigt die Züge von Robotern und anderen Geräten ohne Pausen.
parent-household = Eure Spiele auf anderen Geräten
    .help = Geräte, die euren Link öffnen, teilen sich dieselben Spiele. Eine App auf dem Home-Bildschirm bekommt den Link hier.
parent-paste-link = Link hier einfügen

# About.
parent-about-what = Splashbox, das sind zwei Brettspiele für Kinder von vier bis acht. Es ist freie Software unter der MIT-Lizenz, ohne Konto, Werbung oder Tracker.
parent-about-credit = Wer die Spiele erfunden hat
parent-about-designers = { ice-title } folgt den Regeln von Kayanak von Peter-Paul Joopen (HABA). { pond-title } folgt den Regeln von Balanimals von Kirsten Hiese (beleduc). Wenn sie euch hier gefallen, probiert die echten Schachteln.
parent-about-independent = Splashbox ist weder mit HABA oder beleduc verbunden noch von ihnen unterstützt. Bilder, Klänge und Texte sind eigene.
parent-about-privacy = Was gespeichert wird
parent-about-kept = Die Spiele, mit den Namen, die ihr eingegeben habt, liegen auf dem Computer, auf dem Splashbox läuft. Dieser Browser speichert eure Einstellungen, eure letzte Auswahl und die Schlüssel zu euren Spielen. Die Seite lädt nichts von anderswo.
parent-about-licences = Lizenzen
parent-about-built-with = Die Seite enthält diese Bibliotheken und die Schrift Fredoka.
