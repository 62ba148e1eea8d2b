"""The one-time download of the model that compares meaning."""

from collections.abc import Callable
from functools import partial

from mhbench_desktop.llm import model_files
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.coordinating.fields import Options
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.screen import Screen
from mhbench_desktop.ui.widgets.labels import paragraph
from mhbench_desktop.ui.worker import progress
from mhbench_desktop.workflows.core import similarity


def offer_model(
    screen: Screen, then: Callable[[], object], *, unless_declined: bool = False
) -> None:
    """`then` follows once it is set up or done without. Cancelling does nothing at all."""
    context, folder = screen.context, similarity.data_folder_of(screen.context.workspace)
    is_settled = context.demo_folder or similarity.was_declined(folder)
    if similarity.has_model(context.workspace) or (unless_declined and is_settled):
        then()
        return
    size = model_files.megabytes()
    ways = Options(
        [
            (
                "hub",
                tr("Download it ({size} MB, once)", size=size),
                tr("From huggingface.co. Nothing of your study is sent."),
            ),
            (
                "folder",
                tr("Take it from a folder"),
                tr("Such as a colleague's copy on a USB stick."),
            ),
            (
                "without",
                tr("Go on without it"),
                tr(
                    "Likely twins are ordered by spelling and axis, so editors search more. "
                    "You can set it up later, under Rubrics."
                ),
            ),
        ]
    )
    lead = tr(
        "Three people often write one idea in three ways. A small model shows the editor each "
        "wording's likeliest twins first, in any language. It joins nothing, and runs on this "
        "laptop alone."
    )
    title = tr("Order likely twins by meaning?")
    if not dialogs.ask(
        dialogs.Dialog(screen, title, paragraph(lead), ways, accept=tr("Continue"), width=560)
    ):
        return
    if ways.value() == "without":
        context.write("", partial(similarity.decline, folder), lambda _: then())
        return
    source = (
        dialogs.choose_folder(screen, tr("The model's folder"))
        if ways.value() == "folder"
        else None
    )
    if source or ways.value() == "hub":
        work = partial(similarity.install_model, folder, source, progress)
        context.write(
            tr("Fetching the model ({size} MB)", size=size), work, lambda _: then(), remote=True
        )
