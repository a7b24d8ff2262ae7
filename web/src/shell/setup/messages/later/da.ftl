setup-bad-link = Reglerne i linket virker ikke.
    .help = Bed en voksen om et nyt link.
setup-without-link = Spil uden dem
