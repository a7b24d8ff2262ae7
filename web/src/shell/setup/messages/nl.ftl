setup-who = Wie doet er mee?
setup-how = Hoe gaan we spelen?
setup-next = Verder
setup-add = Speler erbij
setup-remove = { $name } weghalen

setup-who-sits = Wie zit hier?
setup-kind = Soort speler
setup-here = Dit scherm
setup-remote = Ander apparaat
setup-bot = Robot
setup-picture = Plaatje
setup-colour = Kleur
setup-name = Naam, als je wilt
setup-done = Klaar

setup-help = Hulp vanaf het begin
setup-help-count = Hulp: { $count }
setup-less-help = Minder hulp
setup-more-help = Meer hulp
setup-suggest = Dezelfde speler heeft drie keer gewonnen. Zullen we het zo eerlijker maken?
setup-suggest-none = Dezelfde speler heeft drie keer gewonnen. Zullen we zonder hulp spelen?
setup-take-suggestion = Ja, maak het eerlijker

setup-level = Hoe goed de robot speelt
setup-bot-random = Gek
setup-bot-easy = Makkelijk
setup-bot-clever = Slim
setup-bot-champion = De beste

setup-house-rules = Huisregels
    .help = De eigen regels van je gezin.
setup-file-rules = Uit het bestand
    .help = De regels waarmee Splashbox is gestart.
setup-link-rules = Uit de link
    .help = De regels die iemand met je heeft gedeeld.
setup-more = Meer
setup-more-ways = Meer manieren om te spelen
