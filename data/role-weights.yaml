# What each piece of evidence adds to the score of a role. scripts/build_role_table.py fits them.
noun alone: 3.28
noun often stands alone: 1.19
nothing but scope before the noun: 1.57
employers use the role: 0.44
reference lists have the role: 0.47
qualifies many roles: 0.45
qualifies no role: -1.28
three words: -1.27
long, for a noun that stands alone: -0.32
last word is common: -0.71
last word often ends a qualifier: 0.52
ends the main run: 1.35
all of the main run: -1.19
before the noun: 0.82
set off from a qualified noun: -1.18
after of: 1.75
after other runs: -0.63
later in a list: -0.19
cut from the word after: -1.33
cut from a word that needs it: -2.7
cut from a common pair: -0.27
cut from a usual list: -1.28
starts with a word of scope: -1.02
leaves only scope behind: 1.08
only vague words: -1.87
leaves out a vague word: 0.91
