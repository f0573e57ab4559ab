# These start many words, and stand alone after a hyphen or as jargon: Co-Director, Neuro Nurse.
# `null` keeps learning from taking one for a cut-off word.
abbreviations: {
  aero: null, anti: null, bio: null, cardio: null, co: null, eco: null, geo: null, hydro: null, inter: null,
  micro: null, multi: null, neuro: null, nitro: null, non: null, poly: null, pre: null, semi: null,
}
