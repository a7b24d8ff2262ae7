"""`splashbox play`."""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from splashbox.cli import serving
from splashbox.cli.output import complain
from splashbox.core.refusals import Unreadable
from splashbox.files.rule_files import read_rule_file

if TYPE_CHECKING:
    from socket import socket

_EVERY_ADDRESS = ("0.0.0.0", "::")
_FIREWALL_HINT = "If the tablet gets no answer, let Python through this computer's firewall."
_FIREWALL_HINTS = {
    "win32": "If the tablet gets no answer, open Windows Security, Firewall, Allow an app, and "
    "tick Python. The wifi must be set to Private."
}


def play(
    *,
    lan: Annotated[
        bool,
        typer.Option("--lan", help="Serve private addresses too, with a QR code for a tablet."),
    ] = False,
    rules: Annotated[
        str | None, typer.Option(metavar="FILE", help="Set up a game with these house rules.")
    ] = None,
    bots: serving.OwnBots = None,
    host: serving.Host = None,
    port: serving.Port = None,
    database: serving.Database = None,
    allow_host: serving.AllowHost = None,
    no_rate_limit: serving.NoRateLimit = False,
) -> None:
    """Serve the games and open them in the browser."""
    from splashbox.server.app import run
    from splashbox.server.network import listen_on, url_of
    from splashbox.server.settings import household_key, private_data_folder
    from splashbox.table.tokens import digest

    settings = serving.settings_of(
        host, allow_host, no_rate_limit=no_rate_limit, home_network_only=lan
    )
    own_bots, key = serving.name_bots(bots), household_key(private_data_folder(settings))
    offered = None if rules is None else read_rule_file(rules)
    fragment = f"/#household={key}"
    if offered:
        for warning in offered.rules.warnings().values():
            complain(f"{rules}: {warning}")
        fragment += f"&setup={offered.game.name}"
    store = serving.open_store(database, settings)
    listener = listen_on(host or (_EVERY_ADDRESS[0] if lan else serving.LOOPBACK), port)
    lan_urls = _lan_urls(listener, host, fragment) if lan else tuple

    link = url_of(listener) + fragment
    print(f"Splashbox is at {link}")
    if lan:
        _invite_tablets(lan_urls(), fragment)
    print("Games are saved as you play. Press Ctrl-C to stop.", flush=True)
    threading.Thread(target=_open_browser, args=(link,), daemon=True).start()
    table_settings = settings.for_table(
        own_bots=own_bots, offered=offered, own_household=digest(key), lan_urls=lan_urls
    )
    run(listener, store, settings, table_settings)


def _lan_urls(listener: "socket", host: str | None, fragment: str) -> Callable[[], Sequence[str]]:
    """What gives the server's current URLs. Tablets are invited anew when the first one changes."""
    from splashbox.server.lan import CurrentAddresses, lan_addresses
    from splashbox.server.network import url_of

    if host and host not in _EVERY_ADDRESS:
        return lambda: [url_of(listener, host)]

    def urls() -> list[str]:
        return [url_of(listener, address) for address in current.addresses]

    def moved() -> None:
        print("\nThis computer has a new address.")
        _invite_tablets(urls(), fragment)

    current = CurrentAddresses(lan_addresses, moved)
    if not current.addresses:
        raise Unreadable("this computer is on no home network; join the wifi, or leave out --lan")
    current.follow()
    return urls


def _invite_tablets(urls: Sequence[str], fragment: str) -> None:
    from rich.console import Console

    from splashbox.server.lan import show_qr_code

    first, *others = (url + fragment for url in urls)
    print(f"\nOn a tablet on the same wifi, scan this code or open {first}\n")
    show_qr_code(first, Console())
    print(_FIREWALL_HINTS.get(sys.platform, _FIREWALL_HINT))
    for other in others:
        print(f"Or try {other}")
    sys.stdout.flush()


def _open_browser(link: str) -> None:
    """Without a browser, the printed address is enough."""
    import webbrowser

    has_screen = sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
    if has_screen:  # Or else a text browser would take over the terminal.
        with suppress(webbrowser.Error, OSError):
            webbrowser.open(link)
