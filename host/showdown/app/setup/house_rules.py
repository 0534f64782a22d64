"""The list of rules on the set-up screen: a preset, the deck, and each house rule of the mode."""

from collections.abc import Mapping

from textual.message import Message

from showdown.app.dialogs import AskText, Choice, Choose, Confirm
from showdown.app.rule_lines import change_rule, explanation, rule_line
from showdown.app.setup.deck_choice import choose_deck, deck_title
from showdown.app.setup.panel import Panel
from showdown.app.widgets.text import fit
from showdown.text import shown, tr
from showdown_rules import HOUSE_RULES, PRESETS, Mode, Rules, name_key
from showdown_rules.messages import say, say_as, with_commas

_PRESET, _DECK, _TEN_MINUTES = "preset", "deck", "ten minutes"
_LONGEST_PRESET_NAME = 24
_EXPLANATIONS = {
    _PRESET: say("Pick a ready set of rules, or save these as your family's own."),
    _DECK: say("Which cards carry a star and start a duel. Choose a deck, or make your own."),
    _TEN_MINUTES: say("Set the rounds, and if need be the hands and the deck, for ten minutes."),
}


class RulesPanel(Panel):
    class TenMinutesWanted(Message):
        """Only the screen knows the players, on whom the length depends."""

    def __init__(self, mode: Mode, rules: Mapping[str, str], deck: str | None) -> None:
        super().__init__(say("Rules"))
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
        preset = self._preset_in_use() or say_as("preset", "none")
        lines = [Choice(_PRESET, say("Preset: {name}", name=preset))]
        if self._mode is Mode.SCREEN:
            lines.append(Choice(_DECK, say("Deck: {name}", name=deck_title(self.deck_name))))
        lines.append(Choice(_TEN_MINUTES, say("Make it ten minutes")))
        return lines + [rule_line(rule, self.rules) for rule in self._offered.values()]

    def explain(self) -> str:
        return _EXPLANATIONS.get(self.marked) or explanation(self._offered[self.marked])

    async def change(self, line: str) -> None:
        if line == _PRESET:
            await self._choose_preset()
        elif line == _DECK:
            self.deck_name = await choose_deck(self.app, self.deck_name)
        elif line == _TEN_MINUTES:
            self.post_message(self.TenMinutesWanted())
        else:
            self.rules = await change_rule(self.app, self._offered[line], self.rules)

    async def _choose_preset(self) -> None:
        presets, own = self._presets(), self.app.settings.presets
        choices: list[Choice[Rules | str]] = [
            Choice(rules, fit(shown(name), _LONGEST_PRESET_NAME), note=_in_brief(rules))
            for name, rules in presets.items()
        ]
        choices.append(Choice("save", say("Save these rules as a preset…"), "s"))
        if own:
            choices.append(Choice("forget", say("Forget one of ours…"), "f"))
        in_use = self._preset_in_use()
        cursor = list(presets).index(in_use) if in_use else len(presets)
        question = Choose(say("Presets"), choices, cursor=cursor).add_class("wide")
        match await self.app.push_screen_wait(question):
            case Rules() as rules:
                self.rules = rules
            case "save":
                await self._save_preset()
            case "forget":
                names = [Choice(name, name) for name in own]
                if name := await self.app.push_screen_wait(
                    Choose(say("Forget which preset?"), names)
                ):
                    del own[name]
                    self.app.save_settings()

    async def _save_preset(self) -> None:
        own, ask = self.app.settings.presets, self.app.push_screen_wait
        name = await ask(
            AskText(say("A name for these rules"), _preset_name, placeholder=tr("Grandma's"))
        )
        if name is None:
            return
        if old := next((other for other in own if name_key(other) == name_key(name)), None):
            if not await ask(Confirm(say("Replace the preset {name}?", name=old))):
                return
            del own[old]
        own[name] = self.rules.changed
        self.app.save_settings()


def _in_brief(rules: Rules) -> str:
    words: list[str] = []
    for name, value in rules.changed.items():
        rule = HOUSE_RULES[name]
        with_value = say_as(
            "house rule", "{rule} {value}", rule=rule.title, value=rule.words(value)
        )
        words.append(rule.title if value == "on" else with_value)
    return with_commas(words) or say("no house rules")


def _preset_name(text: str) -> str:
    name = " ".join(text.split())
    if not 1 <= len(name) <= _LONGEST_PRESET_NAME:
        raise ValueError(
            say("Give it a name of 1 to {most} characters.", most=_LONGEST_PRESET_NAME)
        )
    if name_key(name) in map(name_key, (*PRESETS, *map(shown, PRESETS))):
        raise ValueError(say("{name} comes with the game: choose another name.", name=name))
    return name
