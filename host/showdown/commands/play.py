"""`showdown play`: open the app."""

import argparse
import sys
from pathlib import Path

from showdown.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "record", nargs="?", type=Path, metavar="RECORD", help="a saved game to go on with"
    )
    unit = parser.add_mutually_exclusive_group()
    unit.add_argument("--port", help="the unit's serial port (found by itself if left out)")
    unit.add_argument(
        "--no-board", action="store_true", help="leave serial ports alone; keys are the paddles"
    )
    parser.add_argument("--seed", type=int, help="make the shuffles and the bots repeatable")
    parser.add_argument(
        "--language",
        metavar="CODE",
        help="such as es or de (the setting or the system's if left out)",
    )


def run(args: argparse.Namespace) -> int:
    from showdown.text import languages

    code = getattr(args, "language", None)
    if no_such_language := languages.why_not(code):
        print(f"showdown: {no_such_language} Using English.", file=sys.stderr)
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise UserError(
            "the game needs a terminal: run it in one, with no pipe or redirection. "
            "To read a saved game from a script, use: showdown replay FILE"
        )
    from random import Random

    from showdown.app.shell import ShowdownApp

    rng = Random(args.seed)
    opening = board = None
    if args.record:
        from functools import partial

        from showdown.session import Session

        # Opened before the app, so that a refusal stays on the terminal to be read.
        opening = partial(ShowdownApp.open_game, session=Session.resume(args.record, rng))
    if not args.no_board:
        from showdown.unit.link import SerialUnit

        board = SerialUnit(args.port)
    language = languages.app_language(code) if code else None
    app = ShowdownApp(board=board, rng=rng, language=language, opening=opening)
    if no_such_language:
        app.settings_warnings.append(no_such_language)
    app.run()
    return app.return_code or 0
