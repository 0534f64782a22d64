import sys

from hardware.pcb.build import BOARD, GERBERS, build
from hardware.pcb.kicad import KicadError

if __name__ == "__main__":
    try:
        build()
    except KicadError as error:
        sys.exit(str(error))
    print(f"Wrote hardware/{BOARD} and hardware/{GERBERS}")
