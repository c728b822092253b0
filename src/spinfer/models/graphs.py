"""Graph families. Each returns its edges as rows (i, j), and may ignore `degree`."""

import numpy as np

from spinfer.errors import require
from spinfer.models.lattices import lattice_side
from spinfer.registry import Registry

GRAPHS = Registry("graph family")


@GRAPHS.register("erdos_renyi", "Erdős and Rényi, Publ. Math. Debrecen 6, 290 (1959)")
def erdos_renyi(n: int, degree: float, rng: np.random.Generator) -> np.ndarray:
    require(degree <= n, f"a mean degree of {degree:g} is impossible with {n} vertices")
    pairs = n * (n - 1) // 2
    chosen = np.sort(rng.choice(pairs, rng.binomial(pairs, degree / n), replace=False))
    larger = ((1 + np.sqrt(1 + 8 * chosen)) / 2).astype(np.int64)
    return np.column_stack([chosen - larger * (larger - 1) // 2, larger])


@GRAPHS.register("regular", "Steger and Wormald, Combin. Probab. Comput. 8, 377 (1999)")
def regular(n: int, degree: float, rng: np.random.Generator) -> np.ndarray:
    import networkx

    possible = degree == int(degree) and degree < n and n * degree % 2 == 0
    require(possible, f"no graph of {n} vertices has degree {degree:g} everywhere")
    graph = networkx.random_regular_graph(int(degree), n, seed=int(rng.integers(2**32)))
    return np.array(sorted(map(sorted, graph.edges)))


@GRAPHS.register("hierarchical", "Arenas, Díaz-Guilera and Pérez-Vicente, PRL 96, 114102 (2006)")
def hierarchical(n: int, degree: float, rng: np.random.Generator) -> np.ndarray:
    """Random graphs within 9 blocks, 3 blocks of those, and the whole: a third of `degree` each."""
    require(3 * degree <= n, f"nested blocks need at least {3 * degree:g} vertices, not {n}")
    thirds = np.array_split(np.arange(n), 3)
    ninths = [block for third in thirds for block in np.array_split(third, 3)]
    edges = [
        block[erdos_renyi(len(block), min(degree / 3, len(block)), rng)]
        for block in (np.arange(n), *thirds, *ninths)
    ]
    return np.unique(np.vstack(edges), axis=0)


@GRAPHS.register("chain", "Ising, Z. Phys. 31, 253 (1925)")
def chain(n: int, degree: float, rng: np.random.Generator) -> np.ndarray:
    return _lattice(n, 1)


@GRAPHS.register("square", "Onsager, Phys. Rev. 65, 117 (1944)")
def square(n: int, degree: float, rng: np.random.Generator) -> np.ndarray:
    return _lattice(n, 2)


@GRAPHS.register("cubic", "Ferrenberg, Xu and Landau, Phys. Rev. E 97, 043301 (2018)")
def cubic(n: int, degree: float, rng: np.random.Generator) -> np.ndarray:
    return _lattice(n, 3)


def lattice_sites(n: int, dimensions: int) -> np.ndarray:
    """The coordinates of each vertex."""
    return np.indices([lattice_side(n, dimensions)] * dimensions).reshape(dimensions, -1).T


def _lattice(n: int, dimensions: int) -> np.ndarray:
    """Nearest neighbours, with open edges."""
    sites = lattice_sites(n, dimensions)
    side = sites.max() + 1
    vertex, axis = np.nonzero(sites < side - 1)
    return np.column_stack([vertex, vertex + side ** (dimensions - 1 - axis)])
