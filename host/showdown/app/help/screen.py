"""Help on any screen: its keys, the printed rules, our decisions, and the house rules."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static, Tab, Tabs

from showdown.app.base import Page, key
from showdown.app.help import rulebook
from showdown.app.widgets.bars import KeyBar, TitleBar
from showdown.text import shown, tr
from showdown_rules import HOUSE_RULES, Rules
from showdown_rules.messages import say

Entries = Sequence[tuple[str, str | Content]]


def keys_of(screen: Screen[Any]) -> Entries:
    """Every key that works on the screen now, with its tooltip. The screen's own come first."""
    keys: dict[str, list[str]] = {}
    for _, binding, _, tooltip in screen.active_bindings.values():
        if tooltip and binding.id:
            cap = screen.app.get_key_display(binding).replace("^", "ctrl+")
            if cap not in keys.setdefault(tooltip, []):
                keys[tooltip].append(cap)
    return [(" ".join(caps), tooltip) for tooltip, caps in keys.items()]


def house_rules(in_force: Rules | None) -> Entries:
    changed = in_force.changed if in_force else {}
    entries = []
    for rule in sorted(HOUSE_RULES.values(), key=lambda rule: rule.name not in changed):
        value = changed.get(rule.name)
        lines = [Content(tr("{sentence}.", sentence=rule.summary))]
        if value:
            mark = tr("✓ in force: {value}", value=rule.words(value))
            lines.append(Content.styled(mark, "bold $success"))
        entries.append((rule.title, Content("\n").join(lines)))
    return entries


class HelpScreen(Page[None]):
    DEFAULT_CSS = """
    HelpScreen {
        align-horizontal: center;
        Tabs, VerticalScroll { max-width: 100; }
        Tabs { margin-top: 1; }
        VerticalScroll { padding: 0 1; scrollbar-size-vertical: 1; }
        .lead { color: $quiet; margin-bottom: 1; }
        .entry { height: auto; }
        .airy { margin-bottom: 1; }
        .topic { width: 20; padding-right: 1; color: $accent; text-style: bold; }
        .text { width: 1fr; }
    }
    """
    BINDINGS = [
        key("left,shift+tab", "turn(-1)", "Page", "Turn back a page", show=False, priority=True),
        key("right,tab", "turn(1)", "Page", "Turn the page", display="←→", priority=True),
        key("down", "scroll_page", "Scroll", "Scroll this page", display="↑↓", priority=True),
        key("escape,q,question_mark,f1", "close", "Close", "Close the help"),
    ]
    AUTO_FOCUS = "VerticalScroll"

    takes_help = False

    def __init__(self, keys: Entries, in_force: Rules | None, on_screen: bool = False) -> None:
        super().__init__()
        printed = rulebook.PRINTED_ON_SCREEN if on_screen else rulebook.PRINTED
        chosen = (
            say("Those in force in this game come first.") if in_force and in_force.changed else ""
        )
        none = (
            say("None is in force in this game.")
            if in_force
            else say("Choose them when you set up a game.")
        )
        self._pages: dict[str, tuple[str, str, Entries]] = {
            "rules": (say("Rules"), say("As printed on the game's rule sheet."), printed),
            "keys": (say("Keys"), say("You can also click a key in the bottom line."), keys),
            "decided": (
                say("Our decisions"),
                say("Where the rule sheet is silent."),
                rulebook.DECIDED,
            ),
            "house": (say("House rules"), chosen or none, house_rules(in_force)),
        }
        self._body = VerticalScroll()

    @classmethod
    def about(cls, stack: Sequence[Screen[Any]]) -> "HelpScreen":
        """Help for the top screen. The nearest `rules_in_force` attribute marks the house rules."""
        rules = (getattr(screen, "rules_in_force", None) for screen in reversed(stack))
        in_force = next((found for found in rules if found is not None), None)
        on_screen = any(getattr(screen, "CARDS_ON_SCREEN", False) for screen in stack)
        return cls(keys_of(stack[-1]), in_force, on_screen)

    def compose(self) -> ComposeResult:
        yield TitleBar(say("Help"))
        tabs = Tabs(
            *(Tab(Content(shown(title)), id=name) for name, (title, _, _) in self._pages.items())
        )
        tabs.can_focus = False
        yield tabs
        yield self._body
        yield KeyBar()

    async def on_tabs_tab_activated(self, activated: Tabs.TabActivated) -> None:
        name = activated.tab.id or ""
        _, lead, entries = self._pages[name]
        rows = [
            Horizontal(
                Static(Content(shown(topic)), classes="topic"),
                Static(Content(shown(text)) if isinstance(text, str) else text, classes="text"),
                classes="entry airy" if name in ("rules", "decided") else "entry",
            )
            for topic, text in entries
        ]
        async with self._body.batch():
            await self._body.remove_children()
            await self._body.mount(Static(Content(shown(lead)), classes="lead"), *rows)
        self._body.scroll_home(animate=False)

    def action_turn(self, step: int) -> None:
        tabs, names = self.query_one(Tabs), list(self._pages)
        if tabs.active:
            tabs.active = names[(names.index(tabs.active) + step) % len(names)]

    def action_scroll_page(self) -> None:
        self._body.scroll_down(animate=False)

    def action_close(self) -> None:
        self.dismiss()
