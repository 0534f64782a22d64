from hardware.drawings.sheet import *
