"""A notice that is safe to draw at the moment when it runs out."""

from textual.notifications import Notification

_LEAST_S = 0.25


class Notice(Notification):
    """Textual starts a timer with the time that is left. With less than none, it hangs the app."""

    @property
    def time_left(self) -> float:
        return max(super().time_left, _LEAST_S)

    @property
    def has_expired(self) -> bool:
        return super().time_left <= 0
