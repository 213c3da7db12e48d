"""Bulls & Cows. `match` is what screens read, and `messages` what they send and hear."""
