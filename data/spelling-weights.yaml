# What each feature of a candidate adds to its score. scripts/fit_spelling.py writes this file.
letters:
  cut: -2.0
  dropped: -2.15
  typo: -3.8
  fused: -8.05
  seams: 3.08
  acronym: -2.08
  initials: 1.83
  echo: 5.17
  usual_letters: 0.37
  other_ending: -1.29
usual meanings:
  listed: -1.83
the word as written:
  no_word: 0.48
  capitals: -1.8
  usual_as_it_is: -0.65
  whole_is_real: -5.71
the long form:
  long_common: 0.44
  phrase_common: 0.62
  long_unknown: -1.48
neighbours:
  usual_beside: 0.54
  beside_in_file: 0.79
  usual_place: 0.26
  gives_a_role: 0.75
terse writing:
  terse_file: 1.44
  terse_title: 0.25
a twin:
  has_twin: 3.95
  twin_of_rare_words: 0.1
  twin_of_rare_long: 0.32
  twin_shortened: -1.1
other titles:
  twins_elsewhere: 1.88
  read_so_elsewhere: 2.31
a column's width:
  last_at_width: 1.91
  width: 2.41
  others_continued: 2.46
  stops_inside_word: 0.44
  adds_words: -0.72
