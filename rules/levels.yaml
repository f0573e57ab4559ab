# Rank words. They tell jobs apart, and clusters ignore them.
# One that is also a role is a level only where it qualifies another role:
# Assistant Fire Chief has the level "assistant", and Medical Assistant has none.
levels: [
  apprentice, trainee, entry level, junior, assistant, associate,
  intermediate, mid level, journey level, journeyman, journeyperson,
  senior, senior level, staff, lead, principal, distinguished, supervising, supervisory,
  deputy, vice, head, chief,
]

# These levels are also roles, yet still a level straight after another role: Developer Lead is Lead Developer.
# The others then name the job: a Nurse Assistant is no Assistant Nurse.
levels_after_role: [lead, principal, staff]

# Phrases in which a rank word is part of the work.
not_levels: [
  senior center, senior citizen, senior citizens, senior housing, senior living,
  head start, head neck, lead abatement, lead gen, lead generation, lead paint, lead poisoning,
  staff development, staff services, medical staff, technical staff, wait staff, junior high,
]

examples:
  Entry-Level Analyst: entry level analyst
  Asst Fire Chief: assistant fire chief
