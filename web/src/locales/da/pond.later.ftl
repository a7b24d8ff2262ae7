pond-rule-variant = Variant
    .help = Hvilken måde der spilles på. Reglerne forklarer dem alle.
    .classic = Klassisk
    .travel = På rejse
    .no-drops = Uden dråber
    .dragonfly = Guldsmed
pond-rule-direction = Rejseretning
    .help = Hvilken vej et dyr flytter ved en smiley i På rejse og Uden dråber.
    .clockwise = Med uret
    .anticlockwise = Mod uret
pond-rule-frogs = Frøer
    .help = Frøerne er tungest. Flere frøer giver flere plask.
pond-rule-butterflies = Sommerfugle
    .help = En sommerfugl vejer lidt over det halve af en frø.
pond-rule-bees = Bier
    .help = Bierne er lettest: tre vejer omtrent det samme som en frø.
pond-rule-drops_to_end = Dråber, der afslutter spillet
    .help = Spillet slutter, når en spiller har så mange, eller I alle tilsammen, hvis I spiller sammen. Færre gør det kortere.
pond-rule-stiffness = Skivens stivhed
    .help = Hvor meget skiven stritter imod at vippe. Højere er nemmere: 0,06 er vildt, og 0,1 er stabilt.
pond-rule-umbrellas = Paraplyer
    .help = Hjælp til hver spiller. Man bruger en paraply i stedet for at få en dråbe.
pond-rule-rounds = Runder
    .help = Spillet slutter senest efter så mange runder. 0 betyder ingen grænse.
pond-rule-finish_round = Spil runden færdig
    .help = Når spillet ellers ville slutte, spilles runden færdig, så alle får lige mange ture.
pond-rule-together = Sammen
    .help = Alle vinder, når alle dyr er på skiven. I deler én række dråber.
pond-warning-cannot-tip = Dyrene er for lette til at vælte så stiv en skive, så spillet slutter måske aldrig.
pond-fault-race-together = Uden dråber er et kapløb, så det kan ikke spilles sammen.
pond-fault-too-few-animals = Uden dråber kræver et dyr til hver af de { $players } spillere.

pond-rules-aim = Hold dig tør
    .text = Skiven vipper under dyrenes vægt. Frøer er tunge, sommerfugle og bier er lette, og jo længere ude et dyr sidder, jo mere vipper skiven. Pas på ikke at være den, der får dem til at glide af.
pond-rules-turn = Din tur
    .text = Den yngste begynder. Slå med begge terninger: den ene viser et dyr, den anden en farve. Sæt dyret på et af de to felter i den farve. Er der ikke flere af det dyr, går turen videre.
pond-rules-smiley = Smileyen
    .text = Ved en smiley må du selv vælge feltet.
pond-rules-splash = Plask!
    .text = Falder et dyr af i din tur, får du en vanddråbe, men aldrig mere end én pr. tur. De dyr, der faldt, går tilbage i puljen.
pond-rules-rescue = I dammen
    .text = Et dyr, der glider ind i den lille dam i midten, er ikke et plask. Løft det op, og sæt det på den farve, du slog.
pond-rules-clearing = Dyrene tages af
    .text = Når puljen er tom, tager du i stedet det dyr af, som terningen viser: et fra den farve, du slog, hvis der er et, ellers et hvilket som helst af samme slags. Efter et plask, eller når alle er taget af, sætter I dem på igen.
pond-rules-end = Hvem vinder?
    .text =
        Spillet slutter, når nogen har { $drops ->
            [0] en fuld række dråber
            [one] en dråbe
           *[other] { $drops } dråber
        }. Den med færrest vinder, og står det lige, deles sejren.
pond-rules-direction =
    { $direction ->
        [anticlockwise] mod uret
       *[clockwise] med uret
    }
pond-rules-travel = Variant: På rejse
    .text = Ved en smiley løfter du et dyr på skiven og flytter det et eller to felter { pond-rules-direction }. Er skiven tom, virker smileyen som ellers.
pond-rules-no-drops = Variant: Uden dråber
    .text = Dyrene deles ligeligt, og du sætter dine egne. Der er ingen dråber, og dyrene tages ikke af: efter et plask får du de dyr, der faldt af. Ved en smiley flytter du et dyr et eller to felter { pond-rules-direction }. Den første, der slutter sin tur uden dyr, vinder.
pond-rules-dragonfly = Variant: Guldsmed
    .text = Før første slag sætter den første spiller guldsmeden på et felt. Ved en smiley flytter du den til et andet felt. Falder den af, er det et plask som ellers, og du sætter den tilbage, hvor du vil.
pond-rules-together = Vores egen regel: Sammen
    .text =
        I vinder alle, når en tur slutter med alle dyr på skiven. I deler dråberne, og ingen vinder, hvis I får { $drops ->
            [0] en fuld række
            [one] én
           *[other] { $drops }
        }, eller hvis sidste runde slutter først.
pond-rules-umbrellas = Vores egen regel: Paraplyer
    .text = En spiller, der har en paraply, bruger den i stedet for at få en dråbe. I Uden dråber går de dyr, der faldt af, så ud af spillet i stedet for til spilleren.
pond-rules-rounds = Vores egen regel: Sidste runde
    .text =
        { $rounds ->
            [0] En runde er én tur til hver.
            [one] Spillet varer én runde, altså én tur til hver.
           *[other] Spillet varer højst { $rounds } runder med én tur til hver.
        } En voksen kan når som helst sige, at næste hele runde er den sidste. Når den er slut, gøres spillet op som ellers. Spillet kan stadig slutte før.
pond-rules-finish = Vores egen regel: Spil runden færdig
    .text = Den sidste dråbe eller en tom hånd afslutter ikke spillet med det samme. Runden bliver den sidste, så alle får lige mange ture.
pond-rules-hands = At sigte og give slip
    .text = Tryk på et lysende felt, eller træk dyret, for at se, hvor det lander. Skal du løfte, så tryk på et dyr, der lyser; et gemt dyr får et rundt skilt, som du kan trykke på. Intet sker, før du trykker på den store gule knap. Med rolige hænder holder du den nede, til den er helt grøn: slipper du før, falder dyret. Vaterpasset viser, hvor tæt I er på et plask.
pond-rules-credit = Reglerne følger Balanimals af Kirsten Hiese (beleduc). Splashbox har ingen tilknytning til designeren eller udgiveren.

pond-goal-lean = Få skiven i balance, så ællingen svømmer hjem.
pond-goal-dry = Hold dig tør! Ingen dyr må falde af.
pond-missed-splash = Plask! Det vippede for meget.
pond-missed-pond = Ups! Et dyr gled ned i dammen.
pond-missed-leans = Den her side er stadig for tung.
pond-idea-other-side = Den anden side
    .help = At holde balancen med to ens dyr, ét på hver side.
pond-idea-near-or-far = Tæt på eller langt ude
    .help = Et dyr vipper skiven mere ved kanten end ved dammen.
pond-idea-heavy-near-light-far = Tung og let
    .help = Et tungt dyr ved dammen holder balancen med et let dyr langt ude.
pond-idea-which-one-off = Hvem kan tages af?
    .help = At vælge det dyr, som skiven kan undvære.
pond-idea-think-ahead = Tænk fremad
    .help = At planlægge for to eller tre dyr, når man ved, hvad terningerne vil vise.
