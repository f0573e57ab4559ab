# What each piece of evidence adds to the score of a role. scripts/build_role_table.py fits them.
noun alone: 3.29
noun often stands alone: 1.24
nothing but scope before the noun: 1.43
employers use the role: 0.46
reference lists have the role: 0.44
qualifies many roles: 0.49
qualifies no role: -1.23
three words: -1.35
long, for a noun that stands alone: -0.3
last word is common: -0.66
last word often ends a qualifier: 0.46
next to the noun: 2.06
all that is before the noun: -1.24
set off from a qualified noun: -1.32
after of: 1.9
after other runs: -0.83
later in a list: -0.47
cut from the word after: -0.94
cut from a word that needs it: -2.9
cut from a common pair: -0.22
starts with a word of scope: -1.04
leaves only scope behind: 1.1
only vague words: -1.93
leaves out a vague word: 0.47
