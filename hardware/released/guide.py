from hardware.drawings.guide import *
