from hardware.design.supplies import *
