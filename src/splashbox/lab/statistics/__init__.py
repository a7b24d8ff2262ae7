"""What many games show, with intervals and tests. Results are taken in one at a time."""
