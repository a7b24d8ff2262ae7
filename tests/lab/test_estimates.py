from collections import Counter
from random import Random

import numpy as np
import pytest
from scipy import stats

from splashbox.lab.statistics.estimates import (
    Products,
    Ratio,
    difference,
    holm,
    quantile,
    wilson,
)


def ratio_of(observations):
    ratio = Ratio()
    for observation in observations:
        ratio.add(observation)
    return ratio


def paired(before, after):
    products = Products()
    for pair in zip(before, after, strict=True):
        products.add(*pair)
    return difference(ratio_of(before), ratio_of(after), products)


def once_each(values):
    return [(value, 1) for value in values]


@pytest.mark.parametrize(("hits", "tries"), [(0, 10), (1, 1), (7, 20), (512, 1000), (40, 40)])
def test_a_share_has_wilsons_interval(hits, tries):
    low, high = stats.binomtest(hits, tries).proportion_ci(method="wilson")
    assert wilson(hits, tries) == pytest.approx((hits / tries, low, high))


def test_without_a_game_any_share_is_possible():
    assert wilson(0, 0) == (0, 0, 1)


@pytest.mark.parametrize("games", [2, 3, 6, 7, 12, 500])
def test_a_mean_has_students_interval(games):
    rng = Random(games)
    values = [rng.randrange(500, 520) for _ in range(games)]
    value, low, high = ratio_of(once_each(values)).mean()
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert (value - low, high - value) == pytest.approx([expected.high - value] * 2, rel=1e-3)


def test_one_game_gives_a_mean_no_upper_bound():
    assert ratio_of([(30, 1)]).mean() == (30, 0, float("inf"))


def test_the_interval_of_a_ratio_of_two_counts_holds_the_truth_19_times_in_20():
    rng = np.random.default_rng(1)
    held = 0
    for _ in range(600):
        holes = rng.integers(5, 40, 50)
        _, low, high = ratio_of(zip(rng.poisson(1.2 * holes), holes, strict=True)).mean()
        held += low < 1.2 < high
    assert 0.92 < held / 600 < 0.98


def test_the_paired_test_of_shares_is_mcnemars():
    before = [1] * 5 + [0] * 15 + [1] * 40 + [0] * 40
    after = [0] * 5 + [1] * 15 + [1] * 40 + [0] * 40
    by, p = paired(once_each(before), once_each(after))
    assert p == pytest.approx(stats.chi2.sf((15 - 5) ** 2 / 20, 1))
    interval = stats.ttest_rel(after, before).confidence_interval()
    assert by == pytest.approx((0.1, *interval), abs=1e-5)


def test_pairing_finds_a_small_change_in_games_that_vary_widely():
    rng = Random(2)
    before = [rng.randrange(10, 500) for _ in range(50)]
    after = [turns + rng.randrange(4) for turns in before]
    assert stats.ttest_ind(before, after).pvalue > 0.9
    assert paired(once_each(before), once_each(after)).p < 0.001


def test_three_games_that_agree_prove_nothing():
    assert paired(once_each([0, 0, 0]), once_each([1, 1, 1])).p > 0.05


def test_without_a_real_change_the_paired_test_raises_an_alarm_once_in_20():
    rng = np.random.default_rng(3)
    alarms = 0
    for _ in range(600):
        holes = rng.integers(5, 40, 50)
        fish = rng.poisson(holes)
        more = rng.integers(0, 10, (2, 50))
        before, after = (list(zip(fish + rng.poisson(m), holes + m, strict=True)) for m in more)
        alarms += paired(before, after).p < 0.05
    assert 0.02 < alarms / 600 < 0.08


def test_holms_correction_keeps_the_order_of_the_tests():
    assert holm([0.04, 0.01, 0.03, 0.005, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.025, 0.6])
    assert holm([0.7, 0.8]) == [1, 1]


@pytest.mark.parametrize("share", [0, 0.1, 0.5, 0.9, 1])
@pytest.mark.parametrize("games", [1, 2, 11, 100])
def test_quantiles_of_counted_values_are_numpys(games, share):
    rng = Random(games)
    values = [rng.randrange(-5, 30) for _ in range(games)]
    assert quantile(Counter(values), share) == pytest.approx(np.quantile(values, share))
