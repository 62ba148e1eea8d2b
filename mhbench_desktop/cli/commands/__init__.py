"""One module per family of commands. Each is found without being listed."""
