"""The computer at Five in a Row."""
