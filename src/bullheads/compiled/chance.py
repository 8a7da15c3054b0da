"""Random numbers inside kernels. A generator is an array of one uint64, so a seed repeats everywhere."""

import numpy as np
from numpy.typing import NDArray

from bullheads.compiled.compiling import part

Chance = NDArray[np.uint64]


def seeded(*seed: int) -> Chance:
    return (
        np.random.SeedSequence([number % 2**64 for number in seed])
        .generate_state(1, np.uint64)
        .astype(np.uint64)
    )


@part
def bits(chance: Chance) -> np.uint64:
    """The next output of SplitMix64."""
    z: np.uint64 = chance[0] + np.uint64(0x9E3779B97F4A7C15)
    chance[0] = z
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return z ^ (z >> np.uint64(31))


@part
def below(chance: Chance, count: int) -> int:
    return np.int64(((bits(chance) >> np.uint64(32)) * np.uint64(count)) >> np.uint64(32))  # type: ignore[return-value]


@part
def uniform(chance: Chance) -> float:
    """From 0 up to, but not including, 1."""
    return float(bits(chance) >> np.uint64(11)) / 2.0**53
