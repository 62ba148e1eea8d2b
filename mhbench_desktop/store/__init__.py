"""The SQLite file that holds one person's copy of a study."""
