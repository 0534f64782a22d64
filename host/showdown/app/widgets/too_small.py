"""The notice that covers a screen when the terminal cannot hold it."""

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from showdown.app.textual_private import TOP_LAYER
from showdown.text import tr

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
        advice = tr(
            "It is {width} x {height}; Showdown needs {least_width} x {least_height}.\n"
            "Make the window larger or the type smaller.\nCtrl+Q quits.",
            width=width,
            height=height,
            least_width=SMALLEST.width,
            least_height=SMALLEST.height,
        )
        return Content.assemble((tr("This terminal is too small"), "bold $accent"), "\n", advice)
