# The SOC codes a trade's supervisors apart from its workers: a Supervising Custodian is no janitor.
# Professionals' supervisors keep their code, so a Supervising Chemist is a chemist.
levels: [supervising, supervisory]

# The supervisor's code for each start of a worker's code. The longest start that fits is taken.
codes:
  "33-2": 33-1021
  "33-3": 33-1012
  "33-3012": 33-1011
  "33-3041": 33-1099
  "33-9": 33-1099
  "33-9032": 33-1091
  "35-": 35-1012
  "35-1011": 35-1011
  "37-2": 37-1011
  "37-3": 37-1012
  "39-2": 39-1022
  "39-3": 39-1014
  "39-5": 39-1022
  "39-6": 39-1022
  "39-9": 39-1022
  "39-9032": 39-1014
  "41-2": 41-1011
  "41-3": 41-1012
  "41-4": 41-1012
  "43-": 43-1011
  "45-": 45-1011
  "47-": 47-1011
  "49-": 49-1011
  "51-": 51-1011
  "53-3": 53-1043
  "53-4": 53-1043
  "53-6": 53-1049
  "53-7": 53-1042
