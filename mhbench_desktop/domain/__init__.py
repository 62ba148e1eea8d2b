"""Types and pure rules, with no I/O."""
