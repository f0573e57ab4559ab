# These levels are also roles, yet still a level straight after another role: Developer Lead is Lead Developer.
# The others then name the job: a Nurse Assistant is no Assistant Nurse.
levels_after_role: [lead, principal]
