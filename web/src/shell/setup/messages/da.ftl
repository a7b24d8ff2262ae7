setup-who = Hvem skal spille?
setup-how = Hvordan skal vi spille?
setup-next = Videre
setup-add = Tilføj en spiller
setup-remove = Fjern { $name }

setup-who-sits = Hvem sidder her?
setup-kind = Slags spiller
setup-here = Denne skærm
setup-remote = Anden enhed
setup-bot = Robot
setup-picture = Billede
setup-colour = Farve
setup-name = Navn, hvis du vil
setup-done = Færdig

setup-help = Hjælp fra starten
setup-help-count = Hjælp: { $count }
setup-less-help = Mindre hjælp
setup-more-help = Mere hjælp
setup-suggest = Den samme har vundet tre gange. Skal vi gøre det mere lige, sådan her?
setup-suggest-none = Den samme har vundet tre gange. Skal vi spille uden hjælp?
setup-take-suggestion = Ja, gør det mere lige

setup-level = Hvor godt robotten spiller
setup-bot-random = Fjollet
setup-bot-easy = Let
setup-bot-clever = Klog
setup-bot-champion = Sværest

setup-house-rules = Husregler
    .help = Jeres families egne regler.
setup-file-rules = Fra filen
    .help = De regler, som Splashbox blev startet med.
setup-link-rules = Fra linket
    .help = De regler, som nogen har delt med jer.
setup-more = Flere
setup-more-ways = Flere måder at spille på
