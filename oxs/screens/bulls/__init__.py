"""The screens of Bulls & Cows."""
