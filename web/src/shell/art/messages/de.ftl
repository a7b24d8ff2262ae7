# What a player without a name is called.
picture-fox = Fuchs
picture-penguin = Pinguin
picture-bear = Bär
picture-rabbit = Hase
picture-cat = Katze
picture-owl = Eule
picture-seal = Robbe
picture-panda = Panda

# The bots, by level.
picture-random = Wirbel
picture-easy = Knospe
picture-clever = Professor
picture-champion = Champion

colour-red = Rot
colour-blue = Blau
colour-yellow = Gelb
colour-green = Grün
colour-purple = Lila
colour-pink = Rosa
