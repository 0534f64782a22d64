from hardware.drawings.breadboard import *
