# What a player without a name is called.
picture-fox = Renard
picture-penguin = Pingouin
picture-bear = Ours
picture-rabbit = Lapin
picture-cat = Chat
picture-owl = Hibou
picture-seal = Phoque
picture-panda = Panda

# The bots, by level.
picture-random = Toupie
picture-easy = Bourgeon
picture-clever = Professeur
picture-champion = Champion

colour-red = Rouge
colour-blue = Bleu
colour-yellow = Jaune
colour-green = Vert
colour-purple = Violet
colour-pink = Rose
