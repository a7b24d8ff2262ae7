"""The files that people keep, read as they really save them."""
