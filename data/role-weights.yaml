# What each piece of evidence adds to the score of a role. scripts/build_role_table.py fits them.
noun alone: 3.4
noun often stands alone: 1.2
nothing but scope before the noun: 1.57
employers use the role: 0.45
reference lists have the role: 0.48
qualifies many roles: 0.44
qualifies no role: -1.32
three words: -1.23
long, for a noun that stands alone: -0.32
last word is common: -0.65
last word often ends a qualifier: 0.45
ends the main run: 1.51
all of the main run: -1.16
before the noun: 0.76
set off from a qualified noun: -1.13
after of: 1.71
after other runs: -0.58
later in a list: -0.33
cut from the word after: -1.03
cut from a word that needs it: -2.65
cut from a common pair: -0.24
starts with a word of scope: -1.04
leaves only scope behind: 1.04
only vague words: -1.88
leaves out a vague word: 0.54
