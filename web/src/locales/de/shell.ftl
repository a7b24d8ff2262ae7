home-question = Welches Spiel spielen wir?
home-language = Sprache
home-parents = Für Eltern
home-join = Mitspielen
home-add-device = Tablet hinzufügen
home-saved = Angefangene Spiele
home-room = { $game } mit { $players }
home-resume = Weiterspielen: { $room }
home-learn = { $game } lernen
home-trail = Rätsel: { $game }
home-first-time = Ist das Spiel neu für dich? Soll ich es dir zeigen?
home-show-me = Zeig es mir
home-just-play = Gleich spielen

language-failed = Diese Sprache wurde nicht geladen.

old-browser = Dieser Browser ist zu alt für Splashbox. Bitte aktualisieren, oder einen dieser Browser oder einen neueren verwenden:

setup-who = Wer spielt mit?
setup-how = Wie wollen wir spielen?
setup-new-face = Neu
setup-visitor = Besuch
setup-line-up = Wer mitspielt
setup-starts = { $name } fängt an
setup-change = Bild ändern: { $name }
setup-full = Alle Plätze sind besetzt. Tipp ein gewähltes Gesicht an, dann wird einer frei.
setup-one-more = Tipp noch ein Gesicht an, oder einen Roboter!
setup-play = Spielen

setup-done = Fertig

setup-help-count = Hilfe: { $count }

setup-bot-random = Albern
setup-bot-easy = Leicht
setup-bot-clever = Schlau
setup-bot-champion = Stark

setup-house-rules = Hausregeln
    .help = Die eigenen Regeln eurer Familie.
setup-link-rules = Aus dem Link
setup-file-rules = Aus der Datei
    .help = Die Regeln, mit denen Splashbox gestartet wurde.

failure-title = Oje!
failure-retry = Noch einmal versuchen
failure-returns = Ich versuche es weiter.

notice-waiting = Einen Moment, bitte …
notice-reconnecting = Ich verbinde mich neu …
notice-unseated = Dein Platz ist jetzt auf einem anderen Gerät. Du kannst zuschauen!
notice-seats-lost =
    { $count ->
        [one] { $names } spielt jetzt auf einem anderen Gerät.
       *[other] { $names } spielen jetzt auf einem anderen Gerät.
    }

error-page = Dieser Teil von Splashbox wurde nicht geladen. Prüfe das WLAN.
error-offline = Splashbox antwortet nicht. Läuft es noch?
error-other = Das hat nicht geklappt ({ $code }).

error-unreadable = Splashbox kann das nicht verwenden.
error-no-token = Dieses Gerät hat keinen Platz in diesem Spiel.
error-not-your-seat = Jemand anderes ist dran.
error-not-host = Das kann nur das Gerät, das das Spiel begonnen hat.
error-wrong-invite = Diese Einladung gilt nicht mehr. Bitte um eine neue.
error-broken-link = Der Link ist abgeschnitten oder beschädigt.
error-foreign-origin = Der Server vertraut der Adresse dieser Seite nicht.
error-foreign-host = Der Server muss für diese Adresse mit --allow-host gestartet werden.
error-no-room = Dieses Spiel gibt es nicht mehr.
error-wrong-code = Der Code ist falsch oder abgelaufen.
error-not-found = Unter dieser Adresse gibt es nichts.
error-stale-version = Das Spiel ist schon weiter.
error-room-full = Alle Plätze sind besetzt.
error-seat-taken = Den Platz hat sich gerade jemand genommen.
error-not-over = Das Spiel ist noch nicht zu Ende.
error-nothing-to-undo = Es gibt nichts zurückzunehmen.
error-no-hint = Gerade gibt es keinen Tipp.
error-natures-event = Sein Glück kann sich niemand aussuchen.
error-key-reused = Da ist etwas durcheinandergeraten. Versuch es noch einmal.
error-too-large = Das ist zu groß für Splashbox. Ist es die richtige Datei?
error-name-too-long = Der Name ist zu lang.
error-too-many-requests = Das war zu schnell. Warte einen Moment.
error-too-many-rooms = Von hier wurden zu viele Spiele begonnen. Versuch es später wieder.
error-too-many-sockets = Zu viele Spiele sind offen. Schließe ein paar Tabs.
error-too-many-guesses = Zu viele falsche Codes. Warte ein bisschen.
error-too-many-events = Länger kann ein Spiel nicht werden. Fang ein neues an.
error-store-unavailable = Das Spiel lässt sich gerade nicht speichern. Ist der Speicher voll?
error-store-full = Das Gerät ist voll, darum lässt sich das Spiel nicht speichern. Bitte einen Erwachsenen, Platz zu machen.
error-no-physics = Dieses Spiel läuft auf dieser Art Computer nicht. In der Web-App von Splashbox läuft es.
error-busy = Der Server ist beschäftigt. Warte einen Moment.
error-wrong-method = Der Server nimmt diese Anfrage nicht an.
error-foreign-address = Splashbox antwortet hier nur im Heimnetz. Verbinde dich mit demselben WLAN.
error-shelf-too-large = Das sind zu viele Spiele für eine Datei. Lösch ein paar alte Spiele und versuch es noch einmal.
error-no-person = Diese Person spielt hier nicht mehr mit.
error-household-full = Für mehr Mitspieler oder Regeln ist kein Platz. Ein Erwachsener kann welche entfernen.
error-damaged-room = Dieses gespeicherte Spiel ist beschädigt. Ein Erwachsener kann es löschen.
error-record-too-long = Diese Aufzeichnung ist zu lang, um sie auf diesem Server fortzusetzen.
