"""Firmware 1.0.0, byte for byte as it was released. Never change its archive."""

import functools
import importlib
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

ARCHIVE = Path(__file__).parents[1] / "fixtures" / "v1" / "firmware.zip"
_PACKAGES = ("showdown_unit", "showdown_duel")


def files():
    """Path on the board -> content, without a config."""
    with zipfile.ZipFile(ARCHIVE) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@functools.cache
def classes():
    """Its `Firmware` and `Config`, imported beside today's."""
    with mock.patch.dict(sys.modules), mock.patch.object(sys, "path", [str(ARCHIVE), *sys.path]):
        for name in [name for name in sys.modules if name.partition(".")[0] in _PACKAGES]:
            del sys.modules[name]
        unit = importlib.import_module("showdown_unit.unit")
        config = importlib.import_module("showdown_unit.config")
    assert unit.VERSION == "1.0.0"
    return SimpleNamespace(Firmware=unit.Firmware, Config=config.Config)
