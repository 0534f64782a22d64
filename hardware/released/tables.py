from hardware.drawings.tables import *
