replay-start = Druk op afspelen, of schuif door het spel.
replay-play = Afspelen
replay-pause = Pauze
replay-back = Een stap terug
replay-forward = Een stap verder
replay-next-turning-point = Volgend keerpunt
replay-play-from-here = Vanaf hier spelen
replay-scrubber = Plaats in het spel
replay-place = Stap { $at } van { $events }. Kans om te winnen: { $chances }
replay-chances = Kans om te winnen: { $chances }
replay-chance = { $name } { $percent }%
replay-turning-point = Een keerpunt! De kans van { $name } stijgt met { $gain } op de 100.
replay-chance-together = samen { $percent }%
replay-turning-point-together = Een keerpunt voor het hele team!

rules-read = Voorlezen: { $title }

access-choice =
    .none = Geen
    .one = Eén schakelaar
    .two = Twee schakelaars
    .usual = Gewoon
    .slow = Langzaam
    .slower = Langzamer
access-switches = Schakelaars
    .help = Met twee schakelaars gaat de spatiebalk van keuze naar keuze, en Enter kiest. Met één lichten de keuzes om de beurt op, en kies je met de spatiebalk, Enter of een tik waar dan ook. Houd drie seconden een vinger op het scherm om hier terug te komen.
access-scan = Tempo van het scannen
    .help = Hoe lang elke keuze oplicht.
access-voice = Tempo van de stem
    .help = Bij een langzamere stem blijven de woorden ook langer op het scherm staan.
access-robots = Tempo van de robots
    .help = Geeft meer tijd om elke zet te volgen.
access-taps = Tempo van het tikken
    .help = Voor een hand die trilt. Hoe langzamer het tempo, hoe meer tijd er mag zitten tussen tikken die samen als één tellen.

puzzle-hint = Probeer wat de hand laat zien.
puzzle-solved = Het is je gelukt!
puzzle-stage-finished = Je hebt het hele level gehaald! Hoera!
puzzle-again = Probeer het nog eens
puzzle-next = Volgende puzzel
puzzle-skip = Een andere puzzel proberen
puzzle-path = Terug naar het pad
puzzle-dice = Dobbelstenen die nog komen: { $faces }

suggestion-help = Dezelfde speler heeft drie keer gewonnen. Zullen we de kansen zo gelijk maken?
suggestion-none = Dezelfde speler heeft drie keer gewonnen. Zullen we zonder hulp spelen?
suggestion-yes = Ouders: houd vast voor ja
suggestion-no = Nee, dank je
