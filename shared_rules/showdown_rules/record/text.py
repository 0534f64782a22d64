"""From bytes to lines, for every text file that people may have saved their own way."""

import codecs
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from showdown_rules.errors import RecordError, Refusal, quote
from showdown_rules.messages import say

MAX_FILE_BYTES = 16 * 1024 * 1024
MAX_LINE_LENGTH = 4000
MAX_TITLE_LINES = 20
_MAX_DIGITS = 10

_RARE_LINE_ENDS = "\x0b\x0c\x85\u2028\u2029"
_LINE = re.compile(f"(?!\\Z)([^\r\n{_RARE_LINE_ENDS}]*)(\r\n|[\r\n{_RARE_LINE_ENDS}]|\\Z)")
_NOT_TEXT = re.compile("[\x00\udc80-\udcff]")
_BAD_BYTE = "\udc80"
_LINE_WITH_BAD_BYTES = re.compile("(?<![^\r\n])[^\r\n\udc80-\udcff]*+[\udc80-\udcff][^\r\n]*")
_SOUND_NON_ASCII = re.compile("[^\x00-\x7f\udc80-\udcff]")
# A Western word has an accent or two. Three such bytes in a row are another script's encoding.
_OTHER_SCRIPT = re.compile("[\udc80-\udcff]{3}")
_WINDOWS_1252 = {0xDC00 + n: bytes([n]).decode("cp1252", "replace") for n in range(0x80, 0x100)}


class AfterComment(str):
    """A line that follows a comment and a rare line end such as U+2028.

    Some editors show it as a line of its own, and others as more of the comment.
    """


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 with a BOM, or Windows-1252. A bad byte leaves a mark that `lines` refuses."""
    if len(data) > MAX_FILE_BYTES:
        raise RecordError(
            1,
            say(
                "The file is over {most} MiB: is it the file you meant?", most=MAX_FILE_BYTES >> 20
            ),
            code="file-too-large",
        )
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        try:
            return data.decode("utf-16")
        except UnicodeDecodeError as error:
            return data[: error.start].decode("utf-16", "replace") + _BAD_BYTE
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Line by line, because two editors may each have added lines in their own encoding.
        text = data.decode("utf-8-sig", "surrogateescape")
        return _LINE_WITH_BAD_BYTES.sub(_as_windows_1252, text)


def _as_windows_1252(line: re.Match[str]) -> str:
    """What is not plainly Windows-1252 is left to be refused. In a comment, any byte will do."""
    words, mark, comment = line[0].partition("#")
    if not (_SOUND_NON_ASCII.search(words) or _OTHER_SCRIPT.search(words)):
        words = words.translate(_WINDOWS_1252).replace("\ufffd", _BAD_BYTE)
    if _NOT_TEXT.search(comment):
        comment = comment.encode(errors="surrogateescape").decode("cp1252", "replace")
    return words + mark + comment


def lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number, whatever ends it. Raises `RecordError` at one that is not text."""
    for number, line in lines_or_faults(text):
        if isinstance(line, RecordError):
            raise line
        yield number, line


def lines_or_faults(text: str) -> Iterator[tuple[int, str | RecordError]]:
    """The same, for a file in which one bad line must not cost the others."""
    in_comment = False
    for number, match in enumerate(_LINE.finditer(text.removeprefix("\ufeff")), start=1):
        line, ending = match.groups()
        if len(line) > MAX_LINE_LENGTH:
            yield (
                number,
                RecordError(
                    number,
                    say(
                        "The line is over {most} characters: is it the file you meant?",
                        most=MAX_LINE_LENGTH,
                    ),
                    code="line-too-long",
                ),
            )
        elif _NOT_TEXT.search(line):
            yield (
                number,
                RecordError(
                    number,
                    say("The line is damaged or in another encoding: save the file as UTF-8"),
                    code="not-text",
                ),
            )
        else:
            yield number, AfterComment(line) if in_comment else line
        in_comment = ending in _RARE_LINE_ENDS and (in_comment or "#" in line)


def count_lines(text: str) -> int:
    return sum(1 for _ in _LINE.finditer(text))


def content(line: str) -> str:
    """The line without its comment, and with single spaces."""
    return " ".join(line.partition("#")[0].split())


def comment(line: str) -> str:
    """The line's comment with its `#`, or nothing."""
    return "".join(line.partition("#")[1:])


def whole_number(text: str, what: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= _MAX_DIGITS):
        raise Refusal(
            say("{text} is not {what}: write a whole number", text=quote(text), what=what),
            code="not-a-number",
        )
    return int(text)


class VersionLine(NamedTuple):
    """The line that says what a file is, such as `showdown deck 1`."""

    number: int
    version: int


def find_version_line(text: str, kind: str, version: int) -> VersionLine | None:
    """A title may stand above it, and `Showdown 2026` is a title if `showdown 1` follows."""
    found, titles = None, 0
    for number, line in islice(lines_or_faults(text), 100 * MAX_TITLE_LINES):
        if isinstance(line, str) and (words := content(line)):
            stated = _stated_version(words, kind)
            if stated is not None and 1 <= stated <= version:
                return VersionLine(number, stated)
            if stated is not None:
                found = found or VersionLine(number, stated)
            if (titles := titles + 1) > MAX_TITLE_LINES:
                break
    return found


def titles_as_comments(
    text: str, kind: str, version: int, is_data: Callable[[str], bool]
) -> Iterator[tuple[int, str, str]]:
    """Like `lines`, with each line as written and as it counts: a title counts as a comment.

    A line for which `is_data` holds is no title. It is out of place, and must not be skipped.
    """
    version_line = find_version_line(text, kind, version)
    for number, line in lines(text):
        above = version_line is not None and number < version_line.number
        yield number, line, f"#{line}" if above and not is_data(content(line)) else line


def _stated_version(line: str, kind: str) -> int | None:
    words, _, number = line.lower().rpartition(" ")
    is_number = number.isascii() and number.isdigit() and len(number) <= _MAX_DIGITS
    return int(number) if words == kind and is_number else None


def check_version(line: str, kind: str, version: int, what: str) -> None:
    """Check a file's first line, which is `kind` and a version number."""
    found, wanted = _stated_version(line, kind), f"{kind} {version}"
    if found is None:
        raise Refusal(
            say("This is not a {what}: its first line has to be `{line}`", what=what, line=wanted),
            code="wrong-kind-of-file",
        )
    if found > version:
        raise Refusal(
            say(
                "This {what} is version {found}, from a newer Showdown than this one, "
                "which reads version {version}: upgrade Showdown",
                what=what,
                found=found,
                version=version,
            ),
            code="newer-file",
        )
    if found < 1:
        raise Refusal(
            say("There is no version 0: the first line has to be `{line}`", line=wanted),
            code="no-version-0",
        )
