#!/usr/bin/env python
"""The `pouchtown` program, run from a checkout."""

from pouchtown.cli import main

if __name__ == "__main__":
    main()
