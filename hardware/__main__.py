import argparse
import sys

from hardware.drawings.guide import DOCS, redraw
from showdown_unit.boards import BOARDS

_JOBS = {
    "guide": "the guide's drawings and tables (the default)",
    "print": "those, the printed parts and their pictures",
    "all": "those, and the circuit board",
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m hardware", description="Rebuild from the design.")
    explained = "; ".join(f"{job}: {what}" for job, what in _JOBS.items())
    parser.add_argument("job", nargs="?", choices=_JOBS, default="guide", help=explained)
    job = parser.parse_args().job
    if job != "guide":
        _rebuild(board=job == "all")
    changed = redraw(DOCS, BOARDS)
    for path in changed:
        print("Wrote", path.relative_to(DOCS.parent))
    if not changed:
        print("The build guide is up to date.")


def _rebuild(board: bool) -> None:
    try:
        from hardware.pcb import build, kicad
        from hardware.rebuild import rebuild_printed_parts
    except ImportError as error:
        sys.exit(f"{error}. Run `make hardware`, which installs the tools.")
    try:
        rebuild_printed_parts()
        if board:
            print("Routing the circuit board...", flush=True)
            build.build()
    except (ValueError, kicad.KicadError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
