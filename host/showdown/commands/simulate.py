"""`showdown simulate`: what does this house rule do to our evening?"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path

MAX_MATCHES = 1_000_000
_EXAMPLES = """\
examples:
  showdown simulate --rule stacking=same          beside the printed rules
  showdown simulate --preset mayhem --players 6
  showdown simulate easy+150 hard                 does 150 ms even things up?
  showdown simulate mine.py:Hoarder hard --json   your own bot
"""


def _whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isascii() and text.isdigit() and len(text) < 30 and low <= int(text) <= high:
            return int(text)
        raise argparse.ArgumentTypeError(f"give a whole number from {low} to {high}")

    return parse


def configure(parser: argparse.ArgumentParser) -> None:
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = _EXAMPLES
    add = parser.add_argument
    add(
        "bots",
        nargs="*",
        metavar="BOT",
        help="easy, normal, hard or FILE.py:Class, with +MS for a head start",
    )
    add(
        "--players",
        type=_whole(2, 10),
        metavar="N",
        help="fill the table to N with normal bots (4 if no bot is named)",
    )
    add("--rule", action="append", default=[], metavar="NAME=VALUE", help="a house rule; repeat it")
    add("--preset", metavar="NAME", help="a set of house rules, which --rule adds to")
    add("--list-rules", action="store_true", help="show the rules and presets, and play nothing")
    add("--deck", type=Path, metavar="FILE", help="a deck's file, few-duels or no-duels")
    add("--no-compare", action="store_true", help="do not play the printed rules beside yours")
    add("--matches", type=_whole(1, MAX_MATCHES), default=200, metavar="N", help="default 200")
    add("--seed", type=_whole(0, 2**64), default=1, metavar="N", help="default 1")
    add("--jobs", type=_whole(1, 61), metavar="N", help="processes (default: one for each core)")
    add("--json", action="store_true", help="print JSON instead of tables")
    add("--save", type=Path, metavar="DIR", help="keep each match's record in this folder")


def run(args: argparse.Namespace) -> int:
    from dataclasses import replace

    from rich.console import Console

    from showdown.simulation import options, pool, report, running
    from showdown_rules import STANDARD_DECK, Rules

    if args.list_rules:
        print(options.rule_list())
        return 0
    rules, deck = options.choose_rules(args.preset, args.rule), options.choose_deck(args.deck)
    job = options.make_job(args.bots, args.players, rules, deck, args.seed, bool(args.save))
    by_the_book = replace(job, rules=Rules(), deck=STANDARD_DECK)
    jobs = [job] if args.no_compare or job == by_the_book else [job, by_the_book]
    chosen, *beside = running.simulate(jobs, args.matches, args.jobs or pool.cores(), args.save)
    printed = beside[0] if beside else None
    if args.json:
        compared = printed.as_json() if printed else None
        print(json.dumps({"seed": job.seed, **chosen.as_json(), "printed_rules": compared}))
    else:
        report.show(Console(highlight=False), chosen, printed)
    return 0
