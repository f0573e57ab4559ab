"""An analyst's decisions, turned into edits of the rule files."""
