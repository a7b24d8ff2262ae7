setup-bad-link = Reglerne i linket virker ikke.
    .help = Bed en voksen om et nyt link.
setup-without-link = Spil uden dem

# The host's side.
lobby-title = Hvem sidder ved bordet?
lobby-invite-to = Inviter nogen til at
lobby-to-play = Spille
lobby-to-watch = Se med
lobby-invite-help = Scan koden, eller åbn { $address }, vælg “{ home-join }”, og tast:
lobby-spoken = Tast disse tal på den anden enhed: { $digits }.
lobby-invite-link = Link til en spiller
    .qr = QR-kode til invitationen
lobby-watch-help = Alle med dette link kan se med, men ikke spille.
lobby-watch-link = Link til at se med
    .qr = QR-kode til at se med
lobby-copy = Kopiér linket
lobby-copied = Kopieret
lobby-too-long = Linket er for langt til en QR-kode. Kopiér det i stedet.
lobby-only-here = Denne adresse virker kun på denne computer. Til andre enheder skal du starte med

lobby-free = Venter på en spiller
lobby-connected = Forbundet
lobby-gone = Ikke forbundet
lobby-take-over = Spil her
lobby-invite-again = Inviter igen
lobby-give-away = Til en enhed

lobby-household-help = Scan koden med en tablet på samme netværk. Den åbner jeres startskærm med de gemte spil.
lobby-household-care = Linket virker i højst { $minutes } minutter. Behold det i familien: Alle, der åbner det, kan spille og slette jeres spil.
lobby-household-link = Link til jeres startskærm
    .qr = QR-kode til jeres startskærm
lobby-broken-link = Linket er klippet over eller skrevet forkert, så det fører ikke til nogen spil. Scan koden igen, eller kopiér hele linket.
lobby-expired-link = Linket er for gammelt eller skrevet forkert. Hent et nyt under “{ home-add-device }” på en enhed, der har jeres spil, eller tryk på Enter dér, hvor Splashbox blev startet.
lobby-bring = Skal spillene på denne enhed med?
    .help = Spil fra før dette link: { $count }. Tager du dem med, har alle enheder med det nye link dem, og enheder med det gamle link mister dem. Ellers bliver de her.
    .yes = Tag de tidligere spil med

# The guest's side.
lobby-enter-code = Tast tallene fra den anden skærm.
lobby-code = Kode
lobby-welcome = Der er en plads til dig!
lobby-which = Hvem er du? Tryk på dit billede!
lobby-welcome-back = Du er allerede med i spillet!
lobby-sit-down-too = Tag også denne plads
lobby-full = Alle pladser er optaget. Du kan se med!
lobby-sit-down = Spil
lobby-just-watch = Se med

parent-gate = Denne del er for voksne.
parent-gate-sum = Hvad er { $a } × { $b }?
parent-gate-missed = Ikke helt. Spørg en voksen!

parent-games = Spil
parent-house-rules = Husregler
parent-rules = Sådan spiller I
parent-settings = Indstillinger
parent-about = Om
parent-cancel = Nej, gå tilbage

# Saved games and records.
parent-no-games = Ingen spil endnu. Alle spil gemmes her af sig selv, træk for træk.
parent-finished = Sluttede { $scores } · { $when }
parent-unfinished = Det står { $scores } · { $when }
parent-together-unfinished = Spiller sammen · { $when }
parent-together-won = Vandt sammen · { $when }
parent-together-lost = Spillede sammen og vandt ikke denne gang · { $when }
parent-continue = Spil videre
parent-watch = Se det igen
parent-download = Hent optagelsen
parent-delete = Slet
parent-delete-sure = Vil du slette spillet?
    .yes = Slet
parent-delete-for-good = { $room } forsvinder for altid fra alle enheder.
parent-delete-here = { $room } forsvinder fra denne enhed. De andre beholder det.
parent-open-record = Åbn en optagelse
parent-save-shelf = Gem alle spil i en fil
parent-left-out = Et spil er gået i stykker og er ikke med i filen: { $game }, sidst spillet { $when }. Alle hele spil er gemt.
    .unknown = et ukendt spil
    .delete = Slet det ødelagte spil
parent-open-shelf = Åbn en fil med spil
parent-shelf-opened = Nye spil: { $added }. Nået længere: { $continued }. Var her allerede: { $unchanged }.
parent-record-over = Spillet sluttede { $scores }.
parent-record-open = Det står { $scores }. Tryk på en spiller for at ændre, hvem der spiller videre.
parent-file = { $file }: { $cause }
parent-file-line = { $file }, linje { $line }: { $cause }
parent-file-game = { $file }, spil { $number }
parent-safari-key = Safari glemmer nøglen til spillene efter syv dage uden besøg. De bliver på serveren, og nøglen finder dem igen: Kopiér den under { parent-settings }, og gem den.

# House rules.
parent-start-from = Begynd med
    .help = Tag et færdigt sæt regler, og lav om på det, I vil, nedenfor.
parent-changed = Jeres ændringer
parent-open-rules = Åbn en fil
parent-save-rules = Gem i en fil
parent-forget-rules = Glem vores regler
parent-use-rules = Spil med disse regler
parent-less = Mindre
parent-more = Mere
parent-range = { $low } til { $high }
parent-one-a-line = { $rule }, én på hver linje
parent-rule-out-of-range = { $rule }: Vælg et tal fra { $low } til { $high }.
parent-rule-refused = { $rule }: { $cause }
parent-few-players = Højst { $players } kan spille med disse regler.
parent-player = Spiller { $number }
parent-discard-sure = Vil du kassere dine ændringer?
    .yes = Kassér dem
parent-replace-sure = Vil du erstatte jeres husregler med disse?
    .yes = Erstat dem
parent-forget-sure = Skal Splashbox glemme jeres husregler til dette spil?
    .yes = Glem dem
parent-share-rules = Del disse regler
parent-share-help = Scan koden med hver tablet. Den åbner spillet med disse regler og tilbyder dem også i morgen. Hver tablet har sine egne spil.
parent-rules-link = Link til disse regler
    .qr = QR-kode til disse regler

# Settings.
parent-language = Sprog
    .help = Til tekster og tale. Oversættelserne er skrevet af en sprogmodel.
parent-voice = Tale
    .help = Læser alle tekster højt, hvis enheden har en stemme til sproget.
parent-effects = Lydeffekter
    .help = Terninger, knagende is og plask.
parent-nudges = Påmindelser
    .help = Gentager, hvad man skal, når ingen har gjort noget i et stykke tid.
parent-calm = Mindre bevægelse
    .help = Springer animationerne over. Det sker også, hvis enheden beder om det.
parent-brisk = Hurtigt tempo
    .help = Viser robotternes og andre enheders træk uden pauser.
parent-household = Jeres spil på andre enheder
    .help = Enheder, der åbner jeres link, deler de samme spil.
parent-key = Nøglen til jeres spil
    .help = Den udløber aldrig, så gem en kopi et sikkert sted. Hvis browseren glemmer jeres spil, så indsæt nøglen under “{ parent-link }”. Alle, der har den, kan spille og slette dem.
    .copy = Kopiér nøglen
parent-needs-server = Ét spil på flere enheder
    .help = Det kræver, at Splashbox kører på en computer derhjemme. Hent kildekoden, følg dens README, og start det med denne kommando. En fil med alle spil flytter jeres spil derover.
parent-link = Åbn et link
    .help = En app på hjemmeskærmen har ingen adresselinje. Giv den et Splashbox-link her, for eksempel med delte regler.
parent-open-link = Åbn linket
parent-not-a-link = Det er ikke et Splashbox-link, eller også mangler der noget af det.
parent-link-of-a-server = Linket fører til spil på en computer. Åbn det i browseren i stedet.
parent-paste-link = Indsæt et link her

# About.
parent-about-what = Splashbox er to brætspil til børn fra fire til otte år. Det er fri software under MIT-licensen, uden konto, reklamer eller sporing.
parent-about-credit = Spillenes ophav
parent-about-designers = { ice-title } følger reglerne for Kayanak af Peter-Paul Joopen (HABA). { pond-title } følger reglerne for Balanimals af Kirsten Hiese (beleduc). Kan I lide dem her, så prøv de rigtige brætspil.
parent-about-independent = Splashbox er ikke tilknyttet eller godkendt af HABA eller beleduc. Billeder, lyde og tekster er projektets egne.
parent-about-privacy = Hvad der gemmes
parent-about-kept = Spillene, med de navne I har skrevet, gemmes på den computer, der kører Splashbox. Denne browser gemmer jeres indstillinger, jeres seneste valg og nøglerne til jeres spil. Siden henter intet andre steder fra.
parent-about-kept-here = Spillene, med de navne I har skrevet, og jeres indstillinger gemmes i denne browser og forlader den aldrig. Siden henter intet andre steder fra.
parent-about-voice = Nogle enheders stemmer arbejder over internettet. Sådan en stemme får teksterne, den skal læse op, men aldrig et navn, I har skrevet: Den siger barnets dyr i stedet.
parent-about-licences = Licenser
parent-about-built-with = Siden indeholder disse biblioteker og skrifttypen Fredoka.
parent-about-engine = Licenserne til spillenes motor

# What can be wrong with a file, or with rules.
fault-illegal-event = Dette træk er imod reglerne.
fault-cannot-open = Filen kan ikke læses.
fault-too-large = Filen er større end { $limit } byte.
fault-not-unicode = Det er ikke ren tekst. Er det den rigtige fil? Hvis du selv har skrevet den, så gem den som UTF-8.
fault-empty = Filen er tom.
fault-cut-off = Den sidste linje er ufuldstændig.
fault-line-too-long = Linjen er længere end { $limit } tegn.
fault-too-deep = Der er parenteser i mere end { $limit } niveauer.
fault-not-text = Her skal stå tekst, ikke { $value }.
fault-not-whole = Her skal stå et helt tal, ikke { $value }.
fault-not-number = Her skal stå et tal, ikke { $value }.
fault-not-finite = Her skal stå et endeligt tal, ikke { $value }.
fault-not-switch = Skriv true eller false her, ikke { $value }.
fault-not-list = Her skal stå en liste i kantede parenteser, ikke { $value }.
fault-not-object = Her skal stå nøgler og værdier i krøllede parenteser, ikke { $value }.
fault-out-of-range = Vælg et tal fra { $low } til { $high }, ikke { $value }.
fault-too-many-digits = Et tal har mere end { $limit } cifre.
fault-wrong-length = Listens længde er { $count }. Den skal være mindst { $low } og højst { $high }.
fault-wrong-form = { $value } har ikke den form, der skal bruges her.
fault-repeated-key = { $word } står der to gange.
fault-missing-key = { $word } mangler eller er stavet forkert.
fault-misspelt = { $word } er ukendt. Mente du { $suggestion }?
fault-unknown-word = { $word } er ukendt. Vælg mellem: { $choices }.
fault-not-json = Det er ikke en Splashbox-fil, eller dens JSON er beskadiget fra kolonne { $column }.
fault-newer-format = Filen er fra en nyere Splashbox. Dens format er { $format }, og denne læser { $newest }.
fault-rules-for-record = Det er husregler, ikke en optagelse. Åbn dem under “{ parent-house-rules }”.
fault-not-toml = Det kan ikke læses som TOML. Skriv hver regel som navn = værdi.
fault-curly-quotes = Tekst skal have lige anførselstegn, "sådan".
fault-needs-quotes = Tekst skal stå i anførselstegn. Mente du { $suggestion }?
fault-comma-in-number = Et tal må ikke have komma. Skriv 0.5 for en halv og 1000 for tusind.
fault-colon-for-equals = Mente du { $suggestion }?
fault-other-game = Reglerne er til et andet spil. Vælg først det spil øverst.
fault-no-game = Filen siger ikke, hvilket spil den er til. Tilføj en linje som game = "{ $game }".
fault-record-for-rules = Det er en optagelse af et spil, ikke husregler. Åbn den under “{ parent-games }”.
fault-not-a-shelf = Det er ikke en fil med alle spil. En optagelse af ét spil åbnes med “{ parent-open-record }”.
fault-shelf-for-record = Det er en fil med alle spil. Åbn den under “{ parent-games }” med “{ parent-open-shelf }”.
