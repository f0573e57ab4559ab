# What each feature of a candidate adds to its score. scripts/fit_spelling.py writes this file.
letters:
  cut: -2.11
  dropped: -2.01
  typo: -4.13
  fused: -7.42
  seams: -0.5
  acronym: -0.97
  echo: 4.42
  usual_letters: 0.39
  other_ending: -0.78
  long_acronym: -1.04
  telling_part: 3.75
usual meanings:
  listed: -1.88
  by_rule: -0.58
the word as written:
  no_word: 0.47
  capitals: -2.8
  recurs: -0.11
  usual_as_it_is: -0.52
  whole_is_real: -5.26
the long form:
  long_common: 0.53
  phrase_common: 0.46
  usual_phrase: -0.18
  long_unknown: -1.68
neighbours:
  usual_beside: 0.49
  beside_in_file: 0.91
  usual_place: 0.27
  gives_a_role: 0.8
terse writing:
  terse_file: 1.83
  terse_title: 0.25
a twin:
  has_twin: 3.56
  twin_sure: 1.04
  twin_of_rare_words: 0.09
  twin_of_rare_long: 0.38
  twin_shortened: -2.1
other titles:
  twins_elsewhere: 2.33
  read_so_elsewhere: 1.36
a column's width:
  last_at_width: 2.11
  width: 1.99
  others_continued: 1.92
  stops_inside_word: 1.05
  stops_at_mark: 0.74
  adds_words: -0.61
