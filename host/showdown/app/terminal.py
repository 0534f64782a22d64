"""Textual's drivers, made to survive any byte, and a terminal that goes away."""

import codecs
import io
import locale
import os
import re
import select
import signal
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from textual.message import Message

from showdown.app import textual_private

if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver as SystemDriver
else:
    from textual.drivers.linux_driver import LinuxDriver as SystemDriver

# Textual turns on the kitty keyboard protocol, in which iTerm2 loses accents and Chinese input
# (its issues 6552 and 6561), and Ctrl+Z is another key on a Russian layout. The app needs nothing
# of it. Textual's own switch must be set before it is imported, and does nothing on Windows.
_KITTY_MODE = re.compile(r"\x1b\[[<>]\d*u")
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_ESCAPE_CODE = re.compile(r"\x1b(\[[0-?]*[@-~])?")
_QUIET_S = 0.1
_AS_WINDOWS_1252 = "showdown-windows-1252"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "ignore"), error.end


codecs.register_error(_AS_WINDOWS_1252, _as_windows_1252)


class InputBytes:
    """Turns what the terminal sends into events.

    A byte that the encoding has no use for is read as an old Western terminal means it.
    """

    def __init__(self, encoding: str) -> None:
        encoding = "utf-8" if codecs.lookup(encoding).name == "ascii" else encoding
        self._decoder = codecs.getincrementaldecoder(encoding)(_AS_WINDOWS_1252)
        self._parser = textual_private.input_parser()
        self._recent = ""
        self._pasted: list[str] | None = None  # while a paste is arriving

    def events(self, data: bytes) -> Iterable[Message]:
        """No data means a pause, which ends a lone Esc, or a byte that might have begun more."""
        for character in self._decoder.decode(data, final=not data):
            self._recent = (self._recent + character)[-len(_PASTE_START) :]
            if self._pasted is None:
                self._pasted = [] if self._recent == _PASTE_START else None
                yield from self._parse(character)
            elif self._recent != _PASTE_END:
                self._pasted.append(character)
            else:
                # Textual would take the text after an escape code, such as a colour, for keys.
                text = "".join([*self._pasted, character]).removesuffix(_PASTE_END)
                self._pasted = None
                yield from self._parse(_ESCAPE_CODE.sub("", text) + _PASTE_END)
        yield from self._parser.tick()

    def _parse(self, text: str) -> Iterable[Message]:
        try:
            yield from self._parser.feed(text)
        except (ValueError, OverflowError):  # an escape sequence with an odd number in it
            self._parser = textual_private.input_parser()


class _Output(io.TextIOBase):
    """The standard output. If writing failed, Textual's writer would stop, and the app hang."""

    def write(self, text: str) -> int:
        assert sys.__stdout__
        with suppress(OSError):
            sys.__stdout__.write(text)
        return len(text)

    def flush(self) -> None:
        assert sys.__stdout__
        with suppress(OSError):
            sys.__stdout__.flush()


class TerminalDriver(SystemDriver):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        textual_private.set_output(self, _Output())

    def write(self, data: str) -> None:
        if not _KITTY_MODE.fullmatch(data):
            super().write(data)

    if sys.platform != "win32":

        def run_input_thread(self) -> None:
            reader = InputBytes("utf-8" if sys.flags.utf8_mode else locale.getencoding())
            while not self.exit_event.is_set():
                data = self._read_some()
                if data is None:
                    # The system tells only the terminal's own command, which may be `make`.
                    os.kill(os.getpid(), signal.SIGHUP)
                    return
                for event in reader.events(data):
                    self.process_message(event)

        def _read_some(self) -> bytes | None:
            """Nothing after a pause, and None once the terminal has gone."""
            try:
                if not select.select([self.fileno], [], [], _QUIET_S)[0]:
                    return b""
                return os.read(self.fileno, 4096) or None
            except BlockingIOError:
                return b""
            except OSError:
                return None
