"""The mark of a key that only our own page needs, and that a later release may change."""

from typing import Annotated, Any, TypeVar

Value = TypeVar("Value")


class _Private:
    def __get_pydantic_json_schema__(self, schema: Any, describe: Any) -> Any:
        return describe(schema) | {"x-private": True}


Private = Annotated[Value, _Private()]
