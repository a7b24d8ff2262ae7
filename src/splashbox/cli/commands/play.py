"""`splashbox play`."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from splashbox.cli import serving
from splashbox.cli.output import complain
from splashbox.core.refusals import Refusal, Unreadable
from splashbox.files.rule_files import RuleFile, read_rule_file

if TYPE_CHECKING:
    from socket import socket

    from splashbox.table.store import GuestStore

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
    from splashbox.server.sql.store import SqlGuests
    from splashbox.table.tokens import digest

    settings = serving.settings_of(
        host, allow_host, no_rate_limit=no_rate_limit, home_network_only=lan
    )
    own_bots, key = serving.name_bots(bots), household_key(private_data_folder(settings))
    offered = None if rules is None else read_rule_file(rules)
    if offered:
        for warning in offered.rules.warnings().values():
            complain(f"{rules}: {warning}")
    store = serving.open_store(database, settings)
    listener = listen_on(host or (_EVERY_ADDRESS[0] if lan else serving.LOOPBACK), port)
    links = _Links(SqlGuests(store.database), key, settings.code_seconds, offered)
    lan_urls = _lan_urls(listener, host, links) if lan else lambda: ()

    def announce() -> None:
        fragment = links.new_fragment()
        print(f"Splashbox is at {url_of(listener)}{fragment}")
        if lan:
            _invite_tablets(lan_urls(), fragment)
        print(links.advice(), flush=True)

    announce()
    # Other users of this computer can read a browser's arguments, so its code works only once.
    browsers_link = url_of(listener) + links.new_fragment(once=True)
    threading.Thread(target=_open_browser, args=(browsers_link,), daemon=True).start()
    print("Games are saved as you play. Press Ctrl-C to stop.", flush=True)
    if _reads_keyboard():
        threading.Thread(target=_on_enter, args=(announce,), daemon=True).start()
    table_settings = settings.for_table(
        own_bots=own_bots, offered=offered, own_household=digest(key), lan_urls=lan_urls
    )
    run(listener, store, settings, table_settings)


class _Links(NamedTuple):
    """A link stays in a browser's history, so it carries a code that expires and not the key."""

    guests: "GuestStore"
    key: str
    seconds: float
    offered: RuleFile | None

    def new_fragment(self, *, once: bool = False) -> str:
        """What follows the server's address in a new link."""
        import asyncio

        from splashbox.table.operations.pairing import new_pairing_code

        code = asyncio.run(new_pairing_code(self.guests, self.key, self.seconds, once=once))
        return f"/#pair={code}" + (f"&setup={self.offered.game.name}" if self.offered else "")

    def advice(self) -> str:
        """How long a link holds, and how to get another."""
        another = "Press Enter" if _reads_keyboard() else 'Choose "Add a tablet" in the page'
        return f"The link holds for {self.seconds / 60:.3g} minutes. {another} for a new one."


def _reads_keyboard() -> bool:
    """A shell stops a background job that reads its terminal, so such a job must not."""
    try:
        return os.isatty(0) and (sys.platform == "win32" or os.tcgetpgrp(0) == os.getpgrp())
    except OSError:
        return False


def _on_enter(announce: Callable[[], object]) -> None:
    if sys.platform != "win32":  # If the job is sent to the background later, reading just fails.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTTIN})
    with suppress(OSError):
        while os.read(0, 1024):  # A thread that waits in `sys.stdin` would break Python's exit.
            try:
                announce()
            except Refusal as refusal:
                complain(str(refusal))


def _lan_urls(listener: "socket", host: str | None, links: _Links) -> Callable[[], Sequence[str]]:
    """What gives the server's current URLs. Tablets are invited anew when the first one changes."""
    from splashbox.server.lan import CurrentAddresses, lan_addresses
    from splashbox.server.network import url_of

    if host and host not in _EVERY_ADDRESS:
        return lambda: [url_of(listener, host)]

    def urls() -> list[str]:
        return [url_of(listener, address) for address in current.addresses]

    def moved() -> None:
        print("\nThis computer has a new address.")
        _invite_tablets(urls(), links.new_fragment())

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
