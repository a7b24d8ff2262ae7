"""The life of a room: seats, tokens, versions, undo and the turns of bots, over a store."""
