# Plural endings, each with the ending of its singular. Learning joins `Systems Analyst` and `System Analyst`
# when the singular is a word. The shortest ending is tried first.
plurals:
  s: ""
  es: ""
  ies: y
  men: man
  wives: wife

# These look like plurals, but name other work than the singular does. `null` keeps learning away from a word.
abbreviations:
  customs: null
  futures: null
  goods: null
  grounds: null
  humanities: null
  news: null
  securities: null
