"""Inviting the home network: this computer's addresses, and a QR code. Neither sends anything."""

import ipaddress
import re
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from pathlib import Path

import segno
from rich.console import Console
from rich.text import Text

from splashbox.server.network import HOME_NETWORK, is_within

_CHECK_SECONDS = 3.0
_VIRTUAL = (
    *("br-", "bridge", "docker", "tailscale", "tap", "tun", "utun"),
    *("vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "zt"),
)
_ROUTE_COMMANDS = {"win32": ["route", "print", "-4"], "darwin": ["route", "-n", "get", "default"]}
_DEFAULT_ROUTE = {
    "win32": r"^\s*0\.0\.0\.0\s+0\.0\.0\.0\s+.+?\s+(?P<way>[\d.]+)\s+(?P<metric>\d+)\s*$",
    "darwin": r"^\s*interface:\s*(?P<way>\S+)(?P<metric>)",
    "linux": r"^(?P<way>\S+)\s+0{8}(?:\s+\S+){4}\s+(?P<metric>\d+)\s+0{8}\s",
}

# These two stand outside the sixteen colours that a terminal's theme redefines.
_WHITE, _BLACK = "color(231)", "color(16)"
_BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}
"""By whether the upper and the lower square are dark. The ink is the light part."""


def lan_addresses() -> list[str]:
    """This computer's private IPv4 addresses, the likeliest first."""
    import psutil

    up = {name for name, interface in psutil.net_if_stats().items() if interface.isup}
    interfaces = [
        (name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and is_within(entry.address, HOME_NETWORK)
    ]
    return ranked(interfaces, default_routes(_routing_table(), sys.platform))


def default_routes(routing_table: str, platform: str) -> list[str]:
    """The interfaces, by name or address, that lead to a router, the system's favourite first."""
    pattern = _DEFAULT_ROUTE.get(platform, _DEFAULT_ROUTE["linux"])
    routes = re.finditer(pattern, routing_table, re.MULTILINE)
    return [route["way"] for route in sorted(routes, key=lambda route: int(route["metric"] or 0))]


def ranked(interfaces: Iterable[tuple[str, str]], routes: Sequence[str]) -> list[str]:
    """The addresses of named interfaces. The default route's leads, unless it is a VPN's."""

    def rank(name: str, text: str) -> tuple[object, ...]:
        address = ipaddress.ip_address(text)
        route = next((n for n, way in enumerate(routes) if way in (name, text)), len(routes))
        unusual = not text.startswith("192.168.")
        return address.is_link_local, name.lower().startswith(_VIRTUAL), route, unusual, text

    outward = [each for each in interfaces if not ipaddress.ip_address(each[1]).is_loopback]
    return [text for _, text in sorted(outward, key=lambda each: rank(*each))]


def _routing_table() -> str:
    try:
        if command := _ROUTE_COMMANDS.get(sys.platform):
            return subprocess.check_output(
                command, stderr=subprocess.DEVNULL, timeout=5, encoding="ascii", errors="replace"
            )
        return Path("/proc/net/route").read_text("utf-8", "replace")
    except (OSError, subprocess.SubprocessError):
        return ""


class CurrentAddresses:
    """Addresses that follow the network, as when DHCP hands out another or the wifi changes."""

    def __init__(self, find: Callable[[], list[str]], on_move: Callable[[], None]) -> None:
        self.addresses = find()
        self._find = find
        self._on_move = on_move

    def follow(self) -> None:
        """Look again every few seconds, in a thread."""

        def loop() -> None:
            while True:
                time.sleep(_CHECK_SECONDS)
                self.refresh()

        threading.Thread(target=loop, daemon=True).start()

    def refresh(self) -> None:
        """Look again, and call `on_move` if the likeliest is another. Offline, nothing changes."""
        before, self.addresses = self.addresses, self._find() or self.addresses
        if self.addresses[:1] != before[:1]:
            self._on_move()


def show_qr_code(link: str, console: Console) -> None:
    """Draw the code of a link."""
    rows = [tuple(row) for row in segno.make_qr(link).matrix_iter(border=2)]
    if console.options.ascii_only:
        lines = [_painted(row) for row in rows]
    else:
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
        texts = ["".join(map(_BLOCKS.__getitem__, zip(*pair, strict=True))) for pair in pairs]
        lines = [Text(text, f"{_WHITE} on {_BLACK}") for text in texts]
    for line in lines:
        console.print(line, soft_wrap=True)


def _painted(row: tuple[int, ...]) -> Text:
    dark, light = ("  ", f"on {_BLACK}"), ("##", f"{_WHITE} on {_WHITE}")
    return Text.assemble(*(dark if square else light for square in row))
