"""The two looks: a card table at night, and one by day."""

from textual.theme import Theme

DARK = Theme(
    name="showdown-dark",
    primary="#5aa9ff",
    secondary="#b79cff",
    accent="#ffc933",
    warning="#ffb02e",
    error="#ff5c6c",
    success="#3ddc84",
    foreground="#f0f1f5",
    background="#12141c",
    surface="#1c202c",
    panel="#2a3042",
    text_alpha=1.0,
    variables={
        "quiet": "#a3abc0",
        "faint": "#626b84",
        "border": "#ffc933",
        "border-blurred": "#626b84",
        "block-cursor-background": "#ffc933",
        "block-cursor-foreground": "#12141c",
        "block-cursor-blurred-background": "#2a3042",
        "footer-background": "#2a3042",
        "footer-key-foreground": "#ffc933",
        "input-selection-background": "#5aa9ff 50%",
        "scrollbar": "#626b84",
        "scrollbar-background": "#1c202c",
        "red-ink": "#e8555f",
        "red-wash": "#36161e",
        "green-ink": "#35b560",
        "green-wash": "#112b1e",
        "blue-ink": "#6c8cff",
        "blue-wash": "#151d44",
        "yellow-ink": "#c9ab2e",
        "yellow-wash": "#302b17",
        "wild-ink": "#a3abc0",
        "wild-wash": "#1c202c",
    },
)

# No amber here: on 16 colours it turns yellow, which cannot be read on white.
LIGHT = Theme(
    name="showdown-light",
    primary="#0b57b8",
    secondary="#6437c4",
    accent="#a82a0a",
    warning="#992600",
    error="#b8142b",
    success="#08722f",
    foreground="#1b1d26",
    background="#fbf8f1",
    surface="#f1ecdf",
    panel="#e2dbc8",
    dark=False,
    text_alpha=1.0,
    variables={
        "quiet": "#55596a",
        "faint": "#7f7d78",
        "border": "#a82a0a",
        "border-blurred": "#7f7d78",
        "block-cursor-background": "#a82a0a",
        "block-cursor-foreground": "#ffffff",
        "block-cursor-blurred-background": "#e2dbc8",
        "footer-background": "#e2dbc8",
        "footer-key-foreground": "#a82a0a",
        "input-selection-background": "#0b57b8 30%",
        "scrollbar": "#7f7d78",
        "scrollbar-background": "#f1ecdf",
        "red-ink": "#b8142b",
        "red-wash": "#fbe3e0",
        "green-ink": "#08722f",
        "green-wash": "#e1f2df",
        "blue-ink": "#1a3cc4",
        "blue-wash": "#e2e7fb",
        "yellow-ink": "#5c5200",
        "yellow-wash": "#fdf6d0",
        "wild-ink": "#55596a",
        "wild-wash": "#ecebe8",
    },
)

THEMES = {"dark": DARK, "light": LIGHT}

# `$quiet` is for words that matter less, `$faint` for lines and for what is switched off.
# A dimmed card has an `-ink` and a `-wash`.
# All are solid colours: blended ones turn to mud on a 16-colour terminal.
VARIABLE_DEFAULTS = {
    name: value
    for name, value in DARK.variables.items()
    if name in ("quiet", "faint") or name.endswith(("-ink", "-wash"))
}
