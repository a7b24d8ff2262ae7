"""One room: its state, its log in the store, its bots, and how clients are told of it."""
