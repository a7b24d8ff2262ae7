setup-bad-link = Die Regeln in diesem Link funktionieren nicht.
    .help = Bitte einen Erwachsenen um einen neuen Link.
setup-without-link = Ohne sie spielen

# The host's side.
lobby-title = Wer sitzt am Tisch?
lobby-invite-to = Jemanden einladen zum
lobby-to-play = Mitspielen
lobby-to-watch = Zuschauen
lobby-invite-help = Scanne das Bild oder öffne { $address }, wähle „{ home-join }“ und tippe:
lobby-spoken = Tipp auf dem anderen Gerät diese Zahlen ein: { $digits }.
lobby-invite-link = Link zum Mitspielen
    .qr = QR-Code der Einladung
lobby-watch-help = Wer diesen Link hat, kann zuschauen, aber nicht mitspielen.
lobby-watch-link = Link zum Zuschauen
    .qr = QR-Code zum Zuschauen
lobby-copy = Link kopieren
lobby-copied = Kopiert
lobby-too-long = Dieser Link ist zu lang für einen QR-Code. Kopiere ihn stattdessen.
lobby-only-here = Diese Adresse gilt nur auf diesem Computer. Starte für andere Geräte mit

lobby-free = Der Platz ist noch frei
lobby-connected = Verbunden
lobby-gone = Nicht verbunden
lobby-take-over = Hier spielen
lobby-invite-again = Neu einladen
lobby-give-away = Auf ein Gerät

lobby-household-help = Scanne das Bild mit einem Tablet im selben Netz. Es öffnet eure Startseite mit den gespeicherten Spielen.
lobby-household-care = Der Link gilt höchstens { $minutes } Minuten. Behaltet ihn in der Familie: Wer ihn öffnet, kann eure Spiele spielen und löschen.
lobby-household-link = Link zu eurer Startseite
    .qr = QR-Code eurer Startseite
lobby-broken-link = Dieser Link ist abgeschnitten oder falsch getippt und führt zu keinen Spielen. Scanne den Code noch einmal oder kopiere den ganzen Link.
lobby-expired-link = Dieser Link ist zu alt oder falsch getippt. Hol einen neuen bei „{ home-add-device }“ auf einem Gerät mit euren Spielen, oder drück die Eingabetaste dort, wo Splashbox gestartet wurde.
lobby-bring = Die Spiele dieses Geräts mitnehmen?
    .help = Spiele aus der Zeit vor diesem Link: { $count }. Nimmst du sie mit, hat jedes Gerät mit dem neuen Link sie, und Geräte mit dem alten Link verlieren sie. Sonst bleiben sie hier.
    .yes = Frühere Spiele mitnehmen

# The guest's side.
lobby-enter-code = Tipp die Zahlen vom anderen Bildschirm ein.
lobby-code = Code
lobby-welcome = Hier ist ein Platz für dich!
lobby-which = Wer bist du? Tipp auf dein Bild!
lobby-welcome-back = Du spielst hier schon mit!
lobby-sit-down-too = Auch diesen Platz nehmen
lobby-full = Alle Plätze sind besetzt. Du kannst zuschauen!
lobby-sit-down = Spielen
lobby-just-watch = Zuschauen

parent-gate = Dieser Teil ist für Erwachsene.
parent-gate-sum = Was ist { $a } × { $b }?
parent-gate-missed = Nicht ganz. Frag einen Erwachsenen!

parent-games = Spiele
parent-house-rules = Hausregeln
parent-rules = Spielregeln
parent-settings = Einstellungen
parent-about = Info
parent-cancel = Nein, zurück

# Saved games and records.
parent-no-games = Noch keine Spiele. Jedes Spiel wird hier von selbst gespeichert, Zug um Zug.
parent-finished = Beendet mit { $scores } · { $when }
parent-unfinished = Es steht { $scores } · { $when }
parent-together-unfinished = Alle zusammen · { $when }
parent-together-won = Zusammen gewonnen · { $when }
parent-together-lost = Zusammen gespielt, diesmal nicht gewonnen · { $when }
parent-continue = Weiterspielen
parent-watch = Ansehen
parent-download = Aufzeichnung herunterladen
parent-delete = Löschen
parent-delete-sure = Dieses Spiel löschen?
    .yes = Löschen
parent-delete-for-good = { $room } verschwindet für immer von allen Geräten.
parent-delete-here = { $room } verschwindet von diesem Gerät. Die anderen behalten es.
parent-open-record = Aufzeichnung öffnen
parent-save-shelf = Alle Spiele als Datei speichern
parent-left-out = Ein Spiel ist beschädigt und fehlt in der Datei: { $game }, zuletzt gespielt am { $when }. Alle heilen Spiele sind gespeichert.
    .unknown = ein unbekanntes Spiel
    .delete = Beschädigtes Spiel löschen
parent-open-shelf = Datei mit Spielen öffnen
parent-shelf-opened = Neue Spiele: { $added }. Weitergespielt: { $continued }. Schon da: { $unchanged }.
parent-record-over = Dieses Spiel endete { $scores }.
parent-record-open = Es steht { $scores }. Tippe auf eine Figur, um zu ändern, wer weiterspielt.
parent-file = { $file }: { $cause }
parent-file-line = { $file }, Zeile { $line }: { $cause }
parent-file-game = { $file }, Spiel { $number }
parent-safari-key = Safari vergisst den Schlüssel zu diesen Spielen nach sieben Tagen ohne Besuch. Sie bleiben auf dem Server, und der Schlüssel findet sie wieder: Kopiere ihn unter { parent-settings } und heb ihn auf.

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
parent-player = Spieler { $number }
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
    .help = Lässt die Animationen weg. Das geschieht auch, wenn es am Gerät so eingestellt ist.
parent-brisk = Flottes Tempo
    .help = Zeigt die Züge von Robotern und anderen Geräten ohne Pausen.
parent-household = Eure Spiele auf anderen Geräten
    .help = Geräte, die euren Link öffnen, teilen sich dieselben Spiele.
parent-key = Der Schlüssel zu euren Spielen
    .help = Er läuft nie ab, also heb eine Kopie sicher auf. Wenn der Browser eure Spiele vergisst, füge ihn bei „{ parent-link }“ ein. Wer ihn hat, kann sie spielen und löschen.
    .copy = Schlüssel kopieren
parent-needs-server = Ein Spiel auf mehreren Geräten
    .help = Dafür muss Splashbox zu Hause auf einem Computer laufen. Hol den Quellcode, folge seiner README und starte es mit diesem Befehl. Eine Datei mit allen Spielen bringt eure Spiele dorthin.
parent-link = Link öffnen
    .help = Eine App auf dem Home-Bildschirm hat keine Adresszeile. Füge hier einen Splashbox-Link ein, etwa mit geteilten Regeln.
parent-open-link = Den Link öffnen
parent-not-a-link = Das ist kein Splashbox-Link, oder es fehlt ein Teil davon.
parent-link-of-a-server = Dieser Link führt zu Spielen auf einem Computer. Öffne ihn stattdessen im Browser.
parent-paste-link = Link hier einfügen

# About.
parent-about-what = Splashbox, das sind zwei Brettspiele für Kinder von vier bis acht. Es ist freie Software unter der MIT-Lizenz, ohne Konto, Werbung oder Tracker.
parent-about-credit = Wer die Spiele erfunden hat
parent-about-designers = { ice-title } folgt den Regeln von Kayanak von Peter-Paul Joopen (HABA). { pond-title } folgt den Regeln von Balanimals von Kirsten Hiese (beleduc). Wenn sie euch hier gefallen, probiert die echten Brettspiele.
parent-about-independent = Splashbox steht in keiner Verbindung zu HABA oder beleduc und wird von ihnen nicht unterstützt. Es hat eigene Bilder, Klänge und Texte.
parent-about-privacy = Was gespeichert wird
parent-about-kept = Die Spiele, mit den Namen, die ihr eingegeben habt, liegen auf dem Computer, auf dem Splashbox läuft. Dieser Browser speichert eure Einstellungen, eure letzte Auswahl und die Schlüssel zu euren Spielen. Die Seite lädt nichts von anderswo.
parent-about-kept-here = Die Spiele, mit den Namen, die ihr eingegeben habt, und eure Einstellungen liegen in diesem Browser und verlassen ihn nie. Die Seite lädt nichts von anderswo.
parent-about-voice = Auf manchen Geräten arbeitet die Stimme über das Internet. Sie bekommt die Texte zum Vorlesen, aber nie einen Namen, den ihr eingegeben habt: Sie nennt stattdessen das Tier des Kindes.
parent-about-licences = Lizenzen
parent-about-built-with = Die Seite enthält diese Bibliotheken und die Schrift Fredoka.
parent-about-engine = Die Lizenzen der Spiele-Engine

# What can be wrong with a file, or with rules.
fault-illegal-event = Dieser Zug verstößt gegen die Regeln.
fault-cannot-open = Die Datei lässt sich nicht lesen.
fault-too-large = Die Datei ist größer als { $limit } Byte.
fault-not-unicode = Das ist kein reiner Text. Ist es die richtige Datei? Wenn du sie selbst geschrieben hast, speichere sie als UTF-8.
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
fault-wrong-form = { $value } hat nicht die Form, die hier nötig ist.
fault-repeated-key = { $word } steht zweimal da.
fault-missing-key = { $word } fehlt oder ist falsch geschrieben.
fault-misspelt = { $word } ist unbekannt. Meintest du { $suggestion }?
fault-unknown-word = { $word } ist unbekannt. Wähle aus: { $choices }.
fault-not-json = Das ist keine Splashbox-Datei, oder ihr JSON ist ab Spalte { $column } beschädigt.
fault-newer-format = Die Datei stammt von einem neueren Splashbox. Ihr Format ist { $format }, dieses liest { $newest }.
fault-rules-for-record = Das sind Hausregeln, keine Aufzeichnung. Öffne sie unter „{ parent-house-rules }“.
fault-not-toml = Das lässt sich nicht als TOML lesen. Schreib jede Regel als Name = Wert.
fault-curly-quotes = Text braucht gerade Anführungszeichen, "so".
fault-needs-quotes = Text braucht Anführungszeichen. Meintest du { $suggestion }?
fault-comma-in-number = In einer Zahl steht kein Komma. Schreib 0.5 für einhalb und 1000 für tausend.
fault-colon-for-equals = Meintest du { $suggestion }?
fault-other-game = Diese Regeln sind für ein anderes Spiel. Wähle es zuerst oben aus.
fault-no-game = Die Datei nennt ihr Spiel nicht. Füge eine Zeile wie game = "{ $game }" hinzu.
fault-record-for-rules = Das ist die Aufzeichnung eines Spiels, keine Hausregeln. Öffne sie unter „{ parent-games }“.
fault-not-a-shelf = Das ist keine Datei mit allen Spielen. Die Aufzeichnung eines Spiels öffnest du mit „{ parent-open-record }“.
fault-shelf-for-record = Das ist eine Datei mit allen Spielen. Öffne sie unter „{ parent-games }“ mit „{ parent-open-shelf }“.
