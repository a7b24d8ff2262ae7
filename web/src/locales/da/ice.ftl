ice-title = Isfiskeri
ice-who-starts = Hvem har været ude at fiske før? Hvis ingen har, begynder den yngste.
ice-preset-classic = Klassisk
    .help = Hele spillet, med vejret.
ice-preset-beginner = Begynder
    .help = Et kort spil med én terning.
ice-preset-little = De små
    .help = Et første spil til fireårige, på et lille hav uden vejr.
ice-preset-quick = Hurtig
    .help = Kan nås på et kvarter, selv med fire spillere.
ice-preset-together = Sammen
    .help = Fyld én stor balje sammen, før solen går ned.
ice-preset-short-rod = Kort stang
    .help = Fiskestangen når kun hullerne lige ved dig.

## What to do now.

ice-prompt-start = { $name }, vælg et sted at stå.
ice-prompt-move =
    { $pips ->
        [one] Du må gå ét skridt.
       *[other] Du må gå { $pips } skridt.
    }
ice-prompt-hack =
    { $pips ->
        [one] Hak et hul i isen!
       *[other] Hak i isen! Du må lave { $pips } huller.
    }
ice-prompt-fish =
    { $pips ->
        [one] Ud med snøren! Du har ét forsøg.
       *[other] Ud med snøren! Du har { $pips } forsøg.
    }
ice-prompt-any =
    { $tool ->
        [step] Gå en tur, eller vælg noget andet!
        [hack] Hak et hul, eller vælg noget andet!
       *[fish] Ud med snøren, eller vælg noget andet!
    }
ice-prompt-only-emptied = Hullerne ved dig er tomme. Tryk på den grønne pil.
ice-prompt-emptied = Hullerne ved dig er tomme. Der er ingen fisk i dem.
ice-prompt-drop = Det regner! Smelt en isflage, eller frys en til is igen.
ice-prompt-thaw = Det regner! Tryk på en dråbe, så smelter isflagen.
ice-prompt-refreeze = Nu skifter vejret! Tryk på en smeltet isflage, så fryser den igen.
ice-prompt-crystal = Det sner! Lad et hul fryse til, eller åbn et igen.
ice-prompt-freeze = Det sner! Tryk på et hul, så fryser det til.
ice-prompt-reopen = Nu skifter vejret! Tryk på et frosset hul, så åbner det sig igen.

## What happened.

ice-count =
    { $fish ->
        [one] Én fisk
       *[other] { $fish } fisk
    }
ice-caught-small =
    { $small ->
        [one] { $name } fangede en lille fisk!
       *[other] { $name } fangede { $small } små fisk!
    }
ice-caught-big =
    { $big ->
        [one] Hold da op! { $name } fangede en stor fisk!
       *[other] Hold da op! { $name } fangede { $big } store fisk!
    }
ice-caught-both =
    Hold da op! { $name } fangede { $small ->
        [one] en lille fisk
       *[other] { $small } små fisk
    } og { $big ->
        [one] en stor
       *[other] { $big } store
    }!
ice-caught-nothing = Kun en gammel støvle! Ingen fisk denne gang.
ice-caught-again = Det hul var allerede tomt.
ice-stuck-move = { ice-nothing-to-move } Næste spiller!
ice-stuck-hack = { ice-nothing-to-hack } Næste spiller!
ice-stuck-fish = { ice-nothing-to-fish } Næste spiller!
ice-stuck-any = { ice-nothing-to-any } Næste spiller!
ice-weather-thaw = { $name } smeltede en isflage.
ice-weather-refreeze = { $name } frøs en isflage til is igen.
ice-weather-freeze = { $name } lod et hul fryse til.
ice-weather-reopen = { $name } åbnede et frosset hul.
ice-ending-full-tub =
    { $tubs ->
        [0] Den store balje er fuld af fisk!
        [one] { $names } har en fuld balje!
       *[other] { $names } har fulde baljer!
    }
ice-ending-all-floes-hacked = Der er hul i alle isflager!
ice-ending-empty-sea = Alle fisk er fanget!
ice-ending-last-round = Solen er gået ned. Det var sidste runde!
ice-reason-fish =
    { $count ->
        [one] { $names } har flest fisk: { $points }.
       *[other] { $names } har flest fisk: { $points } hver.
    }
ice-reason-points =
    { $count ->
        [one] { $names } har flest point: { $points }.
       *[other] { $names } har flest point: { $points } hver.
    }
ice-reason-big-fish = Men store fisk tæller mere! { ice-reason-points }
ice-reason-together = I fyldte den sammen!
ice-reason-missing =
    { $needed ->
        [one] Så tæt på! Der manglede kun én fisk.
       *[other] I manglede { $needed } fisk. De venter til næste gang!
    }

## The first game.

ice-lesson-start = Nu skal vi på isfiskeri! Tryk på en gul plet, hvor du vil stå.
ice-lesson-roll = Tryk på terningerne for at slå.
ice-lesson-walk = Fodspor betyder, at du må gå. Tryk der, hvor du vil hen.
ice-lesson-end = Du må gerne stoppe her. Tryk på den grønne pil, og giv terningerne videre.
ice-lesson-hack = Med hakken kan du hakke. Tryk på isen ved dig, og slå hul!
ice-lesson-fish = Med stangen kan du fiske. Tryk på et mørkt hul. Mon de bider?
ice-lesson-crystal = En iskrystal lukker et hul med is. Så kan ingen fiske der.
ice-lesson-goal = Fyld din balje med fisk! Slå med terningerne.
ice-lesson-drop = Det regner! Tryk på en dråbe. Så smelter isflagen, og ingen kan gå på den.
ice-lesson-any = Et spørgsmålstegn! Vælg støvler, hakke eller stang. Hak et hul, og fisk i det!

## Hints.

ice-hint-start = Start her. Der er masser af is at hakke i.
ice-hint-fish = Fisk her. Ingen har prøvet det hul endnu.
ice-hint-fish-first = Fisk her, før en anden gør det.
ice-hint-fish-last = Fisk her. Det er din sidste tur.
ice-hint-hack-and-fish = Hak her. Så kan du fiske i det nye hul.
ice-hint-hack-safe = Hak her. Ingen andre kan nå det hul.
ice-hint-hack = Hak her, så har du et nyt hul til senere.
ice-hint-hack-to-win = Hak her. Så slutter spillet, og du har flest point.
ice-hint-hack-to-finish = Hak her. Så bliver det sidste runde, og du har flest point.
ice-hint-hack-for-friend = Hak her. Så kan en ven fiske i det nye hul.
ice-hint-walk-to-fish = Gå denne vej, så når du et hul, som ingen har prøvet.
ice-hint-walk-to-guard = Stil dig på det nye hul. Så er det kun dig, der kan fiske i det.
ice-hint-walk-to-ice = Gå denne vej. Der er mere is at hakke i.
ice-hint-walk-to-rival = Gå denne vej. Så kan du fiske i de huller, de andre hakker.
ice-hint-walk-to-friend = Gå denne vej. Der kan I hjælpe hinanden.
ice-hint-walk = Gå denne vej. Det er et bedre sted at vente.
ice-hint-freeze-rival = Frys det hul til, så ingen andre kan fiske i det.
ice-hint-reopen = Åbn det hul igen. Måske er der fisk i det.
ice-hint-thaw-rival = Smelt den isflage, så de andre må gå udenom.
ice-hint-refreeze = Frys den isflage igen, så du kan gå på den.
ice-hint-weather = Vejret skal skifte. Her er det ikke i vejen for dig.
ice-hint-end-wait = Tryk på den grønne pil. Hakker du nu, kan en anden nå at fiske først.
ice-hint-end = Du har gjort, hvad du kunne. Tryk på den grønne pil.

## Why something cannot be done.

ice-refusal-game-over = Spillet er slut.
ice-refusal-roll-first = Slå med terningerne først.
ice-refusal-no-roll-due = Du skal ikke slå nu.
ice-refusal-last-round-already = Det er allerede sidste runde.
ice-refusal-no-round-yet = Første runde er ikke begyndt endnu.
ice-refusal-not-a-move = Kun en voksen kan sige, at det er sidste runde.
ice-refusal-start-first = Først vælger alle et sted at stå.
ice-refusal-already-started = Alle er allerede på isen.
ice-refusal-catch-first = Vent, til snøren kommer op.
ice-refusal-no-catch-due = Der er ingen, der fisker nu.
ice-refusal-no-such-roll = Det kan de her terninger ikke vise.
ice-refusal-hole-emptied = Det hul er tomt.
ice-refusal-too-many-fish = Der er ikke så mange fisk tilbage.
ice-refusal-weather-first = Skift vejret først.
ice-refusal-no-weather = Sådan kan vejret ikke skifte nu.
ice-refusal-wrong-action = Den hvide terning viser noget andet.
ice-refusal-no-pips = Du har brugt alt det, du slog.
ice-refusal-no-such-hole = Det hul findes ikke.
ice-refusal-no-such-floe = Den isflage findes ikke.
ice-refusal-floe-taken = Der står nogen på den isflage.
ice-refusal-floe-thawed = Den isflage er smeltet. Du ville få våde fødder!
ice-refusal-floe-not-thawed = Den isflage er ikke smeltet.
ice-refusal-no-drop-left = Der er ikke flere dråber.
ice-refusal-no-crystal-left = Der er ikke flere iskrystaller.
ice-refusal-hole-taken = Der står allerede nogen.
ice-refusal-hole-too-far = Det er for langt væk.
ice-refusal-hole-out-of-reach = Så langt kan din fiskestang ikke nå.
ice-refusal-hole-whole = Der er ikke noget hul endnu.
ice-refusal-hole-hacked = Der er allerede et hul.
ice-refusal-hole-frozen = Det hul er frosset til.
ice-refusal-hole-not-frozen = Det hul er ikke frosset til.
ice-miss-own-figure = Det er jo dig! Tryk på noget gult.
ice-miss-beside = Næsten! Tryk lige på det gule.
ice-nothing-to-move = Der er ingen steder at gå hen.
ice-nothing-to-hack = Der er ikke mere is at hakke her.
ice-nothing-to-fish = Der er intet åbent hul at fiske i her.
ice-nothing-to-any = Der er ikke noget at gøre her.

## Labels, and the game in words for screen readers.

ice-verb =
    { $verb ->
        [start] Stå her
        [step] Gå
        [hack] Hak
        [fish] Fisk
        [thaw] Smelt isflagen
        [refreeze] Frys isflagen igen
        [freeze] Frys hullet til
       *[reopen] Åbn hullet igen
    }
ice-picture =
    { $picture ->
        [move] gå
        [hack] hak
        [fish] fisk
        [any] frit valg
        [drop] dråbe
        [crystal] iskrystal
       *[calm] stille vejr
    }
ice-face =
    { $pips ->
        [0] { ice-picture }
        [one] { ice-picture }, ét øje
       *[other] { ice-picture }, { $pips } øjne
    }
ice-hole =
    { $state ->
        [open] åbent
        [emptied] tømt
        [frozen] frosset
        [frozen-emptied] frosset og tømt
       *[whole] hel is
    }
ice-score =
    { $fish } af { $goal } fisk, { $points ->
        [one] ét point
       *[other] { $points } point
    }
ice-fish-caught = fangede fisk: { $fish }
ice-shared-score =
    Tilsammen { $fish } af { $goal } fisk. { $needed ->
        [0] Baljen er fuld.
        [one] Der mangler én.
       *[other] Der mangler { $needed }.
    }
ice-board = Det frosne hav
ice-tools = Redskaber
ice-die-white = Hvid terning: brug øjnene
ice-die-blue = Blå terning: skift vejret
ice-walk-of =
    { $steps ->
        [one] ét skridt
       *[other] { $steps } skridt
    }
ice-keys = Piletasterne flytter, og Enter vælger. Page Down går til næste hul, hvor du kan gøre noget, og Home til din figur. Tab fører til redskaberne og til den blå terning med vejret.
ice-part =
    { $part ->
        [top] Øverst
        [middle] I midten
       *[bottom] Nederst
    }
ice-emptied-holes = Tomme huller
ice-magnify = Gør hullerne større
ice-floe = isflage { $floe }
ice-floe-thawed = smeltet isflage { $floe }
ice-stands = { $name } står på { $place }; { $score }.
ice-pips-left = Øjne tilbage: { $pips }.
ice-holes = Huller, { ice-hole }: { $list }.
ice-floes-thawed = Smeltede isflager: { $list }.
ice-floes-left = Isflager uden hul: { $list }.
ice-stock = Dråber tilbage: { $drops }. Iskrystaller tilbage: { $crystals }.
ice-did-start = { $name } starter på { $place }.
ice-did-step = { $name } går til { $place }.
ice-did-hack = { $name } hakker hul i { $place }.
ice-did-fish = { $name } fisker i { $place }.
ice-did-thaw = { $name } smelter isflage { $place }.
ice-did-refreeze = { $name } fryser isflage { $place } igen.
ice-did-freeze = { $name } fryser { $place } til.
ice-did-reopen = { $name } åbner { $place } igen.
ice-did-end = { $name } giver terningerne videre.
