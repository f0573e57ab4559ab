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
