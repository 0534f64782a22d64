"""A house rule as a line of a list, and asking for its next value."""

from textual.app import App

from showdown.app.dialogs import AskText, Choice
from showdown.text import shown, tr
from showdown_rules import HouseRule, Rules
from showdown_rules.messages import say

_MOST_TO_STEP_THROUGH = 7  # a rule with more numbers than this is typed


def rule_line(rule: HouseRule, rules: Rules) -> Choice[str]:
    """A tick marks a rule that differs from the printed ones."""
    if rule.name == "target" and rules.rounds:
        return Choice(rule.name, rule.title, note=say("not used"))
    value = shown(rule.words(rules[rule.name]))
    return Choice(
        rule.name, rule.title, note=f"{value}  ✓" if rule.name in rules.changed else value
    )


def explanation(rule: HouseRule) -> str:
    return say("{sentence}.", sentence=rule.summary)


async def change_rule(app: App[None], rule: HouseRule, rules: Rules) -> Rules:
    """The rules with this one's next value, or with the number that is typed for it."""
    now = rules[rule.name]
    steps = rule.values
    if rule.numbers and len(rule.numbers) <= _MOST_TO_STEP_THROUGH:
        steps = tuple(map(str, rule.numbers))
    if steps:
        return rules.with_changes({rule.name: steps[(steps.index(now) + 1) % len(steps)]})
    value = await app.push_screen_wait(_ask_number(rule, now))
    if value is None:
        return rules
    # Whoever sets a target wants to play to it.
    return rules.with_changes(
        {rule.name: value} | ({"rounds": "off"} if rule.name == "target" else {})
    )


def _ask_number(rule: HouseRule, now: str) -> AskText[str]:
    assert rule.numbers
    hint = tr("{low} to {high}", low=rule.numbers[0], high=rule.numbers[-1])
    if rule.name != "rounds":
        return AskText(
            rule.title, rule.check, value=now, detail=explanation(rule), placeholder=hint
        )
    return AskText(
        say("How many rounds in all?"),
        lambda text: rule.check(text or rule.default),
        value="" if now == rule.default else now,
        detail=say("Leave it empty to play to the target."),
        placeholder=hint,
    )
