# What each feature of a candidate adds to its score. scripts/fit_spelling.py writes this file.
letters:
  cut: -1.93
  dropped: -2.1
  typo: -3.75
  fused: -7.97
  seams: 3.25
  acronym: -2.18
  initials: 1.62
  echo: 5.16
  usual_letters: 0.38
  other_ending: -1.32
usual meanings:
  listed: -1.61
the word as written:
  no_word: 0.48
  capitals: -2.17
  usual_as_it_is: -0.64
  whole_is_real: -6.09
the long form:
  long_common: 0.46
  phrase_common: 0.94
  long_unknown: -1.64
neighbours:
  usual_beside: 0.55
  beside_in_file: 0.79
  usual_place: 0.25
  gives_a_role: 0.76
terse writing:
  terse_file: 1.38
  terse_title: 0.24
a twin:
  has_twin: 3.97
  twin_of_rare_words: 0.13
  twin_of_rare_long: 0.4
  twin_shortened: -1.8
other titles:
  twins_elsewhere: 1.57
  read_so_elsewhere: 2.46
a column's width:
  last_at_width: 1.96
  width: 2.41
  others_continued: 2.38
  stops_inside_word: 0.45
  adds_words: -0.69
