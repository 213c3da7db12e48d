"""The computer players. Pure: time and chance are arguments, and all search is a `Job`."""
