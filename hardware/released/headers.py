from hardware.design.headers import *
