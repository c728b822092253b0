"""`embed`, against the faster of openTSNE and scikit-learn given the same images and perplexity.

Each side starts from the images, and runs 1,000 iterations.
"""

from functools import partial
from importlib.util import find_spec

import numpy as np
from inputs import images
from sklearn.manifold import TSNE
from timing import Row, peak_megabytes, seconds

from spinfer import embed
from spinfer.evaluation.geometry import quality
from spinfer.machine import thread_count


def distances(states):
    return np.exp(-np.corrcoef(states.T, dtype=np.float32))


def settings(perplexity):
    return {
        "perplexity": perplexity,
        "metric": "precomputed",
        "random_state": 0,
        "n_jobs": thread_count(),
    }


def scikit_learn(states, perplexity):
    return TSNE(init="random", **settings(perplexity)).fit_transform(distances(states))


def open_tsne(states, perplexity):
    import openTSNE

    tsne = openTSNE.TSNE(initialization="spectral", n_iter=750, **settings(perplexity))
    return np.array(tsne.fit(distances(states)))


def compare(side):
    samples, sites = images(side)
    ours, result = seconds(lambda: embed(samples.states), 5 if side <= 50 else 1)
    peers = {"scikit-learn": scikit_learn}
    if find_spec("openTSNE"):
        peers["openTSNE"] = open_tsne
    arguments = samples.states, result.attrs["perplexity"]
    runs = {name: seconds(partial(peer, *arguments), 1) for name, peer in peers.items()}
    fastest = min(runs, key=lambda name: runs[name][0])

    own_r, peer_r = quality(result["embedding"].values, sites), quality(runs[fastest][1], sites)
    memory = peak_megabytes(
        f"import inputs, spinfer; spinfer.embed(inputs.images({side})[0].states)"
    )
    note = f"r = {own_r:.3f} against {peer_r:.3f}; {memory:,.0f} MB"
    if "openTSNE" not in peers:
        note += "; openTSNE not run"
    return Row(f"`embed`, {side**2:,} variables", ours, fastest, runs[fastest][0], note)


def rows():
    return [compare(50), compare(100)]
