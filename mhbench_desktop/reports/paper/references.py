"""The sources of the methods. A document lists only those that it cites, in that order."""

from mhbench_desktop.reports.paper.document import Document

CLOPPER_PEARSON = (
    "Clopper CJ, Pearson ES. The use of confidence or fiducial limits illustrated in the case of "
    "the binomial. Biometrika. 1934;26(4):404–413."
)
COHEN = (
    "Cohen J. A coefficient of agreement for nominal scales. Educational and Psychological "
    "Measurement. 1960;20(1):37–46."
)
GAFFKE = (
    "Gaffke N. Three test statistics for a nonparametric one-sided hypothesis on the mean of a "
    "nonnegative variable. Mathematical Methods of Statistics. 2005;14(4):451–467."
)
GRRAS = (
    "Kottner J, Audigé L, Brorson S, et al. Guidelines for Reporting Reliability and Agreement "
    "Studies (GRRAS) were proposed. Journal of Clinical Epidemiology. 2011;64(1):96–106."
)
HEALTHBENCH = (
    "Arora RK, Wei J, Soskin Hicks R, et al. HealthBench: evaluating large language models "
    "towards improved human health. arXiv:2505.08775. 2025."
)
HOLM = (
    "Holm S. A simple sequentially rejective multiple test procedure. Scandinavian Journal of "
    "Statistics. 1979;6(2):65–70."
)
HOROWITZ_MANSKI = (
    "Horowitz JL, Manski CF. Nonparametric analysis of randomized experiments with missing "
    "covariate and outcome data. Journal of the American Statistical Association. "
    "2000;95(449):77–84."
)
KRIPPENDORFF = (
    "Hayes AF, Krippendorff K. Answering the call for a standard reliability measure for coding "
    "data. Communication Methods and Measures. 2007;1(1):77–89."
)
MENTALHEALTHBENCH = "OpenAI. MentalHealthBench [data set]. 2026."
RUBIN = "Rubin DB. The Bayesian bootstrap. The Annals of Statistics. 1981;9(1):130–134."
TRIPOD_LLM = (
    "Gallifant J, Afshar M, Ameen S, et al. The TRIPOD-LLM reporting guideline for studies using "
    "large language models. Nature Medicine. 2025;31(1):60–69."
)
WALLEY = (
    "Walley P. Inferences from multinomial data: learning about a bag of marbles. Journal of the "
    "Royal Statistical Society, Series B. 1996;58(1):3–34."
)


class References:
    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def cite(self, source: str) -> str:
        return f"[{self._numbers.setdefault(source, len(self._numbers) + 1)}]"

    def list_in(self, document: Document) -> None:
        if self._numbers:
            document.heading("References")
        for source, number in self._numbers.items():
            document.say(f"{number}. {source}", is_small=True)
