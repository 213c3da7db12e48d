"""What the games of X and O on a square board share: positions, rounds and matches."""
