"""Starts the installed `splashbox play`, and plays a move of each game that it offers.

The workflow for Windows and macOS runs this: python -m tests.first_moves
"""

import tempfile

from tests.server.client import Client, refusal
from tests.server.moves import FROG_TO_PUT, ROLLED
from tests.serving import Server


def play_first_moves(server):
    """Gives whether the pond could be played."""
    ice = Client.continuing(server, ROLLED, players=[{}, {"bot": "easy"}])
    with ice.socket():
        ice.play("end")
        ice.wait_for(turn=0)
    entries = {game["name"]: game for game in server.http.get("/api/catalogue").json()["games"]}
    if missing := entries["pond"]["missing"]:
        answer = server.http.post("/api/rooms", json={"game": "pond", "players": [{}, {}]})
        assert refusal(answer) == (422, missing)
        return False
    pond = Client.continuing(server, FROG_TO_PUT)
    pond.play({"do": "put", "x": 70, "y": 20})
    assert pond.events()[-1]["do"] == "rest"
    return True


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Server(folder, command="play") as server,
    ):
        server.http.get("/").raise_for_status()
        print("Both games play." if play_first_moves(server) else "The ice plays; no MuJoCo here.")
