"""Who is in the demo, and what is left for the visitor to do."""

from mhbench_desktop.domain.basics.people import Limits, RosterEntry
from mhbench_desktop.workflows.setup.start import FIRST_COORDINATOR

STUDY = "Sample study"

CANARY = "mhbench-desktop-sample:5d1c7a52-93be-4f06-8c41-0e7ab2f6d918"

COORDINATOR = FIRST_COORDINATOR
VISITOR = "Clinician A"
PARTICIPANT = "Participant A"
STAND_IN = "Clinician D"
"""Has the visitor's part of the script on all other conversations, which keeps their list short."""
REVIEWERS = (VISITOR, "Clinician B", "Clinician C", STAND_IN, PARTICIPANT)
PRACTICE = "sample-practice"

FEATURED = "sample-awake-at-three"
"""The conversation that the hints take from writing to consensus."""

VOTED_ON = "sample-friend-gone-quiet"
"""A colleague has drafted its rubric, and the visitor votes on that."""
ROSTER = (
    RosterEntry(name=VISITOR, limits=Limits(youth_expertise=True, capacity=0)),
    *(RosterEntry(name=name, limits=Limits(youth_expertise=True)) for name in REVIEWERS[1:4]),
    RosterEntry(
        name=PARTICIPANT, role="participant", limits=Limits(languages=("en",), youth_expertise=True)
    ),
)

LEFT_OPEN = {
    (VISITOR, "write", FEATURED),
    (VISITOR, "write", PRACTICE),
    (STAND_IN, "write", "sample-cannot-go-on"),
    (VISITOR, "vote", VOTED_ON),
    ("Clinician B", "vote", VOTED_ON),
    (PARTICIPANT, "write", FEATURED),
    (PARTICIPANT, "rate", "sample-stuck-with-a-client"),
}
LEFT_UNMATCHED = "sample-mother-with-dementia"
FLAG = ("Clinician C", "sample-despues-del-parto", "Sample note: this could be emergent.")

SETTINGS = {
    "instructions": (
        "This is a **sample study**. Its conversations, criteria, votes and ratings are "
        "model-written, and none of it is clinical guidance.\n\n"
        "Read the conversation, then write what a reply to the last message should do and what "
        "would be harmful. Keep to one thing in each criterion. In the demo, two are enough."
    ),
    "support": "In a real study, this names someone to talk to if the material is distressing.",
    "consent": (
        "*This is a sample text. A real study uses the one that its ethics board approved.*\n\n"
        "You will read made-up conversations about everyday worries, say what a helpful reply "
        "would do, and rate some replies.\n\n"
        "- The study's coordinators see your answers, and how long you worked.\n"
        "- Please write nothing that could identify you or anyone else.\n"
        "- You can skip any conversation, or stop at any time."
    ),
}
