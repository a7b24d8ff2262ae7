"""A short cut for the named tuples that are made in every turn, which benchmarks/rules.py needs."""

build = tuple.__new__
"""`build(Pose, values)` is `Pose(*values)` in half the time. It fills in no defaults."""
