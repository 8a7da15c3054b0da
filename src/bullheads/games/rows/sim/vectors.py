"""A Numba type for one byte from each of many deals.

Left to itself, the compiler makes vector code of a loop only when it can prove much about it, and
silently stops when the loop is edited. This type is an LLVM vector, so it is vector code on any processor.
Arithmetic wraps at 256, and a comparison gives 255 or 0 in each lane.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

LANES = 64

_BYTE, _WORD = ir.IntType(8), ir.IntType(32)
_BYTES = ir.VectorType(_BYTE, LANES)
_ZEROS = ir.Constant(_BYTES, None)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


_LANES = _LanesType()


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _BYTES)


def _address(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    return builder.bitcast(context.make_array(kind)(context, builder, array).data, _BYTES.as_pointer())


def _is_lane_array(kind: Any) -> bool:
    return isinstance(kind, types.Array) and (kind.dtype, kind.ndim, kind.layout) == (types.uint8, 1, "C")


@intrinsic
def load(_: Any, array: Any) -> Any:
    """The lanes stored in a uint8 array of LANES elements."""

    def code(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, array, args[0]), align=1)

    return (_LANES(array), code) if _is_lane_array(array) else None


@intrinsic
def store(_: Any, array: Any, lanes: Any) -> Any:
    def code(context: Any, builder: Any, _: Any, args: Any) -> Any:
        builder.store(args[1], _address(context, builder, array, args[0]), align=1)

    return (types.void(array, _LANES), code) if _is_lane_array(array) else None


@intrinsic
def every(_: Any, number: Any) -> Any:
    """The same number in every lane."""

    def code(context: Any, builder: Any, _: Any, args: Any) -> Any:
        first = builder.insert_element(_ZEROS, context.cast(builder, args[0], number, types.uint8), _WORD(0))
        return builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(_WORD, LANES), None))

    return _LANES(number), code


@intrinsic
def where(_: Any, mask: Any, chosen: Any, otherwise: Any) -> Any:
    def code(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.select(builder.icmp_signed("<", args[0], _ZEROS), args[1], args[2])

    return _LANES(_LANES, _LANES, _LANES), code


@intrinsic
def highest(_: Any, lanes: Any) -> Any:
    def code(context: Any, builder: Any, _: Any, args: Any) -> Any:
        kind, name = ir.FunctionType(_BYTE, [_BYTES]), f"llvm.vector.reduce.umax.v{LANES}i8"
        found = builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args)
        return builder.zext(found, ir.IntType(64))

    return types.int64(_LANES), code


def _define(symbol: Callable[[Any, Any], Any], build: Callable[[Any, Any, Any], Any]) -> None:
    @intrinsic
    def operation(_: Any, left: Any, right: Any) -> Any:
        return _LANES(_LANES, _LANES), lambda context, builder, _, args: build(builder, *args)

    @overload(symbol)
    def on_lanes(left, right):  # type: ignore[no-untyped-def]  # Numba compares the signatures
        return (lambda left, right: operation(left, right)) if left == right == _LANES else None


def _comparison(sign: str) -> Callable[[Any, Any, Any], Any]:
    # Signed, which processors do in one step. Cards and a row's bulls stay below 128.
    return lambda builder, left, right: builder.sext(builder.icmp_signed(sign, left, right), _BYTES)


_define(operator.add, ir.IRBuilder.add)
_define(operator.sub, ir.IRBuilder.sub)
_define(operator.and_, ir.IRBuilder.and_)
_define(operator.or_, ir.IRBuilder.or_)
_define(operator.xor, ir.IRBuilder.xor)
_define(operator.lt, _comparison("<"))
_define(operator.eq, _comparison("=="))
