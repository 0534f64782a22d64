"""Ending a match early, playing on after its end, and changing its rules between rounds."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from showdown.app.base import Dialog, key
from showdown.app.dialogs import CANCEL_KEY, Choice, Choose, Confirm, ask_number
from showdown.app.game.page import LivePage
from showdown.app.rule_lines import change_rule, explanation, rule_line
from showdown.app.widgets.bars import KeyBar
from showdown.app.widgets.menu import Menu
from showdown.text import shown, tr
from showdown.text.goal import if_ended
from showdown_rules import HOUSE_RULES, Game, Mode, Move, Rules, moves
from showdown_rules.house.points import ROUNDS
from showdown_rules.messages import say
from showdown_rules.terms import MAX_POINTS

_DONE = "done"
_MORE_POINTS = 100


class _RuleList(Menu[str]):
    NUMBERED = False


class RulesDialog(Dialog[Rules | None]):
    """Dismisses with the new rules, or None on Esc."""

    DEFAULT_CSS = """
    RulesDialog {
        .question { text-style: bold; }
        Menu { margin: 1 0; max-height: 13; }
        #explanation { height: 2; color: $quiet; }
        &.-tall Menu { max-height: 20; }
    }
    """
    BINDINGS = [CANCEL_KEY, key("s", "done", "Use these rules", "Play on with these rules")]

    def __init__(self, mode: Mode, rules: Rules) -> None:
        super().__init__()
        self.rules_in_force = rules
        self._offered = [r for r in HOUSE_RULES.values() if mode in r.modes and not r.fixed]
        self._list = _RuleList(self._lines(), cursor=1)
        self._explanation = Static(id="explanation")

    def _lines(self) -> list[Choice[str]]:
        done = Choice(_DONE, Content.styled(tr("Use these rules"), "bold"))
        return [done, *(rule_line(rule, self.rules_in_force) for rule in self._offered)]

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Static(Content(tr("The rules from the next round on")), classes="question")
            yield self._list
            yield self._explanation
        yield KeyBar()

    def on_mount(self) -> None:
        self.watch(self._list, "cursor", self._explain)

    def _explain(self, cursor: int) -> None:
        words: str = say("Nothing changes until you choose this.")
        if cursor:
            words = explanation(self._offered[cursor - 1])
        self._explanation.update(Content(shown(words)), layout=False)

    def on_menu_chosen(self, chosen: Menu.Chosen) -> None:
        chosen.stop()
        if chosen.value == _DONE:
            self.action_done()
        elif self.is_active:
            self.run_worker(self._change(str(chosen.value)))

    async def _change(self, name: str) -> None:
        self.rules_in_force = await change_rule(self.app, HOUSE_RULES[name], self.rules_in_force)
        self._list.replace(self._lines(), self._list.cursor)

    def action_done(self) -> None:
        self.dismiss(self.rules_in_force)

    def action_cancel(self) -> None:
        self.dismiss(None)


def _after(game: Game, *made: Move) -> Game:
    twin = game.copy()
    for move in made:
        twin.apply(move)
    return twin


async def end_now(page: LivePage) -> None:
    detail = if_ended(page.game, _after(page.game, moves.Finish()))
    if await page.app.push_screen_wait(Confirm(say("End the match now?"), detail=detail)):
        page.do(moves.Finish())


async def change_rules(page: LivePage) -> None:
    if not page.game.can_change_rules:
        page.refuse(say("The rules change between rounds: finish this one first"))
        return
    mode, rules = page.game.setup.mode, page.game.rules
    while wanted := await page.app.push_screen_wait(RulesDialog(mode, rules)):
        if await _set_rules(page, wanted):
            return
        rules = wanted  # so that a second thought about the target costs no other change


async def play_on(page: LivePage) -> None:
    """Open a match again that its target or its rounds have ended."""
    game, ask = page.game, page.app.push_screen_wait
    most, next_round = max(game.scores[seat] for seat in game.seats), game.round_number + 1
    choices = [
        *[Choice("rounds", say("One more round"), "r")] * (next_round in (ROUNDS.numbers or ())),
        *[Choice("target", say("To a higher score"), "t")] * (most < MAX_POINTS),
    ]
    match await ask(Choose(say("Play on for how long?"), choices)):
        case "rounds":
            page.do(moves.SetRule("rounds", next_round))
        case "target":
            round_figure = min(MAX_POINTS, (most // _MORE_POINTS + 2) * _MORE_POINTS)
            question = ask_number(say("The new target"), most + 1, MAX_POINTS, value=round_figure)
            if target := await ask(question):
                await _set_rules(page, game.rules.with_changes({"target": target, "rounds": "off"}))


async def _set_rules(page: LivePage, wanted: Rules) -> bool:
    """False if that would end the match, and the players would rather not."""
    game = page.game
    changes = [moves.SetRule(name, new) for name, new in wanted.items() if new != game.rules[name]]
    if not changes:
        return True
    if game.can_change_rules and not game.winners and (ended := _after(game, *changes)).winners:
        question = Confirm(say("That ends the match. Go ahead?"), detail=if_ended(game, ended))
        if not await page.app.push_screen_wait(question):
            return False
    page.do(*changes)
    return True
