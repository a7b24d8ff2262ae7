language-failed = Diese Sprache wurde nicht geladen.
