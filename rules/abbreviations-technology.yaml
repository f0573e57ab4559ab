# Short forms of software, data and IT.
abbreviations:
  ai: artificial intelligence
  app: [{means: application, before: [analyst, developer, development, engineer, security, support]}]
  apps: applications
  bi:
    - {means: business intelligence, after: [<start>, <level>, data], before: [<role>, data]}
  db: [{means: database, before: [admin, administrator, analyst, architect, developer, engineer]}]
  dba:
    - {means: database administrator, before: [<end>, <number>]}
    - {means: database administrator, after: [mysql, oracle, postgresql, server, sql]}
  gis: geographic information systems
  hw: [{means: hardware, before: [<role>, design, development, test]}]
  infosec: information security
  infra: infrastructure
  is: [{means: information systems, after: [<start>, <level>], before: [<role>, business]}]
  it: information technology
  ml: machine learning
  nlp: natural language processing
  ntwk: network
  prgmr: programmer
  progr: [{means: programmer, before: [analyst]}]
  qa: quality assurance
  sde: software development engineer
  sdet: software development engineer in test
  sre:
    - {means: site reliability, before: [engineer, engineering]}
    - {means: site reliability engineer, after: [<start>, <level>], before: [<end>, <number>]}
  sw:
    - means: software
      before: [architect, developer, development, eng, engineer, engineering, quality, test]
  swe: software engineer
  sys: systems
  sys admin: systems administrator
  sysadmin: systems administrator
  syst: systems
  telecom: telecommunications
  telecomm: telecommunications
  telecoms: telecommunications
  # In government, UI is unemployment insurance.
  ui:
    - means: user interface
      before: [architect, artist, design, designer, developer, engineer, software, user, ux]
  ux: user experience

examples:
  IT Mgr: information technology manager
  Sr SWE: senior software engineer
  Sys Admin: systems administrator
  UI Claims Examiner: ui claims examiner
