# What a player without a name is called.
picture-fox = Volpe
picture-penguin = Pinguino
picture-bear = Orso
picture-rabbit = Coniglio
picture-cat = Gatto
picture-owl = Gufo
picture-seal = Foca
picture-panda = Panda

# The bots, by level.
picture-random = Trottola
picture-easy = Germoglio
picture-clever = Professore
picture-champion = Campione

colour-red = Rosso
colour-blue = Blu
colour-yellow = Giallo
colour-green = Verde
colour-purple = Viola
colour-pink = Rosa
