"""What a careful lead would want to know before publishing."""

import re
from collections import Counter
from collections.abc import Sequence

from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.desk.advice import contact_details
from mhbench_desktop.domain.publishing.releases import text_of
from mhbench_desktop.domain.rubrics.panels import counted_votes
from mhbench_desktop.domain.rubrics.standing import decisions, kept_rubric, rubrics


def doubts_about(study: Study, chosen: Sequence[str], flagged: set[str]) -> dict[str, list[str]]:
    """The conversations that each concerns."""
    names = [re.escape(each.name) for each in study.people.values() if " " in each.name]
    a_name = re.compile(rf"\b(?:{'|'.join(names)})\b" if names else "(?!)")
    texts = {id: _all_text(study, id) for id in chosen}
    said = {id: text_of(study, id) for id in chosen}
    copies = Counter(said.values())
    found = {
        "With an open flag": [id for id in chosen if id in flagged],
        "With criteria that a voter marked as one idea": [
            id for id in chosen if counted_votes(study, id, study.settings.rule).doubted
        ],
        "With the same text as another conversation": [id for id in chosen if copies[said[id]] > 1],
        "With text that looks like real contact details": [
            id for id in chosen if contact_details(texts[id])
        ],
        "With the name of someone in the study": [id for id in chosen if a_name.search(texts[id])],
        "With an imported rubric, which no panel here voted on": [
            id for id in chosen if kept_rubric(study, id)
        ],
    }
    return {doubt: ids for doubt, ids in found.items() if ids}


def _all_text(study: Study, id: str) -> str:
    criteria = [*rubrics(study)[id], *(each.candidate for each in decisions(study, id))]
    return "\n".join([id, *(m.content for m in study.messages(id)), *(c.text for c in criteria)])
