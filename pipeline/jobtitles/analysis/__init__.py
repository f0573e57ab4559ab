"""Questions asked of titles or of a run: profile, matrix, similar, match, classify, compare, diff."""
