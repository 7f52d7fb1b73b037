"""Pick one choice a row. None of these ever picks a choice that is not allowed."""

import numpy as np

from tsc.core.arrays import Flags, Floats, Ints


def greedy(scores: Floats, allowed: Flags) -> Ints:
    best: Ints = np.where(allowed, scores, -np.inf).argmax(axis=1)
    return best


def sample(logits: Floats, allowed: Flags, rng: np.random.Generator) -> Ints:
    """From the softmax over the allowed choices, by the Gumbel-max trick."""
    return greedy(logits + rng.gumbel(size=logits.shape), allowed)


def with_random(chosen: Ints, allowed: Flags, epsilon: float, rng: np.random.Generator) -> tuple[Ints, Flags]:
    """Replace a share `epsilon` by uniform draws. Also gives the rows that this changed."""
    drawn = greedy(rng.random(allowed.shape), allowed)
    changed = (rng.random(len(chosen)) < epsilon) & (drawn != chosen)
    return np.where(changed, drawn, chosen), changed


def with_near_misses(
    best: Ints, scores: Floats, allowed: Flags, current: Ints, linger: float, runner_up: float, rng: np.random.Generator
) -> Ints:
    """Try the choices that come closest to the best, which uniform draws seldom do.

    A share `linger` of the changes is put off. A share `runner_up` of the holds, and three times that of the changes,
    goes to the best other green.
    """
    rows, changes = np.arange(len(best)), best != current
    others = allowed.copy()
    others[rows, best] = others[rows, current] = False
    swaps = (rng.random(len(best)) < runner_up * (1 + 2 * changes)) & others.any(axis=1)
    lingers = (rng.random(len(best)) < linger) & changes & allowed[rows, current]
    return np.where(lingers, current, np.where(swaps, greedy(scores, others), best))
