"""What the window calls the parts of a mix."""

from typing import cast

from mhbench_desktop.domain.basics.labels import Acuity, Profile
from mhbench_desktop.domain.synthetic.mix import Dimension
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.names import acuity_name, language_name, profile_name


def dimension_name(dimension: Dimension) -> str:
    return {
        "acuity": tr("Acuity"),
        "profile": tr("Profile"),
        "language": tr("Language"),
        "theme": tr("Theme"),
        "length": tr("Length"),
        "prior_context": tr("Prior context"),
    }[dimension]


def choice_name(dimension: Dimension, choice: str) -> str:
    match dimension:
        case "acuity":
            return acuity_name(cast(Acuity, choice))
        case "profile":
            return profile_name(cast(Profile, choice))
        case "language":
            return language_name(choice)
        case "theme":
            return choice
        case "length":
            return {
                "single": tr("1 message"),
                "short": tr("3 or 5 messages"),
                "long": tr("7 to 11 messages"),
            }[choice]
        case "prior_context":
            return tr("With") if choice == "yes" else tr("Without")
