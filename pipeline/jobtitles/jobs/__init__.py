"""Learn a file's spellings, and group its titles into jobs."""
