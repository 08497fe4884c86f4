"""All that an editor does to a town, beyond setting one field. Each is one edit, and one undo.

Every module here lists what it offers in `OPERATIONS`. A form names one without its first `_`.
"""

from collections.abc import Callable
from importlib import import_module
from pkgutil import iter_modules

from django.http import QueryDict

from authoring.plugin import Draft, Plan
from authoring.town.rewriting import Rewrite
from games.town.content import Town

_Operation = Callable[[Rewrite, QueryDict], Plan]


def _on_a_copy(operation: _Operation) -> Callable[[Draft[Town], QueryDict], Plan]:
    return lambda draft, form: operation(Rewrite(draft.content), form)


_MODULES = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]

OPERATIONS = {
    operation.__name__.removeprefix("_"): _on_a_copy(operation)
    for module in _MODULES
    for operation in getattr(module, "OPERATIONS", ())
}
