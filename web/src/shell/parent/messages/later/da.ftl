parent-gate = Denne del er for voksne.
parent-gate-sum = Hvad er { $a } × { $b }?
parent-gate-missed = Ikke helt. Spørg en voksen!

parent-games = Spil
parent-house-rules = Husregler
parent-rules = Sådan spiller I
parent-settings = Indstillinger
parent-about = Om

# Saved games and records.
parent-no-games = Ingen spil endnu. Alle spil gemmes her af sig selv, træk for træk.
parent-finished = Sluttede { $scores } · { $when }
parent-unfinished = Det står { $scores } · { $when }
parent-continue = Spil videre
parent-watch = Se det igen
parent-download = Hent optegnelsen
parent-delete = Slet
parent-keep = Behold det
parent-delete-sure = Vil du slette spillet?
parent-delete-for-good = { $room } forsvinder for altid fra alle enheder.
parent-delete-here = { $room } forsvinder fra denne enhed. De andre beholder det.
parent-open-record = Åbn en optegnelse
parent-record-over = Spillet sluttede { $scores }.
parent-record-open = Det står { $scores }. Tryk på en spiller for at ændre, hvem der spiller videre.
parent-file = { $file }: { $cause }
parent-file-line = { $file }, linje { $line }: { $cause }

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
    .help = Enheder, der åbner jeres link, deler de samme spil. En app på hjemmeskærmen kan få linket her.
parent-paste-link = Indsæt et link her

# About.
parent-about-what = Splashbox er to brætspil til børn fra fire til otte år. Det er fri software under MIT-licensen, uden konto, reklamer eller sporing.
parent-about-credit = Spillenes ophav
parent-about-designers = { ice-title } følger reglerne for Kayanak af Peter-Paul Joopen (HABA). { pond-title } følger reglerne for Balanimals af Kirsten Hiese (beleduc). Kan I lide dem her, så prøv de rigtige æsker.
parent-about-independent = Splashbox er ikke tilknyttet eller godkendt af HABA eller beleduc. Billeder, lyde og tekster er projektets egne.
parent-about-privacy = Hvad der gemmes
parent-about-kept = Spillene, med de navne I har skrevet, gemmes på den computer, der kører Splashbox. Denne browser gemmer jeres indstillinger, jeres seneste valg og nøglerne til jeres spil. Siden henter intet andre steder fra.
parent-about-licences = Licenser
parent-about-built-with = Siden indeholder disse biblioteker og skrifttypen Fredoka.
