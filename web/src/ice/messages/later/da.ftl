## The rules to read. $goal and $points are 0 where no game's house rules are known.

ice-rules-aim = Målet
    .text = Fiskene gemmer sig under det frosne hav. Gå hen over isflagerne, hak huller, og fang så mange, du kan.
ice-rules-start = Starten
    .text = Den, der har været ude at fiske før, begynder, ellers den yngste. Alle stiller deres figur på hver sin isflage. Midten er et godt sted.
ice-rules-turn = Din tur
    .text =
        { $dice ->
            [one] Slå med terningen, og tæl øjnene.
           *[other] Slå med begge terninger, og læg øjnene sammen.
        } For hvert øje må du én gang gøre det, den hvide terning viser. Ved spørgsmålstegnet må du gå, hakke og fiske, som du vil. Du behøver ikke bruge alle øjne.
ice-rules-move = Gå
    .text =
        { $diagonals ->
            [false] Gå til et nabofelt, lige ud men ikke på skrå.
           *[true] Gå til et nabofelt, lige ud eller på skrå.
        } Du må stå på et hul, men ikke på en anden figur eller en smeltet isflage.
ice-rules-hack = Hak
    .text = Slå hul i et felt ved siden af din figur, hvor der ikke står nogen, også på en smeltet isflage.
ice-rules-fish = Fisk
    .text =
        { $reach ->
            [figure] Fisk i et åbent hul under din figur eller ved siden af den.
           *[floe] Fisk i et åbent hul på din isflage eller ved siden af den.
        } Det er lige meget, hvem der har hakket det, men ingen anden må stå på det. Du får alle fiskene under det. Et fiskeben viser, at hullet er tømt.
ice-rules-weather = Vejret
    .text = Den blå terning er vejret. Ved solen sker der ikke noget. Ved en dråbe eller en iskrystal skal du ændre én ting, hvis du kan, når som helst i din tur. Det koster ingen øjne.
ice-rules-drop = Dråben
    .text = Smelt en isflage, som ingen står på, så længe der er dråber, eller frys en smeltet isflage igen. Ingen kan gå på en smeltet isflage, men du kan hakke og fiske der fra kanten.
ice-rules-crystal = Iskrystallen
    .text = Frys et hvilket som helst åbent hul til, så længe der er iskrystaller, eller åbn et frosset igen. Ingen kan hakke eller fiske i et frosset hul, og fiskene bliver, hvor de er.
ice-rules-end = Slutningen
    .text =
        { $goal ->
            [0] Spillet slutter, så snart en balje er fuld.
            [one] Spillet slutter, så snart nogen har en fisk.
           *[other] Spillet slutter, så snart nogen har { $goal } fisk.
        } Det slutter også, når der er hul i alle isflager, eller der ikke er flere fisk. Et flag viser de isflager, der endnu er uden hul.
ice-rules-score = Hvem vinder
    .text =
        { $points ->
            [0] En lille fisk giver ét point, og en stor kan give flere.
            [one] Hver fisk giver ét point.
           *[other] En lille fisk giver ét point, og en stor { $points }.
        } Flest point vinder, uanset hvem der afsluttede spillet. Står det lige, deler man sejren.
ice-rules-read = Læs højt: { $title }
ice-rules-credit = Reglerne følger Kayanak af Peter-Paul Joopen (HABA, 1998), med enkelte egne afgørelser. Splashbox har ingen forbindelse til designeren eller forlaget.

## House rules.

ice-rule-board = Havet
    .help = Hvert bogstav er et felt, og felter med samme bogstav er en isflage, som skal hænge sammen. Vælg et bogstav, og mal med det. En ny størrelse giver nye isflager.
ice-rule-white = Den hvide terning
    .help = Hvad spilleren må gøre. Det skal være muligt både at gå, hakke og fiske. Flere øjne giver et hurtigere spil.
ice-rule-blue = Den blå terning
    .help = Vejret og ekstra øjne. Fjern alle sider for at spille uden.
ice-rule-small_fish = Små fisk
    .help = Hvor mange der gemmer sig under isen. Flere fisk giver større fangster.
ice-rule-big_fish = Store fisk
    .help = Hvor mange der gemmer sig blandt de små.
ice-rule-big_points = Point for en stor fisk
    .help = En lille fisk giver altid ét point.
ice-rule-fish_to_end = Fisk i en fuld balje
    .help = Spillet slutter, når nogen har så mange. Færre giver et kortere spil.
ice-rule-drops = Dråber
    .help = Hvor mange isflager der kan være smeltet på én gang.
ice-rule-crystals = Iskrystaller
    .help = Hvor mange huller der kan være frosset til på én gang.
ice-rule-reach = Fiskestangens rækkevidde
    .help = Hvilke huller man kan fiske i.
    .floe = På og omkring isflagen
    .figure = Under og omkring figuren
ice-rule-diagonals = På skrå
    .help = Om felter, der mødes i et hjørne, er naboer, når man går, hakker og fisker.

## The editors of the sea and the dice.

ice-edit-columns = Felter på tværs
ice-edit-rows = Felter nedad
ice-edit-brush = Mal med isflage
ice-edit-letters = Eller skriv rækkerne
ice-edit-picture = Billede på side { $number }
ice-edit-pips = Øjne på side { $number }
ice-edit-remove = Fjern side { $number }
ice-edit-add = Tilføj en side
