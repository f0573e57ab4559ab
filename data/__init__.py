"""The sample input, the word list and the word vectors. README.md gives their sources."""
