setup-bad-link = De regels in deze link werken niet.
    .help = Vraag een groot mens om een nieuwe link.
setup-without-link = Zonder die regels spelen

# The host's side.
lobby-title = Wie zit er aan tafel?
lobby-invite-to = Nodig iemand uit om te
lobby-to-play = Spelen
lobby-to-watch = Kijken
lobby-invite-help = Scan dit, of open { $address }, kies ‘{ home-join }’ en tik op:
lobby-spoken = Tik op het andere apparaat op deze cijfers: { $digits }.
lobby-invite-link = Link om mee te spelen
    .qr = QR-code van de uitnodiging
lobby-watch-help = Wie deze link heeft, kan meekijken, maar niet meespelen.
lobby-watch-link = Link om mee te kijken
    .qr = QR-code om mee te kijken
lobby-copy = Link kopiëren
lobby-copied = Gekopieerd
lobby-too-long = Deze link is te lang voor een QR-code. Kopieer hem.
lobby-only-here = Dit adres werkt alleen op deze computer. Start voor andere apparaten met

lobby-free = Wacht op een speler
lobby-connected = Verbonden
lobby-gone = Niet verbonden
lobby-take-over = Hier spelen
lobby-invite-again = Opnieuw uitnodigen
lobby-give-away = Naar een apparaat

lobby-household-help = Scan dit met een tablet op hetzelfde netwerk. Dat opent je startscherm, met je bewaarde spellen.
lobby-household-care = De link werkt hoogstens { $minutes } minuten. Houd hem binnen het gezin: wie hem opent, kan je spellen spelen en verwijderen.
lobby-household-link = Link naar je startscherm
    .qr = QR-code van je startscherm
lobby-broken-link = Deze link is niet compleet of verkeerd getypt, en leidt niet naar spellen. Scan de code opnieuw, of kopieer de hele link.
lobby-expired-link = Deze link is verlopen of verkeerd getypt. Haal een nieuwe bij ‘{ home-add-device }’ op een apparaat met je spellen, of druk op Enter waar Splashbox is gestart.
lobby-bring = De spellen van dit apparaat meenemen?
    .help = Spellen van vóór deze link: { $count }. Neem je ze mee, dan heeft elk apparaat met de nieuwe link ze, en raken apparaten met de oude link ze kwijt. Anders blijven ze hier.
    .yes = Eerdere spellen meenemen

# The guest's side.
lobby-enter-code = Tik op de cijfers van het andere scherm.
lobby-code = Code
lobby-welcome = Er is een plekje voor jou!
lobby-which = Wie ben jij? Tik op je plaatje!
lobby-welcome-back = Je doet al mee met dit spel!
lobby-sit-down-too = Deze plek ook nemen
lobby-full = Alle plekken zijn bezet. Je mag kijken!
lobby-sit-down = Spelen
lobby-just-watch = Kijken

parent-gate = Dit deel is voor grote mensen.
parent-gate-sum = Hoeveel is { $a } × { $b }?
parent-gate-missed = Net niet. Vraag het aan een groot mens!

parent-games = Spellen
parent-house-rules = Huisregels
parent-rules = Spelregels
parent-settings = Instellingen
parent-about = Over
parent-cancel = Nee, terug

# Saved games and records.
parent-no-games = Nog geen spellen. Elk spel wordt hier vanzelf bewaard, zet voor zet.
parent-finished = Geëindigd in { $scores } · { $when }
parent-unfinished = Het staat { $scores } · { $when }
parent-together-unfinished = Samen bezig · { $when }
parent-together-won = Samen gewonnen · { $when }
parent-together-lost = Samen gespeeld, deze keer niet gewonnen · { $when }
parent-continue = Verder spelen
parent-watch = Terugkijken
parent-download = Het verslag downloaden
parent-delete = Verwijderen
parent-delete-sure = Dit spel verwijderen?
    .yes = Verwijderen
parent-delete-for-good = { $room } verdwijnt voorgoed van alle apparaten.
parent-delete-here = { $room } verdwijnt van dit apparaat. Op de andere blijft het staan.
parent-open-record = Een spelverslag openen
parent-save-shelf = Alle spellen opslaan in een bestand
parent-left-out = Een spel is beschadigd en staat niet in het bestand: { $game }, voor het laatst gespeeld op { $when }. Alle onbeschadigde spellen zijn bewaard.
    .unknown = een onbekend spel
    .delete = Beschadigd spel verwijderen
parent-open-shelf = Een bestand met spellen openen
parent-shelf-opened = Nieuwe spellen: { $added }. Verder gespeeld: { $continued }. Al aanwezig: { $unchanged }.
parent-record-over = Dit spel eindigde in { $scores }.
parent-record-open = In dit spel staat het { $scores }. Tik op een speler om te kiezen wie verder speelt.
parent-file = { $file }: { $cause }
parent-file-line = { $file }, regel { $line }: { $cause }
parent-file-game = { $file }, spel { $number }
parent-safari-key = Safari vergeet de sleutel van deze spellen na zeven dagen zonder bezoek. Ze blijven op de server, en met de sleutel vind je ze terug: kopieer die bij { parent-settings }, en bewaar hem.

# House rules.
parent-start-from = Beginnen met
    .help = Neem kant-en-klare regels, en verander hieronder wat je wilt.
parent-changed = Je wijzigingen
parent-open-rules = Een bestand openen
parent-save-rules = Opslaan in een bestand
parent-forget-rules = Onze regels vergeten
parent-use-rules = Met deze regels spelen
parent-less = Minder
parent-more = Meer
parent-range = { $low } tot en met { $high }
parent-one-a-line = { $rule }, één per regel
parent-rule-out-of-range = { $rule }: kies een getal van { $low } tot en met { $high }.
parent-rule-refused = { $rule }: { $cause }
parent-few-players = Met deze regels kunnen er hoogstens { $players } meedoen.
parent-player = Speler { $number }
parent-discard-sure = Je wijzigingen weggooien?
    .yes = Weggooien
parent-replace-sure = Je huisregels door deze vervangen?
    .yes = Vervangen
parent-forget-sure = Je huisregels voor dit spel vergeten?
    .yes = Vergeten
parent-share-rules = Deze regels delen
parent-share-help = Scan dit met elke tablet. Die zet een spel klaar met deze regels, en biedt ze morgen nog steeds aan. Elke tablet bewaart zijn eigen spellen.
parent-rules-link = Link naar deze regels
    .qr = QR-code van deze regels

# Settings.
parent-language = Taal
    .help = Voor de teksten en de stem. De vertalingen zijn door een AI-model geschreven.
parent-voice = Stem
    .help = Leest elke tekst voor, als dit apparaat een stem voor de taal heeft.
parent-effects = Geluidseffecten
    .help = Dobbelstenen, krakend ijs en plonzen.
parent-nudges = Herinneringen
    .help = Zegt nog eens wat je moet doen als er een tijdje niets gebeurt.
parent-calm = Minder beweging
    .help = Slaat de animaties over. Dat gebeurt ook als het apparaat erom vraagt.
parent-brisk = Vlot tempo
    .help = Toont de zetten van robots en andere apparaten zonder pauzes.
parent-household = Je spellen op andere apparaten
    .help = Apparaten die je link openen, delen dezelfde spellen.
parent-key = De sleutel van je spellen
    .help = Hij verloopt nooit, dus bewaar een kopie op een veilige plek. Vergeet de browser je spellen, plak de sleutel dan bij ‘{ parent-link }’. Wie hem heeft, kan ze spelen en verwijderen.
    .copy = Sleutel kopiëren
parent-needs-server = Eén spel op meerdere apparaten
    .help = Daarvoor moet Splashbox thuis op een computer draaien. Haal de broncode op, volg de README en start het met deze opdracht. Met een bestand van alle spellen neem je je spellen mee.
parent-link = Een link openen
    .help = Een app op het beginscherm heeft geen adresbalk. Geef hier een Splashbox-link op, bijvoorbeeld een met gedeelde regels.
parent-open-link = De link openen
parent-not-a-link = Dat is geen Splashbox-link, of er ontbreekt een stuk.
parent-link-of-a-server = Die link leidt naar spellen op een computer. Open hem in de browser.
parent-paste-link = Plak hier een link

# About.
parent-about-what = Splashbox bestaat uit twee bordspellen voor kinderen van vier tot acht. Het is vrije software onder de MIT-licentie, zonder account, reclame of trackers.
parent-about-credit = De ontwerpers van de spellen
parent-about-designers = { ice-title } volgt de regels van Kayanak, van Peter-Paul Joopen (HABA). { pond-title } volgt de regels van Balanimals, van Kirsten Hiese (beleduc). Vind je ze hier leuk, probeer dan de echte spellen.
parent-about-independent = Splashbox is niet verbonden aan HABA of beleduc, en niet door hen goedgekeurd. De plaatjes, geluiden en teksten zijn eigen werk.
parent-about-privacy = Wat er wordt bewaard
parent-about-kept = Spellen, met de namen die je hebt getypt, staan op de computer waarop Splashbox draait. Deze browser bewaart je instellingen, je laatste spelkeuzes en de sleutels van je spellen. De pagina laadt niets van ergens anders.
parent-about-kept-here = Spellen, met de namen die je hebt getypt, en je instellingen staan in deze browser en verlaten die nooit. De pagina laadt niets van ergens anders.
parent-about-voice = Op sommige apparaten werkt de stem via internet. Die krijgt de teksten om voor te lezen, maar nooit een naam die je hebt getypt: ze noemt dan het dier van het kind.
parent-about-licences = Licenties
parent-about-built-with = De pagina bevat deze bibliotheken en het lettertype Fredoka.
parent-about-engine = De licenties van de spelengine

# What can be wrong with a file, or with rules.
fault-illegal-event = Deze zet is tegen de regels.
fault-cannot-open = Het bestand is niet te lezen.
fault-too-large = Het bestand is groter dan { $limit } bytes.
fault-not-unicode = Dit is geen platte tekst. Is het wel het goede bestand? Heb je het zelf geschreven, sla het dan op als UTF-8.
fault-empty = Het bestand is leeg.
fault-cut-off = De laatste regel is afgebroken.
fault-line-too-long = De regel is langer dan { $limit } tekens.
fault-too-deep = De haakjes zijn meer dan { $limit } niveaus diep genest.
fault-not-text = Hier hoort tekst, niet { $value }.
fault-not-whole = Hier hoort een geheel getal, niet { $value }.
fault-not-number = Hier hoort een getal, niet { $value }.
fault-not-finite = Hier hoort een eindig getal, niet { $value }.
fault-not-switch = Schrijf hier true of false, niet { $value }.
fault-not-list = Hier hoort een lijst tussen vierkante haken, niet { $value }.
fault-not-object = Hier horen sleutels en waarden tussen accolades, niet { $value }.
fault-out-of-range = Kies een getal van { $low } tot en met { $high }, niet { $value }.
fault-too-many-digits = Een getal heeft meer dan { $limit } cijfers.
fault-wrong-length = De lijst heeft lengte { $count }. Dat moet minstens { $low } en hoogstens { $high } zijn.
fault-wrong-form = { $value } heeft niet de vorm die hier nodig is.
fault-repeated-key = { $word } staat er twee keer.
fault-missing-key = { $word } ontbreekt, of is verkeerd gespeld.
fault-misspelt = { $word } is onbekend. Bedoel je { $suggestion }?
fault-unknown-word = { $word } is onbekend. Kies uit: { $choices }.
fault-not-json = Dit is geen Splashbox-bestand, of de JSON is beschadigd vanaf kolom { $column }.
fault-newer-format = Het bestand komt van een nieuwere Splashbox. Het heeft formaat { $format }, en deze versie leest { $newest }.
fault-rules-for-record = Dit zijn huisregels, geen spelverslag. Open ze bij ‘{ parent-house-rules }’.
fault-not-toml = Dit is niet te lezen als TOML. Schrijf elke regel als naam = waarde.
fault-curly-quotes = Tekst hoort tussen rechte aanhalingstekens, zoals "dit".
fault-needs-quotes = Tekst hoort tussen aanhalingstekens. Bedoel je { $suggestion }?
fault-comma-in-number = In een getal hoort geen komma. Schrijf 0.5 voor een half, en 1000 voor duizend.
fault-colon-for-equals = Bedoel je { $suggestion }?
fault-other-game = Deze regels zijn voor een ander spel. Kies eerst dat spel bovenaan.
fault-no-game = In het bestand staat niet voor welk spel het is. Voeg een regel toe zoals game = "{ $game }".
fault-record-for-rules = Dit is een spelverslag, geen huisregels. Open het bij ‘{ parent-games }’.
fault-not-a-shelf = Dit is geen bestand met alle spellen. Gebruik voor één spel ‘{ parent-open-record }’.
fault-shelf-for-record = Dit is een bestand met alle spellen. Open het bij ‘{ parent-games }’, met ‘{ parent-open-shelf }’.
