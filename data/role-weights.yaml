# What each piece of evidence adds to the score of a role. scripts/build_role_table.py fits them.
noun alone: 3.41
noun often stands alone: 1.23
nothing before the noun: 1.05
employers use the role: 0.49
reference lists have the role: 0.48
qualifies many roles: 0.27
qualifies no role: -1.32
three words: -1.4
last word is common: -0.77
last word often ends a qualifier: 0.67
next to the noun: 1.99
all that is before the noun: -0.78
set off from a qualified noun: -0.86
after of: 1.76
after other runs: -0.88
cut from the word after: -1.27
cut from a word that needs it: -3.21
later in a list: -0.46
starts with a word of scope: -1.05
leaves only scope behind: 1.22
only vague words: -2.19
