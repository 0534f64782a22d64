"""The list of rules on the set-up screen: a preset, each house rule of the mode, and the deck."""

from collections.abc import Mapping

from textual.content import Content

from showdown.app.dialogs import AskText, Choice, Choose, Confirm
from showdown.app.setup.panel import Panel
from showdown.app.widgets.text import fit
from showdown.errors import UserError
from showdown.files import printable
from showdown.storage import decks
from showdown_rules import HOUSE_RULES, PRESETS, HouseRule, Mode, Rules, name_key

_PRESET, _DECK = "preset", "deck"
_NEW_DECK = -1
_LONGEST_PRESET_NAME = 24


class RulesPanel(Panel):
    def __init__(self, mode: Mode, rules: Mapping[str, str], deck: str | None) -> None:
        super().__init__("Rules")
        self._mode = mode
        self._offered = {name: rule for name, rule in HOUSE_RULES.items() if mode in rule.modes}
        self.rules = self._for_this_mode(rules)
        self.deck_name = deck if mode is Mode.SCREEN else None

    def _for_this_mode(self, rules: Mapping[str, str]) -> Rules:
        return Rules({name: value for name, value in rules.items() if name in self._offered})

    def _presets(self) -> dict[str, Rules]:
        """Those that change something in this mode, and all of the family's own."""
        presets: dict[str, Rules] = {}
        for name, rules in PRESETS.items():
            if self._for_this_mode(rules) not in presets.values():
                presets[name] = self._for_this_mode(rules)
        own = self.app.settings.presets
        return presets | {name: self._for_this_mode(rules) for name, rules in own.items()}

    def _preset_in_use(self) -> str | None:
        presets = reversed(self._presets().items())
        return next((name for name, rules in presets if rules == self.rules), None)

    def lines(self) -> list[Choice[str]]:
        preset = Content.assemble("Preset: ", (self._preset_in_use() or "none", "bold"))
        lines = [Choice(_PRESET, preset)]
        for name, rule in self._offered.items():
            changed = "  ✓" if name in self.rules.changed else ""
            lines.append(Choice(name, rule.title, note=self.rules[name] + changed))
        if self._mode is Mode.SCREEN:
            lines.append(Choice(_DECK, f"Deck: {printable(self.deck_name or 'standard')}"))
        return lines

    def explain(self) -> str:
        if self.marked == _PRESET:
            return "Pick a ready set of rules, or save these as your family's own."
        if self.marked == _DECK:
            return "Which cards carry a star and start a duel."
        return self._offered[self.marked].summary + "."

    async def change(self, line: str) -> None:
        if line == _PRESET:
            await self._choose_preset()
        elif line == _DECK:
            await self._choose_deck()
        elif value := await self._next_value(self._offered[line]):
            self.rules = Rules({**self.rules, line: value})

    async def _next_value(self, rule: HouseRule) -> str | None:
        now = self.rules[rule.name]
        if rule.values:
            return rule.values[(rule.values.index(now) + 1) % len(rule.values)]
        return await self.app.push_screen_wait(
            AskText(rule.title, rule.check, value=now, detail=rule.summary + ".")
        )

    async def _choose_preset(self) -> None:
        presets, own = self._presets(), self.app.settings.presets
        choices: list[Choice[Rules | str]] = [
            Choice(rules, fit(name, _LONGEST_PRESET_NAME), note=_in_brief(rules))
            for name, rules in presets.items()
        ]
        choices.append(Choice("save", "Save these rules as a preset…", "s"))
        if own:
            choices.append(Choice("forget", "Forget one of ours…", "f"))
        in_use = self._preset_in_use()
        cursor = list(presets).index(in_use) if in_use else len(presets)
        question = Choose("Presets", choices, cursor=cursor).add_class("wide")
        match await self.app.push_screen_wait(question):
            case Rules() as rules:
                self.rules = rules
            case "save":
                await self._save_preset()
            case "forget":
                names = [Choice(name, name) for name in own]
                if name := await self.app.push_screen_wait(Choose("Forget which preset?", names)):
                    del own[name]
                    self.app.save_settings()

    async def _save_preset(self) -> None:
        own, ask = self.app.settings.presets, self.app.push_screen_wait
        name = await ask(AskText("A name for these rules", _preset_name, placeholder="Grandma's"))
        if name is None:
            return
        if old := next((other for other in own if name_key(other) == name_key(name)), None):
            if not await ask(Confirm(f"Replace the preset {old}?")):
                return
            del own[old]
        own[name] = self.rules.changed
        self.app.save_settings()

    async def _choose_deck(self) -> None:
        names = [None, *decks.names()]
        choices = [Choice(n, printable(name or "Standard")) for n, name in enumerate(names)]
        choices[0] = Choice(0, "Standard", note="1s duel for 1 card, 2s for 2, 0s for 3")
        choices.append(Choice(_NEW_DECK, "Make a deck of our own…", "m"))
        cursor = names.index(self.deck_name) if self.deck_name in names else 0
        chosen = await self.app.push_screen_wait(Choose("Which deck?", choices, cursor=cursor))
        try:
            if chosen == _NEW_DECK:
                path = decks.write_starter()
                self.notify(f"Edit {path} in any text editor, then choose it here.", timeout=20)
            elif chosen is not None:
                self.deck_name = names[chosen]
        except UserError as error:
            self.notify(str(error), severity="error", timeout=12)


def _in_brief(rules: Rules) -> str:
    words = (
        HOUSE_RULES[name].title.lower() + ("" if value == "on" else f" {value}")
        for name, value in rules.changed.items()
    )
    return ", ".join(words) or "no house rules"


def _preset_name(text: str) -> str:
    name = " ".join(text.split())
    if not 1 <= len(name) <= _LONGEST_PRESET_NAME:
        raise ValueError(f"Give it a name of 1 to {_LONGEST_PRESET_NAME} characters.")
    if name_key(name) in map(name_key, PRESETS):
        raise ValueError(f"{name} comes with the game: choose another name.")
    return name
