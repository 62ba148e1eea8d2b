"""Showing text in any script, exactly and safely."""
