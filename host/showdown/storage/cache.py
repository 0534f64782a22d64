"""What was worked out from each saved game, so that a game is replayed once, not at every look."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from showdown import __version__
from showdown.storage import disk
from showdown.storage.places import home
from showdown_rules.messages import Message

_MESSAGE = "/message"  # no file and no field has this name


class Cache:
    """Safe to lose: if its file is missing, damaged or from another release, it starts empty.

    `name` carries a number that changes with the shape of the values, which are JSON.
    A message stays a message, so that it can be shown in any language.
    """

    def __init__(self, name: str) -> None:
        self._path = home() / "cache" / name
        self._entries: dict[str, Any] = {}
        self._changed = False
        with suppress(OSError):
            first_line, _, body = self._path.read_bytes().partition(b"\n")
            if first_line == _checksum_line(body):
                self._entries = json.loads(body, object_hook=_unpacked)

    def get(self, path: Path, stamp: disk.Stamp, work_out: Callable[[Path], Any]) -> Any:
        """The value for this state of the file. What `work_out` raises is not kept."""
        entry = self._entries.get(path.name)
        if entry is None or entry[0] != list(stamp):
            entry = self._entries[path.name] = [list(stamp), work_out(path)]
            self._changed = True
        return entry[1]

    def save(self, existing: Iterable[Path]) -> None:
        """Keep what is known of these files, if the disk allows."""
        if not self._changed:
            return
        known = self._entries
        kept = {path.name: known[path.name] for path in existing if path.name in known}
        body = json.dumps(_packed(kept)).encode()
        with suppress(OSError), disk.locked(self._path, wait_s=0):
            disk.replace(self._path, _checksum_line(body) + b"\n" + body)


def _packed(value: Any) -> Any:
    if isinstance(value, Message):
        return {
            _MESSAGE: [value.template, _packed(dict(value.values)), value.plural, value.context]
        }
    if isinstance(value, dict):
        return {key: _packed(part) for key, part in value.items()}
    return [_packed(part) for part in value] if isinstance(value, list | tuple) else value


def _unpacked(fields: dict[str, Any]) -> Any:
    return Message(*fields[_MESSAGE]) if _MESSAGE in fields else fields


def _checksum_line(body: bytes) -> bytes:
    return f"{__version__} {crc32(body)}".encode()
