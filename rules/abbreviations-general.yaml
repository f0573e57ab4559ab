# Short forms met in every field: ranks, roles and the commonest kinds of work.
# One with several meanings lists the contexts that settle it, and is left alone elsewhere.
# A meaning that is the short form itself marks a context in which it must not change.
abbreviations:
  # Ranks
  appr:
    - {means: apprentice, after: [carpenter, electrician, lineman, machinist, mechanic, plumber, technician]}
  aprntc: apprentice
  asc: [{means: associate, after: [<start>], before: [director, engineer, professor]}]
  asoc: associate
  assis: assistant
  asso: associate
  assoc: associate
  assist:
    - {means: assist, after: [first]}
    - {means: assistant, after: [<start>], before: [<later role>]}
    - means: assistant
      after: [administrative, clerical, dental, executive, legal, library, medical, nursing, office,
              research, teaching]
    - {means: assist, after: [agent, driver, lift, patient, roadside]}
    - {means: assistant, before: [<end>, <number>]}
  asst: assistant
  ast:
    - {means: assistant, after: [<start>, <level>], before: [<role>]}
    - {means: assistant, after: [administrative, executive, library, medical, office, teaching]}
  astt: assistant
  chf:
    - {means: chief, after: [<start>], before: [<later role>]}
    - {means: chief, after: [<level>, battalion, division, fire, police]}
  dep: [{means: deputy, after: [<start>, <level>, first]}]
  depty: deputy
  dpty: deputy
  dty: [{means: deputy, after: [<start>]}]
  ex: [{means: executive, after: [<start>], before: [assistant, director, secretary]}]
  exec: executive
  jnr: junior
  jr: junior
  ld: [{means: lead, after: [shift, team]}]
  pr:
    - means: public relations
      before: [agency, consultant, coordinator, director, executive, intern, manager, specialist]
  prin: principal
  princ: principal
  prncpl: principal
  prnpl: principal
  snr: senior
  sr: senior
  temp:
    - {means: temp, before: [agency, control, controls]}
    - {means: temporary, after: [<start>], before: [<later role>]}
  trne: trainee
  v chair: vice chair
  v chairman: vice chairman
  v chanc: vice chancellor
  v chancellor: vice chancellor
  v pres: vice president
  v president: vice president
  v provost: vice provost
  vpres: vice president

  # Roles
  adm:
    - means: administrative
      before: [aide, analyst, assistant, associate, clerk, coordinator, officer, secretary,
               services, specialist, support]
  admin:
    - means: administrative
      before: [aide, analyst, assistant, associate, clerk, coordinator, hearing, judge, law, officer,
               sec, secretary, services, specialist, support, technician]
    - means: administrator
      after: [benefits, contract, contracts, database, grants, linux, network, payroll, salesforce,
              server, sharepoint, system, systems, unix, web, windows]
      before: [<end>, <number>]
    - {means: administration, after: [director, president], before: [<end>]}
  admn:
    - means: administrative
      before: [aide, analyst, assistant, associate, clerk, coordinator, officer, secretary,
               services, specialist, support]
  admr: administrator
  admnstr: administrator
  admstr: administrator
  adv: [{means: advanced, before: [practice]}]
  advr: advisor
  advsr: advisor
  agt: agent
  anal: [{means: analyst, before: [<end>, <number>]}]
  analy: [{means: analyst, before: [<end>, <number>]}]
  anl: analyst
  anlst: analyst
  anlyst: analyst
  atndt: attendant
  attd: [{means: attendant, before: [<end>, <number>]}]
  attdt: attendant
  attnd: [{means: attendant, before: [<end>, <number>]}]
  clk: clerk
  clrk: clerk
  cnslr: counselor
  cnslt: consultant
  cnsltnt: consultant
  coor: coordinator
  coord: coordinator
  cord: [{means: coordinator, after: [program, project]}, cord]
  couns:
    - means: counselor
      after: [academic, guidance, rehabilitation, school, youth]
      before: [<end>, <number>]
  crd: [{means: coordinator, after: [program, project]}]
  crdntr: coordinator
  dir: director
  drvr: driver
  eng:
    - {means: eng, before: [instructor, spanish, teacher, tutor]}
    - means: engineering
      after: [<start>, <level>, civil, electrical, mechanical, software, traffic]
      before: [program, project]
    - means: engineering
      before: [aide, assistant, associate, director, geologist, intern, lead, manager, services, spec,
               specialist, supervisor, tech, techn, technician]
    - {means: engineering, after: [director, head, manager, president]}
    - {means: engineer, before: [<number>]}
    - means: engineer
      after: [<level>, application, chemical, civil, data, design, devops, electrical, environmental,
              field, fire, industrial, manufacturing, mechanical, network, operating, process,
              project, quality, safety, sales, security, service, software, stationary, structural,
              support, system, systems, test, traffic]
  engg: engineering
  engr:
    - means: engineering
      before: [aide, assistant, associate, director, geologist, intern, manager, services, spec,
               specialist, supervisor, tech, techn, technician]
    - {means: engineering, after: [director, head, manager, president]}
    - {means: engineer}
  engrg: engineering
  engrng: engineering
  exmnr: examiner
  hlpr: helper
  insp: [{means: inspector, before: [<end>, <number>, general]}]
  inspr: inspector
  ldr: [{means: leader, after: [crew, group, program, project, section, shift, squad, team, unit]}]
  mangr: manager
  mgr: manager
  mngr: manager
  ofcr: officer
  offcr: officer
  offr: officer
  ofc:
    - means: office
      before: [aide, assistant, associate, clerk, coordinator, manager, services, specialist,
               supervisor, support, technician]
    - {means: officer, after: [correctional, corrections, police, probation, security]}
    - {means: officer, before: [<number>]}
  offc:
    - means: office
      before: [aide, assistant, associate, clerk, coordinator, manager, services, specialist,
               supervisor, support, technician]
    - {means: officer, after: [correctional, corrections, police, probation, security]}
    - {means: officer, before: [<number>]}
  op: [{means: operator, after: [equipment, forklift, machine, plant], before: [<end>, <number>]}]
  oper:
    - {means: operating, after: [chief], before: [officer]}
    - {means: operations, before: [analyst, coordinator, director, manager, officer, specialist]}
    - means: operator
      after: [bus, computer, crane, entry, equipment, forklift, machine, plant, telephone, vehicle]
      before: [<end>]
    - {means: operator, before: [<number>]}
  opr: [{means: operator, before: [<end>, <number>]}]
  optr: operator
  plnr: planner
  pres:
    - {means: president, after: [vice, past]}
    - {means: president, after: [<start>], before: [<end>]}
  recept: [{means: receptionist, before: [<end>, <number>]}]
  rep:
    - {means: rep, after: [czech, dominican, equipment]}
    - means: representative
      after: [access, account, care, claims, customer, development, field, relations, sales,
              service, services, support]
    - {means: representative, before: [<end>, <number>]}
  sec:
    - means: secretary
      after: [administrative, executive, legal, medical, school]
      before: [<end>, <number>]
    - {means: secretary, before: [treas, treasurer, tres]}
    - {means: security, before: [guard]}
  sectry: secretary
  secy: secretary
  sen: [{means: senior, after: [<start>], before: [accountant, analyst, clerk, custodian, engineer, technician]}]
  spcl:
    - {means: special, before: [agent, assistant, education, events, projects]}
    - {means: specialist, before: [<end>, <number>]}
  spclst: specialist
  spec:
    - {means: spec, after: [mass]}
    - {means: special, before: [agent, assistant, education, event, events, needs, project, projects]}
    - {means: specialist, before: [<end>, <number>]}
  splst: specialist
  sprv: &supervisor [{means: supervising, after: [<start>], before: [<later role>]}, supervisor]
  sprvsr: *supervisor
  spv: [{means: supervisor, before: [<end>, <number>]}]
  spvr: *supervisor
  spvsr: *supervisor
  sup:
    - {means: supervising, after: [<start>], before: [accountant, attorney, engineer, inspector, nurse]}
    - {means: supervisor, after: [crew, district, maintenance, shift], before: [<end>, <number>]}
  supn: superintendent
  supr: [{means: supervisor, before: [<end>, <number>]}]
  suprv: *supervisor
  supt: superintendent
  supv: *supervisor
  supvg: supervising
  supvr: *supervisor
  supvsr: *supervisor
  supvy: supervisory
  tchn: [{means: technician, before: [<end>, <number>]}]
  tec: [{means: technician, before: [<number>]}]
  tech:
    - {means: technology, after: [information]}
    - means: technician
      after: [automotive, behavior, body, dental, dialysis, diesel, hvac, laboratory, lube,
              maintenance, monitor, nail, pharmacy, phlebotomy, psychiatric, tire, veterinary]
    - {means: technical, before: [editor, lead, program, project, support, writer]}
    # In imaging, surgery and the medical laboratory, it is as often a technologist.
    - {means: technologist, after: [ct, mri, radiologic]}
    - {means: tech, after: [echo, med, medical, medicine, rad, radiology, ray, surg, surgical, ultrasound]}
    - {means: technician, before: [<number>]}
    - means: technician
      after: [accounting, assembly, assurance, care, computer, control, desk, electrical, electronic,
              electronics, engineering, equipment, evidence, field, floor, installation, instrument,
              library, mechanical, network, payroll, plant, processing, production, quality, records,
              rehabilitation, repair, service, services, support, test, utility, warehouse]
      before: [<end>]
  techn: [{means: technician, before: [<end>, <number>]}]
  trnr: trainer
  wkr: worker
  wrk: [{means: worker, after: [maintenance, service, utility], before: [<end>, <number>]}]
  wrkr: worker

  # Kinds of work
  bldg: building
  bldgs: buildings
  cert:
    - means: certified
      after: [<start>]
      before: [<role>, medical, nursing, occupational, pharmacy, surgical]
  cntr: [{means: center, before: [director, manager]}]
  cntrl: [{means: control, after: [animal, document, inventory, pest, pollution, process, quality, traffic]}]
  comm:
    - {means: community, before: [development, health, outreach]}
    - {means: communications, before: [dispatcher, equipment, operator, systems, technician]}
    - {means: commissioner, after: [assistant, deputy], before: [<end>]}
    - {means: commercial, before: [appraiser, banker, lender, loan]}
  comms: communications
  commun: [{means: communications, before: [equipment, operator, technician]}]
  ctr: center
  ctrl: control
  cust:
    - {means: customer, before: [care, experience, relations, serv, service, services, srv, success, support]}
    - {means: custodian, after: [building, head, school]}
  dept: department
  dev:
    - means: development
      after: [business, child, community, econ, economic, learning, organizational, product, prof,
              professional, research, sales, training, workforce]
    - means: development
      before: [associate, coordinator, director, engineer, manager, officer, representative,
               specialist]
    - {means: dev, after: [head, staff]}
    - means: developer
      after: [<level>, .net, android, end, game, ios, java, mobile, python, software, stack, web]
      before: [<end>, <number>]
  devel: [{means: development, before: [<role>]}]
  devt: development
  dist: [{means: district, before: [attorney, chief, court, judge, sales]}]
  div: [{means: division, before: [<role>]}]
  dvlpmt: development
  env: [{means: environmental, before: [<role>, compliance, health, protection, services]}]
  envir: environmental
  environ: [{means: environment, before: [<end>]}, environmental]
  eqpt: equipment
  equip: equipment
  fac:
    - {means: facilities, before: [maintenance, management, manager]}
    - {means: faculty, after: [adjunct]}
  fld: field
  gen:
    - {means: general, after: [attorney, inspector]}
    - means: general
      before: [clerk, contractor, counsel, foreman, laborer, ledger, maintenance, manager, services,
               superintendent, supervisor, utility]
  genl: general
  grp: group
  info: information
  intl: international
  lab:
    - means: laboratory
      before: [aide, analyst, assistant, coordinator, director, manager, scientist, services,
               specialist, supervisor, tech, technician, technologist]
    - {means: laboratory, after: [clinical, crime, dental, medical, research]}
  main: [{means: main, after: [gas, sewer, water]}]
  mgmnt: management
  mgmt: management
  mgt: management
  mngmt: management
  natl: national
  opers: operations
  opns: operations
  ops:
    - means: operations
      before: [analyst, associate, center, consultant, coordinator, director, engineer, intern,
               lead, leader, manager, officer, specialist, supervisor, support, team]
    - means: operations
      after: [<role>, ad, business, clinical, customer, engineering, field, flight, fund, legal,
              marketing, people, plant, product, resources, revenue, sales, security, strategy,
              technology, warehouse]
  org: [{means: organizational, before: [dev, development, effectiveness]}]
  pgm: program
  plng: planning
  prgm: program
  prgrm: program
  proc: [{means: processing, after: [data, word]}]
  prog:
    - means: program
      before: [aide, assistant, associate, coordinator, director, manager, officer, specialist,
               supervisor]
  proj: project
  qual: [{means: quality, before: [assurance, control, improvement]}]
  rel:
    - {means: relations, after: [community, customer, employee, government, investor, labor, media, public]}
  rgnl: regional
  rsch: research
  serv:
    - {means: service, after: [community, customer, field, food]}
    - {means: services, after: [administrative, human, social]}
  servs: services
  sfty: safety
  spprt: support
  srv: [{means: service, after: [customer, field, food]}]
  srvc: service
  srvcs: services
  srvs: services
  supp: [{means: support, after: [administrative, customer, desktop, office, technical]}]
  svc: service
  svcs: services
  trng: training
  vol: [{means: volunteer, before: [coordinator, services]}]

examples:
  Asst Eng-Civil: assistant engineer civil
  Asoc Eng-Civil: associate engineer civil
  Eng Mgr: engineering manager
  Admin Asst: administrative assistant
  Pharmacy Tech: pharmacy technician
  Tech Lead: technical lead
  Director of Tech: director tech
