import math

import pytest
import torch

from tsc.rl import losses

ALLOWED = torch.tensor([[True, True, False]])


def policy(*logits):
    return losses.masked_log_probabilities(torch.tensor([logits]), ALLOWED)


def test_a_disallowed_green_has_no_probability_entropy_or_divergence():
    assert policy(0.0, 0.0, 50.0).exp().tolist() == [[0.5, 0.5, 0.0]]
    assert losses.entropy(policy(0.0, 0.0, 50.0)).item() == pytest.approx(math.log(2))
    assert losses.kl_divergence(policy(1.0, 2.0, 50.0), policy(1.0, 2.0, -7.0)).item() == 0


def test_kl_against_a_worked_number():
    divergence = losses.kl_divergence(policy(0.0, 0.0, 0.0), policy(math.log(3), 0.0, 0.0))
    assert divergence.item() == pytest.approx(0.5 * math.log(0.5 / 0.75) + 0.5 * math.log(0.5 / 0.25))


def test_the_ratio_is_clamped():
    ratio = losses.probability_ratio(policy(0.0, 0.0, 0.0), policy(-500.0, 0.0, 0.0), torch.tensor([0]))
    assert ratio.item() == pytest.approx(math.exp(10))


def test_clipping_is_pessimistic():
    ratio, advantage = torch.tensor([1.5, 0.5, 1.5, 0.5]), torch.tensor([1.0, 1.0, -1.0, -1.0])
    assert losses.clipped_surrogate(ratio, advantage, 0.2).tolist() == pytest.approx([-1.2, -0.5, 1.5, 0.8])


@pytest.mark.parametrize("unit", [1.0, 1000.0])
def test_the_value_clip_does_not_depend_on_units(unit):
    target, old = torch.tensor([1.0, -1.0]) * unit, torch.zeros(2)
    assert losses.value_loss(target, target, old, clip=0.25).item() == pytest.approx((0.75 * unit) ** 2 / 2)
    assert losses.value_loss(target, target, old).item() == 0


@pytest.mark.parametrize(("divergence", "beta"), [(0.016, 2.0), (0.014, 1.0), (0.007, 1.0), (0.006, 0.5)])
def test_the_penalty_doubles_or_halves_outside_a_factor_of_one_and_a_half(divergence, beta):
    assert losses.adapted_penalty(1.0, divergence, 0.01) == beta
