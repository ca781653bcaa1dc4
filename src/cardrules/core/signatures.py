"""Which keywords a game's own function takes, so that those from JSON can be checked first."""

from collections.abc import Callable
from functools import lru_cache
from inspect import Parameter, signature
from types import FunctionType, MethodType


def parameter_names(function: Callable[..., object]) -> tuple[str, ...] | None:
    """The names of its parameters, or `None` if it takes any keyword.

    Reading a signature costs as much as several moves, so that of plain code is remembered.
    """
    if isinstance(function, FunctionType):
        return _names_in_code(function, False)
    if isinstance(function, MethodType) and isinstance(function.__func__, FunctionType):
        return _names_in_code(function.__func__, True)
    return _names(function)


@lru_cache(maxsize=32)
def _names_in_code(function: FunctionType, is_method: bool) -> tuple[str, ...] | None:
    return _names(MethodType(function, object()) if is_method else function)


def _names(function: Callable[..., object]) -> tuple[str, ...] | None:
    parameters = signature(function).parameters
    takes_any = any(each.kind is Parameter.VAR_KEYWORD for each in parameters.values())
    return None if takes_any else tuple(parameters)
