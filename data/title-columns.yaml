# Headers that plainly name the title column, so that --column may be left out.
# Case, spaces, hyphens, dots and underscores do not count: "job title" is also JobTitle and job_title.

# One of these is the title column. Two of them in one input need --column.
plain:
  - business title
  - job title
  - job titles
  - position title
  - position titles
  - raw title
  - role title
  - title
  - titles
  - working title

# These often hold something else, so they count only where no plain name is present.
possible:
  - designation
  - job
  - job name
  - job role
  - occupation
  - position
  - position name
  - role

# In a staff list these often head Mr, Ms and Dr. A column that is mostly such words needs --column.
also_for_honorifics: [title, titles]
honorifics:
  [
    mr, mrs, ms, miss, mx, mister, master, madam, dr, doctor, prof, prof dr, rev, revd, hon, sir, dame, lord, lady,
    herr, frau, m, mme, mlle, monsieur, madame, sr, sra, srta, dhr, mevr, shri, smt,
  ]
