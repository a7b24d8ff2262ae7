"""Wobbly Pond: put animals on a disc that tilts under their weight.

Each module imports only from those before it:

- material: speed, disc, pieces, statics, house_rules, event_shapes, events, frames
- position: state
- rules: stock, rules (what is allowed), endings, effects (what an event does)
- words and pictures: overview, refusals, hints, picture
- `position.PondPosition`, which joins these into what programs use
- what stands on it: physics, quick, nature, bots, tutorial, view_shapes, view, figures, encoding,
  and game
"""
