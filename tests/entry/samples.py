from pathlib import Path


def samples(box):
    """What people typed into a box, and what they meant."""
    lines = (Path(__file__).parent / "typed.tsv").read_text("utf-8").splitlines()[1:]
    return [tuple(row[1:]) for row in (line.split("\t") for line in lines) if row[0] == box]
