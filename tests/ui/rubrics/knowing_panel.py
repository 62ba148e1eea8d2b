"""A reviewer who knows which wordings are one idea, keeps them all, and uses only the keyboard."""


def answer_knowing(pane, press, ideas):
    """Drafts or votes, up to the last look at the rubric. `ideas` is by text."""
    ballot = pane.ballot
    while ballot.voting.unsorted:
        wanted = ideas[ballot.voting.unsorted[0].text]
        if wanted not in {ideas[each.lead.text] for each in ballot.voting.ideas.values()}:
            press("Return")
            continue
        while wanted not in (shown := [ideas[each.text] for each in ballot.sorter.picker.shown]):
            press("Down")
        press(str(shown.index(wanted) + 1))
    while pane.missing():
        press("K")
