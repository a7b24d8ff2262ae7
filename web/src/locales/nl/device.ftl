device-waiting = Eventjes wachten! Het spel komt eraan.
device-stuck = Het spel komt maar niet. Haal er een groot mens bij!
error-engine-stopped = Het spel is gestopt. Probeer het nog eens.

device-needs-network = Splashbox heeft internet nodig om een ontbrekend deel op te halen. Controleer de wifi. Daarna gaat het vanzelf verder.
device-wrong-file = Op de website ontbreekt een bestand, of het is gewijzigd. Zeg het tegen degene die je de link gaf.
device-stopped = Splashbox loopt steeds vast. De spellen zijn bewaard. Sluit wat andere apps en probeer het opnieuw.
device-storage-full = Het apparaat is vol, dus spellen kunnen niet bewaard worden. Verwijder wat foto’s, apps of oude spellen. Daarna gaat het spel vanzelf verder.
device-storage-blocked = De browser blokkeert de gegevens van deze site, dus spellen kunnen niet bewaard worden. Sta cookies en sitegegevens toe in de instellingen van de browser.
device-storage-newer = Een nieuwere Splashbox heeft de spellen op dit apparaat bewaard. Ze zijn veilig. Maak verbinding met internet en ga naar het startscherm van Splashbox, zodat deze versie wordt bijgewerkt.
device-storage-lost = De browser is de verbinding met de bewaarde spellen kwijt. Komt die niet terug, sluit Splashbox dan en open het opnieuw.

app-add = Zet Splashbox op het beginscherm
app-bring-games = Spellen uit de browser halen
