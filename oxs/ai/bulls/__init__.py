"""The computer at Bulls & Cows, and the review of a finished round."""
