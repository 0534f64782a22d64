from hardware.drawings.wiring import *
