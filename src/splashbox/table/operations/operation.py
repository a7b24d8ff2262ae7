"""What makes a function an operation: its arguments are checked against its annotations."""

from collections.abc import Callable, Coroutine
from functools import cached_property
from typing import Any, Generic, TypeVar, get_type_hints

from splashbox.core.refusals import missing, unknown
from splashbox.table.table import Table
from splashbox.table.tokens import Caller
from splashbox.table.validation import Check, checker

Answer = TypeVar("Answer")


class Operation(Generic[Answer]):
    """Wraps `async def name(table, caller, *, parameters…, body) -> answer`.

    Arguments and the answer are plain JSON values, but for a file, which is a `body` of bytes.
    """

    def __init__(self, function: Callable[..., Coroutine[Any, Any, Answer]]) -> None:
        self.name = function.__name__
        self.description = function.__doc__
        self.subject = function.__module__.rpartition(".")[2]
        self.defaults = function.__kwdefaults__ or {}
        self._function = function

    @cached_property
    def parameters(self) -> dict[str, Any]:
        """The declared type of each argument that a client gives."""
        declared = get_type_hints(self._function, include_extras=True)
        return {key: declared[key] for key in declared if key not in ("table", "caller", "return")}

    @cached_property
    def answer(self) -> Any:
        """The declared type of the answer."""
        return get_type_hints(self._function)["return"]

    @cached_property
    def _checks(self) -> dict[str, Check]:
        return {key: checker(declared) for key, declared in self.parameters.items()}

    async def __call__(self, table: Table, caller: Caller, **arguments: object) -> Answer:
        """Check the arguments, and then do it. Raises a `Refusal` if it is not granted."""
        checks = self._checks
        for key, value in arguments.items():
            if key not in checks:
                raise unknown("parameter", key, checks)
            checks[key](value, key)
        for key in checks:
            if key not in arguments and key not in self.defaults:
                raise missing("the request", key)
        return await self._function(table, caller, **arguments)
