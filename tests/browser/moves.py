"""Short games on the ice, for tests of the table that only need somebody to play."""

QUICK_RULES = {"white": ["any 2"], "blue": [], "small_fish": 1000, "fish_to_end": 30}
"""Every hole holds a dozen fish or so."""

AT_THE_DICE = [
    {"splashbox": 1, "game": "ice", "players": ["Ada", "Bo"], "rules": QUICK_RULES},
    {"do": "start", "hole": "b2"},
    {"do": "start", "hole": "h6"},
]
ROLLED = [*AT_THE_DICE, {"do": "roll", "white": "any 2"}]

HOST_AND_GUEST = ({"name": "Ada"}, {"name": "Bo", "remote": True})


def tap(device, verb, hole):
    """Do something at a hole, without waiting for what comes of it."""
    device.page.locator(f"[data-hole={hole}]").click()
    choice = device.page.locator(f"[data-choice={verb}]")
    if choice.count():
        choice.click()


def make_a_move(device):
    """Roll, or else fish a fresh hole, hack, or walk. Gives the room after it."""
    room = device.wait_ready()
    if room["awaits"] == "roll":
        return device.roll()
    fished = {event["hole"] for event in device.events() if event["do"] == "fish"}
    useful = [e for e in room["legal"] if e["do"] != "fish" or e["hole"] not in fished]
    event = min(useful, key=lambda e: ["start", "fish", "hack", "step", "end"].index(e["do"]))
    tap(device, event["do"], event["hole"])
    return device.settle()
