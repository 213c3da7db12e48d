"""What the computer players of the board games share."""
