"""The screens of Five in a Row."""
