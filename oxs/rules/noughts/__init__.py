"""Noughts and crosses on the six boards."""
