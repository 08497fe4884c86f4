#!/bin/sh
# Double-click this on a Mac, to start Pouchtown with the model that traces things on any surface.
exec sh "$(dirname "$0")/Start Pouchtown.command" --model "$@"
