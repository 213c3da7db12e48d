"""Noughts and crosses: the exact solver, and the levels, hints, review and puzzles that rest on it."""
