"""Five in a Row, on 15×15."""
