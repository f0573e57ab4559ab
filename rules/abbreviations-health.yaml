# Short forms of health care: licences, units and specialties.
# Those that are also US states (PA, MA, MD, CT, OR) need a context or stay as acronyms.
abbreviations:
  # Nursing
  aprn: advanced practice registered nurse
  cna: certified nursing assistant
  crna: certified registered nurse anesthetist
  fnp: family nurse practitioner
  hha: home health aide
  lpn: licensed practical nurse
  lvn: licensed vocational nurse
  np: nurse practitioner
  pmhnp: psychiatric mental health nurse practitioner
  rn: registered nurse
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
  ems: [{means: emergency medical services, before: [captain, chief, coordinator, educator, instructor, lieutenant]}]
  er: [{means: emergency room, before: [nurse, physician, registered, tech, technician]}]
  hlth: health
  icu: intensive care unit
  med:
    - {means: medical, before: [assistant, biller, coder, director, examiner, laboratory, office, receptionist, records, secretary, social, technologist]}
    - {means: medicine, after: [emergency, family, internal, nuclear, sports]}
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

examples:
  RN 2: registered nurse 2
  ICU Nurse: intensive care unit nurse
  Vet Tech: veterinary technician
  OR Nurse: operating room nurse
  Cook or Cashier: cook or cashier
  Cashier - Erie, PA: cashier erie pa
