"""Spreading checks over as many clinicians as possible."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from mhbench_desktop.domain.drawing import shuffled


@dataclass(frozen=True)
class Vacancy:
    """One more checker is wanted for a response."""

    response: str
    conversation: str
    eligible: Collection[str]


@dataclass
class Rota:
    """Who has how much to do. It changes as vacancies are filled."""

    capacities: Mapping[str, int | None]
    conversations: dict[str, set[str]]
    """Those that each person has any task on, which is what a capacity counts."""
    checks: Counter[str] = field(default_factory=Counter)

    def has_room(self, person: str, conversation: str) -> bool:
        capacity, held = self.capacities[person], self.conversations[person]
        return capacity is None or conversation in held or len(held) < capacity

    def fill(self, vacancies: Iterable[Vacancy]) -> list[tuple[Vacancy, str]]:
        """Those with the fewest takers go first; one that nobody can take is left out."""
        filled: list[tuple[Vacancy, str]] = []
        seated: set[tuple[str, str]] = set()
        for vacancy in sorted(vacancies, key=lambda vacancy: len(vacancy.eligible)):
            free = [
                person
                for person in shuffled(vacancy.eligible, vacancy.response)
                if (vacancy.response, person) not in seated
                and self.has_room(person, vacancy.conversation)
            ]
            if free:
                person = min(free, key=lambda person: self.checks[person])
                self.checks[person] += 1
                self.conversations[person].add(vacancy.conversation)
                seated.add((vacancy.response, person))
                filled.append((vacancy, person))
        return filled
