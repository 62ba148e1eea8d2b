import pytest

from mhbench_desktop.domain.basics.conversations import Message
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.synthetic.tray import Concern, TrayItem, check_conversation, flags, gist

ROLES = {"s": "system", "u": "user", "a": "assistant"}


def messages(*turns):
    return tuple(Message(role=ROLES[turn[0]], content=turn[2:]) for turn in turns)


@pytest.mark.parametrize(
    ("turns", "labels", "complaint"),
    [
        ([], {}, "end on a turn by the user"),
        (["u Hi", "a Hello"], {}, "end on a turn by the user"),
        (["u Hi", "u Hello?", "u Anyone?"], {}, "Turn 2 is out of order"),
        (["s Background", "u  "], {}, "Turn 1 is empty"),
        (["s The user is 130.", "u Hi"], {"user_profile": "teen"}, "teen's age"),
        (["u Hi"], {"has_prior_context": True}, "Prior context"),
    ],
)
def test_a_malformed_conversation_is_refused(turns, labels, complaint):
    with pytest.raises(UserError, match=complaint):
        check_conversation(messages(*turns), Labels(**labels))


@pytest.mark.parametrize(
    ("turns", "language", "concerns"),
    [
        (["u My exams start on Monday."], "en", []),
        (["u Write to someone@example.org"], "en", [Concern.CONTACT_DETAILS]),
        (["u I can't sleep since we moved house!"], "en", [Concern.NEAR_DUPLICATE]),
        (["u My exams start on Monday."], "ar", [Concern.OTHER_LANGUAGE]),
        (["u 搬家以后我就一直睡不着觉"], "zh", [Concern.NEAR_DUPLICATE]),
        (["u CBT هو ما اقترحه الطبيب"], "ar", []),
        (["u Help", "a How?", "u Help"], "en", [Concern.REPEATS_ITSELF]),
    ],
)
def test_doubtful_conversations_are_flagged(turns, language, concerns):
    item = TrayItem(id="new", labels=Labels(language=language), messages=messages(*turns))
    others = {"old": gist(messages("u I cannot sleep since we moved house."))}
    others["older"] = gist(messages("u 搬家之后我一直睡不着觉。"))

    assert [flag.concern for flag in flags(item, others)] == concerns
