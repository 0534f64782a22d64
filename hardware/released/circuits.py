from hardware.drawings.circuits import *
