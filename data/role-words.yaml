# What the choice of a role knows of words. These are no rules, because the role table and its weights are
# built on them: after an edit, run scripts/build_role_table.py. To name a role, list it under `roles` in a rule file.

# Where, when, for whom or with what papers the work is done. A role seldom starts with one of these,
# and loses nothing by leaving one behind: a Regional Sales Manager is a Sales Manager.
scope: [
  area, city, corporate, county, divisional, enterprise, federal, global, group, international, local, national,
  regional, state, strategic, territory,
  armed, bilingual, board, certified, experienced, licensed, qualified, registered, skilled, unarmed,
  acting, casual, fall, float, floating, fractional, freelance, interim, mobile, night, overnight, relief, remote,
  seasonal, spring, summer, temporary, travel, traveling, virtual, weekend,
  adult, advanced, commercial, general, key, major, mid, market, multi, new, pediatric, residential, special,
]

# Words that say little without the word before them: a Building Services Inspector is no Services Inspector.
vague: [
  affairs, agency, area, bureau, care, center, department, development, division, facility, group, line, machine,
  management, office, operation, operations, program, programs, relations, resources, room, science, sciences,
  service, services, shop, solution, solutions, studies, support, system, systems, team, unit,
]

# Roles that would be other work with a word less: a Software Security Director is no Security Director.
# Each word is in the singular.
whole_roles: [
  application security director, application security manager, cloud security director, cloud security manager,
  data security director, data security manager, network security director, network security manager,
  product security director, product security manager, software security director, software security manager,
  information security director, information security manager, information security officer,
  application development director, software development director, software development manager,
  business development director, business development associate, business development officer,
  community development director, corporate development director, economic development director,
  product development director, professional development director, talent development director,
  box office manager, front office manager, front office supervisor, body shop manager, machine shop supervisor,
  child care assistant, child care director, child care worker, pest control technician, traffic control technician,
  public safety manager, public safety officer, public safety specialist, campus safety officer,
  infection prevention specialist, loss prevention specialist, talent acquisition specialist,
  sterile processing technician, word processing operator, water quality specialist, water quality technician,
  transfer pricing analyst, transfer pricing manager, financial crime analyst, threat intelligence analyst,
  medical record clerk, medical record specialist, medical record technician, nurse case manager,
  medical science liaison, quality control director, quality control supervisor, national security associate, air traffic controller,
]

# One of these ranks by itself takes the service that stands after it: Captain, Fire Suppression is a Fire Captain.
ranks_of_services: [captain, chief, commander, corporal, inspector, lieutenant, sergeant]
services: [fire, police]

# Their assistants and associates do other work: a Physician Assistant is no Assistant Physician.
with_helpers: [
  attorney, chaplain, cook, dentist, instructor, librarian, midwife, nurse, pathologist, pharmacist, physician,
  psychologist, surgeon, teacher, therapist, veterinarian,
]

# The role of a title that names no work. It has no role noun, and is an employer's name or holds one of these.
no_role: unspecified
no_work: [
  apply, submit, resume, cv, join, joining, hiring, interest, interested, expression, inquiry, inquiries, looking, see, seeing,
  you, your, youre, our, we, dont, here, same as, as above, not use, opportunities, careers, career day, career fair,
  job fair, open house, talent community, talent network, talent pool, general application, open application,
  employment application, job application, general job, future job, job listing, job openings,
  spontaneous application, speculative application, candidature, candidatures, initiativbewerbung,
]
no_work_at_the_end: [agreement, application, applications, form, job, jobs, listing, openings, positions, roles]

# Before one of `heads_of_groups`, these say nothing of the work. A Proposal Team Lead is coded as a Proposal Lead.
groups: [department, group, pod, section, squad, team, unit]
heads_of_groups: [captain, lead, leader, supervisor]

# Like a slash, these set a second role beside the first: Nurse Practitioner or Physician Assistant.
alternatives: [as, cum, or]

# After the role noun, these are no part of a qualifier: an Engineer in Test is no In Test Engineer.
prepositions: [a, an, as, at, by, from, in, "on", or, per, with]

# A rank word that belongs to this noun, whatever stands between them: Chief Advancement Officer.
opens_a_noun: {chief: officer}

# Nouns that a role spells another way. A canonical title keeps them, since they may be no nouns: Tech Writer.
same_nouns: {
  admin: administrator, aid: aide, tech: technician,
  apprenticeship: apprentice, externship: extern, fellowship: fellow, internship: intern, traineeship: trainee,
}

# Nouns whose role is written with the noun first: Head of Sales.
named_with_of: [head]

# A canonical title has no apostrophes. A role's label gives these theirs back.
possessives: [Children's, Governor's, Mayor's, Men's, Sheriff's, Women's]

# These add nothing to the grade after them: a Level 3 Engineer is an Engineer III.
announce_a_grade: [level]

# A plural is looked up as its singular, so that a Contracts Manager and a Contract Manager have one role.
plural_endings: {ies: "y", s: ""}
not_plurals: [customs, futures, goods, grounds, humanities, news, securities]
