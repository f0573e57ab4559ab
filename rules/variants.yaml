# Words with two right spellings, brought to one. American spelling is the one kept.
abbreviations:
  # The post for its holder: an Accounting Internship, but an Internship Coordinator.
  apprenticeship: {means: apprentice, before: [<end>]}
  internship: {means: intern, before: [<end>]}
  traineeship: {means: trainee, before: [<end>]}

  # British and other variants
  adviser: advisor
  aesthetician: esthetician
  ageing: aging
  anaesthesia: anesthesia
  anaesthetic: anesthetic
  anaesthetist: anesthetist
  archeologist: archaeologist
  behaviour: behavior
  behavioural: behavioral
  catalogue: catalog
  cataloguer: cataloger
  cataloguing: cataloging
  centre: center
  centres: centers
  colour: color
  colourist: colorist
  councillor: councilor
  counselling: counseling
  counsellor: counselor
  defence: defense
  dietician: dietitian
  digitisation: digitization
  draughtsman: draftsman
  draughtsperson: draftsperson
  enrolment: enrollment
  expeditor: expediter
  fibre: fiber
  fulfilment: fulfillment
  gynaecologist: gynecologist
  gynaecology: gynecology
  haematology: hematology
  harbour: harbor
  jeweller: jeweler
  jewellery: jewelry
  labelling: labeling
  labour: labor
  labourer: laborer
  licence: license
  licenced: licensed
  localisation: localization
  maths: mathematics
  mobilisation: mobilization
  modeller: modeler
  modelling: modeling
  modernisation: modernization
  mould: mold
  moulder: molder
  moulding: molding
  neighbourhood: neighborhood
  optimisation: optimization
  organisation: organization
  organisational: organizational
  organiser: organizer
  orthopaedic: orthopedic
  orthopaedics: orthopedics
  paediatric: pediatric
  paediatrician: pediatrician
  paediatrics: pediatrics
  programme: program
  programmes: programs
  specialised: specialized
  speciality: specialty
  theatre: theater
  travelling: traveling
  tyre: tire
  utilisation: utilization
  visualisation: visualization

  # A prefix that is written with or without its hyphen
  co founder: cofounder
  co ordinator: coordinator
  co ordination: coordination
  e commerce: ecommerce
  e discovery: ediscovery
  e learning: elearning
  multi media: multimedia
  non profit: nonprofit
  para educator: paraeducator
  para legal: paralegal
  para professional: paraprofessional
  post doc: postdoctoral
  post doctoral: postdoctoral
  post graduate: postgraduate
  pre construction: preconstruction
  pre sales: presales
  pre school: preschool

  # Compounds that are written as one word or two
  backend: back end
  book keeper: bookkeeper
  care giver: caregiver
  copy writer: copywriter
  cyber security: cybersecurity
  data base: database
  dev ops: devops
  dish washer: dishwasher
  fork lift: forklift
  frontend: front end
  fullstack: full stack
  grounds keeper: groundskeeper
  helpdesk: help desk
  house keeper: housekeeper
  life guard: lifeguard
  midlevel: mid level
  on boarding: onboarding
  store keeper: storekeeper
  waste water: wastewater
  xray: x ray

  # Two names for one role
  team leader: team lead

  # Slips that are themselves words, so that they are never learnt as typos
  manger: [{means: manger, after: [garde]}, manager]
  principle: [{means: principal, after: [<start>, <level>]}]

examples:
  Programme Co-ordinator: program coordinator
  General Labourer: general laborer
  Frontend Developer: front end developer
