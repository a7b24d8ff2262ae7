"""Addresses, the QR code and settings, with other systems' answers stood in for."""

import asyncio
import io
import re
import socket

import pytest
import segno
import uvicorn
from rich.console import Console
from rich.text import Text

from splashbox import Unreadable
from splashbox.server.app import event_loop
from splashbox.server.lan import CurrentAddresses, default_routes, ranked, show_qr_code
from splashbox.server.network import listen_on
from splashbox.server.settings import read_allowed_hosts, read_settings

ROUTING_TABLES = {
    "win32": """
Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0   Auf Verbindung     192.168.56.1    281
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35
     192.168.56.0    255.255.255.0   Auf Verbindung     192.168.56.1      5
""",
    "darwin": "   route to: default\n    gateway: 10.0.0.1\n  interface: wifi\n",
    "linux": """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU
eth2\t0038A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0
tun0\t00000000\t0100080A\t0003\t0\t0\t50\t00000000\t0
wifi\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0
""",
}
INTERFACES = [
    ("lo", "127.0.0.1"),
    ("tun0", "10.8.0.2"),
    ("Ethernet 2", "192.168.56.1"),
    ("wifi", "10.0.0.7"),
]


@pytest.mark.parametrize("platform", ROUTING_TABLES)
def test_the_default_routes_address_leads_and_the_others_are_listed(platform):
    routes = default_routes(ROUTING_TABLES[platform], platform)
    assert ranked(INTERFACES, routes) == ["10.0.0.7", "192.168.56.1", "10.8.0.2"]


def test_the_address_follows_the_network_and_outlasts_a_moment_offline():
    found, moves = iter([["10.0.0.7"], ["10.0.0.7", "10.8.0.2"], [], ["10.0.0.9"]]), []
    current = CurrentAddresses(lambda: next(found), lambda: moves.append(current.addresses))
    for _ in range(3):
        current.refresh()
        assert current.addresses
    assert moves == [["10.0.0.9"]]


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_the_qr_code_is_black_on_white_in_any_terminal(encoding):
    link, screen = "http://127.0.0.1:8350/", io.TextIOWrapper(io.BytesIO(), encoding)
    console = Console(file=screen, force_terminal=True, color_system="256", no_color=False)
    show_qr_code(link, console)

    def is_dark(line, column, blocks):
        style = line.get_style_at_offset(console, column)
        colour = style.color if line.plain[column] in blocks else style.bgcolor
        return {(0, 0, 0): 1, (255, 255, 255): 0}[tuple(colour.get_truecolor())]

    lines = map(Text.from_ansi, screen.buffer.getvalue().decode(encoding).splitlines())
    halves, width = (("█▀", "█▄"), 1) if encoding == "utf-8" else (("#",), 2)
    seen = [
        tuple(is_dark(line, column, blocks) for column in range(0, len(line), width))
        for line in lines
        for blocks in halves
    ]
    wanted = list(segno.make_qr(link).matrix_iter(border=2))
    assert seen[: len(wanted)] == wanted


def test_on_windows_the_port_is_exclusive_and_the_loop_outlives_a_failed_accept(monkeypatch):
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE, raising=False)
    with listen_on("127.0.0.1", 0) as listener:
        options = socket.SO_EXCLUSIVEADDRUSE, socket.SO_REUSEADDR
        assert [bool(listener.getsockopt(socket.SOL_SOCKET, o)) for o in options] == [True, False]
    config = uvicorn.Config("", loop=event_loop("win32"), log_config=None)
    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        assert isinstance(runner.get_loop(), asyncio.SelectorEventLoop)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("games.test:8443", ("games.test", "games.test:8443")),
        ("https://Games.Test/", ("games.test",)),
        ("a.test., b.test", ("a.test", "b.test")),
        ("søen.test", ("xn--sen-0na.test",)),
    ],
)
def test_a_name_is_allowed_as_people_type_it(typed, names):
    assert read_allowed_hosts([typed]) == names


@pytest.mark.parametrize("typed", ["*.test", ".test", "games.test/play", "games.test:port", "[::"])
def test_a_name_that_could_never_match_is_refused(typed):
    with pytest.raises(Unreadable, match=re.escape(typed)):
        read_allowed_hosts([typed])


@pytest.mark.parametrize(
    ("variable", "text", "cause"),
    [
        ("TRUSTED_PROXIES", "localhost", "not appear to be an IPv4 or IPv6 network"),
        ("ALLOWED_HOSTS", "games.test", "did you mean SPLASHBOX_ALLOW_HOST"),
        ("MAX_SOCKET", "9", "did you mean SPLASHBOX_MAX_SOCKETS"),
        ("BOT_PAUSE", "0,8", "valid number"),
        ("LOG_LEVEL", "warn", "'warning' or 'error'"),
    ],
)
def test_a_setting_that_would_not_work_is_refused_at_the_start(variable, text, cause, monkeypatch):
    monkeypatch.setenv(f"SPLASHBOX_{variable}", text)
    with pytest.raises(Unreadable, match=cause):
        read_settings()


def test_proxies_are_listed_with_commas_or_spaces_and_other_programs_variables_pass(monkeypatch):
    monkeypatch.setenv("SPLASHBOX_TRUSTED_PROXIES", "127.0.0.2 127.1.0.9/16")
    monkeypatch.setenv("SPLASHBOX_CHROMIUM", "x")
    assert read_settings().trusted_proxies == "127.0.0.2/32,127.1.0.0/16"
