old-browser = Este navegador es demasiado antiguo para Splashbox. Actualízalo, o usa uno de estos, o uno más nuevo:
