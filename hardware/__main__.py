from hardware.drawings.guide import DOCS, redraw
from showdown_unit.boards import BOARDS

if __name__ == "__main__":
    changed = redraw(DOCS, BOARDS)
    for path in changed:
        print("Wrote", path.relative_to(DOCS.parent))
    if not changed:
        print("The build guide is up to date.")
