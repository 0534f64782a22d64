"""Fills a board's ground, checks it and plots it: `python3 in_kicad.py BOARD`.

KiCad 6 has no command line, so this runs in the system's Python, which has its `pcbnew` module.
The results appear beside the board: drc.txt, pads.json and gerbers/.
"""

import json
import sys
from pathlib import Path
from typing import Any

import pcbnew  # type: ignore[import-not-found]

LAYERS = ("F_Cu", "B_Cu", "F_Mask", "B_Mask", "F_SilkS", "Edge_Cuts")


def plot(board: Any, folder: Path) -> None:
    plotter = pcbnew.PLOT_CONTROLLER(board)
    options = plotter.GetPlotOptions()
    options.SetOutputDirectory(str(folder))
    options.SetPlotFrameRef(False)
    options.SetUseGerberProtelExtensions(True)
    options.SetExcludeEdgeLayer(True)
    options.SetDrillMarksType(options.NO_DRILL_SHAPE)
    for layer in LAYERS:
        plotter.SetLayer(getattr(pcbnew, layer))
        plotter.OpenPlotfile(layer, pcbnew.PLOT_FORMAT_GERBER, layer)
        plotter.PlotLayer()
    plotter.ClosePlot()
    drills = pcbnew.EXCELLON_WRITER(board)
    drills.SetFormat(True)  # millimetres
    drills.SetOptions(False, False, pcbnew.wxPoint(0, 0), False)  # plated and bare holes apart
    drills.CreateDrillandMapFilesSet(str(folder), True, False)


def main(path: Path) -> None:
    board = pcbnew.LoadBoard(str(path))
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())
    pcbnew.SaveBoard(str(path), board)
    pcbnew.WriteDRCReport(board, str(path.with_name("drc.txt")), pcbnew.EDA_UNITS_MILLIMETRES, True)
    pads = [
        (pad.GetNetname(), pad.GetParent().GetReference(), pad.GetNumber())
        for pad in board.GetPads()
        if pad.GetNetname()
    ]
    path.with_name("pads.json").write_text(json.dumps(pads))
    plot(board, path.with_name("gerbers"))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
