parent-gate = Dieser Teil ist für Erwachsene.
parent-gate-sum = Was ist { $a } × { $b }?
parent-gate-missed = Nicht ganz. Frag einen Erwachsenen!

parent-games = Spiele
parent-house-rules = Hausregeln
parent-rules = Spielregeln
parent-settings = Einstellungen
parent-about = Über
parent-cancel = Nein, zurück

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
parent-offline-ready = Bereit zum Spielen ohne Netz: beide Spiele, in allen Sprachen.
parent-offline-saving = Splashbox wird auf diesem Gerät gespeichert. Bleib online, bis hier steht, dass es bereit ist.
parent-offline-unavailable = Splashbox ließ sich auf diesem Gerät nicht speichern und braucht zum Öffnen ein Netz.
parent-not-persistent = Der Browser kann diese Spiele löschen, wenn der Platz knapp wird. Speichere sie ab und zu als Datei.
parent-safari-games = Safari löscht diese Spiele nach sieben Tagen ohne Besuch. Nur die App auf dem Home-Bildschirm behält sie lange: Tippe auf Teilen und dann auf „Zum Home-Bildschirm“. Die App ist anfangs leer, also speichere hier alle Spiele als Datei und öffne sie dort.
parent-safari-key = Safari vergisst den Schlüssel zu diesen Spielen nach sieben Tagen ohne Besuch. Sie bleiben auf dem Server, und euer Link findet sie wieder: Kopiere ihn unter { parent-settings } bei „{ home-add-device }“ und heb ihn auf.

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
parent-few-players = Mit diesen Regeln können höchstens { $players } spielen.
parent-player = Platz { $number }
parent-discard-sure = Deine Änderungen verwerfen?
    .yes = Verwerfen
parent-replace-sure = Eure Hausregeln durch diese ersetzen?
    .yes = Ersetzen
parent-forget-sure = Eure Hausregeln für dieses Spiel vergessen?
    .yes = Vergessen
parent-share-rules = Diese Regeln teilen
parent-share-help = Scanne das Bild mit jedem Tablet. Es öffnet das Spiel mit diesen Regeln und bietet sie auch morgen noch an. Jedes Tablet behält seine eigenen Spiele.
parent-rules-link = Link zu diesen Regeln
    .qr = QR-Code dieser Regeln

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
    .help = Geräte, die euren Link öffnen, teilen sich dieselben Spiele.
parent-needs-server = Ein Spiel auf mehreren Geräten
    .help = Dafür muss Splashbox zu Hause auf einem Computer laufen. Hol den Quellcode, folge seiner README und starte es mit diesem Befehl. Eine Datei mit allen Spielen bringt eure Spiele dorthin.
parent-link = Link öffnen
    .help = Eine App auf dem Home-Bildschirm hat keine Adresszeile. Gib ihr hier einen Splashbox-Link, etwa mit geteilten Regeln.
parent-open-link = Den Link öffnen
parent-not-a-link = Das ist kein Splashbox-Link, oder es fehlt ein Teil davon.
parent-link-of-a-server = Dieser Link führt zu Spielen auf einem Computer. Öffne ihn stattdessen im Browser.
parent-paste-link = Link hier einfügen

# About.
parent-about-what = Splashbox, das sind zwei Brettspiele für Kinder von vier bis acht. Es ist freie Software unter der MIT-Lizenz, ohne Konto, Werbung oder Tracker.
parent-about-credit = Wer die Spiele erfunden hat
parent-about-designers = { ice-title } folgt den Regeln von Kayanak von Peter-Paul Joopen (HABA). { pond-title } folgt den Regeln von Balanimals von Kirsten Hiese (beleduc). Wenn sie euch hier gefallen, probiert die echten Schachteln.
parent-about-independent = Splashbox ist weder mit HABA oder beleduc verbunden noch von ihnen unterstützt. Bilder, Klänge und Texte sind eigene.
parent-about-privacy = Was gespeichert wird
parent-about-kept = Die Spiele, mit den Namen, die ihr eingegeben habt, liegen auf dem Computer, auf dem Splashbox läuft. Dieser Browser speichert eure Einstellungen, eure letzte Auswahl und die Schlüssel zu euren Spielen. Die Seite lädt nichts von anderswo.
parent-about-kept-here = Die Spiele, mit den Namen, die ihr eingegeben habt, und eure Einstellungen liegen in diesem Browser und verlassen ihn nie. Die Seite lädt nichts von anderswo.
parent-about-licences = Lizenzen
parent-about-built-with = Die Seite enthält diese Bibliotheken und die Schrift Fredoka.
parent-about-engine = Die Lizenzen der Spiele-Engine

# What can be wrong with a file, or with rules.
fault-illegal-event = Dieser Zug verstößt gegen die Regeln.
fault-cannot-open = Die Datei lässt sich nicht lesen.
fault-too-large = Die Datei ist größer als { $limit } Byte.
fault-not-unicode = Das ist kein reiner Text. Speichere die Datei als UTF-8.
fault-empty = Die Datei ist leer.
fault-cut-off = Die letzte Zeile ist abgeschnitten.
fault-line-too-long = Die Zeile ist länger als { $limit } Zeichen.
fault-too-deep = Klammern sind mehr als { $limit } Ebenen tief verschachtelt.
fault-not-text = Hier muss Text stehen, nicht { $value }.
fault-not-whole = Hier muss eine ganze Zahl stehen, nicht { $value }.
fault-not-number = Hier muss eine Zahl stehen, nicht { $value }.
fault-not-finite = Hier muss eine endliche Zahl stehen, nicht { $value }.
fault-not-switch = Schreib hier true oder false, nicht { $value }.
fault-not-list = Hier muss eine Liste in eckigen Klammern stehen, nicht { $value }.
fault-not-object = Hier müssen Schlüssel und Werte in geschweiften Klammern stehen, nicht { $value }.
fault-out-of-range = Wähle eine Zahl von { $low } bis { $high }, nicht { $value }.
fault-too-many-digits = Eine Zahl hat mehr als { $limit } Ziffern.
fault-wrong-length = Die Liste hat die Länge { $count }. Sie muss mindestens { $low } und höchstens { $high } sein.
fault-repeated-key = { $word } steht zweimal da.
fault-missing-key = { $word } fehlt oder ist falsch geschrieben.
fault-misspelt = { $word } ist unbekannt. Meintest du { $suggestion }?
fault-unknown-word = { $word } ist unbekannt. Wähle aus: { $choices }.
fault-not-json = Ab Spalte { $column } ist das kein JSON.
fault-newer-format = Die Datei stammt von einem neueren Splashbox. Ihr Format ist { $format }, dieses liest { $newest }.
fault-rules-for-record = Das sind Hausregeln, keine Aufzeichnung. Öffne sie unter „{ parent-house-rules }“.
fault-not-toml = Das lässt sich nicht als TOML lesen. Schreib jede Regel als Name = Wert.
fault-curly-quotes = Text braucht gerade Anführungszeichen, "so".
fault-needs-quotes = Text braucht Anführungszeichen. Meintest du { $suggestion }?
fault-comma-in-number = In einer Zahl steht kein Komma. Schreib 0.5 für ein Halb und 1000 für tausend.
fault-colon-for-equals = Meintest du { $suggestion }?
fault-other-game = Diese Regeln sind für ein anderes Spiel. Wähle es zuerst oben aus.
fault-no-game = Die Datei nennt ihr Spiel nicht. Füge eine Zeile wie game = "{ $game }" hinzu.
fault-record-for-rules = Das ist die Aufzeichnung eines Spiels, keine Hausregeln. Öffne sie unter „{ parent-games }“.
