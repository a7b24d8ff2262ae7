# What a player without a name is called.
picture-fox = Zorro
picture-penguin = Pingüino
picture-bear = Oso
picture-rabbit = Conejo
picture-cat = Gato
picture-owl = Búho
picture-seal = Foca
picture-panda = Panda

# The bots, by level.
picture-random = Despiste
picture-easy = Brote
picture-clever = Profe
picture-champion = Campeón

colour-red = Rojo
colour-blue = Azul
colour-yellow = Amarillo
colour-green = Verde
colour-purple = Morado
colour-pink = Rosa
