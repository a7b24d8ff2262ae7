device-waiting = Et lille øjeblik! Spillet er på vej.
device-stuck = Spillet sidder fast undervejs. Spørg en voksen!
error-engine-stopped = Spillet er gået i stå. Prøv igen.

device-needs-network = Splashbox skal bruge internet for at hente en del af sig selv. Tjek jeres wifi, så fortsætter det af sig selv.
device-wrong-file = På hjemmesiden mangler en fil, eller den er ændret. Sig det til den, der gav jer linket.
device-stopped = Splashbox bliver ved med at gå i stå. Spillene er gemt. Luk nogle andre apps, og prøv igen.
device-storage-full = Enheden er fuld, så spil kan ikke gemmes. Slet nogle billeder, apps eller gamle spil. Så fortsætter spillet af sig selv.
device-storage-blocked = Browseren blokerer sidens data, så spil kan ikke gemmes. Tillad cookies og webstedsdata for siden i browserens indstillinger.
device-storage-newer = En nyere Splashbox har gemt spillene på denne enhed. De er i sikkerhed. Gå på nettet, og åbn startskærmen i Splashbox, så denne version kan blive opdateret.
device-storage-lost = Browseren har mistet forbindelsen til de gemte spil. Hvis den ikke kommer igen, så luk Splashbox, og åbn det igen.

app-add = Føj Splashbox til hjemmeskærmen
app-bring-games = Hent spil fra browseren
