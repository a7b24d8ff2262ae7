"""The statistics for people to read: at the terminal, as a page, and in files."""
