# Short forms of offices: the executive suite, finance, HR, law, marketing and sales.
# AVP, CIO, CMO, PM and the like have two common meanings each, so they stay as acronyms.
abbreviations:
  # Executives
  ceo: chief executive officer
  cfo: chief financial officer
  chro: chief human resources officer
  ciso: chief information security officer
  coo: chief operating officer
  cto: chief technology officer
  evp: executive vice president
  gm: [{means: general manager, after: [<level>, hotel, restaurant, store], before: [<end>]}]
  svp: senior vice president
  vp: vice president

  # Finance
  acct:
    - {means: accounts, before: [payable, receivable]}
    - {means: account, before: [coordinator, director, executive, manager, representative]}
    - {means: accountant, before: [<number>]}
    - means: accountant
      after: [<level>, cost, financial, fund, payroll, project, property, tax]
      before: [<end>]
  acctg: accounting
  acctng: accounting
  acctnt: accountant
  accts: accounts
  ap:
    - means: accounts payable
      before: [accountant, analyst, ar, assistant, clerk, manager, processor, specialist,
               supervisor]
  ar:
    - means: accounts receivable
      before: [accountant, analyst, ap, assistant, associate, billing, clerk, collections,
               coordinator, manager, specialist, supervisor]
  aml: anti money laundering
  bgt: budget
  bkpr: bookkeeper
  cpa: certified public accountant
  fin: [{means: financial, before: [advisor, aid, analyst, planning, reporting, services, systems]}]
  fncl: financial
  fp a: financial planning and analysis
  gl: [{means: general ledger, before: [accountant, accounting]}]
  m a:
    - means: mergers and acquisitions
      before: [advisory, analyst, associate, attorney, counsel, director, integration, manager, tax]
  purch: [{means: purchasing, before: [<role>]}]
  pyrl: payroll

  # People
  comp: [{means: compensation, before: [benefits]}, {means: compensation, after: [workers]}]
  dei: [{means: diversity equity and inclusion, before: [<role>, program]}]
  eeo: equal employment opportunity
  empl: [{means: employee, before: [benefits, relations]}]
  # After a number it is an hour, as in $20/hr.
  hr:
    - means: human resources
      after: [<start>, <role>, <level>, corporate, field, finance, global, payroll, regional]
    - {means: human resources, before: [<role>, business, information, operations, services, systems]}
  hrbp: human resources business partner
  l d:
    - {means: learning and development, before: [consultant, coordinator, partner, specialist]}
    - {means: labor and delivery, before: [nurse, registered]}
    - {means: labor and delivery, after: [nurse]}

  # Law
  attny: attorney
  atty: attorney
  attys: attorneys

  # Marketing and sales
  bdm: business development manager
  bdr: business development representative
  biz: business
  bus: [{means: business, before: [agent, analyst, dev, development, intelligence, partner]}, bus]
  csr: [{means: customer service representative, after: [<start>, <level>, bilingual], before: [<number>]}]
  mkt: [{means: market, before: [research]}]
  mktg: marketing
  mrktg: marketing
  sdr:
    - {means: sdr, after: [engineer]}
    - {means: sales development representative, before: [<end>, <number>, manager]}
  seo: search engine optimization
  sls: [{means: sales, before: [<role>]}]

  # The firm
  corp: [{means: corporate, before: [<role>, accounting, communications, development, finance, sales]}]
  hq: headquarters
  r d: research and development
  sme:
    - means: subject matter expert
      after: [cybersecurity, engineering, security, technical]
      before: [<end>]

examples:
  Sr Acct II: senior accountant 2
  Acct Manager: account manager
  V.P., Sales: vice president sales
  HR Generalist: human resources generalist
  R&D Chemist: research development chemist
  Bus Driver: bus driver
