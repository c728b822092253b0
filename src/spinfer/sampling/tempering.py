"""Heat-bath replicas with parallel tempering (Hukushima and Nemoto, JPSJ 65, 1604, 1996)."""

import numpy as np

from spinfer.machine import in_parallel
from spinfer.sampling.hamiltonian import Hamiltonian
from spinfer.sampling.heat_bath import VECTOR, HeatBath
from spinfer.sampling.mixing import PILOT_DRAWS

GROUPS = 4  # independent sets of replicas, one thread each
LANES = 512
SWEEPS_PER_SWAP = 4


class Replicas:
    """Chains that each hold one replica per rung of `ladder`, whose first rung, 1, is sampled."""

    def __init__(
        self, model: Hamiltonian, ladder: np.ndarray, rng: np.random.Generator, lanes: int = LANES
    ) -> None:
        bath = HeatBath(model)
        chains = max(8, (bath.width if model.has_tables else lanes) // len(ladder))
        self._groups = [_Group(model, bath, ladder, chains, child) for child in rng.spawn(GROUPS)]
        self.count = GROUPS * chains
        self.work_per_sweep = bath.work_per_sweep * self.count * len(ladder)
        self.observe = model.observe

    def draw(self, draws: int, interval: int) -> np.ndarray:
        label = f"sampling, {interval} sweeps apart"
        return np.hstack(in_parallel(lambda part: part.draw(draws, interval), self._groups, label))


def lanes_for(count: int) -> int:
    """Enough to give `count` samples in one round. Every lane must also sit through the pilot."""
    return min(-(-count // (GROUPS * PILOT_DRAWS * VECTOR)) * VECTOR, LANES)


def build_ladder(model: Hamiltonian, rng: np.random.Generator) -> np.ndarray:
    """Inverse temperatures from 1 down to one where replicas forget their state within sweeps.

    Neighbouring rungs lie about one standard deviation of the energy apart.
    """
    betas = np.linspace(1, 0.02, 50)
    group = _Group(model, HeatBath(model), betas, 8, rng)
    group.sweep(100)
    history = []
    for _ in range(24):
        group.sweep(SWEEPS_PER_SWAP)
        history.append(group.states[:, group.lane_at].copy())  # variables × rungs × chains
    states = np.stack(history).transpose(0, 2, 3, 1)
    spread = model.log_weight(states).std(axis=0).mean(axis=-1)
    same_chain = (states[2:] == states[:-2]).mean(axis=(0, 2, 3))
    other_chain = (states == np.roll(states, 1, axis=2)).mean(axis=(0, 2, 3))
    remembers = same_chain - other_chain > 0.02 * (1 - other_chain)
    hottest = min(np.flatnonzero(remembers).max(initial=0) + 2, len(betas) - 1)
    length = np.append(0, np.cumsum((spread[:hottest] + 1e-9) * (betas[0] - betas[1])))
    rungs = 4 * int(np.ceil((length[-1] + 1) / 4))
    return np.interp(np.linspace(0, length[-1], rungs), length, betas[: hottest + 1])


class _Group:
    def __init__(
        self,
        model: Hamiltonian,
        bath: HeatBath,
        ladder: np.ndarray,
        chains: int,
        rng: np.random.Generator,
    ) -> None:
        self.bath, self.ladder, self.rng = bath, ladder, rng
        self.lane_at = np.arange(len(ladder) * chains).reshape(-1, chains)
        # Spare lanes fill the last vector, which is quicker than a scalar remainder.
        starts = model.starts(-(-self.lane_at.size // bath.width) * bath.width, rng)
        self.states, self.log_weights = starts.T.copy(), model.log_weight(starts)
        self.betas = np.ones(len(starts), np.float32)

    def draw(self, draws: int, interval: int) -> np.ndarray:
        step = min(interval, SWEEPS_PER_SWAP) if len(self.ladder) > 1 else interval
        states = np.empty((draws, self.lane_at.shape[1], len(self.states)), np.uint8)
        for draw in range(draws):
            for _ in range(interval // step):
                self.sweep(step)
                self._swap(0)
                self._swap(1)
            states[draw] = self.states[:, self.lane_at[0]].T
        return states

    def sweep(self, sweeps: int) -> None:
        self.betas[self.lane_at] = self.ladder[:, None]
        key = int(self.rng.integers(2**63))
        self.bath.sweep(self.states, self.betas, self.log_weights, key, sweeps)

    def _swap(self, parity: int) -> None:
        """Offer every other pair of rungs an exchange. Temperatures move; states stay in lane."""
        cold, hot = self.lane_at[parity:-1:2], self.lane_at[parity + 1 :: 2]
        steps = np.diff(self.ladder)[parity::2, None]
        gain = steps * (self.log_weights[cold] - self.log_weights[hot])
        accepted = -self.rng.standard_exponential(gain.shape) < gain
        cold[accepted], hot[accepted] = hot[accepted], cold[accepted]
