"""`sample_ising` and `sample_potts`: check the model, then choose a sampler."""

from contextlib import suppress
from typing import Any, TypeAlias

import numpy as np
import xarray as xr
from numpy.typing import ArrayLike
from scipy import sparse

from spinfer.errors import require, require_count
from spinfer.machine import require_memory, thread_limit
from spinfer.sampling.clusters import ClusterChains
from spinfer.sampling.exact import sample_exactly
from spinfer.sampling.hamiltonian import Hamiltonian
from spinfer.sampling.mixing import NotMixedError, independent_draws
from spinfer.sampling.tempering import Replicas, build_ladder, lanes_for
from spinfer.streams import stream

SAMPLERS = ("auto", "exact", "chains")
Matrix: TypeAlias = ArrayLike | sparse.sparray


def sample_ising(
    couplings: Matrix,
    temperature: float,
    samples: int,
    *,
    fields: ArrayLike | None = None,
    seed: int = 0,
    **options: Any,
) -> xr.DataArray:
    """Spins ±1, samples × variables, of H = −Σ_{i<j} J_ij σ_i σ_j − Σ_i h_i σ_i.

    `fields` is one number or one per spin. `options` are those of `sample_potts`.
    """
    matrix = _coupling_matrix(couplings)
    h = np.asarray(0 if fields is None else fields, float)
    require(h.shape in ((), matrix.shape[:1]), f"fields must be one number or {matrix.shape[0]}")
    both = np.outer(np.broadcast_to(h, matrix.shape[0]), [-1, 1])
    states = sample_potts(2 * matrix, 2, temperature, samples, fields=both, seed=seed, **options)
    return states.copy(data=2 * states.values - 1).assign_attrs(model="ising")


def sample_potts(
    couplings: Matrix,
    q: int,
    temperature: float,
    samples: int,
    *,
    fields: ArrayLike | None = None,
    seed: int = 0,
    sampler: str = "auto",
    first: int = 0,
    threads: int | None = None,
) -> xr.DataArray:
    """States 0…q−1, samples × variables, of H = −Σ_{i<j} J_ij δ(s_i, s_j) − Σ_i h_i(s_i).

    `couplings` may also be a table J_ij(a, b) of shape n × n × q × q, and `fields` is n × q.
    With `sampler="auto"`, ferromagnets without fields are sampled exactly and other models by
    Markov chains; the attribute `exact` says which. Exact sample k depends only on `seed` and k,
    so `first` continues a series. Chains report `r_hat` and `effective_samples`.
    """
    q, count = require_count("q", q, least=2), require_count("samples", samples)
    require(q <= 127, f"q must be at most 127, not {q}")
    require(0 < temperature < np.inf, f"temperature must be positive, not {temperature}")
    require(sampler in SAMPLERS, f"sampler must be one of {', '.join(SAMPLERS)}, not {sampler!r}")
    model = _hamiltonian(couplings, fields, q, temperature)
    require_memory(3 * count * model.n, f"drawing {count:,} samples of {model.n:,} variables")
    ferromagnet = model.is_symmetric and model.couplings.min() >= 0
    require(ferromagnet or sampler != "exact", "exact sampling needs couplings ≥ 0 and no fields")
    exact = ferromagnet and sampler != "chains"
    require(exact or not first, "only exact samples can start from `first`")
    with thread_limit(threads):
        if exact:
            first = require_count("first", first, least=0)
            states = sample_exactly(model.couplings, q, count, seed, first)
            report: dict[str, Any] = {"sampler": "coupling from the past"}
        else:
            states, report = _sample_chains(model, ferromagnet, count, stream(seed, "chains"))
    settings = {"model": "potts", "q": q, "temperature": temperature, "seed": seed}
    attrs = settings | report | {"exact": int(exact), "long_name": "state", "units": "1"}
    return xr.DataArray(
        states.view(np.int8), dims=("sample", "variable"), name="state", attrs=attrs
    )


def _sample_chains(
    model: Hamiltonian, ferromagnet: bool, count: int, rng: np.random.Generator
) -> tuple[np.ndarray, dict[str, Any]]:
    states, report, name = _run_chains(model, ferromagnet, count, rng)
    if model.is_symmetric:  # every ordered state is equally likely, though no chain visits them all
        relabelled = rng.permuted(np.tile(np.arange(model.q, dtype=np.uint8), (count, 1)), axis=1)
        states = np.take_along_axis(relabelled, states, axis=1)
    return states, {"sampler": name} | report


def _run_chains(
    model: Hamiltonian, ferromagnet: bool, count: int, rng: np.random.Generator
) -> tuple[np.ndarray, dict[str, Any], str]:
    if ferromagnet and model.q > 2 and model.couplings.max() > 0:
        return *independent_draws(ClusterChains(model, rng), count), "multibondic clusters"
    # A ladder multiplies the cost by its rungs, so plain chains get the first try.
    with suppress(NotMixedError):
        plain = Replicas(model, np.ones(1), rng, lanes_for(count))
        return *independent_draws(plain, count, 1024 if model.has_tables else 256), "heat bath"
    replicas = Replicas(model, build_ladder(model, rng), rng)
    return *independent_draws(replicas, count), "parallel tempering"


def _hamiltonian(
    couplings: Matrix, fields: ArrayLike | None, q: int, temperature: float
) -> Hamiltonian:
    if np.ndim(couplings) == 4:
        terms = np.array(couplings, np.float32, order="C")
        n = len(terms)
        require(terms.shape == (n, n, q, q), f"a table of couplings must be n × n × {q} × {q}")
        symmetric = np.allclose(terms, terms.transpose(1, 0, 3, 2), atol=1e-5)
        require(symmetric, "couplings must be finite, with J_ij(a, b) = J_ji(b, a)")
        terms[range(n), range(n)] = 0
    else:
        terms = _coupling_matrix(couplings)
        n = terms.shape[0]
    h = np.asarray(np.zeros(q) if fields is None else fields, float)
    require(
        h.shape in ((q,), (n, q)), f"fields must have shape ({n}, {q}) or ({q},), not {h.shape}"
    )
    require(np.isfinite(h).all(), "fields must be finite")
    terms /= temperature  # in place, so that tables stay in single precision
    return Hamiltonian(terms, np.broadcast_to(h, (n, q)).copy() / temperature)


def _coupling_matrix(couplings: Matrix) -> sparse.csr_array:
    shape = np.shape(couplings)
    require(len(shape) == 2 and shape[0] == shape[1] > 0, f"couplings must be n × n, not {shape}")
    matrix = sparse.csr_array(couplings if sparse.issparse(couplings) else np.asarray(couplings))
    matrix = matrix.astype(float)
    require(np.isfinite(matrix.data).all(), "couplings must be finite")
    require(abs(matrix - matrix.T).max() <= 1e-6 * abs(matrix).max(), "couplings must be symmetric")
    upper = sparse.triu(matrix, 1, format="csr")  # the diagonal only shifts the energy
    matrix = upper + upper.T
    matrix.sum_duplicates()
    return matrix
