home-question = Hvilket spil skal vi spille?
home-language = Sprog
home-parents = Til forældre
home-join = Vær med
home-add-device = Tilføj en tablet
home-saved = Spil, der er i gang
home-room = { $game } med { $players }
home-resume = Spil videre: { $room }
home-learn = Lær { $game }
home-trail = Opgaver: { $game }
home-first-time = Er spillet nyt for dig? Skal jeg vise dig det?
home-show-me = Vis mig det
home-just-play = Bare spil

language-failed = Sproget kunne ikke hentes.

old-browser = Denne browser er for gammel til Splashbox. Opdater den, eller brug en af disse eller en nyere:

setup-who = Hvem skal spille?
setup-how = Hvordan skal vi spille?
setup-new-face = Ny
setup-visitor = Gæst
setup-line-up = Spillerne
setup-starts = { $name } begynder
setup-change = Tilpas { $name }
setup-full = Alle pladser er optaget. Tryk først på en, der ikke skal være med.
setup-one-more = Tryk på et ansigt mere, eller på en robot!
setup-play = Spil

setup-done = Færdig

setup-help-count = Hjælp: { $count }

setup-bot-random = Fjollet
setup-bot-easy = Let
setup-bot-clever = Klog
setup-bot-champion = Sværest

setup-house-rules = Husregler
    .help = Jeres families egne regler.
setup-link-rules = Fra linket
setup-file-rules = Fra filen
    .help = De regler, som Splashbox blev startet med.

failure-title = Åh nej!
failure-retry = Prøv igen
failure-returns = Jeg bliver ved med at prøve.

notice-waiting = Lige et øjeblik …
notice-reconnecting = Forbinder igen …
notice-unseated = Din plads er på en anden skærm nu. Du kan se med!
notice-seats-lost =
    { $count ->
        [one] { $names } spiller på en anden skærm nu.
       *[other] { $names } spiller på en anden skærm nu.
    }

error-page = Denne del af Splashbox kunne ikke hentes. Tjek jeres wifi.
error-offline = Splashbox svarer ikke. Kører det stadig?
error-other = Det lykkedes ikke ({ $code }).

error-unreadable = Splashbox kan ikke bruge dette.
error-no-token = Denne enhed har ingen plads i spillet.
error-not-your-seat = Det er en andens tur.
error-not-host = Det kan kun den enhed, der startede spillet.
error-wrong-invite = Invitationen virker ikke længere. Bed om en ny.
error-broken-link = Linket er ufuldstændigt eller beskadiget.
error-foreign-origin = Serveren stoler ikke på sidens adresse.
error-foreign-host = Serveren skal startes med --allow-host for denne adresse.
error-no-room = Spillet er her ikke længere.
error-wrong-code = Koden er forkert eller for gammel.
error-not-found = Der er intet på denne adresse.
error-stale-version = Spillet er gået videre.
error-room-full = Alle pladser er optaget.
error-seat-taken = Der er lige en, der har taget den plads.
error-not-over = Spillet er ikke slut endnu.
error-nothing-to-undo = Der er ikke noget at fortryde.
error-no-hint = Der er ikke noget tip lige nu.
error-natures-event = Ingen kan selv bestemme sit held.
error-key-reused = Der gik kludder i det. Prøv igen.
error-too-large = Det er for stort til Splashbox. Er det den rigtige fil?
error-name-too-long = Navnet er for langt.
error-too-many-requests = Det gik for hurtigt. Vent et øjeblik.
error-too-many-rooms = Der er startet for mange spil herfra. Prøv igen senere.
error-too-many-sockets = Der er for mange åbne spil. Luk nogle faner.
error-too-many-guesses = For mange forkerte koder. Vent lidt.
error-too-many-events = Spillet kan ikke blive længere. Start et nyt.
error-store-unavailable = Spillet kan ikke gemmes lige nu. Er disken fuld?
error-store-full = Enheden er fuld, så spillet kan ikke gemmes. Bed en voksen om at gøre plads.
error-no-physics = Dette spil kan ikke køre på denne slags computer. Det kan det i Splashbox’ webapp.
error-busy = Serveren har travlt. Vent et øjeblik.
error-wrong-method = Serveren tager ikke imod den forespørgsel.
error-foreign-address = Denne Splashbox svarer kun på hjemmenetværket. Gå på det samme wifi.
error-shelf-too-large = Der er for mange spil til én fil. Slet nogle gamle spil, og prøv igen.
error-no-person = Den spiller er her ikke længere.
error-household-full = Der er ikke plads til flere spillere eller regler. En voksen kan fjerne nogle.
error-damaged-room = Det gemte spil er gået i stykker. En voksen kan slette det.
error-record-too-long = Spillet er for langt til at fortsætte på denne server.
