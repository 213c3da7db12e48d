"""One esper processor a file. The app sets their order."""
