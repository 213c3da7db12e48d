#!/bin/sh
# Puts OXS in your desktop's menu, to run from where this folder now is. With --remove, takes it out.
set -eu
here=$(dirname "$(readlink -f "$0")")
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/oxs.desktop
sizes="16 32 48 128 256 512"

case ${1-} in
"")
    for size in $sizes; do
        install -D -m 644 "$here/icons/oxs-$size.png" "$share/icons/hicolor/${size}x$size/apps/oxs.png"
    done
    # An entry escapes a command twice: once for its quotes, and once as any value.
    program=$(printf '%s/oxs' "$here" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    mkdir -p "$share/applications"
    # Desktops look for the first word before they undo %%, so that word is env.
    { grep -v '^Exec=' "$here/oxs.desktop"; printf 'Exec=env "%s"\n' "$program"; } >"$entry"
    echo "OXS is in the menu. Run this again if you move the folder."
    ;;
--remove)
    rm -f "$entry"
    for size in $sizes; do
        rm -f "$share/icons/hicolor/${size}x$size/apps/oxs.png"
    done
    echo "OXS is out of the menu."
    ;;
*)
    echo "usage: add-to-menu.sh [--remove]" >&2
    exit 2
    ;;
esac
