"""What the game keeps on disk: versioned, atomic, and never lost."""
