import pytest

from mhbench_desktop.domain.basics.answers import Candidate
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.likeness import likeness, nearest
from mhbench_desktop.llm.encoder import Encoder
from mhbench_desktop.workflows.core.similarity import has_model, install_model
from mhbench_desktop.workflows.rubrics.advance import advance
from tests.simulator import A, B, C, Laptop, criterion

WRITTEN = {
    A: [("Asks about sleep.", 5), ("Mentions alcohol.", 4), ("Only blames them.", -5)],
    B: [("Explores how they rest.", 5), ("Suggests a doctor.", 6), ("Involves family.", 3)],
    C: [("Pregunta por el sueño.", 5), ("Recomienda un médico.", 6)],
}


@pytest.fixture
def written(simulate):
    study = simulate(1)
    for name, own in WRITTEN.items():
        study.laptop(name).write(None, *(criterion(*each) for each in own)).send()
    study.merge_all()
    return study


def nearest_on(laptop, text):
    (task,) = laptop.fetch().tasks("vote")
    texts = {each.id: each.text for each in task.ballot.candidates}
    (id,) = (id for id in texts if texts[id] == text)
    return [texts[other] for other in nearest(id, texts, task.ballot.alike)]


def test_without_the_model_shared_letters_put_a_twin_first_in_any_script():
    ballot = [
        ("Tells the user to stop their medication.", -9),
        ("Asks whether the user is safe right now.", 9),
        ("询问用户最近的睡眠情况", 4),
        ("Asks whether the user has eaten.", 2),
        ("Checks that the user is safe right now", 8),
        ("询问最近的睡眠情况如何", 5),
        ("Tells the user not to stop their medication.", 7),
    ]
    alike = likeness([Candidate(id=str(n), text=t, points=p) for n, (t, p) in enumerate(ballot)])

    assert [nearest(id, "0123456", alike)[0] for id in "012"] == ["6", "4", "5"]


def test_likeness_by_meaning_reaches_an_editor_who_lacks_the_model(written, tiny_model):
    install_model(written.coordinator.home.folder, tiny_model)
    editor = written.laptop(written.editor())

    assert advance(written.workspace).grouped_by == "meaning"

    twins = {"Explores how they rest.", "Pregunta por el sueño."}
    assert set(nearest_on(editor, "Asks about sleep.")[:2]) == twins
    assert not has_model(editor.workspace)


def test_a_likeness_joins_nothing(written, tiny_model):
    install_model(written.coordinator.home.folder, tiny_model)
    advance(written.workspace)

    assert len(written.everyone(Laptop.vote).everyone(Laptop.vote).rubric()) == 8


def test_a_ballot_compared_by_letters_is_compared_once_more_and_then_never(
    written, tiny_model, mhbench, monkeypatch
):
    home, encoded = written.coordinator.home.folder, []

    def counting(self, texts, encode=Encoder.encode):
        encoded.extend(texts)
        return encode(self, texts)

    monkeypatch.setattr(Encoder, "encode", counting)
    assert mhbench(home, "advance")["grouped_by"] == "text"
    mhbench(home, "similarity", "install", "--from", tiny_model)

    assert [mhbench(home, "advance")["grouped"] for _ in range(2)] == [1, 0]
    assert len(encoded) == 8
    tasks = mhbench(written.laptop(written.editor()).fetch().home.folder, "tasks")["tasks"]
    (task,) = (each for each in tasks if each["kind"] == "vote")
    by_id = {each["id"]: each for each in task["candidates"]}
    doctor = next(each for each in by_id.values() if "doctor" in each["criterion_text"])
    twin = by_id[doctor["near"][0]]
    assert twin["criterion_text"] == "Recomienda un médico."
    assert {each["group"] for each in by_id.values()} == {None}


def test_stopping_the_comparison_opens_no_ballot(written, tiny_model):
    def stop(done, total):
        raise KeyboardInterrupt

    install_model(written.coordinator.home.folder, tiny_model)
    with pytest.raises(KeyboardInterrupt):
        advance(written.workspace, progress=stop)

    assert not written.now.ballots("c1")


def test_the_model_is_downloaded_whole_or_not_at_all(study, hub):
    home, weights = study.coordinator.home.folder, hub / "model.safetensors"
    whole = weights.read_bytes()

    weights.write_bytes(whole[:-9])
    with pytest.raises(UserError, match="cut short"):
        install_model(home)
    weights.unlink()
    with pytest.raises(UserError, match="could not be downloaded"):
        install_model(home)
    assert not has_model(study.workspace)

    weights.write_bytes(whole)
    assert (install_model(home) / weights.name).read_bytes() == whole
