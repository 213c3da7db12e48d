"""Pure, immutable rules. Time and chance are arguments."""
