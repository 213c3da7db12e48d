"""Turns shapes into pixels."""
