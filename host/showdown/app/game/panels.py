"""Parts of the table that follow a round: the players, the discards and the log."""

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.message import Message

from showdown.app.widgets.cards import FILLS, SHAPES, CardSize, back_lines, card_lines
from showdown.app.widgets.drawn import Drawn, Row
from showdown.app.widgets.text import pad
from showdown.live.views import GameView, PlayerView
from showdown.text import shown, tr
from showdown_rules import Direction, Mode, Move, effects, moves, tell

_ACTIVE = "bold $block-cursor-foreground on $block-cursor-background"
_ACTIVE_AT_A_TABLE = "bold reverse $accent"


class Panel(Drawn):
    """Draws the view that it was last shown."""

    DEFAULT_CSS = """
    Panel {
        height: 1fr;
        border: round $faint;
        border-title-color: $quiet;
        border-subtitle-color: $quiet;
    }
    """

    def __init__(self, view: GameView, title: str = "") -> None:
        super().__init__()
        self.view = view
        self.border_title = shown(title)

    def show(self, view: GameView) -> None:
        self.view = view
        self.redraw()


class Players(Panel):
    """Everyone in the order of play, with their cards, UNO call and points.

    At a real table they have the numbers that are typed for them. Posts `Players.Clicked`.
    """

    class Clicked(Message):
        def __init__(self, seat: int) -> None:
            super().__init__()
            self.seat = seat

    active: tuple[int | None, ...] | None = None  # who is marked, if not as the view has it

    @property
    def _numbered(self) -> bool:
        return self.view.mode is Mode.TABLE

    @property
    def _heading_rows(self) -> int:
        """A numbered list has its heading in the border."""
        return int(not self._numbered and self.size.height > len(self.view.players))

    @property
    def row_height(self) -> int:
        return 2 if self.size.height - self._heading_rows >= 2 * len(self.view.players) else 1

    def draw(self) -> list[Content]:
        width, indent = self.size.width, 2 + self._numbered
        heading = Content.assemble((pad(tr("cards points"), width, "right"), "$quiet"))
        lines = [heading] * self._heading_rows
        for player in self.view.players:
            lines.append(self._row(player))
            if self.row_height > 1:
                bar = "▮" * min(player.cards or 0, width - indent - self._numbered)
                lines.append(Content.assemble((" " * indent + bar, "$secondary")))
        return lines

    def _row(self, player: PlayerView) -> Content:
        numbered, cards = self._numbered, player.cards or 0
        active = player.seat in (self.view.active if self.active is None else self.active)
        arrow = "▲" if self.view.direction is Direction.RIGHT else "▼"
        start = f"{arrow if active else ' '}{player.number if numbered else ''} "
        call = " UNO!" if player.called else " UNO?" if player.exposed and numbered else ""
        points_width = 7 if numbered or self._heading_rows else 5
        end = f"{call}{cards:>3}{player.points:>{points_width}}{' ' * numbered}"
        line = Content.assemble(
            (start, "$accent" if numbered and not active else ""),
            pad(player.name, max(1, self.size.width - len(start) - len(end))) + end,
        )
        if active:
            return line.stylize_before(_ACTIVE_AT_A_TABLE if numbered else _ACTIVE)
        return line.stylize_before("bold $warning") if cards == 1 else line

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is not None:
            place = (offset.y - self._heading_rows) // self.row_height
            if 0 <= place < len(self.view.players):
                self.post_message(self.Clicked(self.view.players[place].seat))


class Discards(Panel):
    """The top card, the colour in force and the direction; with room, the draw pile too."""

    DEFAULT_CSS = """
    Discards { border: none; }
    """

    def draw(self) -> list[Row]:
        view, size = self.view, CardSize.LARGE
        if view.dealer is None:
            return []
        rows = list(card_lines(view.top, size, named=view.colour) if view.top else back_lines(size))
        if view.pile_size is not None and self.size.width >= 2 * size.width + 4:
            rows = [back + "  " + row for back, row in zip(back_lines(size), rows, strict=True)]
        rows.append(Content.assemble((self._colour(), "bold")))
        if view.direction is Direction.RIGHT:
            rows.append(Content(f"▲ {tr('Play goes right')}"))
        else:
            rows.append(Content(f"▼ {tr('Play goes left')}"))
        if view.stack:
            stack = tr("Stack: +{count}", count=view.stack)
            rows.append(Content.assemble((f" {stack} ", "bold reverse $error")))
        elif view.pile_size is not None:
            rows.append(
                Content.assemble((tr("{count} in the pile", count=view.pile_size), "$quiet"))
            )
        above: list[Row] = [Content()] * ((self.size.height - len(rows) + 1) // 2)
        width = self.size.width
        return [*above, *([Content(" " * ((width - row.cell_length) // 2)), row] for row in rows)]

    def _colour(self) -> str:
        if self.view.top is None:
            return tr("No card yet")
        if self.view.colour is None:
            return tr("Colour: not named")
        return tr("Colour: {colour}", colour=self.view.colour.words)


class Log(Panel):
    """The round in plain sentences, newest last. The wheel scrolls back."""

    DEFAULT_CSS = """
    Log { padding: 0 1; }
    """

    _back = 0  # how many sentences it is scrolled back

    def show(self, view: GameView) -> None:
        if view.version != self.view.version:
            self._back = 0
        super().show(view)

    def scroll_by(self, sentences: int) -> None:
        self._back = max(0, min(len(self.view.history) - 1, self._back + sentences))
        self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self.scroll_by(1)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_by(-1)

    def draw(self) -> list[Content]:
        width, height = self.size
        end = len(self.view.history) - self._back
        latest = self.view.history[max(0, end - height) : end]
        newest = max((n for n, event in enumerate(latest) if _is_a_choice(event)), default=0)
        lines: list[Content] = []
        for index, sentence in enumerate(tell(latest, list(self.view.names))):
            mark = _mark(latest[index])
            for row in _wrapped(shown(sentence), width - 2):
                lines.append(mark + Content.assemble((row, "" if index >= newest else "$quiet")))
                mark = Content("  ")
        return lines[-height:]


def _is_a_choice(event: Move | effects.Effect) -> bool:
    """Whether a new turn's news starts here."""
    drew = isinstance(event, effects.Drew) and event.why is effects.Why.CHOICE
    return drew or isinstance(event, moves.Play | moves.Catch)


def _mark(event: Move | effects.Effect) -> Content:
    if isinstance(event, moves.Play) and (colour := event.card.colour or event.colour):
        return Content.assemble((f"{SHAPES[colour]} ", FILLS[colour]))
    if isinstance(event, effects.DuelCalled):
        return Content.assemble(("★ ", "$accent"))
    return Content.assemble(("· ", "$faint"))


def _wrapped(sentence: str, width: int) -> list[str]:
    rows = [""]
    for word in sentence.split(" "):
        if rows[-1] and cell_len(f"{rows[-1]} {word}") > width:
            rows.append(word)
        else:
            rows[-1] = f"{rows[-1]} {word}".lstrip()
    return rows
