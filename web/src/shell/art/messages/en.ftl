# What a player without a name is called.
picture-fox = Fox
picture-penguin = Penguin
picture-bear = Bear
picture-rabbit = Rabbit
picture-cat = Cat
picture-owl = Owl
picture-seal = Seal
picture-panda = Panda

# The bots, by level.
picture-random = Dizzy
picture-easy = Sprout
picture-clever = Professor
picture-champion = Champion

colour-red = Red
colour-blue = Blue
colour-yellow = Yellow
colour-green = Green
colour-purple = Purple
colour-pink = Pink
