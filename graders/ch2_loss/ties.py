"""Which candidates a search may return."""


def as_good_as_the_best(candidates, costs):
    """Costs that differ only by rounding are a tie, since the order of adding up decides them."""
    enough = min(costs) + 1e-9 * max(costs)
    return [candidate for candidate, cost in zip(candidates, costs) if cost <= enough]
