device-waiting = Et lille øjeblik! Spillet er på vej.
device-stuck = Spillet sidder fast undervejs. Spørg en voksen!
device-stuck-help = Første gang skal Splashbox bruge internet. Tjek jeres wifi, eller luk nogle andre apps. Det prøver selv igen.
error-engine-stopped = Spillet er gået i stå. Prøv igen.
