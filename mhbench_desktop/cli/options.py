"""Options and arguments that commands of several features take."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from mhbench_desktop.cli.call import Call, Reply, tell
from mhbench_desktop.domain.basics.labels import ACUITIES, PROFILES
from mhbench_desktop.domain.basics.languages import language_code
from mhbench_desktop.domain.core.setup_records import Person
from mhbench_desktop.domain.evaluation.leaderboard import DIMENSIONS
from mhbench_desktop.domain.evaluation.scoring import DEFAULT_METHOD, METHODS
from mhbench_desktop.domain.participants.consent import lacks_consent_text


def person_named(call: Call, name: str) -> Person:
    return call.workspace.as_coordinator().person_named(name)


due_option = click.option(
    "--due", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="For the new tasks."
)

reason_option = click.option("--reason", default="", help="Why, for the history.")
encoding_option = click.option("--encoding", metavar="NAME", help="The file's text encoding.")

model_option = click.option("--model", required=True, metavar="NAME", help="Whose responses.")


release_option = click.option("--release", metavar="VERSION", help="As that release froze it.")
held_out_option = click.option("--held-out", is_flag=True, help="With --release: what it held out.")


def release_chosen(release: str | None, held_out: bool) -> dict[str, Any]:
    if held_out and not release:
        raise click.UsageError("--held-out goes with --release.")
    return {"release": release, "held_out": held_out}


_SCORING = (
    click.option(
        "--method",
        type=click.Choice(METHODS),
        default=DEFAULT_METHOD,
        help="Clip each response at 0 (mentalhealthbench, the default), or only the mean.",
    ),
    click.option("--length-adjusted", is_flag=True, help="With HealthBench's length adjustment."),
    click.option("--acuity", type=click.Choice(ACUITIES), help="Only these conversations."),
    click.option(
        "--profile", "user_profile", type=click.Choice(PROFILES), help="Only these users."
    ),
    click.option("--language", metavar="NAME", help="Only in this language."),
    click.option(
        "--prior-context",
        "has_prior_context",
        type=click.Choice(["yes", "no"]),
        help="Only with, or without.",
    ),
    click.option("--theme", metavar="NAME", help="Only on this theme."),
    release_option,
    held_out_option,
)


def scoring_options(function: Callable[..., Reply]) -> Callable[..., Reply]:
    """Gives the command `scoring`, the arguments for `leaderboard`."""

    @wraps(function)
    def gathered(*arguments: Any, method: str, length_adjusted: bool, **options: Any) -> Reply:
        where = {name: group for name in DIMENSIONS if (group := options.pop(name))}
        if "language" in where:
            where["language"] = language_code(where["language"])
        scoring = {"method": method, "length_adjusted": length_adjusted, "where": where}
        scoring |= release_chosen(options.pop("release"), options.pop("held_out"))
        return function(*arguments, scoring=scoring, **options)

    decorated: Callable[..., Reply] = gathered
    for option in reversed(_SCORING):
        decorated = option(decorated)
    return decorated


def warn_of_missing_consent(call: Call) -> None:
    if lacks_consent_text(call.workspace.study):
        tell(
            "WARNING: participants get work without having accepted a consent text. Before you "
            "send, set one with `mhbench settings --consent`, or run `mhbench user-panel "
            "waive-consent` if they consent in another way."
        )
