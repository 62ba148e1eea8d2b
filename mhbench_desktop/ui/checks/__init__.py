"""Checking a grader: the clinician's pane and the coordinator's screens."""
