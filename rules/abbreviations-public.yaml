# Short forms of government payrolls: police, fire, courts, parks and public works.
abbreviations:
  # Police, fire and courts
  batt: [{means: battalion, before: [chief]}]
  capt: captain
  cmdr: commander
  corr: [{means: correctional, before: [officer, sergeant, lieutenant, captain]}]
  cpl: [{means: corporal, after: [<start>, fire, police], before: [<end>]}]
  cpt: [{means: captain, after: [fire, police]}]
  crim: [{means: criminal, before: [intelligence, investigation, investigations, investigator, justice]}]
  ct: [{means: court, before: [administrator, clerk, interpreter, reporter]}]
  det: [{means: detective, after: [lieutenant, police, sergeant]}]
  disp: [{means: dispatcher, after: [fire, police, radio, safety]}]
  emer: [{means: emergency, before: [<later role>, management, services]}]
  emerg: emergency
  enf: enforcement
  enfrc: enforcement
  ff: [{means: firefighter, before: [emergency, paramedic]}]
  invest: [{means: investigator, after: [attorney, criminal, fire, police], before: [<end>, <number>]}]
  invstgtr: investigator
  juv: juvenile
  k 9: k9
  lieut: lieutenant
  lt:
    - {means: lieutenant, after: [correctional, fire, police, sheriffs]}
    - {means: lieutenant, before: [colonel, commander, detective, governor]}
  pol: [{means: police, before: [captain, chief, lieutenant, officer, sergeant]}]
  prob: [{means: probation, before: [officer]}]
  sergt: sergeant
  sgt: sergeant
  shrf: sheriff

  # Government
  bd: [{means: board, before: [member, secretary]}, {means: board, after: [executive], before: [<end>]}]
  brd: board
  cmnty: community
  cmty: community
  cncl: council
  cnty: county
  commr: commissioner
  econ: [{means: economic, before: [development]}]
  elig: eligibility
  govt: government
  hsg: housing
  hsng: housing
  legis: legislative
  mbr: member
  muni: [{means: municipal, before: [<role>, court]}]
  pub:
    - means: public
      before: [affairs, defender, health, information, relations, safety, service, services, works]
    - pub
  pio: [{means: public information officer, before: [<end>, <number>]}]
  treas: [{means: treasurer, after: [<start>, <level>, city, county, secretary], before: [<end>]}]

  # Libraries, parks and public works
  lib: [{means: library, before: [aide, assistant, associate, clerk, director, page, technician]}]
  libr: [{means: library, before: [aide, assistant, associate, clerk, director, page, technician]}]
  librn: librarian
  hwy: highway
  rec:
    - {means: recreation, before: [aide, center, leader, therapist]}
    - {means: recreation, after: [park, parks]}
  st: [{means: street, before: [light, lighting, maintenance, sweeper]}]
  traf: traffic
  trans:
    - {means: transportation, before: [engineer, planner, planning]}
    - {means: transit, before: [operator]}
    - {means: transmission, before: [line, lineman]}
  transp: [{means: transportation, before: [engineer, engineering, maintenance, planner, planning]}]
  treat: [{means: treatment, after: [sewage, wastewater, water]}]
  trmt: treatment
  trtmt: treatment
  util: [{means: utility, before: [billing, locator, worker]}]
  wstwtr: wastewater
  wtr: water
  wwtp: wastewater treatment plant

examples:
  Police Sgt: police sergeant
  Fire Capt: fire captain
  Rec Leader: recreation leader
  Med Rec Clerk: medical records clerk
  St Jude Ward Nurse: st jude ward nurse
