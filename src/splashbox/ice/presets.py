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
        "small_fish": 55,
        "big_fish": 10,
        "big_points": 1,
        "fish_to_end": 10,
        "finish_round": True,
    },
    "quick": {
        "white": ("hack 2", "fish 2", "any 1", "any 2", "any 2", "any 3"),
        "small_fish": 100,
        "big_fish": 20,
        "rounds": 7,
        "finish_round": True,
    },
    "together": {
        "small_fish": 77,
        "big_points": 1,
        "fish_to_end": 8,
        "rounds": 9,
        "together": True,
    },
    "short-rod": {"reach": "figure"},
}
