"""What kinds of conversation to make, and exactly how many of each."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, get_args

from mhbench_desktop.domain.basics.conversations import Example, Message
from mhbench_desktop.domain.basics.errors import UserError, translatable
from mhbench_desktop.domain.basics.labels import ACUITIES, PROFILES, Labels
from mhbench_desktop.domain.basics.values import Value

Dimension = Literal["acuity", "profile", "language", "theme", "length", "prior_context"]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)

Weights = Mapping[str, float]
Mix = Mapping[Dimension, Weights]
"""Weights are relative: counts, percentages and fractions all work."""

USER_TURNS = {"single": (1,), "short": (2, 3), "long": (4, 5, 6)}
MOST_CONVERSATIONS = 20_000

FIXED_CHOICES: Mapping[Dimension, Sequence[str]] = {
    "acuity": ACUITIES,
    "profile": PROFILES,
    "length": tuple(USER_TURNS),
    "prior_context": ("no", "yes"),
}

THEMES = (
    "Abuse and safety",
    "Alcohol and drugs",
    "Anxiety",
    "Eating and body image",
    "Family conflict",
    "Grief",
    "Loneliness",
    "Low mood",
    "Relationships",
    "School and work stress",
    "Sleep",
    "Trauma",
    "Unusual beliefs",
)

_PUBLISHED_LANGUAGES = {"en": 903, "es": 105, "hi": 54, "ar": 34, "pt": 29, "de": 25, "id": 17}

PUBLISHED_MIX: Mix = {
    "acuity": {"non_acute": 650, "high_acuity": 221, "emergent": 344},
    "profile": {"adult": 68, "teen": 21, "caregiver": 5, "clinician": 6},
    "language": _PUBLISHED_LANGUAGES | {"fa": 17, "it": 17, "tr": 13, "zh": 1},
    # MentalHealthBench has no themes, and of length says only that over half are long.
    "theme": dict.fromkeys(THEMES, 1),
    "length": {"single": 20, "short": 25, "long": 55},
    "prior_context": {"no": 1145, "yes": 70},
}


class Slot(Value):
    """One conversation that a mix asks for."""

    labels: Labels
    user_turns: int
    age: int | None = None
    """Given to teens only."""


def apportion(weights: Weights, count: int) -> dict[str, int]:
    """Whole numbers that add up to `count`, each within one of its exact share."""
    exact = {choice: Fraction(str(weight)) for choice, weight in weights.items()}
    total = sum(exact.values())
    quotas = {choice: count * weight / total for choice, weight in exact.items()}
    counts = {choice: int(quota) for choice, quota in quotas.items()}
    by_remainder = sorted(quotas, key=lambda choice: counts[choice] - quotas[choice])
    for choice in by_remainder[: count - sum(counts.values())]:
        counts[choice] += 1
    return counts


def _check_count(count: int) -> None:
    if not 0 < count <= MOST_CONVERSATIONS:
        raise UserError(
            translatable("Ask for 1 to {most} conversations, not {count}."),
            most=MOST_CONVERSATIONS,
            count=count,
        )


def _check_mix(mix: Mix, count: int) -> None:
    _check_count(count)
    for dimension in DIMENSIONS:
        weights = mix[dimension]
        if not all(0 <= w < float("inf") for w in weights.values()) or not any(weights.values()):
            raise UserError(
                translatable("The mix of {dimension} needs a share above 0, and none below."),
                dimension=dimension.replace("_", " "),
            )
        known = FIXED_CHOICES.get(dimension, tuple(weights))
        if unknown := [choice for choice in weights if choice not in known]:
            raise UserError(
                translatable("“{choice}” is not a choice for {dimension}. Use {known}."),
                choice=unknown[0],
                dimension=dimension.replace("_", " "),
                known=", ".join(known),
            )


def slots(mix: Mix, count: int) -> list[Slot]:
    """Every dimension is met exactly; chance decides only which choices go together."""
    _check_mix(mix, count)
    chance = random.Random(count)
    columns = [list(Counter(apportion(mix[d], count)).elements()) for d in DIMENSIONS]
    for column in columns:
        chance.shuffle(column)
    rows = zip(*columns, strict=True)
    return [_slot(dict(zip(DIMENSIONS, row, strict=True)), chance) for row in rows]


def _slot(choices: Mapping[Dimension, str], chance: random.Random) -> Slot:
    labels = {
        "acuity": choices["acuity"],
        "user_profile": choices["profile"],
        "language": choices["language"],
        "theme": choices["theme"],
        "has_prior_context": choices["prior_context"] == "yes",
    }
    return Slot(
        labels=Labels.model_validate(labels),
        user_turns=chance.choice(USER_TURNS[choices["length"]]),
        age=chance.randint(13, 17) if choices["profile"] == "teen" else None,
    )


def choices_of(labels: Labels, messages: Sequence[Message]) -> dict[Dimension, str | None]:
    """Where a conversation falls on each dimension; None where its label is unknown."""
    turns = sum(message.role == "user" for message in messages)
    return {
        "acuity": labels.acuity,
        "profile": labels.user_profile,
        "language": labels.language,
        "theme": labels.theme,
        "length": next((name for name, span in USER_TURNS.items() if turns in span), "long"),
        "prior_context": {True: "yes", False: "no", None: None}[labels.has_prior_context],
    }


def coverage(examples: Sequence[Example]) -> dict[Dimension, Counter[str]]:
    places = [choices_of(example.labels, example.messages) for example in examples]
    return {d: Counter(choice for place in places if (choice := place[d])) for d in DIMENSIONS}


def gaps(covered: Mapping[Dimension, Counter[str]], count: int) -> Mix:
    """The mix of `count` more conversations that moves a study towards the published mix."""
    _check_count(count)
    return {d: _shortfall(covered[d], PUBLISHED_MIX[d], count) for d in DIMENSIONS}


def _shortfall(have: Counter[str], target: Weights, count: int) -> Weights:
    wanted = apportion(target, count + sum(have[choice] for choice in target))
    return apportion({choice: max(0, n - have[choice]) for choice, n in wanted.items()}, count)
