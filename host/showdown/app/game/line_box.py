"""A box for typing one line after another."""

from collections.abc import Callable

from showdown.app.dialogs import TextBox
from showdown_rules.record.text import MAX_LINE_LENGTH


class LineBox(TextBox):
    """Empties itself on Enter, so that a quick typist's next line never joins the last.

    `as_one_line` joins the lines of a paste.
    """

    def __init__(self, placeholder: str, as_one_line: Callable[[str], str]) -> None:
        super().__init__(placeholder=placeholder)
        self.max_length = MAX_LINE_LENGTH
        self._as_one_line = as_one_line

    def paste(self, text: str) -> None:
        self.replace(text if text.isprintable() else self._as_one_line(text), *self.selection)

    async def action_submit(self) -> None:
        self.send()

    def send(self) -> None:
        text = self.value
        with self.prevent(self.Changed):
            self.value = ""
        self.post_message(self.Submitted(self, text))

    def offer(self, text: str, *, selected: bool = True) -> None:
        """Put a line back to be mended, unless another has been begun.

        The next key replaces a `selected` line, which suits only a short one.
        """
        if not self.value:
            with self.prevent(self.Changed):
                self.value = text
            if selected:
                self.select_all()
            else:
                self.action_home()
