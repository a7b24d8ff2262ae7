"""What is in the box: the disc, the pieces, their balance, the events and the house rules."""
