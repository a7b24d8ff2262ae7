replay-start = Tryk på afspil, eller træk i skyderen.
replay-play = Afspil
replay-pause = Pause
replay-back = Et skridt tilbage
replay-forward = Et skridt frem
replay-next-turning-point = Næste vendepunkt
replay-play-from-here = Spil herfra
replay-scrubber = Sted i spillet
replay-place = Skridt { $at } af { $events }. Vinderchance: { $chances }
replay-chances = Vinderchance: { $chances }
replay-chance = { $name } { $percent } %
replay-turning-point = Et vendepunkt! Chancen for { $name } stiger med { $gain } ud af 100.
replay-chance-together = { $percent } % sammen
replay-turning-point-together = Et vendepunkt for hele holdet!

rules-read = Læs højt: { $title }

access-choice =
    .none = Ingen
    .one = Én kontakt
    .two = To kontakter
    .usual = Normalt
    .slow = Langsomt
    .slower = Langsommere
access-switches = Kontakter
    .help = Med to kontakter går mellemrumstasten fra valg til valg, og Enter vælger. Med én lyser valgene op på skift, og mellemrumstasten, Enter eller et tryk hvor som helst vælger. Hold en finger på skærmen i tre sekunder for at komme tilbage hertil.
access-scan = Scanningens tempo
    .help = Hvor længe hvert valg lyser.
access-voice = Stemmens tempo
    .help = En langsommere stemme lader også ordene stå længere på skærmen.
access-robots = Robotternes tempo
    .help = Giver mere tid til at følge hvert af deres træk.
access-taps = Tempo for tryk
    .help = Til en hånd, der ryster. Jo langsommere tempo, jo længere tid må der gå mellem tryk, som tæller som ét.

puzzle-hint = Prøv det, hånden viser.
puzzle-solved = Du klarede det!
puzzle-stage-finished = Du har klaret hele banen! Hurra!
puzzle-again = Prøv igen
puzzle-next = Næste opgave
puzzle-skip = Prøv en anden opgave
puzzle-path = Tilbage til stien
puzzle-dice = Terninger, der kommer: { $faces }

suggestion-help = Den samme spiller har vundet tre gange. Skal vi gøre det mere lige, sådan her?
suggestion-none = Den samme spiller har vundet tre gange. Skal vi spille uden hjælp?
suggestion-yes = Voksne: Hold nede for ja
suggestion-no = Nej tak
