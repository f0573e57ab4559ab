# Your own rules, layered over the built-in ones. After an edit, run `jobtitles check`.
# `jobtitles explain "Some Title"` shows which rules touch a title.

abbreviations:
  # out/spellings.csv lists the short forms that your titles hold, most rows first.
  wtp: water treatment plant
  # A short form with several meanings takes the first whose context fits:
  # pw:
  #   - {means: public works, before: [director, supervisor]}
  # `null` switches a built-in rule off, and keeps learning away from the word:
  # pr: null

# Whole titles that mean "no title":
# missing: [vacant position]

# Text to move out of the title, into a column named after the group:
# extract:
#   - '\((?P<union>BTU|SEIU)\)'

# Your own clusters:
# clusters:
#   Firefighting: [Fire Captain, Fire Engineer]

# `jobtitles review out/review.csv --into my-rules.yaml` adds `same` and `different` rules to this file.

# Checked before every run:
examples:
  WTP Operator: water treatment plant operator
