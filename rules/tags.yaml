# Notes on the terms of a vacancy, which say nothing about the work. They move to title_tags.
# A plain form counts only where it is set off: Engineer, Hybrid Systems keeps every word. Others say
# where else they count. In those, a|b is either word, and docs/rules.md explains <n> and its kin.
tags:
  remote:
    - anywhere: [fully|full|100 remote, work from|at home, wfh]
    - at_either_end: [remote, remoto, remote based|first]
    - set_off: [
        remote first|friendly|work|working|based|us|usa, us|usa remote, open to remote, home based,
        telework, telecommute, virtual, online only, remotely, remote ok, homeoffice, home office based,
      ]
  hybrid:
    - at_either_end: [hybrid, híbrido]
    - set_off: [hybrid schedule|work|working]
  on-site:
    - at_either_end: [on site, onsite, presencial]
    - set_off: [fully|100 onsite, in office|person, office|site|field based, not remote, not a remote]

  full-time:
    - anywhere: [full time, fulltime, vollzeit, temps plein, tiempo completo, full or part time, full part time]
    - at_either_end: [ft]
    - at_end: [ftr, regular ft]
  part-time:
    - anywhere: [
        part time, parttime, half time, teilzeit, temps partiel, medio tiempo, full or part time,
        part or full time, full part time, part full time, ft pt, pt ft, ft or pt, pt or ft,
      ]
    - at_either_end: [pt]
      unless: [
        physical, therapist, therapy, physiotherapist, pta, dpt, ot, slp, rehab, rehabilitation, aide,
        assistant, asst, ast, tech, technician, clinic, clinical, outpatient, inpatient, health, ndt, ut,
        registration, access, care, services, svcs, portuguese, br,
      ]
    - at_end: [pt 1st|2nd|3rd]
    - set_off: [pt day|days|night|nights|evening|evenings|weekend|weekends|shift|shifts, pt <n> <n>]
  temporary:
    - anywhere: [fixed|limited term, term limited, fixed term contract, temp to hire|perm|permanent, befristet, cdd]
    - anywhere: [<n> month|months|mth|mths|year|years ftc|temporary|temp|term|secondment|fixed]
    - anywhere: [maternity|parental|mat cover, maternity|parental|mat leave cover|coverage|contract|replacement]
    - at_either_end: [temporary, temp]
    - at_end: [ftc, <n>m ftc]
    - set_off: [
        temp hire|perm, temporary assignment|contract, secondment, short|max|maximum term, grant funded,
        <n> week|month assignment, maternity leave, contingent, maternity coverage, sub temp, tempo determinato,
        one|two|three year term,
      ]
    - with_its_part: [contingent on|upon, contract award, pending award|funding, possibility extension]
  duration:
    - at_end: [<n> month|months|mth|mths|mois|monate|meses|mesi, <n>month|<n>months|<n>mth|<n>mths|<n>mois]
    - set_off: [<n> week|weeks]
  permanent:
    - at_end: [permanent, unbefristet, cdi]
    - set_off: [year round, regular full|part time, direct hire]
  seasonal:
    - anywhere: [seasonal]
  contract:
    - anywhere: [contract to hire, independent contractor, <n> week|weeks|month|months|mths|year|years contract]
    - anywhere: [freelance]
    - at_either_end: ["1099", w2, contractual]
    - set_off: [contractor]
      unless: [general]
    - set_off: [contract, contract hire|based|basis, 1099|w2 contractor, one|two year contract]
  per-diem:
    - anywhere: [per diem, perdiem, as needed]
    # Where care is not the work, payrolls write PRN for principal.
    - anywhere: [prn]
      unless: [
        accountant, acct, analyst, anl, anlst, anlyst, architect, artist, auditor, buyer, chemist, clerk, clk,
        consultant, designer, editor, eng, engineer, engr, examiner, inspector, investigator, librarian, mechanician,
        planner, programmer, progr, researcher, scientist, statistician, storekeeper, writer,
      ]
    - at_either_end: [casual, intermittent, on call]
    - set_off: [relief, locum, locums, locum tenens, float, floater]

  day-shift:
    - anywhere: [day|first|1st|morning|am|early shift|shifts, dayshift]
    - at_start: [daytime, morning]
    - at_start: [am]
      unless: [engineer, specialist, manager, director, lead, analyst, scientist, technician, executive]
    - at_end: [days, mornings, weekdays, ft|time|prn|weekend|hr|hour|<n>hr day]
    - set_off: [day or|and night|evening|nights, day night|evening|nights, weekday, daytime, morning]
  evening-shift:
    - anywhere: [evening|second|2nd|afternoon|swing|pm|late|mid shift|shifts]
    - at_either_end: [evening]
    - set_off: [afternoon, eves, swings, twilight]
    - at_end: [evenings, afternoons]
    - anywhere: [ft|pt eve|eves]
  night-shift:
    - anywhere: [night|third|3rd|overnight|graveyard|grave|midnight shift|shifts, nightshift]
    - anywhere: [overnight]
    - at_either_end: [night, nightly, after hours]
    - at_end: [nights, overnights, noc shift]
    - set_off: [graveyard, midnights]
  weekends:
    - anywhere: [weekend shift|shifts|only, rotating|alternating weekend|weekends, every other weekend]
    - at_either_end: [weekend]
    - at_end: [weekends, wknd, wknds]
    - set_off: [weekend|weekends coverage|option|program|hours|holidays|availability]
  any-shift:
    - anywhere: [all|multiple|rotating|rotational|variable|varied|various|flexible|split shift|shifts]
    - anywhere: [1st|2nd 2nd|3rd shift|shifts, 1st|2nd or 2nd|3rd shift|shifts, 1st 2nd 3rd shift|shifts]
    - with_its_part: [shifts|schedules available, flexible|flex hours|work|availability|scheduling, varied|variable|rotating|set schedule]
    - set_off: [flexible, us|fourth|fifth|<n>th|baylor shift, shift|shifts vary|varies, flexible|flex hours|schedule, shift work, shifts]
  hours:
    - anywhere: [<n>am|<n>pm, <n>a|<n>p m, <n> am|pm <n>am|<n>pm, <n> am <n> pm, <n> pm <n> am|pm, <n>a|<n>p <n>a|<n>p]
    - anywhere: [<n> hours|hrs, <n>hrs|<n>hr, <n> hour|hr shift|shifts, <n> fte, <n>fte, <n> days a|per week]
    - anywhere: [tuesday|wednesday|thursday|friday|sunday through|thru thursday|friday|saturday|sunday|monday]
    - anywhere: [mon|monday fri|friday|thurs|thursday, mon|monday thru|through fri|friday|thursday]
    - at_end: [<n> am|pm <n>, <n> hour, <n>h, <n> day work week, <n> days|day week, <n>x<n>]
    - at_end: [monday|tuesday|wednesday|thursday|friday|saturday|sunday]
    - anywhere: [<n>am|<n>pm|am|pm est|pst|cst|mst|et]
    - at_end: [mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays]
    - set_off: [
        <n>p, <n> std woche, <n> std, fte, us et|pt|ct, steady|set|varied|variable hours, hours vary|tbd, time zone|zones, timezone,
        <n> am|pm|days, 8|10|12|24|32|36|40|56 hr, <n>on <n>off, <n> a|p m, <n>a|<n>p <n>, <n> on <n> off, mon|tue|tues|wed|thu|thur|thurs|fri,
        sat sun, sat <n>am|<n>pm|<n>|<n>a|<n>p, fri|thurs|wed|tues|mon sat|sun, sun mon|tues|wed|thu|thurs|fri,
        a|b|c|d shift, shift a|b|c|d|<n>, no nights|weekends, no nights or weekends, guaranteed hours,
        <n>hrs|hours|hrs|<n>hr p w, per pay, per pay period, us|pst|est|cst hours, m th|thurs, eastern|central|pacific time, eastern|central|pacific time zone,
      ]
  date:
    - anywhere: [<year>, <year> summer|fall|autumn|winter|spring|season|start|intake|cohort|sy|ay]
    - anywhere: [summer|fall|autumn|winter|spring|sy|ay|fy|q<n> <year>, <year> school|academic year]
    - anywhere: [school|academic year <year>, class of <year>, spring|summer|fall|winter summer|fall|winter|spring <year>]
    - anywhere: [fall|winter|spring|summer semester|quarter|term, <n> school year, <n> sy, sy <n>, sy<n>]
    - anywhere:
        - january|february|march|april|may|june|july|august|september|october|november|december <year>|<n>|<n>th
        - jan|feb|apr|jun|jul|aug|sep|sept|oct|nov|dec <year>
    - anywhere: [24 25, 25 26, 26 27, 27 28, 28 29, 29 30]  # school years
    - anywhere: [summer|winter|holiday season]
    - at_start: [summer, fall]
    - set_off: [fall, winter, spring summer, closes|deadline|starts <n>, closing|start date]
    - set_off:
        - january|february|march|april|may|june|july|august|september|october|november|december start
        - janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre <year>

  gender-note:
    - anywhere: [all genders|gender, alle geschlechter]
    - anywhere: [m f|w|v d|x|div|nb|n, f|w m d|x|div|nb, h f x|nb|d, f h x|nb|d, d|x m f|w, d|x f|w m]
    - set_off: [m f|w|v, f|w m, h f, f h, gn, she he they]
  requisition:
    - anywhere: [job|req|requisition|ref|posting|vacancy <id>, job|req|requisition|ref id|no|number <id>|<n>]
    - anywhere: [jr<id>|r<id>|req<id>|j<id>, jr|r <id>]
    - set_off: [<id>, job|req|requisition|ref|posting|vacancy <n>|<year>|r<n>, noc <id>]
  repost:
    - anywhere: [repost|reposted|reposting|readvertised|readvertisement, re post|posted|advertised|advertisement]
    - at_start: [copy of, internal only]
    - set_off: [
        revised, updated, extended, reopened, re opened, deadline extended, evergreen posting|requisition,
        pooled|internal|open|general posting, internal applicants|candidates|employees only, internal only,
        internal opening|opportunity|vacancy|position, promotional opportunity, external, internal external,
      ]
    - anywhere: [open until filled]
  bonus:
    - anywhere: [sign on|in bonus|incentive, signon|sign|signing|hiring|retention|relocation bonus|incentive]
    - anywhere: [new hire bonus|incentive, shift differential, <money>|<n>k bonus|signon|signing|hiring|retention|relocation|sob]
    - anywhere: [<money>|<n>k sign on, <money>|<n>k new hire, bonus <money>|<n>k, bonus up <money>|<n>k]
    - at_end: [sign on, sign on <money>, sign on up <money>, bonus available|eligible]
    - set_off: [bonus, bonuses, monthly|quarterly|annual|performance|production bonus|bonuses, shift premium]
    - with_its_part: [loan repayment|forgiveness available|offered|eligible|program, employment|stay|commitment bonus]
  pay:
    - anywhere: [<money>, up <money>|<n>k, earn|starting|from|at <money>, starting at <money>, earn up <money>]
    - anywhere: [pay|salary|rate|hourly <money>, starting pay|salary|rate|wage, starting hourly rate, hourly rate]
    - anywhere: [<money> hr|hour|hourly|h|ph|year|yr|annually|week|wk|weekly|day|month|ote|salary|base|doe|pa]
    - anywhere: [<money>|<n>|<id>|<n>k per|an hour|hr|year|annum, <money> per|a year|week|day|month|mile|visit]
    - anywhere: [usd|eur|gbp <n>|<id>|<n>k, <n>|<id>|<n>k usd|eur|gbp|pln]
    - at_end: [<money>|doe|ote benefits|commission|tips, wk|week|hour|time|nights|days benefits]
    - anywhere: [<n>k <n>k, weekly|daily pay]
    - set_off: [
        <n>k, <n> hr, <n>|<id> hourly|annually, <n>k ote|salary|base, competitive|great|top pay|salary, hourly, salaried, unpaid, benefits eligible,
        with|full|great benefits, plus tips|commission|benefits, <money> tips|commission, hr|hour tips, pay|salary range,
        pay rate, salary, per meeting|visit|mtg, exempt, non exempt, stipend, prevailing wage,
        commission based|only, base commission, higher|new rates|rate|wages, paid internship,
      ]
    - set_off: [paid]
      unless: [marketing, marketer, media, growth, acquisition, vp, director, head, lead, manager, specialist, strategist]
    - with_its_part: [competitive|great|top|excellent pay|salary|benefits, depending on, service charge|charges, housing provided|included]
  relocation:
    - anywhere: [relocation available|offered|provided, relocation assistance available|provided|offered]
    - set_off: [relocation assistance|package, visa sponsorship, relocate]
  travel:
    - set_off: [travel required, <n> travel, fifo]
  clearance:
    - anywhere: [ts sci, top secret, secret|active|sci|ts clearance, clearance required]
    - at_end: [security clearance]
    - with_its_part: [with|w|scope|ci|sci poly|polygraph]
  hiring:
    - anywhere: [
        now|urgently|urgent hiring, hiring now|immediately, immediate start|opening|openings|hire,
        apply now|today, multiple openings|positions|vacancies, <n> openings|positions|vacancies,
        no experience needed|required|necessary, hiring event|fair|blitz, start asap|immediately, we are hiring, positions available,
        urgently seeking, job|applicant|candidate pool, open interviews,
      ]
    - with_its_part: [
        your, you, our, we, join, apply, applicants, candidates, encouraged, hiring event,
        career|job fair, employees|employee|residents|nationals|citizens only, citizenship required,
        future opportunity|opportunities|openings|consideration|hiring|roles, talent pool|community|network,
        general|open|spontaneous|speculative application|applications, multiple roles|headcount,
        must live|reside|sit, must be located|based|local, local|locals only, locally recruited,
        always|actively hiring|recruiting, hiring in|for|multiple, make a difference,
        hiring soon, this is, invitation only, returning employees|staff, home every|most|weekly|nightly, vaga afirmativa|para|exclusiva,
      ]
    - at_start: [experienced, urgent, evergreen]
    - at_end: [needed, wanted, position, positions, vacancy, opportunity, talent pool|community]
    - set_off: [
        urgent, evergreen, general interest, paid training, training provided, will train, new grads welcome,
        openings, opening, opportunities, <n> slots|spots, experienced, confidential client, client confidential,
        expression|expressions of interest, job title, home daily,
      ]

# These go with a tag that they stand beside: Full Time or Part Time Positions Available.
tag_fillers: [
  or, only, available, offered, eligible, required, optional, option, options, position, positions, role,
  opportunity, opportunities, shift, shifts, schedule, hours, per, week, wk, weekly, biweekly, up, plus,
  sun, through, thru, pp, term, terms, starting, start, every, including, approx, <n>a, <n>p, <n>k, <n>s,
  <n>st, <n>nd, <n>rd, <n>th, need,
  a, all, alternating, an, annual, annually, any, anywhere, availability, avg, based, consistent, contracted,
  differential, earning, ending, equity, flex, from, fully, guaranteed, hour, hr, hrs, ideally, in, included,
  includes, lateral, minimum, month, monthly, mostly, new, off, openings, other, possible, potential, preferred,
  primarily, roles, rotating, rotation, some, starts, tbd, till, time, until, varied, varies, various, vary, with, within,
  year, mon, tue, tues, wed, thu, thur, thurs, fri, sat, am, pm, est, cst, mst, pst, cet, full, part, fill,
]

# In these phrases, a tag's word names the work: Manager, Contract is a Contract Manager.
not_tags: [
  admin contract, administrator contract, manager contract, mgr contract, negotiator contract,
  officer contract, specialist contract, analyst salary, recruiter hourly, recruiter direct hire,
  part time mba, part time program, part time programs, part time studies, full time mba,
  remote access, remote control, remote desktop, remote hands, remote monitoring, remote operated,
  remote operations, remote patient monitoring, remote pilot, remote sensing, remote sensor, remote site,
  hybrid cloud, hybrid electric, hybrid infrastructure, hybrid powertrain, hybrid systems, hybrid vehicle,
  hybrid bonding, hybrid car, hybrid engine, hybrid seed, cloud hybrid, casual dining, temporary housing, temporary works,
  temporary assistance, temporary traffic, temp control, high temp, low temp,
  night audit, night auditor, night club, night vision, night watchman, evening news, ftc compliance,
  fall arrest, fall prevention, fall protection, overnight camp, overnight rate,
  summer associate, summer camp, summer school, summer food, summer youth, summer program, summer programs,
  ft belvoir, ft bragg, ft campbell, ft collins, ft lauderdale, ft meade, ft myers, ft pierce, ft smith,
  ft walton, ft wayne, ft worth, sq ft, 401k, cdd analyst, kyc cdd, cdd kyc, aml cdd, nurse cdi,
  specialist cdi, rn cdi, 1099 reporting, w2 reporting, experienced associate, experienced hire,
  equal opportunity, employment opportunity, economic opportunity, educational opportunity,
  business opportunity, general opportunity, manager talent pool, manager talent community, know your customer, know your client, our lady,
  seasonal employee, seasonal help, seasonal staff, seasonal worker, temporary employee, temporary help,
  temporary staff, temporary worker, seasonal affective, seasonal influenza,
  nightly news, morning news, morning show, morning anchor, morning host, morning reporter, am fm,
  morning meteorologist, morning producer, contractual risk, evergreen fund, evergreen funds,
  urgent care, urgent clinic, urgent community, urgent response, urgent treatment,
]

examples:
  Claims Adjuster - Remote: claims adjuster
  Cashier (Part Time, Nights): cashier
  Part Time Cook: cook
  Welder - $5,000 Sign-On Bonus: welder
  Electrician - $30-$38 per hour: electrician
  Manager, Contracts: manager contracts
  Engineer, Hybrid Systems: engineer hybrid systems
  Remote Sensing Analyst: remote sensing analyst
