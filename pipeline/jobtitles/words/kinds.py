"""What a row of the word table is. Kinds are bits, and a row may have several: `assistant` is a ROLE and a RANK."""

WORD = 1 << 0  # it stands in the canonical title, which marks and dropped glue do not
ROLE = 1 << 1  # manager
RANK = 1 << 2  # senior
RANK_AFTER_ROLE = 1 << 3  # the lead of `Developer Lead`, unlike the assistant of `Nurse Assistant`
NUMBER = 1 << 4  # 911
SMALL_NUMBER = 1 << 5  # 2, which may be a grade

GLUE = 1 << 6  # the. Glue that a rule keeps is a WORD too
SPLITTING_GLUE = 1 << 7  # of
LISTING_GLUE = 1 << 8  # and

COMMA = 1 << 9  # also a colon, a bar, or a dash with a space beside it
OPEN = 1 << 10
CLOSE = 1 << 11
HYPHEN = 1 << 12
SLASH = 1 << 13

SETTLED = 1 << 14  # a short form that a rule leaves alone here: the bus of `Bus Driver`
TIGHT = 1 << 15  # a label has no space before it
UNSHOWN = 1 << 16  # a label leaves it out: the `human` of `HR`, whose `resources` shows the acronym
BY_CONTEXT = 1 << 17  # a built-in rule chose it among meanings, by its context: the engineer of `Eng`

WEAK_ROLE = 1 << 20  # a ROLE only for want of a better: the professional of `Direct Support Professional`
IN_ROLE = 1 << 21  # it goes on with a role phrase: the `of` and `staff` of `Chief of Staff`
NO_RANK = 1 << 22  # in a phrase that is about the work: `senior living`

BREAK = COMMA | OPEN | CLOSE
SEGMENT_EDGE = BREAK | SPLITTING_GLUE
