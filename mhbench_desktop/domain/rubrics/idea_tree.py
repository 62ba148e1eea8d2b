"""Which wordings are one idea. Each hangs under another, so that one can be split off again."""

from collections.abc import Iterable, Iterator


class IdeaTree:
    def __init__(self) -> None:
        self._above: dict[str, str] = {}

    def top(self, id: str) -> str:
        """Return the wording that names this one's idea."""
        while id in self._above:
            id = self._above[id]
        return id

    def are_one(self, a: str, b: str) -> bool:
        return self.top(a) == self.top(b)

    def join(self, id: str, under: str) -> None:
        if not self.are_one(id, under):
            self._above[self.top(id)] = under

    def part(self, id: str, other: str) -> None:
        """Make two ideas of one. Each wording takes along what hangs under it."""
        if not self.are_one(id, other):
            return
        below = [each for each in self._upwards(other) if self._above.get(each) == id]
        del self._above[below[0] if below else id]

    def ideas(self, ids: Iterable[str]) -> list[list[str]]:
        found: dict[str, list[str]] = {}
        for id in ids:
            found.setdefault(self.top(id), []).append(id)
        return list(found.values())

    def _upwards(self, id: str) -> Iterator[str]:
        yield id
        while id in self._above:
            yield (id := self._above[id])
