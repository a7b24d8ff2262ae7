"""Ice Fishing: walk over a frozen sea, hack holes and fish in them."""
