ice-title = IJsvissen
ice-who-starts = Wie heeft er weleens gevist? Niemand? Dan begint de jongste.
ice-preset-classic = Klassiek
    .help = Het hele spel, met het weer.
ice-preset-beginner = Beginner
    .help = Een kort spel met één dobbelsteen.
ice-preset-little = Klein
    .help = Een eerste spel voor kinderen van vier, op een kleine zee zonder weer.
ice-preset-quick = Snel
    .help = Past in een kwartier, zelfs met vier spelers.
ice-preset-together = Samen
    .help = Vul samen één grote emmer, voordat de zon ondergaat.
ice-preset-short-rod = Korte hengel
    .help = De hengel komt alleen bij de gaten naast je.

## What to do now.

ice-prompt-start = { $name }, kies een plekje om te staan.
ice-prompt-move =
    { $pips ->
        [one] Je mag één stap zetten.
       *[other] Je mag { $pips } stappen zetten.
    }
ice-prompt-hack =
    { $pips ->
        [one] Hak een gat in het ijs!
       *[other] Hak in het ijs! Je mag { $pips } gaten maken.
    }
ice-prompt-fish =
    { $pips ->
        [one] Ga maar vissen! Je mag één keer.
       *[other] Ga maar vissen! Je mag { $pips } keer.
    }
ice-prompt-any =
    { $tool ->
        [step] Loop een stukje, of kies iets anders!
        [hack] Hak een gat, of kies iets anders!
       *[fish] Ga vissen, of kies iets anders!
    }
ice-prompt-only-emptied = De gaten bij jou zijn leeg. Tik op de groene pijl.
ice-prompt-emptied = De gaten bij jou zijn leeg. Er zit geen vis in.
ice-prompt-drop = Het regent! Laat een schots smelten, of weer bevriezen.
ice-prompt-thaw = Het regent! Tik op een druppel, dan smelt die schots.
ice-prompt-refreeze = Ander weer! Tik op een gesmolten schots, dan bevriest hij.
ice-prompt-crystal = Het sneeuwt! Vries een gat dicht, of maak er eentje open.
ice-prompt-freeze = Het sneeuwt! Tik op een gat, dan vriest het dicht.
ice-prompt-reopen = Ander weer! Tik op een bevroren gat, dan gaat het open.

## What happened.

ice-count =
    { $fish ->
        [one] Eén vis
       *[other] { $fish } vissen
    }
ice-caught-small =
    { $small ->
        [one] { $name } vangt een kleine vis!
       *[other] { $name } vangt { $small } kleine vissen!
    }
ice-caught-big =
    { $big ->
        [one] Wauw! { $name } vangt een grote vis!
       *[other] Wauw! { $name } vangt { $big } grote vissen!
    }
ice-caught-both =
    Wauw! { $name } vangt { $small ->
        [one] een kleine vis
       *[other] { $small } kleine vissen
    } en { $big ->
        [one] een grote
       *[other] { $big } grote
    }!
ice-caught-nothing = Alleen een oude laars! Deze keer geen vis.
ice-caught-again = Dat gat was al leeg.
ice-stuck-move = { ice-nothing-to-move } De volgende mag!
ice-stuck-hack = { ice-nothing-to-hack } De volgende mag!
ice-stuck-fish = { ice-nothing-to-fish } De volgende mag!
ice-stuck-any = { ice-nothing-to-any } De volgende mag!
ice-weather-thaw = { $name } laat een schots smelten.
ice-weather-refreeze = { $name } laat een schots weer bevriezen.
ice-weather-freeze = { $name } vriest een gat dicht.
ice-weather-reopen = { $name } maakt een bevroren gat open.
ice-ending-full-tub =
    { $tubs ->
        [0] De grote emmer zit vol vis!
        [one] { $names } heeft een volle emmer!
       *[other] { $names } hebben een volle emmer!
    }
ice-ending-all-floes-hacked = In elke schots zit een gat!
ice-ending-empty-sea = Alle vissen zijn gevangen!
ice-ending-last-round = De zon is onder. Dat was de laatste ronde!
ice-reason-fish =
    { $count ->
        [one] { $names } heeft de meeste vissen: { $points }.
       *[other] { $names } hebben de meeste vissen: elk { $points }.
    }
ice-reason-points =
    { $count ->
        [one] { $names } heeft de meeste punten: { $points }.
       *[other] { $names } hebben de meeste punten: elk { $points }.
    }
ice-reason-big-fish = Maar grote vissen zijn meer waard! { ice-reason-points }
ice-reason-together = Jullie hebben hem samen gevuld!
ice-reason-missing =
    { $needed ->
        [one] Bijna! Er moest nog maar één vis bij.
       *[other] Er moesten nog { $needed } vissen bij. Die wachten tot de volgende keer!
    }

## The first game.

ice-lesson-start = We gaan ijsvissen! Tik op een geel plekje om daar te staan.
ice-lesson-roll = Tik op de dobbelstenen om te gooien.
ice-lesson-walk = Voetstappen: je mag lopen. Tik waar je heen wilt.
ice-lesson-end = Je mag hier stoppen. Tik op de groene pijl voor de volgende.
ice-lesson-hack = Het houweel: je mag hakken. Tik op het ijs naast je!
ice-lesson-fish = De hengel: je mag vissen. Tik op een donker gat. Bijten ze?
ice-lesson-crystal = Een sneeuwvlok vriest een gat dicht. Dan kan niemand er vissen.
ice-lesson-goal = Vul je emmer met vis! Gooi de dobbelstenen.
ice-lesson-drop = Regen! Tik op een druppel. Die schots smelt: niemand kan erop.
ice-lesson-any = Vraagteken: kies laarzen, houweel of hengel. Hak een gat en vis!

## Hints.

ice-hint-start = Begin hier. Er is veel ijs om te hakken.
ice-hint-fish = Vis hier. Nog niemand heeft dit gat geprobeerd.
ice-hint-fish-first = Vis hier, voordat een ander het doet.
ice-hint-fish-last = Vis hier. Dit is je laatste beurt.
ice-hint-hack-and-fish = Hak hier. Dan kun je in het nieuwe gat vissen.
ice-hint-hack-safe = Hak hier. Niemand anders kan bij dit gat.
ice-hint-hack = Hak hier, dan heb je een nieuw gat voor straks.
ice-hint-hack-to-win = Hak hier. Dan is het spel uit, en jij hebt de meeste punten.
ice-hint-hack-to-finish = Hak hier. Dan is dit de laatste ronde, en jij staat voor.
ice-hint-hack-for-friend = Hak hier. Dan kan je maatje in het nieuwe gat vissen.
ice-hint-walk-to-fish = Loop hierheen, naar een gat waar nog niemand heeft gevist.
ice-hint-walk-to-guard = Ga op het nieuwe gat staan. Dan kan alleen jij er vissen.
ice-hint-walk-to-ice = Loop hierheen. Daar is meer ijs om te hakken.
ice-hint-walk-to-rival = Loop hierheen. Dan kun je in de gaten van de anderen vissen.
ice-hint-walk-to-friend = Loop hierheen. Daar kunnen jullie elkaar helpen.
ice-hint-walk = Loop hierheen. Daar kun je beter wachten.
ice-hint-freeze-rival = Vries dit gat dicht. Dan kan niemand anders er vissen.
ice-hint-reopen = Maak dit gat weer open. Misschien zit er vis in.
ice-hint-thaw-rival = Laat deze schots smelten. Dan moeten de anderen omlopen.
ice-hint-refreeze = Laat deze schots bevriezen. Dan kun je erop lopen.
ice-hint-weather = Het weer moet veranderen. Hier heb je er geen last van.
ice-hint-end-wait = Tik op de groene pijl. Hak je nu, dan kan een ander er vissen.
ice-hint-end = Meer kun je nu niet doen. Tik op de groene pijl.

## Why something cannot be done.

ice-refusal-game-over = Het spel is uit.
ice-refusal-roll-first = Gooi eerst de dobbelstenen.
ice-refusal-no-roll-due = Je hoeft nu niet te gooien.
ice-refusal-last-round-already = Dit is al de laatste ronde.
ice-refusal-no-round-yet = De eerste ronde is nog niet begonnen.
ice-refusal-not-a-move = Alleen een groot mens mag de laatste ronde starten.
ice-refusal-start-first = Eerst kiest iedereen een plekje om te staan.
ice-refusal-already-started = Iedereen staat al op het ijs.
ice-refusal-catch-first = Wacht tot de hengel bovenkomt.
ice-refusal-no-catch-due = Er is nu niemand aan het vissen.
ice-refusal-no-such-roll = Dat staat niet op deze dobbelstenen.
ice-refusal-hole-emptied = Dat gat is leeg.
ice-refusal-too-many-fish = Zoveel vissen zijn er niet meer.
ice-refusal-weather-first = Verander eerst het weer.
ice-refusal-no-weather = Zo kan het weer nu niet veranderen.
ice-refusal-wrong-action = Op de witte dobbelsteen staat iets anders.
ice-refusal-no-pips = Je hebt al je stippen gebruikt.
ice-refusal-no-such-hole = Dat gat bestaat niet.
ice-refusal-no-such-floe = Die schots bestaat niet.
ice-refusal-floe-taken = Er staat iemand op die schots.
ice-refusal-floe-thawed = Die schots is gesmolten. Dan krijg je natte voeten!
ice-refusal-floe-not-thawed = Die schots is niet gesmolten.
ice-refusal-no-drop-left = De druppels zijn op.
ice-refusal-no-crystal-left = De sneeuwvlokken zijn op.
ice-refusal-hole-taken = Daar staat al iemand.
ice-refusal-hole-too-far = Dat is te ver weg.
ice-refusal-hole-out-of-reach = Zo ver komt je hengel niet.
ice-refusal-hole-whole = Daar is nog geen gat.
ice-refusal-hole-hacked = Daar is al een gat.
ice-refusal-hole-frozen = Dat gat is bevroren.
ice-refusal-hole-not-frozen = Dat gat is niet bevroren.
ice-miss-own-figure = Dat ben jij! Tik op iets geels.
ice-miss-beside = Bijna! Tik precies op het geel.
ice-nothing-to-move = Je kunt nergens heen.
ice-nothing-to-hack = Hier is geen ijs meer om te hakken.
ice-nothing-to-fish = Hier is geen open gat om in te vissen.
ice-nothing-to-any = Hier is niets te doen.

## Labels, and the game in words for screen readers.

ice-verb =
    { $verb ->
        [start] Hier staan
        [step] Lopen
        [hack] Hakken
        [fish] Vissen
        [thaw] De schots laten smelten
        [refreeze] De schots weer laten bevriezen
        [freeze] Het gat dichtvriezen
       *[reopen] Het gat weer openmaken
    }
ice-picture =
    { $picture ->
        [move] lopen
        [hack] hakken
        [fish] vissen
        [any] zelf kiezen
        [drop] druppel
        [crystal] sneeuwvlok
       *[calm] zon
    }
ice-face =
    { $pips ->
        [0] { ice-picture }
        [one] { ice-picture }, één stip
       *[other] { ice-picture }, { $pips } stippen
    }
ice-hole =
    { $state ->
        [open] open
        [emptied] leeggevist
        [frozen] bevroren
        [frozen-emptied] bevroren en leeggevist
       *[whole] heel ijs
    }
ice-score =
    { $fish } van de { $goal } vissen, { $points ->
        [one] één punt
       *[other] { $points } punten
    }
ice-fish-caught = gevangen vissen: { $fish }
ice-shared-score =
    Samen { $fish } van de { $goal } vissen. { $needed ->
        [0] De emmer is vol.
        [one] Nog één nodig.
       *[other] Nog { $needed } nodig.
    }
ice-board = De bevroren zee
ice-tools = Gereedschap
ice-die-white = Witte dobbelsteen: de stippen gebruiken
ice-die-blue = Blauwe dobbelsteen: het weer veranderen
ice-walk-of =
    { $steps ->
        [one] één stap
       *[other] { $steps } stappen
    }
ice-keys = Met de pijltjes beweeg je, met Enter doe je iets. Page Down gaat naar het volgende gat waar je iets kunt doen, en Home naar je pion. Tab gaat naar het gereedschap, en naar de blauwe dobbelsteen voor het weer.
ice-part =
    { $part ->
        [top] Bovenaan
        [middle] In het midden
       *[bottom] Onderaan
    }
ice-emptied-holes = Lege gaten
ice-magnify = De gaten groter maken
ice-floe = schots { $floe }
ice-floe-thawed = gesmolten schots { $floe }
ice-stands = { $name } staat op { $place }; { $score }.
ice-pips-left = Stippen over: { $pips }.
ice-holes = Gaten, { ice-hole }: { $list }.
ice-floes-thawed = Gesmolten schotsen: { $list }.
ice-floes-left = Schotsen zonder gat: { $list }.
ice-stock = Druppels over: { $drops }. Sneeuwvlokken over: { $crystals }.
ice-did-start = { $name } begint op { $place }.
ice-did-step = { $name } loopt naar { $place }.
ice-did-hack = { $name } hakt een gat op { $place }.
ice-did-fish = { $name } vist in { $place }.
ice-did-thaw = { $name } laat schots { $place } smelten.
ice-did-refreeze = { $name } laat schots { $place } weer bevriezen.
ice-did-freeze = { $name } vriest { $place } dicht.
ice-did-reopen = { $name } maakt { $place } weer open.
ice-did-end = { $name } geeft de dobbelstenen door.
