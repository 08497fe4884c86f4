#!/bin/sh
# Double-click this on a Mac to let tablets and phones on the same Wi-Fi in too.
exec "$(dirname "$0")/Start Pouchtown.command" --lan "$@"
