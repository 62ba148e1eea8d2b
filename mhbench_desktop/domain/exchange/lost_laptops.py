"""Withdrawals that follow from a person's laptops having been lost."""

from collections.abc import Iterator

from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.trust_records import KeptManifest, LostLaptops, Withdrawal
from mhbench_desktop.domain.exchange.manifests import signed_in
from mhbench_desktop.domain.exchange.visibility import own_records


def counting_all(study: Study, person: str, device: str | None) -> Withdrawal:
    """Return a withdrawal under which all that has arrived so far still counts."""
    ids = (r.id for r in own_records(study, person) if device in (None, r.body.device))
    return Withdrawal(person=person, device=device, counted=tuple(sorted(ids)))


def withdrawal_if_lost(study: Study, person: str, device: str, issue: int) -> list[Withdrawal]:
    """Return the withdrawal of an admitted laptop, if this issue of its code was on a lost one."""
    losses = [r.body for r in study.ledger.versions(LostLaptops, person) if issue <= r.body.issue]
    if not losses or device not in study.admitted(person) or study.is_withdrawn(person, device):
        return []
    if any(loss.discard for loss in losses):
        return [Withdrawal(person=person, device=device, discard=True)]
    return [counting_all(study, person, device)]


def overdue_withdrawals(study: Study) -> Iterator[Withdrawal]:
    """Yield the withdrawals of lost laptops that only another coordinator had heard from."""
    for person in study.ledger.slots(LostLaptops):
        for signed in map(signed_in, study.ledger.versions(KeptManifest, person)):
            yield from withdrawal_if_lost(study, person, signed.device, signed.issue)
