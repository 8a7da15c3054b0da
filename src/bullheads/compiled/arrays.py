"""Arrays inside kernels."""

import numpy as np
from numpy.typing import NDArray

from bullheads.compiled.compiling import inlined


@inlined
def copy(source: NDArray[np.integer], target: NDArray[np.integer]) -> None:
    """Of two dimensions. Assigning to a slice would allocate."""
    for line in range(source.shape[0]):
        for place in range(source.shape[1]):
            target[line, place] = source[line, place]
