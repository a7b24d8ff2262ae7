"""Wobbly Pond: put animals on a disc that tilts under their weight.

Each part imports only from those before it: material, rules, physics and quick, nature, bots, page,
puzzles, research, and game.
"""
