"""At 80x24, no screen shows a sentence that is cut off, or one that has not been translated."""

import re

import pytest
from textual.widgets import Static

from showdown.app.widgets import bigtext
from showdown.text import languages, tr
from tests.app.driving import running, settle
from tests.languages.marked import MADE_UP, UNMARK, Marked
from tests.languages.reading import faults
from tests.languages.walks import WALKS, walk_through

LANGUAGES = [MADE_UP, *languages.for_the_app()[1:]]


@pytest.fixture(autouse=True)
def large_type_without_marks(monkeypatch):
    typeset = bigtext._typeset
    monkeypatch.setattr(
        bigtext, "_typeset", lambda text, *box: typeset(text.translate(UNMARK), *box)
    )


@pytest.mark.parametrize("name", WALKS)
@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
async def test_every_screen(language, name, home):
    found = {}
    # Files' names stay as they are, and so do the words that are typed in any language.
    allowed = re.findall(
        "[a-z]+",
        f"{home} games bin decks settings txt turn out lost skip top colour dir bo".lower(),
    )
    async for pilot, step in walk_through(WALKS[name], Marked(language)):
        for fault in faults(pilot.app, made_up=language is MADE_UP, allowed=allowed):
            found.setdefault(fault, f"After {step!r}: {fault}")
    if found:
        pytest.fail("\n".join(found.values()), pytrace=False)


async def test_the_reading_finds_both_kinds_of_fault():
    async with running(language=Marked(MADE_UP)) as pilot:
        assert faults(pilot.app, made_up=True) == []
        narrow = Static(tr("Play on screen"))
        narrow.styles.width, narrow.styles.height = 8, 1
        await pilot.app.screen.mount(narrow, Static("Forgotten"), before="#logo")
        await settle(pilot)
        found = "\n".join(faults(pilot.app, made_up=True))
    assert "Static is cut off" in found
    assert "Static is still English: Forgotten" in found
