"""Wiring: the order of systems, and the only ShowBase."""
