"""What makes a function an operation: it has a route, and its arguments are checked."""

from collections.abc import Callable, Coroutine
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar, get_type_hints

from splashbox.core.refusals import missing, unknown
from splashbox.table.table import Table
from splashbox.table.tokens import Caller
from splashbox.table.validation import Check, checker

Answer = TypeVar("Answer")
Method = Literal["GET", "POST", "DELETE"]
Function = Callable[..., Coroutine[Any, Any, Answer]]


def operation(
    method: Method, path: str, status: int = 200
) -> Callable[[Function[Answer]], "Operation[Answer]"]:
    """Declare an operation, with its HTTP route and the status of its success."""
    return lambda function: Operation(function, method, path, status)


class Operation(Generic[Answer]):
    """Wraps `async def name(table, caller, *, parameters…, body) -> answer`.

    The arguments and the answer are plain JSON values. An uploaded file is a `body` of bytes.
    """

    def __init__(self, function: Function[Answer], method: Method, path: str, status: int) -> None:
        self.method, self.path, self.status = method, path, status
        self.name = function.__name__
        self.description = function.__doc__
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
