"""Modules of release 1.0, kept so that `hardware.sheet` and the like still import.

Most only point at their new place. The plywood trays and base are here whole: the guide no longer
shows them, because they did not throw in simulation.
"""
