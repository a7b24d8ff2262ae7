# What a player without a name is called.
picture-fox = Vos
picture-penguin = Pinguïn
picture-bear = Beer
picture-rabbit = Konijn
picture-cat = Poes
picture-owl = Uil
picture-seal = Zeehond
picture-panda = Panda

# The bots, by level.
picture-random = Warrel
picture-easy = Spruit
picture-clever = Professor
picture-champion = Kampioen

colour-red = Rood
colour-blue = Blauw
colour-yellow = Geel
colour-green = Groen
colour-purple = Paars
colour-pink = Roze
