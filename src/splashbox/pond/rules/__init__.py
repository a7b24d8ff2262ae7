"""The state of a game, the rules that change it, and the position that joins them."""
