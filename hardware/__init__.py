"""Draws the build guide's figures and tables. `python -m hardware` brings them up to date."""

from pathlib import Path

__path__.append(str(Path(__file__).parent / "released"))
