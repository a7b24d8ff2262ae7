device-waiting = Einen Moment! Das Spiel ist unterwegs.
device-stuck = Das Spiel steckt unterwegs fest. Frag einen Erwachsenen!
device-stuck-help = Beim ersten Mal braucht Splashbox Internet. Prüfe das WLAN oder schließe andere Apps. Es versucht es von selbst weiter.
error-engine-stopped = Das Spiel ist stehen geblieben. Versuch es noch einmal.
