"""The user panel and synthetic conversations, for participants and for coordinators."""
