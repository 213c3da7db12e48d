"""The one authority over a match, and the ways to reach it."""
