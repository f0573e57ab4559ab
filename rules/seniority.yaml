# The ladder of title_seniority: each rung, and the words and phrases that put a title on it.
#
# A phrase counts only where it describes the holder, so a Secretary to the Director is not a director.
# The longest phrase wins: `project manager` beats `manager`. Three marks narrow an entry:
#   head <role>         as a rank: a Head Chef, but not a Head of Sales
#   <start> partner     with nothing but the level before it: a Senior Partner, but not a Talent Partner
#   chief ... officer   with any words between
# A title with two rungs is on the higher, but a trainee is always a trainee, and the assistant or deputy
# of an agency's head is a director.
# Grades (II, 3) mean different things at each employer, and never count.
seniority:
  trainee: [
    trainee, traineeship, intern, extern, externship, apprentice, apprenticeship, recruit, cadet, in training, co op,
    student, student assistant, student worker, student aide, student employee, student teacher, student nurse,
    student ambassador, student clerk, student engineer, student researcher, student technician,
    graduate assistant, graduate research assistant, graduate teaching assistant, doctoral candidate, phd candidate,
    resident physician, medical resident, pharmacy resident, medicine resident, surgery resident, nurse resident,
    intern architect, intern developer, intern engineer, intern pharmacist, intern software, student placement,
    graduate student, doctoral student, phd student, alternant, alternance, ausbildung, estagiário, estágio, practicante,
    work study, practicum, werkstudent, praktikant, praktikum, stagiaire,
  ]

  junior: [
    junior, júnior, entry level, graduate, new graduate, assistant <role>, associate <role>,
    assistant city attorney, assistant county attorney, assistant district attorney, assistant attorney general,
  ]

  mid: [
    # Managers of things rather than of people
    account manager, accounts manager, alliance manager, bid manager, brand manager, business development manager,
    campaign manager, capture manager, care manager, case manager, category manager, change manager,
    channel manager, client manager, commodity manager, community manager, configuration manager,
    content manager, contract manager, contracts manager, delivery manager, engagement manager, asset manager,
    grants manager, implementation manager, incident manager, onboarding manager, partner manager,
    portfolio manager, product manager, product marketing manager, program manager, project manager,
    proposal manager, relationship manager, release manager, renewals manager, social media manager,
    study manager, success manager, territory manager, trial manager, vendor manager, wealth manager,
    alliances manager, campaigns manager, grant manager, products manager, programs manager, projects manager,

    # Controllers of things rather than of the accounts
    business controller, cost controller, credit controller, document controller, inventory controller,
    material controller, materials controller, pest controller, product controller, production controller,
    project controller, quality controller, stock controller, traffic controller,
    maintenance controller, train controller,

    # Here the word of rank is no rank
    deputy, vice <role>, deputy city attorney, deputy county attorney, deputy district attorney,
    staff accountant, staff assistant, staff attorney, staff auditor, staff nurse, staff pharmacist,
    staff physician, staff psychologist, staff reporter, staff therapist, staff writer,
    associate professor, animal control warden, dog warden, game warden, traffic warden,
    application owner, capability owner, data owner, platform owner, solution owner, system owner,
    product owner, process owner, service owner, art director, funeral director,
    deputy sheriff, deputy marshal, sheriff deputy, bell captain, job captain,
    recreation leader, activity leader, program leader, youth leader, worship leader,
  ]

  senior: [senior, sénior, sênior, senior level]

  lead: [
    lead, leader, principal, staff <role>, head <role>, distinguished, supervising, supervisory,
    supervisor, foreman, foreperson, forewoman, boss, crew chief, party chief, charge nurse, sous chef,
    corporal, sergeant, lieutenant, chief petty officer,
  ]

  manager: [
    manager, superintendent, captain, commander, battalion chief, warden, postmaster, executive chef, head chef,
    comptroller, controller, managing editor, managing attorney, managing engineer, district chief, district fire chief,
  ]

  director: [
    director, head, chief, dean, headmaster, headmistress, headteacher,
    <start> principal, school principal, elementary principal, assistant principal, vice principal,
    deputy chief <role>, deputy chief of police,
    department chair, executive editor, editor in chief, chief of staff, undersheriff, colonel,
  ]

  vp: [vice president, avp, rvp, gvp, vice chancellor, vice provost]

  executive: [
    president, chief ... officer, chief executive, executive director, managing director, general counsel,
    deputy executive director, deputy managing director,
    owner, founder, cofounder, proprietor, chairman, chairwoman, chairperson,
    <start> partner, managing partner, general partner, founding partner, equity partner, firm partner,
    partner attorney,
    mayor, governor, sheriff, commissioner, chancellor, provost, police chief, fire chief, chief of police,
    alderman, councilman, councilwoman, councilmember, council member, city councilor,
    city attorney, city auditor, city clerk, city treasurer, county attorney, district attorney,
    city manager, county manager, town manager, city administrator, county executive,
    attorney general, auditor general, inspector general, secretary general, surgeon general,
    police superintendent, superintendent of police, school superintendent, superintendent of schools,
  ]
