# Rank words. They tell jobs apart, and clusters ignore them.
# One that is also a role is a level only where it qualifies another role:
# Assistant Fire Chief has the level "assistant", and Medical Assistant has none.
levels: [
  apprentice, trainee, entry level, junior, assistant, associate,
  intermediate, mid level, journey level, journeyman, journeyperson,
  senior, senior level, staff, lead, principal, distinguished, supervising, supervisory,
  deputy, vice, head, chief,
  level 1, level 2, level 3, level 4, level 5, tier 1, tier 2, tier 3, tier 4,
]

# These levels are also roles, yet still a level straight after another role: Developer Lead is Lead Developer.
# The others then name the job: a Nurse Assistant is no Assistant Nurse.
levels_after_role: [apprentice, lead, principal, staff, trainee]

# Phrases in which a rank word or a number is part of the work.
not_levels: [
  senior center, senior citizen, senior citizens, senior companion, senior housing, senior living,
  lead abatement, lead conversion, lead gen, lead generation, lead hazard, lead nurturing,
  lead paint, lead poisoning, lead qualification, lead service line,
  staff assistant, staff development, staff education, staff engagement, staff relations,
  staff scheduling, staff services, staff training, staff wellness,
  medical staff, technical staff, wait staff,
  head injury, head neck, head office, head start, junior high, principal gifts, principal investments,
  apprentice program, apprenticeship program, associate degree, associate relations,
  graduate admissions, graduate education, graduate medical, graduate school, graduate studies,
  level 1 trauma, level 2 trauma, level 3 nicu, level 4 nicu,
  deputy sheriff, chief executive, chief financial officer, chief information officer, chief marketing officer,
  chief medical officer, chief operating officer, chief people officer, chief technology officer,
  k 2, k 3, k 5, k 6, k 8, k 12, 6 8, 6 12, 7 12, 9 12,
]

examples:
  Entry-Level Analyst: entry level analyst
  Asst Fire Chief: assistant fire chief
