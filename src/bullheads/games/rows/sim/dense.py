"""The one heavy step of a small neural network: a vector times a matrix that is WIDTH wide."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from bullheads.games.rows.sim.state import Array

WIDTH = 64


def dense(out: Array, start: Array, inputs: Array, weights: Array, first: int) -> None:
    """`out = start + inputs @ weights[first:]`, on contiguous float32 arrays. Compiled, it uses registers."""
    out[:] = start + inputs @ weights[first : first + len(inputs)]


@overload(dense)
def _compiled(out, start, inputs, weights, first):  # type: ignore[no-untyped-def]
    if all((array.dtype, array.layout) == (types.float32, "C") for array in (out, start, inputs, weights)):
        return lambda out, start, inputs, weights, first: _dense(out, start, inputs, weights, first)
    return None


@intrinsic
def _dense(_: Any, out: Any, start: Any, inputs: Any, weights: Any, first: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, args: Any) -> None:
        vector, word = ir.VectorType(ir.FloatType(), WIDTH), ir.IntType(32)
        arrays = [context.make_array(signature.args[i])(context, builder, args[i]) for i in range(4)]
        target, source, _, rows = (builder.bitcast(array.data, vector.as_pointer()) for array in arrays)
        total = cgutils.alloca_once_value(builder, builder.load(source, align=4))
        with cgutils.for_range(builder, arrays[2].nitems) as loop:
            number = builder.load(builder.gep(arrays[2].data, [loop.index]))
            lone = builder.insert_element(ir.Constant(vector, None), number, word(0))
            spread = builder.shuffle_vector(lone, lone, ir.Constant(ir.VectorType(word, WIDTH), None))
            row = builder.load(builder.gep(rows, [builder.add(args[4], loop.index)]), align=4)
            product = builder.fmul(spread, row, flags=["contract"])
            builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
        builder.store(builder.load(total), target, align=4)

    return types.void(out, start, inputs, weights, types.intp), code
