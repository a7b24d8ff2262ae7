language-failed = Sproget kunne ikke hentes.
