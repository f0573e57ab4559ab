"""From a title to its words, level and tags, by the rules alone."""
