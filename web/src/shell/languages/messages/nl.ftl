language-failed = Die taal is niet geladen.
