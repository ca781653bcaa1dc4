"""What frozen values have in common: a plain form for JSON, and quick ways to make them."""

from typing import TYPE_CHECKING, Any, Final, TypeVar

__all__ = ["UNSET", "Value", "evolve", "plain", "put", "quickly"]

T = TypeVar("T")


class _Unset:
    def __repr__(self) -> str:
        return "..."


UNSET: Final[Any] = _Unset()
"""The default of a keyword for which `None` has a meaning. No client can send it."""


class Value:
    """An attrs value whose public fields are its JSON form."""

    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """This value as dicts, lists, strings and numbers, ready for JSON."""
        names = (field.name for field in self.__attrs_attrs__)  # type: ignore[attr-defined]
        return {name: plain(getattr(self, name)) for name in names if name[0] != "_"}


def plain(value: object) -> Any:
    """The JSON form of a field. A card, which has no `to_dict`, is its notation."""
    if value is None or isinstance(value, (str, int)):
        return value
    if type(value) is tuple:
        return [plain(item) for item in value]
    to_dict = getattr(value, "to_dict", None)
    return to_dict() if to_dict else str(value)


if TYPE_CHECKING:
    from attrs import evolve
else:
    _new, _set = object.__new__, object.__setattr__

    def evolve(value: T, /, **changes: object) -> T:
        """`attrs.evolve` at a fifth of the cost, for classes with `slots=False`."""
        copy = _new(type(value))
        # Not `|`, which keeps an instance's shared keys, and they are slower to read.
        _set(copy, "__dict__", {**value.__dict__, **changes})
        return copy


quickly = tuple.__new__
"""Makes a named tuple from all of its fields, in a third of the time that calling it takes."""


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of `items` with one of them replaced."""
    copy = list(items)
    copy[index] = item
    return tuple(copy)
