"""An option for each of a conversation's labels."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import click

from mhbench_desktop.cli.call import Reply
from mhbench_desktop.domain.basics.labels import LABELS, Label

Command = Callable[..., Reply]


def option_for_each(
    labels: Iterable[Label], settings: Callable[[Label], dict[str, Any]]
) -> Callable[[Command], Command]:
    """Give a command an option for each label. It gets their values under the labels' names."""

    def decorate(function: Command) -> Command:
        for label in reversed(list(labels)):
            function = click.option(f"--{label.name.replace('_', '-')}", **settings(label))(
                function
            )
        return function

    return decorate


def one_value(label: Label, *others: str) -> dict[str, Any]:
    """Return the settings of an option that takes one of a label's values, or one of `others`."""
    kind = click.Choice([*label.values, *others]) if label.values else click.STRING
    return {"type": kind, "help": label.meaning}


def labels_given(options: Mapping[str, str | None]) -> dict[str, str]:
    """Return the values of the label options that were given, by field."""
    given = {field: options[label.name] for field, label in LABELS.items()}
    return {field: value for field, value in given.items() if value is not None}
