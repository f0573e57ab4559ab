# Short forms met in every field: ranks, roles and the commonest kinds of work.
# One with several meanings lists the contexts that settle it, and is left alone elsewhere.
abbreviations:
  # Ranks
  appr: [{means: apprentice, after: [carpenter, electrician, lineman, machinist, mechanic, plumber]}]
  asc: [{means: associate, after: [<start>], before: [director, engineer, professor]}]
  asoc: associate
  asso: associate
  assoc: associate
  assist: [{means: assistant, after: [<start>], before: [<role>]}, {means: assistant, after: [administrative, executive]}]
  asst: assistant
  ast: [{means: assistant, before: [<role>]}]
  astt: assistant
  chf: [{means: chief, before: [<role>]}, {means: chief, after: [<level>, battalion, division, fire, police]}]
  dep: [{means: deputy, after: [<start>, <level>, first]}]
  depty: deputy
  dpty: deputy
  dty: [{means: deputy, after: [<start>]}]
  exec: executive
  jnr: junior
  jr: junior
  ld: [{means: lead, after: [shift, team]}]
  pr: [{means: public relations, before: [account, agency, associate, consultant, coordinator, director, executive, intern, manager, specialist]}]
  prin: principal
  princ: principal
  prncpl: principal
  sen: [{means: senior, after: [<start>], before: [accountant, administrative, analyst, clerk, engineer, manager]}]
  snr: senior
  sr: senior
  trne: trainee

  # Roles
  adm:
    - {means: administrative, before: [aide, analyst, assistant, associate, clerk, coordinator, officer, secretary, services, specialist, support]}
  admin:
    - {means: administrative, before: [aide, analyst, assistant, associate, clerk, coordinator, judge, law, officer, secretary, services, specialist, support, technician]}
    - {means: administrator, after: [benefits, contract, contracts, database, grants, linux, network, payroll, salesforce, server, sharepoint, system, systems], before: [<end>, <number>]}
    - {means: administration, after: [director, president], before: [<end>]}
  admn:
    - {means: administrative, before: [aide, analyst, assistant, associate, clerk, coordinator, officer, secretary, services, specialist, support]}
  admr: administrator
  admnstr: administrator
  adv: [{means: advanced, before: [practice]}]
  advsr: advisor
  agt: agent
  anal: [{means: analyst, before: [<end>, <number>]}]
  anl: analyst
  anlst: analyst
  anlyst: analyst
  attd: attendant
  attdt: attendant
  attnd: attendant
  clk: clerk
  clrk: clerk
  cnslr: counselor
  cnslt: consultant
  coor: coordinator
  coord: coordinator
  crd: [{means: coordinator, after: [program, project]}]
  dir: director
  drvr: driver
  eng:
    - {means: engineering, before: [aide, assistant, associate, director, geologist, intern, lead, manager, services, specialist, supervisor, technician]}
    - {means: engineering, after: [director, head, manager, president]}
    - {means: engineer, before: [<number>]}
    - means: engineer
      after: [<level>, chemical, civil, data, design, devops, electrical, environmental, field, fire,
              industrial, manufacturing, mechanical, network, operating, process, project, quality,
              safety, sales, security, software, stationary, structural, support, system, systems,
              test, traffic]
  engg: engineering
  engr:
    - {means: engineering, before: [aide, assistant, associate, director, geologist, intern, manager, services, specialist, supervisor, technician]}
    - {means: engineering, after: [director, head, manager, president]}
    - {means: engineer}
  engrg: engineering
  engrng: engineering
  hlpr: helper
  insp: [{means: inspector, before: [<end>, <number>, general]}]
  ldr: [{means: leader, after: [crew, group, program, project, section, shift, squad, team, unit]}]
  mgr: manager
  mngr: manager
  ofcr: officer
  offcr: officer
  offr: officer
  ofc:
    - {means: office, before: [aide, assistant, associate, clerk, coordinator, manager, services, specialist, supervisor, support, technician]}
    - {means: officer, after: [correctional, corrections, police, probation, security]}
  offc:
    - {means: office, before: [aide, assistant, associate, clerk, coordinator, manager, services, specialist, supervisor, support, technician]}
    - {means: officer, after: [correctional, corrections, police, probation, security]}
  oper:
    - {means: operations, before: [analyst, coordinator, director, manager, officer, specialist]}
    - {means: operator, after: [computer, crane, equipment, forklift, machine, plant, sweeper, telephone, transit, vehicle], before: [<end>, <number>]}
    - {means: operator, before: [<number>]}
  opr: [{means: operator, before: [<end>, <number>]}]
  optr: operator
  pres: [{means: president, after: [vice]}]
  recept: [{means: receptionist, before: [<end>, <number>]}]
  rep:
    - {means: representative, after: [account, care, claims, customer, development, field, relations, sales, service, services, support]}
    - {means: representative, before: [<end>, <number>]}
  sec:
    - {means: secretary, after: [administrative, executive, legal, medical, school], before: [<end>, <number>]}
    - {means: security, before: [guard]}
  sectry: secretary
  secy: secretary
  spclst: specialist
  spec:
    - {means: special, before: [agent, assistant, education, event, events, needs, project, projects]}
    - {means: specialist, before: [<end>, <number>]}
  splst: specialist
  sprv: supervisor
  sprvsr: supervisor
  spv: [{means: supervisor, before: [<end>, <number>]}]
  spvr: supervisor
  spvsr: supervisor
  supr: [{means: supervisor, before: [<end>, <number>]}]
  suprv: supervisor
  supt: superintendent
  supv:
    - {means: supervising, after: [<start>], before: [accountant, analyst, attorney, engineer, inspector, investigator, librarian, nurse, physician]}
    - {means: supervisor}
  supvg: supervising
  supvr: supervisor
  supvsr: supervisor
  tech:
    - {means: technology, after: [information]}
    - means: technician
      after: [automotive, behavior, dental, diesel, dialysis, hvac, laboratory, lube, maintenance,
              nail, pharmacy, psychiatric, tire, veterinary]
    - {means: technical, before: [editor, lead, program, project, support, writer]}
    - {means: technician, before: [<number>]}
    - means: technician
      after: [accounting, assembly, care, control, desk, electrical, electronic, electronics,
              engineering, equipment, evidence, field, installation, instrument, library,
              mechanical, network, payroll, plant, processing, production, quality, records,
              repair, service, support, test, utility, warehouse]
      before: [<end>]
  techn: [{means: technician, before: [<end>, <number>]}]
  wkr: worker
  wrkr: worker

  # Kinds of work
  bldg: building
  bldgs: buildings
  cert: [{means: certified, after: [<start>], before: [<role>, medical, nursing, occupational, pharmacy, surgical]}]
  cntr: [{means: center, before: [director, manager]}]
  cntrl: [{means: control, after: [animal, document, inventory, pest, pollution, quality, traffic]}]
  comm:
    - {means: community, before: [development, health, outreach]}
  comms: communications
  ctr: center
  ctrl: control
  cust:
    - {means: customer, before: [care, experience, relations, service, services, success, support]}
  dept: department
  dev:
    - {means: development, after: [business, child, community, economic, learning, organizational, product, professional, research, sales, staff, training, workforce]}
    - {means: development, before: [associate, coordinator, director, engineer, manager, officer, representative, specialist]}
    - {means: developer, after: [<level>, .net, android, end, game, ios, java, mobile, python, software, stack, web], before: [<end>, <number>]}
  devel: [{means: development, before: [<role>]}]
  devt: development
  dist: [{means: district, before: [attorney, chief, court, judge, sales]}]
  div: [{means: division, before: [<role>]}]
  env: [{means: environmental, before: [<role>, compliance, health, protection, services]}]
  envir: environmental
  environ: environmental
  eqpt: equipment
  equip: equipment
  fld: field
  gen:
    - {means: general, after: [attorney, inspector]}
    - {means: general, before: [clerk, contractor, counsel, foreman, laborer, ledger, maintenance, manager, services, superintendent, supervisor, utility]}
  genl: general
  grp: group
  info: information
  intl: international
  lab:
    - {means: laboratory, before: [aide, analyst, assistant, coordinator, director, manager, scientist, services, specialist, supervisor, tech, technician, technologist]}
    - {means: laboratory, after: [clinical, crime, dental, medical, research]}
  mgmnt: management
  mgmt: management
  mgt: management
  mngmt: management
  natl: national
  opers: operations
  opns: operations
  ops:
    - {means: operations, before: [analyst, associate, center, coordinator, director, engineer, lead, leader, manager, officer, specialist, supervisor, support, technician]}
    - {means: operations, after: [<role>, business, clinical, customer, field, flight, legal, marketing, people, plant, product, revenue, sales, security, strategy, technology, warehouse]}
  pgm: program
  plng: planning
  prgm: program
  prgrm: program
  prog:
    - {means: program, before: [aide, assistant, associate, coordinator, director, manager, officer, specialist, supervisor]}
  proj: project
  rel: [{means: relations, after: [community, customer, employee, government, investor, labor, media, public]}]
  rsch: research
  serv: [{means: service, after: [customer, field, food]}]
  servs: services
  srvc: service
  srvcs: services
  srvs: services
  svc: service
  svcs: services
  trng: training

examples:
  Asst Eng-Civil: assistant engineer civil
  Asoc Eng-Civil: associate engineer civil
  Eng Mgr: engineering manager
  Admin Asst: administrative assistant
  Pharmacy Tech: pharmacy technician
  Tech Lead: technical lead
  Director of Tech: director tech
