## The rules to read. $goal and $points are 0 where no game's house rules are known.

ice-rules-aim = Het doel
    .text = Onder de bevroren zee zitten vissen verstopt. Loop over de ijsschotsen, hak gaten en vang zoveel vissen als je kunt.
ice-rules-start = Het begin
    .text = Wie weleens gevist heeft, begint, en anders de jongste. Zet je pion op een eigen schots. Het midden is een goede plek.
ice-rules-turn = Jouw beurt
    .text =
        { $dice ->
            [one] Gooi de dobbelsteen en tel de stippen.
           *[other] Gooi beide dobbelstenen en tel de stippen op.
        } Voor elke stip mag je één keer doen wat de witte dobbelsteen laat zien. Bij het vraagteken mag je lopen, hakken en vissen door elkaar. Je hoeft niet alle stippen te gebruiken.
ice-rules-move = Lopen
    .text =
        { $diagonals ->
            [false] Stap naar het plekje ernaast, recht maar niet schuin.
           *[true] Stap naar het plekje ernaast, recht of schuin.
        } Je mag op een gat staan, maar niet op een andere pion of op een gesmolten schots.
ice-rules-hack = Hakken
    .text = Hak een gat in een plekje naast je pion waar niemand staat. Dat mag ook op een gesmolten schots.
ice-rules-fish = Vissen
    .text =
        { $reach ->
            [figure] Vis in een open gat onder je pion of ernaast.
           *[floe] Vis in een open gat op je schots of ernaast.
        } Het maakt niet uit wie het gehakt heeft, maar er mag niemand anders op staan. Je krijgt alle vissen die eronder zitten. Bij een leeggevist gat ligt een visgraat.
ice-rules-weather = Het weer
    .text = De blauwe dobbelsteen is het weer. Bij de zon gebeurt er niets. Bij een druppel of een sneeuwvlok moet je één ding veranderen, als dat kan, ergens in je beurt. Dat kost geen stip.
ice-rules-drop = De druppel
    .text = Laat een schots smelten waar niemand op staat, zolang er druppels zijn, of laat een gesmolten schots weer bevriezen. Op een gesmolten schots kan niemand lopen, maar vanaf de kant kun je er wel hakken en vissen.
ice-rules-crystal = De sneeuwvlok
    .text = Vries een open gat dicht, zolang er sneeuwvlokken zijn, of maak een bevroren gat weer open. In een bevroren gat kan niemand hakken of vissen, en de vissen blijven er zitten.
ice-rules-end = Het einde
    .text =
        { $goal ->
            [0] Het spel is uit als een emmer vol is.
            [one] Het spel is uit als iemand een vis heeft.
           *[other] Het spel is uit als iemand { $goal } vissen heeft.
        } Het is ook uit als in elke schots een gat zit, of als de vissen op zijn. Op elke schots zonder gat staat een vlaggetje.
ice-rules-rounds = De zon gaat onder
    .text =
        { $rounds ->
            [one] Het spel duurt hoogstens één ronde.
           *[other] Het spel duurt hoogstens { $rounds } rondes.
        } In een ronde heeft iedereen één beurt, en schuift de zon een stukje op.
ice-rules-finish-round = Evenveel beurten
    .text = Bij een volle emmer of een gat in elke schots is het spel niet meteen uit. Je maakt de ronde af, zodat iedereen evenveel beurten krijgt.
ice-rules-bedtime = De laatste ronde
    .text = Een groot mens kan altijd zeggen dat de volgende hele ronde de laatste is. Daarna tel je de vissen. Is er eerder een emmer vol, dan kan het spel eerder uit zijn.
ice-rules-head-start = Een voorsprong
    .text = Sommige spelers beginnen met kleine vissen in hun emmer. Die tellen gewoon mee, en komen niet uit de zee.
ice-rules-together = Samen
    .text = Alle vissen gaan in één emmer, en iedereen wint zodra er { $goal } per speler in zitten. Niemand wint als de laatste ronde eerder voorbij is, of als de vissen op zijn. Bij een gat in elke schots speel je gewoon door.
ice-rules-score = Wie wint?
    .text =
        { $points ->
            [0] Een kleine vis is één punt, en een grote kan meer waard zijn.
            [one] Elke vis is één punt.
           *[other] Een kleine vis is één punt, en een grote { $points }.
        } Wie de meeste punten heeft, wint, ook als een ander het spel beëindigde. Bij gelijkspel win je samen.
ice-rules-credit = De regels volgen Kayanak van Peter-Paul Joopen (HABA, 1998), met een paar eigen keuzes. Splashbox is niet verbonden aan de ontwerper of de uitgever.

## House rules.

ice-rule-board = De zee
    .help = Elke letter is een plekje, en plekjes met dezelfde letter vormen een schots, die uit één stuk moet zijn. Kies een letter en verf ermee. Een nieuwe maat geeft nieuwe schotsen.
ice-rule-white = De witte dobbelsteen
    .help = Wat een speler mag doen. Lopen, hakken en vissen moeten allemaal kunnen. Met meer stippen gaat het spel sneller.
ice-rule-blue = De blauwe dobbelsteen
    .help = Het weer, en extra stippen. Haal alle kanten weg om zonder te spelen.
ice-rule-small_fish = Kleine vissen
    .help = Hoeveel er onder het ijs zitten. Meer vissen geven grotere vangsten.
ice-rule-big_fish = Grote vissen
    .help = Hoeveel er tussen de kleine zitten.
ice-rule-big_points = Punten voor een grote vis
    .help = Een kleine vis is altijd één punt.
ice-rule-fish_to_end = Vissen in een volle emmer
    .help = Het spel is uit als iemand er zoveel heeft. Met minder duurt het korter.
ice-rule-drops = Druppels
    .help = Hoeveel schotsen tegelijk gesmolten kunnen zijn.
ice-rule-crystals = Sneeuwvlokken
    .help = Hoeveel gaten tegelijk bevroren kunnen zijn.
ice-rule-reach = Bereik van de hengel
    .help = In welke gaten een speler kan vissen.
    .floe = Op en rond de schots
    .figure = Onder en rond de pion
ice-rule-diagonals = Schuin
    .help = Of plekjes die elkaar met een hoek raken buren zijn, bij lopen, hakken en vissen.
ice-rule-rounds = Rondes
    .help = Het spel is uiterlijk na zoveel rondes uit. Bij 0 is er geen grens.
ice-rule-finish_round = De ronde afmaken
    .help = Als een emmer vol is of in elke schots een gat zit, maak je de ronde af, zodat iedereen evenveel beurten krijgt.
ice-rule-together = Samen
    .help = Jullie vullen samen één emmer: iedereen wint, of niemand. Stel een aantal rondes in om tegen de zon te racen.
ice-rule-head_start = Voorsprong
    .help = Kleine vissen die vanaf het begin in de emmer van elke speler liggen.

## The editors of the sea and the dice.

ice-edit-columns = Plekjes in de breedte
ice-edit-rows = Plekjes in de hoogte
ice-edit-brush = Verven met schots
ice-edit-letters = Of typ de rijen
ice-edit-picture = Plaatje op kant { $number }
ice-edit-pips = Stippen op kant { $number }
ice-edit-remove = Kant { $number } weghalen
ice-edit-add = Kant toevoegen

## What is wrong with house rules, or with an event in a record.

ice-fault-row-not-letters = Rij { $row } van de zee moet uit 1 tot en met { $limit } letters van A tot Z bestaan, niet { $value }.
ice-fault-rows-differ = De rijen van de zee moeten even lang zijn: rij { $row } heeft lengte { $holes }, en rij 1 lengte { $wanted }.
ice-fault-floe-in-pieces = Schots { $floe } ligt in stukken. De plekjes moeten elkaar met een zijde raken.
ice-fault-too-few-floes = De zee heeft een schots nodig voor elk van de { $players } spelers.
ice-fault-too-few-holes = De zee moet meer plekjes hebben dan er spelers zijn ({ $players }).
ice-fault-not-a-face = Een kant van die dobbelsteen schrijf je als "{ $example }", niet { $value }.
ice-fault-action-missing =
    De witte dobbelsteen heeft een kant nodig met { $action ->
        [move] voetstappen
        [hack] het houweel
       *[fish] de hengel
    } of een vraagteken.
ice-fault-no-fish = De zee heeft vissen nodig, kleine of grote.
ice-fault-head-start-fills-tub = Een voorsprong van { $count } vult al een emmer van { $tub }.
ice-fault-not-a-hole = Een gat heet bijvoorbeeld "e4", niet { $value }.
ice-fault-not-a-floe = Een schots heet bijvoorbeeld "H", niet { $value }.
ice-warning-too-few-fish = In de zee zitten minder vissen dan er in de grote emmer moeten, dus dit spel is niet te winnen.

## Puzzles.

ice-idea-count-steps = Tel de stappen
    .help = De stappen naar een plek tellen, met één stip voor elke stap.
ice-idea-find-a-way = Zoek een omweg
    .help = Een weg vinden om het water of om een vriend heen.
ice-idea-hack-then-fish = Eerst hakken, dan vissen
    .help = Een paar stippen aan de juiste dingen besteden, in de juiste volgorde.
ice-idea-weather-first = Eerst het weer
    .help = Eerst het weer veranderen, om een weg of een gat te openen.
ice-idea-help-each-other = Help elkaar
    .help = Twee beurten zo plannen dat de ene pion de andere helpt.
ice-goal-stand =
    { $count ->
        [one] Loop naar de ster!
       *[other] Zet op elke ster een pion!
    }
ice-goal-fish =
    { $count ->
        [one] Vang een vis!
       *[other] Vang { $count } vissen!
    }
ice-goal-floes =
    { $count ->
        [one] Hak een gat in de schots met de vlag!
       *[other] Hak een gat in elke schots met een vlag!
    }
ice-missed-stand = Oei! Nu is de ster te ver weg.
ice-missed-fish = Oei! Nu kun je niet meer genoeg vissen vangen.
ice-missed-floes = Oei! Nu kom je niet meer bij elke vlag.
ice-miss-one-step = Stap voor stap! Tik op de voetstappen naast je.
ice-star = ster
ice-stars = Sterren: { $list }.
ice-flags = Schotsen met een vlag: { $list }.
