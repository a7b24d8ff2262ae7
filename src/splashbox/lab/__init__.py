"""The lab: bots play many games, and the results are tallied, compared and reported.

A `Match` says what to play. The runner plays it here, in processes or on a cluster, and gives each
game's `Result` in order. Tallies, comparisons and files take in one result at a time.
"""
