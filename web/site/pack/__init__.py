"""Builds the Python that the site ships."""
