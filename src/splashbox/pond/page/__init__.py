"""What the page is given: the view of a position, and the tutorial."""
