"""Hints: which move is best, and why. They ask the rules, and decide nothing."""
