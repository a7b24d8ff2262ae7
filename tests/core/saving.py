"""The ways in which editors and shells save the same text."""

import codecs

import pytest

WAYS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16 and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \t\n")).encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\u00a0\n").encode(),
    "no-break spaces": lambda text: text.replace(" = ", "\u00a0=\u00a0").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "a mark in decoded text": lambda text: "\ufeff" + text,
}

each_way = pytest.mark.parametrize("saved", WAYS.values(), ids=WAYS)
