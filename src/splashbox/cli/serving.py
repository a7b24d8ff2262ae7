"""The flags that the commands which open a database share."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from splashbox.server.settings import Settings
    from splashbox.server.sql.store import SqlStore

LOOPBACK = "127.0.0.1"

Host = Annotated[
    str | None,
    typer.Option(envvar="SPLASHBOX_HOST", help="The address to listen on.", show_default=LOOPBACK),
]
Port = Annotated[
    int | None,
    typer.Option(
        envvar="SPLASHBOX_PORT",
        min=0,
        max=65535,
        help="The port to listen on; 0 takes any.",
        show_default="8350, or the next that is free",
    ),
]
Database = Annotated[
    str | None,
    typer.Option(
        envvar="SPLASHBOX_DATABASE",
        help="A SQLite file's path, or a postgresql:// URL.",
        show_default="a file in your data folder",
    ),
]
AllowHost = Annotated[
    list[str] | None,
    typer.Option(
        envvar="SPLASHBOX_ALLOW_HOST",
        metavar="NAME",
        help="A DNS name by which the server may be reached. Repeat it for more.",
    ),
]
NoRateLimit = Annotated[
    bool,
    typer.Option(
        "--no-rate-limit",
        envvar="SPLASHBOX_NO_RATE_LIMIT",
        help="Lift the limits on each client's requests, rooms, imports, sockets and guesses.",
    ),
]
OwnBots = Annotated[
    list[str] | None,
    typer.Option("--bot", metavar="MODULE:CLASS", help="Offer your own bot. Repeat it for more."),
]


def settings_of(host: str | None, allow_host: list[str] | None, **switches: bool) -> "Settings":
    """The environment's settings, with those of the flags."""
    from splashbox.server.settings import read_allowed_hosts, read_settings

    named = [host] if host and ":" not in host else []  # Its own name must reach it.
    allowed = read_allowed_hosts([*(allow_host or ()), *named])
    return read_settings(allowed_hosts=allowed, **switches)


def name_bots(bots: list[str] | None) -> dict[str, str]:
    """The bots of `--bot`, each by the name under which the table offers it."""
    from splashbox.core.parts.bots import LEVELS
    from splashbox.own_bots import import_bot

    named: dict[str, str] = {}
    for bot in bots or ():
        import_bot(bot)
        name = bot.strip().partition(":")[2]
        while name in named or name in LEVELS:
            name += "+"
        named[name] = bot
    return named


def open_store(database: str | None, settings: "Settings") -> "SqlStore":
    """The store in this database, or in the default one."""
    from splashbox.server.settings import private_data_folder
    from splashbox.server.sql.store import SqlStore

    return SqlStore.open(database or str(private_data_folder(settings) / "splashbox.db"))
