"""The lab: bots or people play many games, and the results are tallied, compared and reported."""
