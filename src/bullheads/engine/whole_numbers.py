"""Whole numbers, in the forms that other programs give them."""

from numbers import Real

_EXACT = 2**53  # above this, a float no longer says which number was meant


def whole_number(value: object) -> int | None:
    """A plain `int` for 4, 4.0 or a NumPy number, and None for anything else, such as `True` or "4"."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, Real):
        return None
    if hasattr(value, "__index__"):
        return int(value.__index__())
    number = float(value)
    return int(number) if number.is_integer() and abs(number) < _EXACT else None
