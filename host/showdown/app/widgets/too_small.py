"""The notice that covers a screen when the terminal cannot hold it."""

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from showdown.app.textual_private import TOP_LAYER

SMALLEST = Size(80, 24)


class TooSmall(Widget):
    """A cover and not a screen, so that whatever is going on beneath it goes on."""

    DEFAULT_CSS = """
    TooSmall {
        dock: top;
        width: 100vw;
        height: 100vh;
        background: $background;
        content-align: center middle;
        text-align: center;
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.styles.layer = TOP_LAYER

    def render(self) -> Content:
        width, height = self.app.size
        return Content.assemble(
            ("This terminal is too small", "bold $accent"),
            f"\nIt is {width} x {height}; Showdown needs {SMALLEST.width} x {SMALLEST.height}."
            "\nMake the window larger or the type smaller."
            "\nCtrl+Q quits.",
        )
