language-failed = That language did not load.
