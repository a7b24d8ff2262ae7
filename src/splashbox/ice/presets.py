"""The ice's presets, as changes to the classic rules. `benchmarks.ice_presets` checks them."""

_SMALL_SEA = ("AABBCC", "AABBCC", "DDEEFF", "DDEEFF", "GGHHII", "GGHHII")

PRESETS: dict[str, dict[str, object]] = {
    "classic": {},
    "beginner": {
        "white": ("move 3", "hack 3", "fish 3", "any 2", "any 3", "any 3"),
        "blue": (),
        "fish_to_end": 10,
        "big_points": 1,
    },
    "little": {
        "board": _SMALL_SEA,
        "white": ("any 2", "any 3", "any 3"),
        "blue": (),
        "small_fish": 60,
        "big_fish": 0,
        "big_points": 1,
        "fish_to_end": 10,
        "finish_round": True,
    },
    "quick": {"rounds": 6, "finish_round": True},
    "together": {"together": True, "rounds": 10, "fish_to_end": 10},
    "short-rod": {"reach": "figure"},
}
