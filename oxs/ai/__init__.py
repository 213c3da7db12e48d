"""Computer players, and everything else that needs to know the best move."""
