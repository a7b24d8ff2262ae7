"""`splashbox play`."""

import os
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import typer

from splashbox.cli import serving
from splashbox.cli.output import complain
from splashbox.files import read_rule_file

_EVERY_ADDRESS = "0.0.0.0"


def play(
    *,
    lan: Annotated[
        bool, typer.Option("--lan", help="Serve the home network, with a QR code for a tablet.")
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
    from splashbox.server.data_folder import household_key
    from splashbox.server.network import lan_address, listen_on, url_of
    from splashbox.server.run import run

    settings = serving.read_settings(allow_host, bots, no_rate_limit=no_rate_limit)
    fragment = f"/#household={household_key()}"
    if rules is not None:
        offered = read_rule_file(rules)
        for warning in offered.rules.warnings().values():
            complain(f"{rules}: {warning}")
        settings = replace(settings, offered=offered)
        fragment += f"&setup={offered.game.name}"
    address = lan_address() if lan and host in (None, _EVERY_ADDRESS) else host
    store = serving.open_store(database)
    listener = listen_on(host or (_EVERY_ADDRESS if lan else serving.LOOPBACK), port)

    link = url_of(listener) + fragment
    print(f"Splashbox is at {link}")
    if lan:
        lan_url = url_of(listener, address)
        settings = replace(settings, lan_url=lan_url)
        _show_qr_code(lan_url + fragment)
    print("Games are saved as you play. Press Ctrl-C to stop.", flush=True)
    threading.Thread(target=_open_browser, args=(link,), daemon=True).start()
    run(listener, store, settings)


def _show_qr_code(link: str) -> None:
    import segno

    print(f"\nOn a tablet on the same wifi, scan this code or open {link}\n")
    try:
        "▀▄█".encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        compact = False
    else:
        compact = True
    segno.make_qr(link).terminal(sys.stdout, border=2, compact=compact)


def _open_browser(link: str) -> None:
    """Without a browser, the printed address is enough."""
    import webbrowser

    has_screen = sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
    if has_screen:  # Or else a text browser would take over the terminal.
        with suppress(webbrowser.Error, OSError):
            webbrowser.open(link)
