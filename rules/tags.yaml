# Notes on the terms of a vacancy, which say nothing about the work. They move to title_tags,
# but only from a segment that holds nothing else: Engineer, Hybrid Systems keeps every word.
# Forms and patterns see lower-case words, without punctuation or glue, before abbreviations.
tags:
  remote: [
    remote, fully remote, full remote, 100 remote, remote first, remote eligible, remote friendly,
    remote option, remote optional, remote position, remote role, remote work, remote opportunity,
    remote us, remote usa, us remote, usa remote, work from home, work at home, wfh,
    home based, telework, telecommute, remoto,
  ]
  hybrid: [hybrid, hybrid schedule, hybrid role, hybrid position, hybrid work, hybrid working, híbrido]
  on-site: [on site, onsite, fully onsite, 100 onsite, in office, in person, office based, presencial]

  full-time: [full time, fulltime, ft, full time position, vollzeit, temps plein]
  # A lone "PT" stays, because it is as often a physical therapist.
  part-time:
    - part time
    - parttime
    - part time position
    - half time
    - teilzeit
    - temps partiel
    - pattern: 'pt(?= (?:days?|nights?|evenings?|weekends?|ft|\d))'
  temporary:
    - temporary
    - temp
    - temporary position
    - temp hire
    - temp perm
    - fixed term contract
    - fixed term
    - limited term
    - ftc
    - befristet
    - pattern: '(?:\d+ months? )?(?:maternity|parental|mat)(?: leave)? cover'
    - pattern: '\d+(?: \d+)? ?(?:months?|mths?|years?) (?:fixed term contract|fixed term|ftc|temporary|temp|term)'
  permanent: [permanent, unbefristet]
  seasonal: [seasonal]
  contract:
    - contract hire
    - contract position
    - contract role
    - contract
    - independent contractor
    - freelance
    - "1099"
    - pattern: '\d+(?: \d+)? ?(?:weeks?|months?|mths?|years?) contract'
  per-diem: [per diem, perdiem, prn, as needed, casual]

  day-shift: [days, day shift, day shifts, dayshift, first shift, 1st shift, morning shift, am shift]
  evening-shift: [
    evenings, evening, evening shift, second shift, 2nd shift, afternoon shift, swing shift, pm shift,
  ]
  night-shift: [
    nights, night shift, night shifts, nightshift, third shift, 3rd shift, overnight, overnights,
    overnight shift, graveyard shift, noc shift,
  ]
  weekends: [
    weekends, weekend, weekend shift, weekend shifts, weekend only, weekends only,
    weekends required, rotating weekends, every other weekend,
  ]
  any-shift:
    - pattern: '(?:all|multiple|rotating|variable|varied|various) shifts?(?: available)?'
    - pattern: 'shifts? var(?:y|ies)'
    - pattern: '(?:1st|2nd)(?: or)?(?: 2nd| 3rd){1,2} shifts?(?: available)?'
    - pattern: 'flexible (?:hours|schedule)'
  hours:
    - pattern: '\d[\d.]*(?: \d[\d.]*)? ?(?:hours?|hrs?) (?:(?:per |a )?(?:week|wk)|weekly|shifts?)'
    - pattern: '\d[\d.]*(?: \d[\d.]*)? ?(?:hours|hrs)'
    # The usual lengths of a shift or a week. Any other "18 hr" is what remains of $18/hr.
    - pattern: '(?:8|10|12|24|32|36|40) ?(?:hour|hr)'
    - pattern: '\d?\.?\d+ ?fte'
    - pattern: '\d{1,2}(?: \d\d)? ?[ap]m? \d{1,2}(?: \d\d)? ?[ap]m?'
    - pattern: 'mon(?:day)? fri(?:day)?'

  gender-note:
    - all genders
    - all gender
    - alle geschlechter
    - pattern: '(?:[dx] )?(?:m [fwv]|[fw] m|h f|f h)(?: (?:d|x|div|nb))?'
  requisition:
    - pattern: '(?:job|req|requisition|ref|posting|vacancy)(?: id| no| number)? ?[a-z]?\d{3,}(?: \d+)?'
    - pattern: '(?:jr|r) ?\d{5,}'
  bonus:
    - pattern: '(?:(?:earn )?up )?(?:\d[\d.]*k? )?(?:new hire )?(?:sign on|signon|sign|signing|hiring|retention|relocation|new hire) (?:bonus|incentive)(?: available| eligible| offered)?(?: (?:up )?\d[\d.]*k?)?'
    - pattern: '(?:up )?\d[\d.]*k? (?:bonus|sign on)'
    - pattern: 'bonus (?:available|eligible|\d[\d.]*k?)'
  pay:
    - pattern: '(?:starting at |starting |earn )?(?:up )?\d[\d.]*k?(?: \d[\d.]*k?)? (?:(?:per |an )?(?:hour|hr)|(?:per|a) year|hourly|annually)'
    - pattern: '(?:weekly|daily) pay'
  relocation:
    - pattern: 'relocation (?:assistance available|assistance provided|available|offered|provided)'
  hiring: [
    now hiring, hiring now, urgently hiring, urgent hiring, hiring immediately, immediate start,
    immediate opening, immediate openings, immediate hire, apply now, apply today,
    multiple openings, multiple positions, no experience needed, no experience required,
    no experience necessary, paid training, training provided, will train, new grads welcome,
  ]

# After these words, a tag's word names the work: Manager, Contract is a Contract Manager.
not_tags: [
  admin contract, administrator contract, manager contract, mgr contract, negotiator contract,
  officer contract, specialist contract,
]

examples:
  Claims Adjuster - Remote: claims adjuster
  Cashier (Part Time, Nights): cashier
  Welder - $5,000 Sign-On Bonus: welder
  Manager, Contracts: manager contracts
  Engineer, Hybrid Systems: engineer hybrid systems
  Remote Sensing Analyst: remote sensing analyst
