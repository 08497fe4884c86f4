"""The language of the terminal, and words in it for the time before Django has started."""

import gettext as catalogue_reader
import locale
import os
import sys

from pouchtown import catalogues


def language() -> str:
    """The first that the system asks for and that has a catalogue, or "" for English."""
    catalogues.compile_changed()
    for name in _system_languages():
        code = name.lower().replace("-", "_").partition(".")[0].partition("_")[0]
        if code == "en":
            break
        if code in catalogues.languages():
            return code
    return ""


def gettext(english: str) -> str:
    """For the help, and for settings that can't be loaded. Django's own needs the settings."""
    if not (code := language()):
        return english
    return catalogue_reader.translation("django", catalogues.FOLDER, [code]).gettext(english)


def _system_languages() -> list[str]:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if asked := os.environ.get(name):
            return asked.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []
