"""`splashbox serve`."""

from splashbox.cli import serving


def serve(
    *,
    host: serving.Host = None,
    port: serving.Port = None,
    database: serving.Database = None,
    allow_host: serving.AllowHost = None,
    no_rate_limit: serving.NoRateLimit = False,
    bots: serving.OwnBots = None,
) -> None:
    """Serve the games, without opening a browser."""
    from splashbox.server.app import run
    from splashbox.server.network import listen_on, url_of

    settings = serving.settings_of(host, allow_host, no_rate_limit=no_rate_limit)
    table_settings = settings.for_table(own_bots=serving.name_bots(bots))
    store = serving.open_store(database, settings)
    listener = listen_on(host or serving.LOOPBACK, port)
    print(f"Splashbox is serving at {url_of(listener)}", flush=True)
    run(listener, store, settings, table_settings)
