"""The paper and its supplement, written from what a study recorded."""
