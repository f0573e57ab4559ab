"""The counts matrix, weights, metrics, word vectors and clusters."""
