"""Ice Fishing: walk over a frozen sea, hack holes and fish in them.

Each module imports only from those before it:

- material: faults, board, dice, house_rules, presets, events, menus, setup
- position: state
- rules: rules (what is allowed), endings, effects (what an event does)
- words and pictures: overview, reasons, refusals, hints, picture
- `position.IcePosition`, which joins these into what programs use
- what stands on it: nature, bots, tutorial, shapes, view, figures, encoding, chance, and game
"""
