"""What every game offers, and the readers of records and house rules."""
