"""The screens that the games of X and O on a square board share."""
