old-browser = Dieser Browser ist zu alt für Splashbox. Bitte aktualisieren, oder einen dieser Browser oder einen neueren verwenden:
