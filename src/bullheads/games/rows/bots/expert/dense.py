"""The heavy steps of a small neural network whose layers are all WIDTH wide."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from bullheads.compiled.compiling import summing
from bullheads.games.rows.sim.state import Array

WIDTH = 64


def dense(out: Array, start: Array, inputs: Array, weights: Array, first: int) -> None:
    """`out = start + inputs @ weights[first:]`, on contiguous float32 arrays that are WIDTH wide.

    Compiled, it sums in registers, and skips the inputs that are 0, as most are after a ReLU.
    """
    out[:] = start + inputs @ weights[first : first + WIDTH]


def layer(out: Array, start: Array, inputs: Array, weights: Array, first: int) -> None:
    """`dense`, and then a ReLU."""
    dense(out, start, inputs, weights, first)
    np.maximum(out, 0, out=out)


@summing
def dot(one: Array, other: Array) -> float:
    total = np.float32(0)
    for index in range(len(one)):
        total += one[index] * other[index]
    return total  # type: ignore[return-value]


def _compile(function: Callable[..., None], *, relu: bool) -> None:
    def code(context: Any, builder: Any, signature: Any, args: Any) -> None:
        vector, word, bits = ir.VectorType(ir.FloatType(), WIDTH), ir.IntType(32), ir.IntType(WIDTH)
        zeros = ir.Constant(vector, None)
        arrays = [context.make_array(signature.args[i])(context, builder, args[i]) for i in range(4)]
        target, source, inputs, rows = (builder.bitcast(array.data, vector.as_pointer()) for array in arrays)
        total = cgutils.alloca_once_value(builder, builder.load(source, align=4))
        nonzero = builder.fcmp_ordered("!=", builder.load(inputs, align=4), zeros)
        left = cgutils.alloca_once_value(builder, builder.bitcast(nonzero, bits))
        test, body, done = (builder.append_basic_block(name) for name in ("test", "body", "done"))
        builder.branch(test)
        with builder.goto_block(test):
            builder.cbranch(builder.icmp_unsigned("!=", builder.load(left), bits(0)), body, done)
        with builder.goto_block(body):
            mask = builder.load(left)
            index = builder.cttz(mask, cgutils.true_bit)
            builder.store(builder.and_(mask, builder.sub(mask, bits(1))), left)
            lone = builder.insert_element(zeros, builder.load(builder.gep(arrays[2].data, [index])), word(0))
            spread = builder.shuffle_vector(lone, lone, ir.Constant(ir.VectorType(word, WIDTH), None))
            row = builder.load(builder.gep(rows, [builder.add(args[4], index)]), align=4)
            product = builder.fmul(spread, row, flags=["contract"])
            builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
            builder.branch(test)
        builder.position_at_end(done)
        sums = builder.load(total)
        if relu:
            sums = builder.select(builder.fcmp_ordered(">", sums, zeros), sums, zeros)
        builder.store(sums, target, align=4)

    @intrinsic
    def in_registers(_: Any, out: Any, start: Any, inputs: Any, weights: Any, first: Any) -> Any:
        return types.void(out, start, inputs, weights, types.intp), code

    @overload(function, jit_options={"forceinline": True})
    def compiled(out, start, inputs, weights, first):  # type: ignore[no-untyped-def]
        if all((each.dtype, each.layout) == (types.float32, "C") for each in (out, start, inputs, weights)):
            return lambda out, start, inputs, weights, first: in_registers(out, start, inputs, weights, first)
        return None


_compile(dense, relu=False)
_compile(layer, relu=True)
