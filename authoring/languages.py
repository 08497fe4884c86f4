"""What languages are called, in the reader's own."""

from django.conf.locale import LANG_INFO
from django.utils.translation import gettext

# Django knows these only with a script, and the library filters by the language alone.
_WHOLE = {"zh": "中文"}


def language_name(code: str) -> str:
    """With its region or script, where Django names that. One that it lacks goes by its code."""
    info = LANG_INFO.get(code.lower()) or LANG_INFO.get(code.partition("-")[0], {})
    return gettext(str(info["name"])) if "name" in info else code


def base_language_name(code: str) -> str:
    """As the library has it: `pt-BR` is Portuguese."""
    language = code.partition("-")[0]
    name = LANG_INFO.get(language, {}).get("name")
    return gettext(str(name)) if name else _WHOLE.get(language, language)


def language_menu(chosen: str | None) -> list[tuple[str, str]]:
    """Each also by its own name, so that it is found from either side."""
    menu = {chosen: language_name(chosen)} if chosen else {}
    for code, info in LANG_INFO.items():
        if "name" in info:
            name, local = language_name(code), str(info["name_local"])
            menu[code] = name if name.casefold() == local.casefold() else f"{name} · {local}"
    return sorted(menu.items(), key=lambda pair: pair[1])
