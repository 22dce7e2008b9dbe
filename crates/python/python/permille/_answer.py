"""What a study found."""

import html
import json
import os
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast

from . import _native
from ._tables import Table, columns
from .results import AnyResult


@dataclass(frozen=True)
class Chart:
    """A chart or picture, which a notebook shows."""

    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


class Answer(Mapping[str, Any]):
    """The result document as a mapping, with the report's tables, charts and files.

    `yes` is False if the question was answered with a no, such as a target that was not hit.
    `files` has the name and content of all that `permille run --out` writes.
    """

    def __init__(self, finished: _native.Finished) -> None:
        self.yes: bool = finished.yes
        self.files: dict[str, bytes] = dict(finished.files)
        self._text = finished.text
        self._result: dict[str, Any] = json.loads(self.files["result.json"])

    @property
    def result(self) -> AnyResult:
        """The result document with its type, which a test of its `kind` narrows."""
        return cast("AnyResult", self._result)

    def __getitem__(self, key: str) -> Any:
        return self._result[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._result)

    def __len__(self) -> int:
        return len(self._result)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of kind {self['kind']}: {', '.join(self)}>"

    def _ending_in(self, ending: str) -> dict[str, bytes]:
        named = self.files.items()
        return {name.removesuffix(ending): file for name, file in named if name.endswith(ending)}

    @cached_property
    def tables(self) -> dict[str, Table]:
        """Each table as lists under their headings, ready for `pandas.DataFrame`."""
        return {name: columns(content) for name, content in self._ending_in(".csv").items()}

    @cached_property
    def charts(self) -> dict[str, Chart]:
        """Each chart and picture."""
        return {name: Chart(svg.decode()) for name, svg in self._ending_in(".svg").items()}

    def write(self, folder: str | os.PathLike[str]) -> None:
        """Writes `files` into a folder, whole or not at all, as `permille run --out` does. A
        warning says where an earlier run is kept, if one was in the way."""
        for notice in _native.write(folder, list(self.files.items())):
            warnings.warn(notice, stacklevel=2)

    def _repr_html_(self) -> str:
        # A frame keeps the report's styles from changing the notebook's.
        page = html.escape(self.files["report.html"].decode())
        style = "width:100%;height:36em;border:0;resize:vertical"
        return f'<iframe title="Report" sandbox style="{style}" srcdoc="{page}"></iframe>'


class Gate(Answer):
    """What `check` or `diff` found, also as `markdown` for a pull request and `junit` XML."""

    def __init__(self, finished: _native.Finished) -> None:
        super().__init__(finished)
        self.markdown: str = finished.markdown
        self.junit: str = finished.junit
