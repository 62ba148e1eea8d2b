#!/usr/bin/env bash
# Puts this copy of the app in your menu, and has it open .mhbundle files. Needs no administrator.
# Run it again after moving the folder.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/mhbench-desktop.desktop

mkdir -p "$share"
cp -r "$here/share/." "$share"
# A desktop entry reserves these characters, even between quotes.
program=$(sed -e 's/\\/\\\\\\\\/g' -e 's/["`$]/\\\\&/g' -e 's/%/%%/g' <<<"$here/mhbench")
{ grep -v '^Exec=' "$here/share/$entry" && echo "Exec=\"$program\" %f"; } >"$share/$entry"
update-mime-database "$share/mime"
update-desktop-database "$share/applications"
echo "MHBench Desktop is now in your menu."
