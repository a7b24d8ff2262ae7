setup-bad-link = The rules in this link do not work.
    .help = Ask a grown-up for a new link.
setup-without-link = Play without them
