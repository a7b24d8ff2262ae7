setup-bad-link = De regels in deze link werken niet.
    .help = Vraag een groot mens om een nieuwe link.
setup-without-link = Zonder die regels spelen
