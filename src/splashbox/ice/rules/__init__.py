"""The state of a game, its moves and its refusals. `position` joins them for programs."""
