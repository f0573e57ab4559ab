# Rank words. They tell jobs apart, and clusters ignore them.
# One that is also a role is a level only where it qualifies another role:
# Assistant Fire Chief has the level "assistant", and Medical Assistant has none.
levels: [
  apprentice, trainee, entry level, junior, assistant, associate,
  intermediate, mid level, journey level, journeyman, journeyperson,
  senior, senior level, staff, lead, principal, distinguished, supervising, supervisory,
  deputy, vice, head, chief,
  level 1, level 2, level 3, level 4, tier 1, tier 2, tier 3, tier 4,
]

# These levels are also roles, yet still a level straight after another role: Developer Lead is Lead Developer.
# The others then name the job: a Nurse Assistant is no Assistant Nurse.
levels_after_role: [apprentice, lead, principal, staff, trainee]

# Phrases in which a rank word or a number is part of the work.
not_levels: [
  senior center, senior citizen, senior citizens, senior housing, senior living,
  head start, head neck, lead abatement, lead gen, lead generation, lead paint, lead poisoning,
  staff development, staff services, medical staff, technical staff, wait staff, junior high,
  vice president, chief executive, chief financial officer, chief information officer, chief marketing officer,
  chief medical officer, chief operating officer, chief people officer, chief technology officer,
  k 2, k 3, k 5, k 6, k 8, k 12, 6 8, 6 12, 7 12, 9 12,
]

examples:
  Entry-Level Analyst: entry level analyst
  Asst Fire Chief: assistant fire chief
