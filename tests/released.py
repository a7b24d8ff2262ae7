"""Later releases may add keys to what an earlier one said, and change nothing else."""


def released_part(actual, released):
    """`actual` without the keys that `released` lacks, at every depth."""
    if isinstance(actual, dict) and isinstance(released, dict):
        return {key: released_part(actual[key], released[key]) for key in released if key in actual}
    if isinstance(actual, list) and isinstance(released, list) and len(actual) == len(released):
        return list(map(released_part, actual, released))
    return actual
