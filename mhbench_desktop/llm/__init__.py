"""Responses, grading and synthesis through the openai SDK."""
