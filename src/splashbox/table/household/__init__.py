"""What a household keeps beside its games: its people, their puzzles, and its house rules."""
