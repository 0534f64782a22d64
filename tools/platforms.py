"""The computers that Showdown installs on, as packaging's markers see them."""

from dataclasses import dataclass

from packaging.requirements import Requirement


@dataclass(frozen=True)
class Platform:
    title: str
    target: str  # uv's name for it
    system: str  # what platform.system() gives there
    machine: str  # what platform.machine() gives there

    def needs(self, requirements: str, python: str) -> list[str]:
        """The lines of a requirements file that apply here, without their markers."""
        markers = {
            "os_name": "nt" if self.system == "Windows" else "posix",
            "sys_platform": "win32" if self.system == "Windows" else self.system.lower(),
            "platform_system": self.system,
            "platform_machine": self.machine,
            "python_version": python,
            "python_full_version": f"{python}.0",
        }
        parsed = map(Requirement, requirements.splitlines())
        return [
            f"{line.name}{line.specifier}"
            for line in parsed
            if line.marker is None or line.marker.evaluate(markers)
        ]


WINDOWS = Platform("Windows", "x86_64-pc-windows-msvc", "Windows", "AMD64")
PLATFORMS = [
    Platform("Linux", "x86_64-manylinux_2_28", "Linux", "x86_64"),
    Platform("Linux on ARM", "aarch64-manylinux_2_28", "Linux", "aarch64"),
    Platform("Intel Mac", "x86_64-apple-darwin", "Darwin", "x86_64"),
    Platform("Apple silicon", "aarch64-apple-darwin", "Darwin", "arm64"),
    WINDOWS,
    # A 32-bit Python names the computer's processor, not its own.
    Platform("Windows, 32-bit Python", "i686-pc-windows-msvc", "Windows", "AMD64"),
    Platform("Windows on ARM", "aarch64-pc-windows-msvc", "Windows", "ARM64"),
]
