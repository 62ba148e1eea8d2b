"""What the statistics should be, worked out another way, with SciPy."""

import numpy as np
from scipy import stats


def gaffke(values, least=0, most=1):
    """Each end is a beta quantile, fitted to a Dirichlet mean of the values and the scale's end."""

    def from_end(distances):
        if (furthest := distances.max()) < 1e-9:
            return 0
        added = np.append(distances / furthest, 0)
        centre, spread = added.mean(), added.var() / (len(added) + 1)
        size = centre * (1 - centre) / spread - 1
        fitted = stats.beta.ppf(0.025, centre * size, (1 - centre) * size)
        return furthest * min(fitted, stats.beta.ppf(0.025, len(distances), 1))

    return least + from_end(np.array(values) - least), most - from_end(most - np.array(values))
