"""Second laptops, dropouts and thefts."""

from typing import Any

import click

from mhbench_desktop.cli.call import Call, Reply, command
from mhbench_desktop.cli.main import main
from mhbench_desktop.cli.options import person_named, reason_option
from mhbench_desktop.domain.basics.tables import Column, Table
from mhbench_desktop.domain.basics.wording import count
from mhbench_desktop.domain.core.setup_records import Person
from mhbench_desktop.workflows.exchange import laptops

_COLUMNS: list[Column[Any]] = [
    Column("name", "Name"),
    Column("fingerprint", "Fingerprint"),
    Column("state", "State"),
]
fingerprint_option = click.option("--fingerprint", help="Only the laptop that has this one.")
discard_option = click.option("--discard", is_flag=True, help="The work so far stops counting too.")


@command(main, "laptops")
@click.argument("name", required=False)
def laptops_(call: Call, name: str | None) -> Reply:
    """List laptops with their fingerprints or, as a reviewer, show your own."""
    workspace = call.workspace
    if not workspace.is_coordinator:
        own = laptops.own_fingerprint(workspace)
        return Reply({"fingerprint": own}, [f"This laptop's fingerprint is {own}."])
    people = [person_named(call, name)] if name else workspace.study.people.values()
    rows = [
        (person.name, laptop.fingerprint, laptop.state)
        for person in people
        for laptop in laptops.laptops(workspace, person.id)
    ]
    table = Table("Laptops", _COLUMNS, rows)
    return Reply({"laptops": table.objects()}, [table])


@command(main)
@click.argument("name")
@fingerprint_option
def admit(call: Call, name: str, fingerprint: str | None) -> Reply:
    """Admit a person's held laptops, and merge their work."""
    person = person_named(call, name)
    answers = sum(m.new["answer"] for m in laptops.admit(call.workspace, person.id, fingerprint))
    theirs = laptops.laptops(call.workspace, person.id)
    admitted = [laptop.fingerprint for laptop in theirs if laptop.state == "admitted"]
    return Reply(
        {"name": person.name, "answers": answers, "admitted": admitted},
        [f"Merged {count(answers, 'answer')}. Admitted for {person.name}: {', '.join(admitted)}."],
    )


@command(main)
@click.argument("name")
@discard_option
@reason_option
def withdraw(call: Call, name: str, discard: bool, reason: str) -> Reply:
    """End a person's part. What has arrived still counts, unless it is discarded."""
    person = person_named(call, name)
    laptops.withdraw(call.workspace, person.id, discard, reason)
    after = "Assign again to refill their places, then send."
    if person.role == "coordinator":
        after = "They get no more bundles, but they keep the study's secret and all that they had."
    return Reply({"name": person.name, "discard": discard}, [f"Withdrew {person.name}. {after}"])


@command(main, "withdraw-laptop")
@click.argument("name")
@fingerprint_option
@discard_option
def withdraw_laptop(call: Call, name: str, fingerprint: str | None, discard: bool) -> Reply:
    """Stop counting a person's lost or stolen laptops, and issue a new code."""
    person = person_named(call, name)
    return _with_code(
        person, laptops.withdraw_laptop(call.workspace, person.id, fingerprint, discard)
    )


@command(main, "new-code")
@click.argument("name")
def new_code(call: Call, name: str) -> Reply:
    """Replace a code that someone else may know. `people` shows one that is only lost."""
    person = person_named(call, name)
    return _with_code(person, laptops.new_code(call.workspace, person.id))


@command(main, "count-later-work")
@click.argument("name")
@fingerprint_option
def count_later_work(call: Call, name: str, fingerprint: str | None) -> Reply:
    """Count all that has arrived from a withdrawn person or laptop, or for recalled tasks."""
    person = person_named(call, name)
    more = laptops.count_later_work(call.workspace, person.id, fingerprint)
    return Reply({"name": person.name, "answers": more}, [f"Counted {count(more, 'more answer')}."])


def _with_code(person: Person, code: str) -> Reply:
    return Reply(
        {"name": person.name, "code": code},
        [
            f"The new code of {person.name} is {code}.",
            "Send them a new bundle, and the code by another way. Admit the laptop that answers.",
        ],
    )
