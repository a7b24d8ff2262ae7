home-question = Welk spel gaan we spelen?
home-language = Taal
home-parents = Voor ouders
home-join = Meedoen
home-add-device = Tablet toevoegen
home-saved = Nog niet uitgespeeld
home-room = { $game } met { $players }
home-resume = Verder spelen: { $room }
home-learn = { $game } leren
home-trail = Puzzels: { $game }
home-first-time = Ken je dit spel nog niet? Zal ik het voordoen?
home-show-me = Doe maar voor
home-just-play = Meteen spelen

language-failed = Die taal is niet geladen.

old-browser = Deze browser is te oud voor Splashbox. Werk hem bij, of gebruik een van deze, of een nieuwere:

setup-who = Wie doet er mee?
setup-how = Hoe gaan we spelen?
setup-new-face = Nieuw
setup-visitor = Gast
setup-line-up = De spelers
setup-starts = { $name } begint
setup-change = { $name } aanpassen
setup-full = Alle plekken zijn bezet. Tik eerst op iemand die niet meedoet.
setup-one-more = Tik op nog een gezicht, of op een robot!
setup-play = Spelen

setup-done = Klaar

setup-help-count = Hulp: { $count }

setup-bot-random = Gek
setup-bot-easy = Makkelijk
setup-bot-clever = Slim
setup-bot-champion = De beste

setup-house-rules = Huisregels
    .help = De eigen regels van je gezin.
setup-link-rules = Uit de link
setup-file-rules = Uit het bestand
    .help = De regels waarmee Splashbox is gestart.

failure-title = O jee!
failure-retry = Probeer opnieuw
failure-returns = Ik blijf het proberen.

notice-waiting = Eventjes wachten…
notice-reconnecting = Opnieuw verbinden…
notice-unseated = Je plek is nu op een ander scherm. Je mag kijken!
notice-seats-lost =
    { $count ->
        [one] { $names } speelt nu op een ander scherm.
       *[other] { $names } spelen nu op een ander scherm.
    }

error-page = Dit deel van Splashbox is niet geladen. Controleer de wifi.
error-offline = Splashbox geeft geen antwoord. Staat het nog aan?
error-other = Dat is niet gelukt ({ $code }).

error-unreadable = Splashbox kan dit niet gebruiken.
error-no-token = Dit apparaat heeft geen plek in dit spel.
error-not-your-seat = Iemand anders is aan de beurt.
error-not-host = Dat kan alleen het apparaat dat het spel begon.
error-wrong-invite = Deze uitnodiging werkt niet meer. Vraag een nieuwe.
error-broken-link = De link is afgebroken of kapot.
error-foreign-origin = De server vertrouwt het adres van deze pagina niet.
error-foreign-host = Start de server met --allow-host voor dit adres.
error-no-room = Dit spel is er niet meer.
error-wrong-code = Die code klopt niet, of is te oud.
error-not-found = Op dit adres is niets.
error-stale-version = Het spel is al verder.
error-room-full = Alle plekken zijn bezet.
error-seat-taken = Iemand heeft die plek net genomen.
error-not-over = Dit spel is nog niet uit.
error-nothing-to-undo = Er is niets om terug te nemen.
error-no-hint = Er is nu geen tip.
error-natures-event = Niemand kan zijn geluk kiezen.
error-key-reused = Dat liep door elkaar. Probeer het nog eens.
error-too-large = Dat is te groot voor Splashbox. Is het wel het goede bestand?
error-name-too-long = Die naam is te lang.
error-too-many-requests = Dat ging te snel. Wacht even.
error-too-many-rooms = Hier zijn te veel spellen begonnen. Probeer het later.
error-too-many-sockets = Er staan te veel spellen open. Sluit wat tabbladen.
error-too-many-guesses = Te veel foute codes. Wacht even.
error-too-many-events = Langer kan een spel niet duren. Begin een nieuw spel.
error-store-unavailable = Het spel kan nu niet bewaard worden. Is de opslag vol?
error-store-full = Het apparaat is te vol om het spel te bewaren. Roep een groot mens.
error-no-physics = Dit spel werkt niet op deze computer. Wel in de web-app.
error-busy = De server heeft het druk. Wacht even.
error-wrong-method = De server neemt dat verzoek niet aan.
error-foreign-address = Deze Splashbox antwoordt alleen op het thuisnetwerk. Maak verbinding met dezelfde wifi.
error-shelf-too-large = Er zijn te veel spellen voor één bestand. Verwijder wat oude spellen en probeer het opnieuw.
error-no-person = Deze speler is er niet meer.
error-household-full = Er is geen plek voor meer spelers of regels. Een groot mens kan er een paar weghalen.
error-damaged-room = Dit bewaarde spel is beschadigd. Een groot mens kan het verwijderen.
error-record-too-long = Dit verslag is te lang om op deze server verder te spelen.
