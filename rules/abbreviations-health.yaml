# Short forms of health care: licences, units and specialties.
# Those that are also US states (PA, MA, MD, CT, OR) need a context or stay as acronyms.
abbreviations:
  # Nursing
  aprn: advanced practice registered nurse
  cna: certified nursing assistant
  cnas: certified nursing assistants
  crna: certified registered nurse anesthetist
  fnp: family nurse practitioner
  hha: home health aide
  lic: [{means: licensed, before: [clinical, practical, voc, vocational]}]
  lpn: licensed practical nurse
  lpns: licensed practical nurses
  lvn: licensed vocational nurse
  np: nurse practitioner
  pmhnp: psychiatric mental health nurse practitioner
  pract: [{means: practitioner, after: [nurse]}, {means: practical, after: [licensed]}]
  rn: registered nurse
  rns: registered nurses
  stna: state tested nursing assistant

  # Therapy, counseling and allied health
  bcba: board certified behavior analyst
  cota: certified occupational therapy assistant
  emt: emergency medical technician
  lcsw: licensed clinical social worker
  lmft: licensed marriage and family therapist
  lmhc: licensed mental health counselor
  lpc: licensed professional counselor
  occ: [{means: occupational, before: [health, medicine, safety, therapist, therapy]}]
  pa c: physician assistant certified
  phys: [{means: physical, before: [education, therapist, therapy]}]
  rbt: registered behavior technician
  reg: [{means: registered, before: [dietitian, nurse]}]
  resp: [{means: respiratory, before: [care, therapist, therapy]}]
  rrt: registered respiratory therapist
  slp: speech language pathologist
  soc: [{means: social, before: [services, work, worker]}]
  vet: [{means: veterinary, before: [assistant, nurse, receptionist, tech, technician]}]

  # Units and specialties
  clin: clinical
  ems:
    - means: emergency medical services
      before: [captain, chief, coordinator, educator, instructor, lieutenant]
  er: [{means: emergency room, before: [nurse, physician, registered, tech, technician]}]
  hlth: health
  hosp: [{means: hospital, before: [administrator, attendant, laboratory, pharmacist]}]
  icu: intensive care unit
  med:
    - {means: medicine, after: [family, internal, nuc, nuclear, sports]}
    - means: medical
      before: [assistant, biller, coder, director, examiner, laboratory, office, receptionist,
               records, secretary, services, social, technologist]
    - {means: medical, after: [emergency], before: [tech, technician]}
  med rec: [{means: medical records, before: [clerk, technician]}]
  med surg: medical surgical
  medsurg: medical surgical
  nicu: neonatal intensive care unit
  nuc: [{means: nuclear, before: [med, medicine]}]
  ob gyn: obgyn
  or: [{means: operating room, after: [<start>], before: [circulator, nurse, registered, tech, technician]}]
  pacu: post anesthesia care unit
  pharm: [{means: pharmacy, before: [tech, technician]}]
  picu: pediatric intensive care unit
  rehab: rehabilitation
  surg: [{means: surgical, before: [assistant, tech, technician, technologist]}]

  # Initials too ambiguous to spell out, which add nothing after their own long form
  certified medical assistant cma: certified medical assistant
  certified nurse aide cna: certified nurse aide
  direct support professional dsp: direct support professional
  medical assistant ma: medical assistant
  occupational therapist ot: occupational therapist
  patient care technician pct: patient care technician
  physical therapist assistant pta: physical therapist assistant
  physical therapist pt: physical therapist
  physician assistant pa: physician assistant

examples:
  RN 2: registered nurse 2
  ICU Nurse: intensive care unit nurse
  Vet Tech: veterinary technician
  OR Nurse: operating room nurse
  Cook or Cashier: cook or cashier
  PA Announcer: pa announcer
