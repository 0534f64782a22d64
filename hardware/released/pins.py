from hardware.design.pins import *
