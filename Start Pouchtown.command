#!/bin/sh
# Double-click this on a Mac. It fetches Python the first time, and opens Pouchtown in the browser.
cd "$(dirname "$0")" || exit 1

give_up() {
  printf '\n%s\nPress Return to close this window.\n' "$1" >&2
  read -r _
  exit 1
}

[ -f manage.py ] || give_up "Keep this file in the Pouchtown folder, and double-click it there."

# uv goes into this folder, so it needs no administrator and changes no settings.
PATH="$PWD/.tools:$PATH"
if ! command -v uv >/dev/null 2>&1; then
  echo "Getting Pouchtown ready. The first time, this needs the internet and a few minutes."
  installer=$(curl --fail --silent --show-error --location https://astral.sh/uv/0.13.15/install.sh) &&
    printf '%s\n' "$installer" | UV_UNMANAGED_INSTALL="$PWD/.tools" sh >/dev/null ||
    give_up "The download failed. Connect to the internet, then double-click again."
fi

# Only looking at a Mac's own python3 brings up a dialogue about developer tools.
export UV_PYTHON="${UV_PYTHON:-3.13}" UV_PYTHON_PREFERENCE="${UV_PYTHON_PREFERENCE:-only-managed}"
# Many schools' networks have a certificate of their own, which only the system knows.
export UV_SYSTEM_CERTS=1
sh scripts/start --open "$@" || give_up "Pouchtown could not start. The lines above say why."
