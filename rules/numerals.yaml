# Grades and ordinals, written one way: II, Level 2 and Two are all 2.
abbreviations:
  ii: 2
  iii: 3
  vii: 7
  viii: 8
  xii: 12
  xiii: 13
  xiv: 14
  xv: 15
  xvi: 16
  xvii: 17
  xviii: 18

  # These are also letters or acronyms, so they count only in a grade's place.
  i:
    - {means: 1, after: [<role>, class, grade, level, phase, step, tier, title]}
    - {means: 1, before: [<end>, 2]}
  iv:
    - {means: 4, after: [class, grade, level, phase, step, tier, title, 3]}
    - {means: intravenous, before: [admixture, certified, compounding, infusion, room, sedation, therapy]}
    - {means: 4, after: [<role>]}
    - {means: 4, before: [<end>]}
  v:
    - {means: 5, after: [<role>, class, grade, level, step, tier, title, 4]}
  vi:
    - {means: 6, after: [<role>, class, grade, level, staff, step, title, 5]}
  ix:
    - {means: 9, after: [<role>, class, grade, level, staff, step]}
  x:
    - {means: 10, after: [<role>, grade, level, staff, step], before: [<end>]}
  xi:
    - {means: 11, after: [<role>, grade, level, staff, step]}

  # II and III, typed with a lower-case L.
  ll: [{means: 2, after: [<role>, level]}]
  lll: [{means: 3, after: [<role>, level]}]

  one: [{means: 1, after: [<role>, grade, level, tier], before: [<end>]}]
  two: [{means: 2, after: [<role>, grade, level, tier], before: [<end>]}]
  three: [{means: 3, after: [<role>, grade, level, tier], before: [<end>]}]
  four: [{means: 4, after: [<role>, grade, level, tier], before: [<end>]}]
  five: [{means: 5, after: [<role>, grade, level, tier], before: [<end>]}]

  # "Level" adds nothing to a grade that follows the work. It stays in Level 1 Trauma Nurse.
  # The rules above have turned Lvl II into level 2 by then.
  lvl: level
  level 1: [{means: 1, after: [<role>]}, {means: 1, before: [<end>]}]
  level 2: [{means: 2, after: [<role>]}, {means: 2, before: [<end>]}]
  level 3: [{means: 3, after: [<role>]}, {means: 3, before: [<end>]}]
  level 4: [{means: 4, after: [<role>]}, {means: 4, before: [<end>]}]
  level 5: [{means: 5, after: [<role>]}, {means: 5, before: [<end>]}]

  1st: first
  2nd: second
  3rd: third
  4th: fourth
  5th: fifth
  6th: sixth
  7th: seventh
  8th: eighth
  9th: ninth
  10th: tenth
  11th: eleventh
  12th: twelfth

examples:
  Technician IV: technician 4
  IV Technician: iv technician
  Clerk I: clerk 1
  X-Ray Technician: x ray technician
  Analyst Lvl II: analyst 2
  1st Grade Teacher: first grade teacher
