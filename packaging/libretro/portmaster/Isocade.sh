#!/bin/bash
# Starts the core in the handheld's own RetroArch.
# shellcheck disable=SC1091,SC2154

for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster \
    "${XDG_DATA_HOME:-$HOME/.local/share}/PortMaster" /roms/ports/PortMaster; do
    [ ! -d "$controlfolder" ] || break
done
# It sets `directory`, the card that holds the ports.
source "$controlfolder/control.txt"
port=/$directory/ports/isocade
exec >"$port/log.txt" 2>&1

# muOS and Batocera keep RetroArch's settings where it does not look by itself.
settings=()
for file in /run/muos/storage/info/config/retroarch.cfg /mnt/mmc/MUOS/retroarch/retroarch.cfg \
    /userdata/system/configs/retroarch/retroarchcustom.cfg; do
    [ ! -f "$file" ] || { settings=(--config "$file") && break; }
done
PATH=$PATH:/usr/local/bin:/opt/retroarch/bin
retroarch "${settings[@]}" --libretro "$port/isocade_libretro.so"
