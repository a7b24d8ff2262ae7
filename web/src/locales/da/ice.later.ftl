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
            [false] Gå til et nabofelt, men ikke på skrå.
           *[true] Gå til et nabofelt, gerne på skrå.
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
    .text = Lad et hvilket som helst åbent hul fryse til, så længe der er iskrystaller, eller åbn et frosset igen. Ingen kan hakke eller fiske i et frosset hul, og fiskene bliver, hvor de er.
ice-rules-end = Slutningen
    .text =
        { $goal ->
            [0] Spillet slutter, når en balje er fuld.
            [one] Spillet slutter, når nogen har en fisk.
           *[other] Spillet slutter, når nogen har { $goal } fisk.
        } Det slutter også, når der er hul i alle isflager, eller der ikke er flere fisk. Et flag viser de isflager, der endnu er uden hul.
ice-rules-rounds = Solen går ned
    .text =
        { $rounds ->
            [one] Spillet varer højst én runde.
           *[other] Spillet varer højst { $rounds } runder.
        } I en runde har alle én tur, og solen flytter sig lidt.
ice-rules-finish-round = Lige mange ture
    .text = En fuld balje eller hul i alle isflager stopper ikke spillet med det samme. Runden spilles færdig, så alle får lige mange ture.
ice-rules-bedtime = Sidste runde
    .text = En voksen kan når som helst sige, at næste hele runde er den sidste. Så tælles fiskene. En fuld balje kan stadig afslutte spillet før.
ice-rules-head-start = Et forspring
    .text = Nogle spillere begynder med små fisk i baljen. De tæller som alle andre og bliver ikke taget fra havet.
ice-rules-together = Sammen
    .text = Alle fisk kommer i én balje, og alle vinder, så snart der er { $goal } til hver spiller. Ingen vinder, hvis sidste runde slutter først, eller der ikke er flere fisk. Spillet fortsætter, selv om der er hul i alle isflager.
ice-rules-score = Hvem vinder
    .text =
        { $points ->
            [0] En lille fisk giver ét point, og en stor kan give flere.
            [one] Hver fisk giver ét point.
           *[other] En lille fisk giver ét point, og en stor { $points }.
        } Flest point vinder, uanset hvem der afsluttede spillet. Står det lige, deler man sejren.
ice-rules-credit = Reglerne følger Kayanak af Peter-Paul Joopen (HABA, 1998), med enkelte egne afgørelser. Splashbox har ingen tilknytning til designeren eller udgiveren.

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
ice-rule-rounds = Runder
    .help = Spillet slutter senest efter så mange runder. 0 betyder ingen grænse.
ice-rule-finish_round = Spil runden færdig
    .help = Når en balje er fuld, eller der er hul i alle isflager, spilles runden færdig, så alle får lige mange ture.
ice-rule-together = Sammen
    .help = Alle fylder én balje, og alle vinder, eller ingen gør. Vælg et antal runder for at nå det før solnedgang.
ice-rule-head_start = Forspring
    .help = Små fisk, der ligger i hver spillers balje fra begyndelsen.

## The editors of the sea and the dice.

ice-edit-columns = Felter på tværs
ice-edit-rows = Felter nedad
ice-edit-brush = Mal med isflage
ice-edit-letters = Eller skriv rækkerne
ice-edit-picture = Billede på side { $number }
ice-edit-pips = Øjne på side { $number }
ice-edit-remove = Fjern side { $number }
ice-edit-add = Tilføj en side

## What is wrong with house rules, or with an event in a record.

ice-fault-row-not-letters = Række { $row } i havet skal være 1 til { $limit } bogstaver fra A til Z, ikke { $value }.
ice-fault-rows-differ = Havets rækker skal være lige lange: række { $row } har længden { $holes }, og række 1 har { $wanted }.
ice-fault-floe-in-pieces = Isflage { $floe } er i flere stykker. Dens felter skal hænge sammen kant mod kant.
ice-fault-too-few-floes = Havet skal have en isflage til hver af de { $players } spillere.
ice-fault-too-few-holes = Havet skal have flere felter end de { $players } spillere.
ice-fault-not-a-face = En side på den terning skrives som "{ $example }", ikke { $value }.
ice-fault-action-missing =
    Den hvide terning skal have en side med { $action ->
        [move] fodspor
        [hack] hakken
       *[fish] fiskestangen
    } eller et spørgsmålstegn.
ice-fault-no-fish = Der skal være fisk i havet, små eller store.
ice-fault-head-start-fills-tub = Et forspring på { $count } fylder i sig selv en balje til { $tub }.
ice-fault-not-a-hole = Et hul hedder for eksempel "e4", ikke { $value }.
ice-fault-not-a-floe = En isflage hedder for eksempel "H", ikke { $value }.
ice-warning-too-few-fish = Der er færre fisk i havet, end den fælles balje skal bruge, så spillet kan ikke vindes.

## Puzzles.

ice-idea-count-steps = Tæl skridtene
    .help = At tælle skridtene hen til et sted, med ét øje for hvert skridt.
ice-idea-find-a-way = Find en vej udenom
    .help = At finde en vej uden om vand eller uden om en ven.
ice-idea-hack-then-fish = Først hakke, så fiske
    .help = At bruge få øjne på de rigtige ting i den rigtige rækkefølge.
ice-idea-weather-first = Vejret først
    .help = At skifte vejret først for at åbne en vej eller et hul.
ice-idea-help-each-other = Hjælp hinanden
    .help = At planlægge to ture, så den ene figur hjælper den anden.
ice-goal-stand =
    { $count ->
        [one] Gå hen til stjernen!
       *[other] Få en figur hen på hver stjerne!
    }
ice-goal-fish =
    { $count ->
        [one] Fang en fisk!
       *[other] Fang { $count } fisk!
    }
ice-goal-floes =
    { $count ->
        [one] Hak et hul i isflagen med flaget!
       *[other] Hak et hul i hver isflage med et flag!
    }
ice-missed-stand = Hov! Nu er stjernen for langt væk.
ice-missed-fish = Hov! Nu kan du ikke fange fisk nok.
ice-missed-floes = Hov! Nu kan du ikke nå alle flagene.
ice-miss-one-step = Ét skridt ad gangen! Tryk på fodsporene ved siden af dig.
ice-star = stjerne
ice-stars = Stjerner: { $list }.
ice-flags = Isflager med flag: { $list }.
