"""Prints each trouble with its fix as it is found, and a summary at the end."""

from showdown.flashing.terminal import Terminal

INDENT = 2


class Findings:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self.troubles: list[str] = []
        self.untested: list[str] = []
        self._suggestions: list[str] = []

    def note(self, text: str) -> None:
        self._terminal.say(text, indent=INDENT)

    def good(self, text: str) -> None:
        self._terminal.say(f"OK: {text}", style="green", indent=INDENT)

    def suggest(self, text: str) -> None:
        """Something worth doing, though nothing is wrong."""
        self._suggestions.append(text)
        self.note(text)

    def trouble(self, what: str, fix: str = "") -> None:
        self.troubles.append(what)
        self._terminal.say(f"Trouble: {what}", style="bold red", indent=INDENT)
        if fix:
            self.note(fix)

    def sum_up(self) -> None:
        self._terminal.heading("Result")
        for trouble in self.troubles:
            self._terminal.say(trouble, style="red", indent=INDENT)
        if self.untested:
            self.note(f"Not tested: {', '.join(self.untested)}.")
        if self.troubles:
            self.note("Switch off and unplug the unit before you move a wire, then run this again.")
            self.note("More causes and fixes: docs/building-troubleshooting.md")
        else:
            self._terminal.say("No trouble found.", style="bold green", indent=INDENT)
        for suggestion in self._suggestions:
            self.note(suggestion)
