from hardware.design import parts
from hardware.drawings.circuits import *

SIGNAL_RESISTOR = parts.SIGNAL_RESISTOR.value
CAPACITOR = parts.BIG_CAPACITOR.value
BLEEDER = parts.LIVE_RESISTOR.value
FLYBACK = parts.DIODE.value
MOSFET = "AO3400A"
