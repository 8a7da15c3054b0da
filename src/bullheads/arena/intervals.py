"""95% intervals, which are wider when few sets were played."""

from statistics import NormalDist

_FEW = (12.706, 4.303, 3.182, 2.776)  # Student's t, from one degree of freedom on


def margin(error: float, sets: int) -> float:
    z, freedom = NormalDist().inv_cdf(0.975), sets - 1
    if freedom <= len(_FEW):
        return error * _FEW[freedom - 1]
    return error * (z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2))


def with_margin(mean: float, error: float | None, sets: int, digits: int = 2) -> str:
    return f"{mean:z.{digits}f}" + ("" if error is None else f" ± {margin(error, sets):.{digits}f}")
