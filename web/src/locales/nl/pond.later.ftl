pond-rule-variant = Variant
    .help = De manier van spelen. Bij de spelregels staan ze allemaal.
    .classic = Klassiek
    .travel = Op reis
    .no-drops = Zonder druppels
    .dragonfly = Libel
pond-rule-direction = Reisrichting
    .help = Welke kant een dier op gaat bij een lachebekje, in Op reis en Zonder druppels.
    .clockwise = Met de klok mee
    .anticlockwise = Tegen de klok in
pond-rule-frogs = Kikkers
    .help = Kikkers zijn het zwaarst. Meer kikkers geven meer plonzen.
pond-rule-butterflies = Vlinders
    .help = Een vlinder weegt iets meer dan een halve kikker.
pond-rule-bees = Bijen
    .help = Bijen zijn het lichtst: drie wegen ongeveer evenveel als een kikker.
pond-rule-drops_to_end = Druppels tot het einde
    .help = Het spel is uit als één speler er zoveel heeft, of het hele team als jullie samen spelen. Met minder duurt het korter.
pond-rule-stiffness = Stevigheid van de schijf
    .help = Hoe moeilijk de schijf kantelt. Hoger is makkelijker: 0,06 is wild en 0,1 is rustig.
pond-rule-umbrellas = Paraplu’s
    .help = Hulp per speler. Je levert een paraplu in en krijgt dan geen druppel.
pond-rule-rounds = Rondes
    .help = Het spel is uiterlijk na zoveel rondes uit. Bij 0 is er geen grens.
pond-rule-finish_round = De ronde afmaken
    .help = Als het spel uit zou zijn, maak je de ronde af, zodat iedereen evenveel beurten krijgt.
pond-rule-together = Samen
    .help = Iedereen wint als alle dieren op de schijf staan. Jullie delen één rij druppels.
pond-warning-cannot-tip = Deze dieren zijn te licht om zo’n stevige schijf te laten kantelen, dus het spel houdt misschien nooit op.
pond-fault-race-together = Bij Zonder druppels speel je tegen elkaar, dus Samen kan dan niet.
pond-fault-too-few-animals = Bij Zonder druppels is een dier nodig voor elk van de { $players } spelers.

pond-rules-aim = Blijf droog
    .text = De schijf kantelt door het gewicht van de dieren. Kikkers zijn zwaar, vlinders en bijen zijn licht. Hoe dichter een dier bij de rand zit, hoe schever de schijf hangt. Zorg dat ze er niet in jouw beurt af glijden.
pond-rules-turn = Jouw beurt
    .text = De jongste begint. Gooi met beide dobbelstenen: de ene laat een dier zien, de andere een kleur. Zet dat dier op een van de twee vakken van die kleur. Is dat dier op, dan mag de volgende.
pond-rules-smiley = Het lachebekje
    .text = Bij een lachebekje mag je zelf een vak kiezen.
pond-rules-splash = Plons!
    .text = Valt er in jouw beurt een dier af, dan krijg je een druppel, maar nooit meer dan één per beurt. De gevallen dieren gaan terug naar de voorraad.
pond-rules-rescue = In de vijver
    .text = Glijdt een dier in het vijvertje in het midden, dan is dat geen plons. Haal het eruit en zet het op de kleur die je gooide.
pond-rules-clearing = Eraf halen
    .text = Is de voorraad leeg, dan haal je het gegooide dier er juist af: van de gegooide kleur als dat kan, en anders waar je wilt. Na een plons, of als ze er allemaal af zijn, zet je ze er weer op.
pond-rules-end = Wie wint?
    .text =
        Het spel is uit als iemand { $drops ->
            [0] een volle rij druppels
            [one] een druppel
           *[other] { $drops } druppels
        } heeft. Wie de minste heeft, wint. Bij gelijkspel win je samen.
pond-rules-direction =
    { $direction ->
        [anticlockwise] tegen de klok in
       *[clockwise] met de klok mee
    }
pond-rules-travel = Variant: Op reis
    .text = Bij een lachebekje til je een dier van de schijf en zet je het één of twee vakken verder, { pond-rules-direction }. Zolang de schijf leeg is, werkt het lachebekje zoals altijd.
pond-rules-no-drops = Variant: Zonder druppels
    .text = De dieren worden eerlijk verdeeld, en je zet je eigen dieren neer. Er zijn geen druppels en je haalt er niets af: na een plons zijn de gevallen dieren voor jou. Bij een lachebekje zet je een dier één of twee vakken verder, { pond-rules-direction }. Wie als eerste na een beurt geen dieren meer heeft, wint.
pond-rules-dragonfly = Variant: Libel
    .text = Voor de eerste worp zet wie begint de libel op een vak. Bij een lachebekje zet je hem op een ander vak. Valt hij, dan is dat een gewone plons, en zet je hem terug waar je wilt.
pond-rules-together = Onze eigen regel: Samen
    .text =
        Jullie winnen allemaal als na een beurt alle dieren op de schijf staan. Jullie delen de druppels, en niemand wint als jullie er { $drops ->
            [0] een volle rij van
            [one] één
           *[other] { $drops }
        } krijgen, of als de laatste ronde eerder voorbij is.
pond-rules-umbrellas = Onze eigen regel: Paraplu’s
    .text = Heb je een paraplu, dan lever je die in en krijg je geen druppel. Bij Zonder druppels gaan de gevallen dieren dan uit het spel, en niet naar jou.
pond-rules-rounds = Onze eigen regel: De laatste ronde
    .text =
        { $rounds ->
            [0] In een ronde heeft iedereen één beurt.
            [one] Het spel duurt één ronde: iedereen heeft één beurt.
           *[other] Het spel duurt hoogstens { $rounds } rondes, met voor iedereen één beurt.
        } Een groot mens kan altijd zeggen dat de volgende hele ronde de laatste is. Daarna tel je zoals gewoonlijk. Het spel kan ook dan eerder uit zijn.
pond-rules-finish = Onze eigen regel: De ronde afmaken
    .text = Na de laatste druppel, of als iemand geen dieren meer heeft, is het spel niet meteen uit. Deze ronde wordt de laatste, zodat iedereen evenveel beurten krijgt.
pond-rules-hands = Mikken en loslaten
    .text = Tik op een vak dat oplicht, of sleep het dier, om te zien waar het terechtkomt. Wil je een dier optillen, tik dan op een dier dat oplicht; een verstopt dier krijgt een rond bordje waarop je kunt tikken. Er gebeurt pas iets als je op de grote gele knop drukt. Met Vaste hand houd je die vast tot hij helemaal groen is: laat je eerder los, dan valt het dier. De waterpas laat zien hoe dichtbij een plons is.
pond-rules-credit = De regels volgen Balanimals van Kirsten Hiese (beleduc). Splashbox is niet verbonden aan de ontwerper of de uitgever.

pond-goal-lean = Zet de schijf recht, dan zwemt het eendje naar huis.
pond-goal-dry = Blijf droog! Laat geen dier vallen.
pond-missed-splash = Plons! Dat wiebelde te veel.
pond-missed-pond = Oeps! Er is een dier in de vijver gegleden.
pond-missed-leans = Deze kant is nog te zwaar.
pond-idea-other-side = De overkant
    .help = Een dier in evenwicht brengen met net zo’n dier aan de overkant.
pond-idea-near-or-far = Dichtbij of ver weg
    .help = Bij de rand laat een dier de schijf meer kantelen dan bij de vijver.
pond-idea-heavy-near-light-far = Zwaar en licht
    .help = Een zwaar dier bij de vijver houdt een licht dier aan de rand in evenwicht.
pond-idea-which-one-off = Wie kan eraf?
    .help = Het dier kiezen dat de schijf kan missen.
pond-idea-think-ahead = Denk vooruit
    .help = Plannen voor twee of drie dieren, als de dobbelstenen al bekend zijn.
