"""An ESP32's boot loader, as far as the real esptool needs one to write an image."""

import hashlib
import struct
import zlib

from esptool.loader import ESPLoader
from esptool.targets import CHIP_DEFS

_NAMES = {code: name for name, code in ESPLoader.ESP_CMDS.items()}
_FLASH_BYTES = 4 * 2**20
_FLASH_ID = 0x1640EF  # a 4 MB chip
SYNC = b"\xc0\x00\x08"


class EspRom:
    def __init__(self, chip):
        self._target = CHIP_DEFS[chip]
        self.flash = bytearray(b"\xff" * _FLASH_BYTES)
        self.erases = 0
        self.bauds = []
        self.fastest = 10**7  # above this baud rate, writing fails
        self.reset()

    def reset(self):
        self._stub, self._baud, self._pending = False, 115200, b""
        self.told_to_start = False

    @property
    def idle(self):
        return not self._pending

    def feed(self, data):
        self._pending += data
        out = b""
        while self._pending.count(b"\xc0") >= 2:
            _, frame, self._pending = self._pending.split(b"\xc0", 2)
            frame = frame.replace(b"\xdb\xdc", b"\xc0").replace(b"\xdb\xdd", b"\xdb")
            for packet in self._answer(frame[1], frame[8:]):
                escaped = packet.replace(b"\xdb", b"\xdb\xdd").replace(b"\xc0", b"\xdb\xdc")
                out += b"\xc0" + escaped + b"\xc0"
        return out

    def _answer(self, code, body):
        def reply(value=0, data=b"", error=0):
            data += bytes([bool(error), error]) + (b"" if self._stub else b"\0\0")
            return [struct.pack("<BBHI", 1, code, len(data), value) + data]

        words = struct.unpack("<4I", body[:16].ljust(16, b"\0"))
        match _NAMES[code]:
            case "SYNC":  # esptool has just reset the chip, by lines that a pty does not have
                self._stub, self._baud = False, 115200
                return reply(0x20120707) * 8
            case "GET_SECURITY_INFO" if self._target.USES_MAGIC_VALUE:
                return reply(error=ESPLoader.ROM_INVALID_RECV_MSG)
            case "GET_SECURITY_INFO":
                return reply(data=struct.pack("<12xII", self._target.IMAGE_CHIP_ID, 0))
            case "READ_REG":
                return reply(self._register(words[0]))
            case "WRITE_REG" if words[0] == getattr(self._target, "RTC_CNTL_OPTION1_REG", None):
                self.told_to_start = True  # esptool's last word before it resets an S3
            case "MEM_END":
                packets, self._stub = [*reply(), b"OHAI"], True
                return packets
            case "CHANGE_BAUDRATE":
                self._baud = words[0]
            case "ERASE_FLASH":
                self.flash[:] = b"\xff" * _FLASH_BYTES
                self.erases += 1
            case "FLASH_DEFL_BEGIN":
                self.bauds.append(self._baud)
                self._at, self._inflate = words[3], zlib.decompressobj()
            case "FLASH_DEFL_DATA" if self._baud > self.fastest:
                return reply(error=0xC1)  # a bad checksum
            case "FLASH_DEFL_DATA":
                data = self._inflate.decompress(body[16:])
                self.flash[self._at : self._at + len(data)] = data
                self._at += len(data)
            case "SPI_FLASH_MD5":
                return reply(data=hashlib.md5(self.flash[words[0] : words[0] + words[1]]).digest())
        return reply()

    def _register(self, address):
        target = self._target
        return {
            ESPLoader.CHIP_DETECT_MAGIC_REG_ADDR: getattr(target, "MAGIC_VALUE", 0),
            target.UART_CLKDIV_REG: 40_000_000 // 115200,
            target.SPI_REG_BASE + target.SPI_W0_OFFS: _FLASH_ID,
        }.get(address, 0)
