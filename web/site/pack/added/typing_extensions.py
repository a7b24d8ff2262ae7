"""Stands in for the package of this name. Pyodide's Python is new enough not to need it."""

from typing import TypedDict

__all__ = ["TypedDict"]
