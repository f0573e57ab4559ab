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
