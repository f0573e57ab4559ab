# What adds to the score of a part of a title as the name of an employer or a site. scripts/build_places.py fits
# these, and sums those of words into places.parquet. Only the weights of parts are read in a run.
parts:
  any part: 0.31
  opens the title: 0.62
  follows a bare hyphen: 0.1
  is in brackets: -0.61
  one word: -1.45
  two words: -0.4
  is a list: -0.9
  holds a town: 0.85
  holds a sales region: 0.51
  holds a word for a site: 0.61
  ends as a site does: 0.83
  holds a word for an organisation: 0.45
  ends as an organisation does: 0.44
  holds a word of work: -0.32
  ends in a word of work: -0.23
  rare real word: 1.36
  rare real word at the end: 0.19
  number: -0.46
  number at the end: 0.22
  unknown name: 1.53
  unknown name at the end: -0.06
  unknown letters: 0.04
  unknown letters at the end: -0.16
words:
  employers use it: -0.85
  they put it just before a role: 0.35
  they put it inside a role: 0.04
  they set it off: -0.32
  they set it off by itself: -0.01
  they end a title with it: 0.05
  it starts their own name: 0.29
  it is in their own locations: -0.13
  employers' names hold it: 0.43
  employers' names end in it: -0.48
  locations hold it: 0.96
  reference titles hold it: -0.52
  descriptions of work hold it: 0.16
  names of towns hold it: 0.09
  any known word: 0.02
  its chance of being a place: 0.85
  no reference title holds it: 0.78
  the dictionary has it: 0.33
  the dictionary has it with a capital: 1.13
  it is short: 0.07
last words:
  employers use it: 0.6
  they put it just before a role: -0.08
  they put it inside a role: -0.31
  they set it off: -0.13
  they set it off by itself: -0.1
  they end a title with it: -0.01
  it starts their own name: -0.08
  it is in their own locations: -0.25
  employers' names hold it: -0.27
  employers' names end in it: 0.66
  locations hold it: -0.09
  reference titles hold it: 0.36
  descriptions of work hold it: -0.23
  names of towns hold it: 0.04
  any known word: 0.12
  its chance of being a place: 0.61
  no reference title holds it: -0.46
  the dictionary has it: -0.44
  the dictionary has it with a capital: -0.14
  it is short: 0.21
