"""What is in the box: the board, the dice, the events and the house rules."""
