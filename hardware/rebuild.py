"""Makes everything in print/, and the pictures that show it."""

from hardware import printing
from hardware.assembly.pictures import render
from hardware.design.printed import PRINTED
from hardware.slicer import sliced
from hardware.solids.export import export


def rebuild_printed_parts() -> None:
    made = {}
    for part in PRINTED:
        moved = export(part, printing.FOLDER)
        result = sliced(printing.FOLDER / "stl" / f"{part.name}.stl")
        made[part.name] = printing.Made(round(result.grams, 1), round(result.hours, 2), moved)
        warning = "  NEEDS SUPPORTS" if result.supports else ""
        print(f"{part.name:16}{result.grams:6.1f} g{result.hours:6.1f} h{warning}", flush=True)
    printing.save(made)
    print("Drawing the pictures...", flush=True)
    render(printing.RENDERS)
    printing.stamp()
