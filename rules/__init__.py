"""The built-in rules: all that the product knows about words, one file a kind."""
