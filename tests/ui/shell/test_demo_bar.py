def test_the_demo_changes_seats_and_leaves_nothing_behind(user, start):
    shell = start()
    user.click("Try the demo")
    scratch = shell.demo.mailbox.parent
    assert user.sees("Sample study · Clinician A")

    user.choose("You are", "Coordinator")
    assert user.sees("Sample study · Coordinator")
    user.click("Become Clinician A")
    assert user.sees("Sample study · Clinician A")

    user.click("Leave the demo")
    assert user.sees("Start a study")
    assert not scratch.exists()
    assert shell.home.paths() == []
