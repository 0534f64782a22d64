#!/usr/bin/env bash
# Installs what `make hardware`, `make test-hardware` and `make bench-throw` need: about 2 GB.
# The Python tools go into the virtual environment named as the argument. The programs come from
# Debian 12, whose KiCad 6 and PrusaSlicer 2.5 made the committed files.
set -euo pipefail
cd "$(dirname "$0")/.."
venv=$1
packages=(fonts-dejavu-core kicad kicad-footprints libgl1 ngspice prusa-slicer)

install_programs() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. Install these yourself, if you have not: ${packages[*]}"
    return
  fi
  local missing=() apt=(apt-get -qq -o DPkg::Lock::Timeout=600)
  for package in "${packages[@]}"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing with apt: ${missing[*]}"
  apt=(env DEBIAN_FRONTEND=noninteractive "${apt[@]}")
  [ "$(id -u)" -eq 0 ] || apt=(sudo "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

install_python_tools() {
  echo "Installing the hardware tools into $venv..."
  [ -x "$venv/bin/python" ] || "${PYTHON:-python3}" -m venv "$venv"
  local pip=("$venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps)
  "${pip[@]}" --no-compile -r requirements/hardware.txt
  "${pip[@]}" -e .
}

install_python_tools &
python_tools=$!
install_programs
wait "$python_tools"
