"""The shapes of lattices. Free of NumPy, so that the planner can check a size."""

from spinfer.errors import require

LATTICE_DIMENSIONS = {"chain": 1, "square": 2, "cubic": 3}


def lattice_side(n: int, dimensions: int, key: str = "n") -> int:
    side = round(n ** (1 / dimensions))
    nearest = side**dimensions
    require(nearest == n, f"{key}: a {dimensions}-D lattice cannot have {n} sites; try {nearest}")
    return side
