"""The one error for bad input."""


class Error(ValueError):
    """Something wrong with a study, a file that it names, or an expression, and where.

    `path` is the dotted path to the value, or empty for the whole. `line` and `column` count
    from 1, and are None for a study given as a dict. `kind` is for code to match on, such as
    `noMatch` or `cannotAfford`.
    """

    __module__ = "permille"

    def __init__(
        self,
        text: str,
        message: str | None = None,
        help: str | None = None,
        path: str = "",
        file: str | None = None,
        line: int | None = None,
        column: int | None = None,
        kind: str = "invalid",
    ) -> None:
        super().__init__(text)
        self.message = text if message is None else message
        self.help = help
        self.path = path
        self.file = file
        self.line = line
        self.column = column
        self.kind = kind
