"""Ice Fishing: walk over a frozen sea, hack holes and fish in them.

The parts are `material`, `rules`, `nature`, `bots`, `page` and `research`, and each imports only
from those before it. `game` hands them to the rest of Splashbox.
"""
