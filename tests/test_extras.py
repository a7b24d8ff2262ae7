"""The advice on a missing extra fits how Splashbox was installed."""

import json
import sys

import pytest

from splashbox.extras import MissingExtra, needs_extra

EDITABLE = {"url": "file:///my%20games/box", "dir_info": {"editable": True}}
WHEEL = {"url": "file:///gone/splashbox.whl", "archive_info": {}}


@pytest.mark.parametrize(
    ("installer", "origin", "line"),
    [
        ("pip", EDITABLE, '/env/python -m pip install -e "/my games/box[lab]"'),
        ("pip", WHEEL, '/env/python -m pip install "splashbox[lab]"'),
        ("uv", None, 'uv pip install --python /env/python "splashbox[lab]"'),
    ],
)
def test_the_advice_names_this_python_and_its_installer(
    installer, origin, line, tmp_path, monkeypatch
):
    installed = tmp_path / "splashbox-9.dist-info"
    installed.mkdir()
    (installed / "INSTALLER").write_text(installer)
    if origin:
        (installed / "direct_url.json").write_text(json.dumps(origin))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "executable", "/env/python")
    with pytest.raises(MissingExtra) as missing, needs_extra("lab"):
        raise ModuleNotFoundError(name="jinja2")
    assert str(missing.value) == f"this needs jinja2. Run: {line}"
