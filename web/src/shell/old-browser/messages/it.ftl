old-browser = Questo browser è troppo vecchio per Splashbox. Aggiornalo, oppure usa uno di questi o uno più recente:
