# Rank words. They tell jobs apart, and clusters ignore them.
# One that is also a role is a level only where it qualifies another role:
# Assistant Fire Chief has the level "assistant", and Medical Assistant has none.
levels: [
  apprentice, trainee, entry level, junior, assistant, associate,
  intermediate, mid level, journey level, journeyman, journeyperson,
  senior, senior level, staff, lead, principal, distinguished, supervising, supervisory,
  deputy, vice, head, chief,
]

examples:
  Entry-Level Analyst: entry level analyst
  Asst Fire Chief: assistant fire chief
