"""One file a command, each with a function of its own name.

All are imported at every start, so each imports what is heavy inside its function.
"""
