# Whole titles that mean "no title". Such a row is kept, with the added columns empty.
missing: [
  n/a, na, "#n/a", nan, none, "null", nil, blank, missing, unknown, undefined, unspecified,
  undisclosed, redacted, withheld, tbd, tba, to be determined, no title, no job title,
  not applicable, not available, not disclosed, not given, not listed, not provided,
  not reported, not specified, not stated, prefer not to answer, prefer not to say,
  # The header of a file that was pasted below another.
  job title, position title,
]

examples:
  Not Provided: ""
  Title Examiner: title examiner
  Missing Persons Detective: missing persons detective
