# What each piece of evidence adds to the score of a role. scripts/build_role_table.py fits them.
noun alone: 3.36
noun often stands alone: 1.2
nothing but scope before the noun: 1.59
employers use the role: 0.43
reference lists have the role: 0.48
qualifies many roles: 0.48
qualifies no role: -1.18
three words: -1.24
long, for a noun that stands alone: -0.32
last word is common: -0.72
last word often ends a qualifier: 0.52
ends the main run: 1.32
all of the main run: -1.2
before the noun: 0.85
set off from a qualified noun: -1.18
after of: 1.76
after other runs: -0.67
later in a list: -0.2
cut from the word after: -1.37
cut from a word that needs it: -2.77
cut from a common pair: -0.26
cut from a usual list: -1.28
starts with a word of scope: -0.96
leaves only scope behind: 1.09
only vague words: -1.85
leaves out a vague word: 0.88
