"""The static site's weight and speed in Chromium, each beside its peer."""
