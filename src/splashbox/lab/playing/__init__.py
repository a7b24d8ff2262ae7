"""Bots play games: in this process, in several, or on a cluster."""
