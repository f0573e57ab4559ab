# What each feature of a candidate adds to its score. scripts/fit_spelling.py writes this file.
letters:
  cut: -1.55
  dropped: -2.15
  typo: -2.29
  fused: 4.36
  acronym: -0.67
  initials: 1.74
  echo: 6.6
  usual_letters: 0.34
  vowel: -3.62
  ending: -2.6
  mistyped: -5.32
usual meanings:
  listed: -1.16
the word as written:
  no_word: 0.43
  capitals: -6.08
  usual_as_it_is: -0.69
  whole_is_real: -7.42
the long form:
  long_common: 0.46
neighbours:
  usual_beside: 0.47
  beside_in_file: 1.01
  gives_a_role: 0.63
terse writing:
  terse_file: 1.39
a twin:
  has_twin: 3.76
  twin_in_full: 0.42
  twin_of_rare_words: 0.32
  twin_of_rare_long: 0.52
other titles:
  twins_elsewhere: 1.51
  read_so_often: 0.34
  read_so_elsewhere: 1.13
a column's width:
  last_at_width: 1.11
  width: 1.61
  others_continued: 2.65
  stops_inside_word: 0.64
