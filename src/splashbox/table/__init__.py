"""The life of rooms: seats, tokens, versions, undo and bots' turns.

It is handed a `Store` and a `Runner`, and needs no compiled library, so it runs in a browser too.
"""
