"""Puts the compiled translations into a wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # By its path, since the package's own dependencies aren't there while it is built.
        runpy.run_path(str(Path(self.root, "pouchtown", "catalogues.py")))["compile_changed"]()
