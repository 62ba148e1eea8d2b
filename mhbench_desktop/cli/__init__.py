"""The command line, thin over the workflows."""
