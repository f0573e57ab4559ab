"""Titles as arrays of words, and the word list."""
