# What a player without a name is called.
picture-fox = Ræv
picture-penguin = Pingvin
picture-bear = Bjørn
picture-rabbit = Kanin
picture-cat = Kat
picture-owl = Ugle
picture-seal = Sæl
picture-panda = Panda

# The bots, by level.
picture-random = Tumle
picture-easy = Spire
picture-clever = Professor
picture-champion = Mester

colour-red = Rød
colour-blue = Blå
colour-yellow = Gul
colour-green = Grøn
colour-purple = Lilla
colour-pink = Lyserød
