"""The reviewer's screens: their tasks, and writing and voting beside a conversation."""
