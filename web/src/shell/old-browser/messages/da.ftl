old-browser = Denne browser er for gammel til Splashbox. Opdater den, eller brug en af disse eller en nyere:
