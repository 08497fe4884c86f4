"""Why the model can't be used just now."""

from games.messages import Value, message


class NoModel(Exception):
    """Tracing goes on by edges. `media.tracing.words` has a sentence for each code."""

    def __init__(self, code: str, **values: Value) -> None:
        super().__init__(code)
        self.message = message(code, **values)
