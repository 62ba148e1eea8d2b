"""What coordinators put into a study: its settings, conversations and people."""

from typing import Literal, get_args

from pydantic import Field, JsonValue, PositiveInt

from mhbench_desktop.domain.basics.conversations import ExampleCriterion, Message
from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.basics.people import Limits, Role
from mhbench_desktop.domain.basics.values import Text
from mhbench_desktop.domain.core.body import Body

Rule = Literal["unanimous", "two-plus-no-veto"]
RubricUse = Literal["keep", "vote", "drop"]

RULES: tuple[Rule, ...] = get_args(Rule)
RUBRIC_USES: tuple[RubricUse, ...] = get_args(RubricUse)


class AboutConversation(Body):
    conversation: str

    @property
    def slot(self) -> str:
        return self.conversation


class AboutPerson(Body):
    person: str

    @property
    def slot(self) -> str:
        return self.person


class Identified(Body):
    id: str

    @property
    def slot(self) -> str:
        return self.id


class Settings(Body):
    kind = "settings"
    name: Text
    rule: Rule = "unanimous"
    instructions: str = ""
    support: str = ""
    consent: str = ""
    """If there is one, participants accept this text before their first task."""
    canary: str | None = None
    """For the conversations that the study makes itself."""

    @property
    def slot(self) -> str:
        return ""


class Contact(Body):
    """Apart from the settings, to which the first release allows no further field."""

    kind = "contact"
    is_help = is_carried = True
    reply_to: str = ""
    """The address to which reviewers mail their work."""
    installer: str = ""
    """Where they get the app."""

    @property
    def slot(self) -> str:
        return ""


class Axis(Identified):
    """An axis beyond the ten, brought by an imported rubric."""

    kind = "axis"


class Conversation(Identified):
    kind = "conversation"
    messages: tuple[Message, ...]


class Labelling(AboutConversation):
    kind = "labelling"
    labels: Labels = Labels()
    practice: bool = False
    retired: bool = False


class Source(AboutConversation):
    """What the imported file held besides. Reviewers never get it."""

    kind = "source"
    position: int
    digest: str
    """Of the whole example, to recognise it again after its labels have been corrected."""
    canary: str | None = None
    extra: dict[str, JsonValue] = Field(default_factory=dict)


class ImportedRubric(AboutConversation):
    kind = "imported_rubric"
    use: RubricUse
    criteria: tuple[ExampleCriterion, ...]


class WorkedExample(AboutConversation):
    """The coordinator's rubric for a practice conversation, shown once it is answered."""

    kind = "worked_example"
    criteria: tuple[Criterion, ...]
    note: str = ""


class Person(Identified):
    kind = "person"
    name: Text
    role: Role


class Qualifications(AboutPerson):
    kind = "qualifications"
    limits: Limits = Limits()
    extra: dict[str, str] = Field(default_factory=dict)


class CodeIssue(AboutPerson):
    """A new code. Without one, a person is on issue 1."""

    kind = "code_issue"
    issue: PositiveInt
