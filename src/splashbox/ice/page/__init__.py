"""What the page is given: a view of each position, and the tutorial."""
