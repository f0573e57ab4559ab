# Each case is a file of titles: those under `spelt`, with the spelling that learning must give them, and those
# `among` which they stand. `decided_by` names features, generators and vetoes without which it would give another.
# `in_a_crowd` adds 25,000 other titles.

# Kinds of short form
a word cut short:
  spelt:
    Hortic Therapist: horticultural therapist
  among: [Horticultural Therapist]
  decided_by: [cut generator, has_twin, no_word]
vowels dropped:
  spelt:
    Cartgrphc Drafter: cartographic drafter
  among: [Cartographic Drafter]
  decided_by: [dropped generator]
a slip:
  spelt:
    Recieving Clerk: receiving clerk
  among: [Receiving Clerk]
  decided_by: [typo generator]
a wrong vowel:
  spelt:
    Maintanance Planner: maintenance planner
  among: [Maintenance Planner]
  decided_by: [typo generator]
a wrong consonant:
  spelt:
    Warehouse Supercisor: warehouse supervisor
  among: [Warehouse Supervisor]
  decided_by: [typo generator]
a wrong last letter:
  spelt:
    Dental Hygienisy: dental hygienist
  among: [Dental Hygienist]
  decided_by: [typo generator]
a slip in a short form:
  spelt:
    Human Rsrsc Aide: human resource aide
  among: [Human Resource Aide]
a real word typed by mistake:
  spelt:
    Project Manger: project manager
  among: [Project Manager]
a real word as a short form:
  spelt:
    Sr Wtr Treat Plnt Oper: senior water treatment plant operator
  among: [Senior Water Treatment Plant Operator]
a noun for its adjective:
  spelt:
    Sr Environment Health Inspector: senior environmental health inspector
  among: [Senior Environmental Health Inspector]
the plural of a short form:
  spelt:
    Shift Mgrs: shift manager
  among: [Shift Manager]
  decided_by: [listed generator]
fused at capitals:
  spelt:
    JrPayrollAuditor: junior payroll auditor
    Groundskeeper2: groundskeeper 2
    Clerk12: clerk 12
    ClerkI: clerk 1
    EquipMaint: equipment maintenance
  decided_by: [fused generator, its_kind]
fused in capitals:
  spelt:
    SRTREASURYANLYST: senior treasury analyst
  among: [Senior Treasury Analyst]
  decided_by: [fused generator]
an acronym with a twin:
  spelt:
    BWT Operator: boiler water treatment operator
  among: [Boiler Water Treatment Operator]
  decided_by: [acronym generator]
an acronym of two letters:
  spelt:
    WQ Lab Chemist: water quality lab chemist
    WQ Field Inspector: water quality field inspector
    WQ Sampling Aide: water quality sampling aide
  among: [Water Quality Lab Chemist, Water Quality Field Inspector, Water Quality Sampling Aide]
an acronym that repeats its words:
  spelt:
    Wetland Restoration Ecologist (WRE): wetland restoration ecologist
  decided_by: [echo generator]

# Evidence from the title itself
neighbours without a twin:
  spelt:
    Warehouse Invntry Clerk: warehouse inventory clerk
the title lacks its role:
  spelt:
    Sr Zoo Dietitn: senior zoo dietitian
  decided_by: [gives_a_role, longer_short]
the title has its role, so a nutritionist is no rival:
  spelt:
    Sr Zoo Nutri Aide: senior zoo nutrition aide
  among: [Sr Mgmt Asst, Asst Dept Dir, Sr Maint Supv, Dpty Dir, Asst Mgr, Sr Bldg Insp]
  decided_by: [second_role]
a word that is usual beside its neighbour, with a twin:
  spelt:
    Fish Hatch Worker: fish hatchery worker
  among: [Fish Hatchery Worker]

# Without a twin
a slip of the hand needs no twin:
  spelt:
    Phlebotomsit: phlebotomist
    Photogrpher: photographer
    Recptionist: receptionist
  decided_by: [no_word, only_omits]
a slip that keeps the last letter:
  spelt:
    Maintenence Worker: maintenance worker
  decided_by: [same_ending]
a short form in a terse file needs no twin:
  spelt:
    Lndscpng Supv: landscaping supervisor
    Contruction Spec: construction specialist
    Fam Svcs Aide: family services aide
  among: [Sr Mgmt Asst, Asst Dept Dir, Sr Maint Supv, Dpty Dir, Asst Mgr, Sr Bldg Insp]
  decided_by: [terse_file, terse_title]
a product's zero is no grade:
  spelt:
    Auth0 Engineer: auth0 engineer
glue between fused words:
  spelt:
    SpecAssttoChiefofHumanServices: special assistant to chief human services
    DeptofPublicWorks: department public works
    PhotoLabManager: photo laboratory manager

# Evidence from other titles
each title shortens another word:
  spelt:
    Fin Aid Counselor: financial aid counselor
    Financial Aid Cnsl: financial aid counselor
the file never spells it out:
  spelt:
    Envrnmtl Hlth Inspctr: environmental health inspector
    Envrn Health Insptr: environmental health inspector
one short form, two meanings:
  spelt:
    Med Rec Supv: medical records supervisor
    "Parks & Rec Supv": parks recreation supervisor
  among: [Medical Records Supervisor, Parks and Recreation Supervisor]
a twin of many words is no chance:
  spelt:
    City Jail Laund Night Crew Aide: city jail laundry night crew aide
  among: [City Jail Laundry Night Crew Aide]
  decided_by: [twin_of_rare_words]
nor is a twin with a rare word:
  spelt:
    Cemet Sexton: cemetery sexton
  among: [Cemetery Sexton]
the file has the word beside the same neighbours:
  spelt:
    Sr Zoo Nutri Aide: senior zoo nutrition aide
  among: [Zoo Nutrition Lead, Zoo Nutrition Clerk, Child Nutrition Aide, Aquatic Lead, Marina Clerk, Arboretum Guide,
          Cemetery Sexton, Planetarium Guide]
  decided_by: [beside_in_file]
the file has the word elsewhere:
  spelt:
    Sr Cemtry Aide: senior cemetery aide
  among: [Zoo Nutrition Lead, Zoo Nutrition Clerk, Child Nutrition Aide, Aquatic Lead, Marina Clerk, Arboretum Guide,
          Cemetery Sexton, Planetarium Guide]
  decided_by: [long_in_file]
other titles read it so:
  spelt:
    Kiosk Trsr Aide: kiosk treasury aide
  among: [Trsr Relations Mgr, Trsr Contracts Anlst, Trsr Payments Clk, Treasury Relations Mgr,
          Treasury Contracts Anlst, Treasury Payments Clk]
  decided_by: [read_so_elsewhere]
other titles show the meaning:
  spelt:
    Kiosk Vend Aide: kiosk vendor aide
  among: [Vend Relations Mgr, Vend Contracts Anlst, Vend Payments Clk, Vend Risk Spec, Vend Audit Ofcr,
          Vend Records Asst, Vend Services Supv, Vend Compliance Dir, Vendor Relations Mgr,
          Vendor Contracts Anlst, Vendor Payments Clk, Vendor Risk Spec, Vendor Audit Ofcr,
          Vendor Records Asst, Vendor Services Supv, Vendor Compliance Dir]
  decided_by: [twins_elsewhere, read_so_often, long_common]
twins elsewhere change a word that a rule leaves:
  spelt:
    Bus Ops Mgr: business operations manager
  among: [Business Operations Manager, Bus Svcs Dir, Business Services Director, Bus Affairs Ofcr,
          Business Affairs Officer, Bus Process Anlst, Business Process Analyst]
twins overrule a rule's context:
  spelt:
    Network Admn Spec: network administration specialist
  among: [Network Administration Specialist, Server Admn Spec, Server Administration Specialist,
          Grants Admn Spec, Grants Administration Specialist]
the twin decides the ending:
  spelt:
    Grants Admin: grants administration
  among: [Grants Administration]
two short forms meet:
  spelt:
    Dean of Admn: dean administration
    Dean of Admin: dean administration
  decided_by: [follow_twin]
another order follows:
  spelt:
    Fin Aid Mgr: financial aid manager
    "Mgr, Aid, Fin": manager aid financial
  decided_by: [agree]

# Titles cut at a width
a cut title joins its whole, unless that guesses a level:
  spelt:
    Neighborhood Revitalization Pr: neighborhood revitalization program officer
    Hazardous Materials Response T: hazardous materials response team planner
    Juvenile Detention Facility Re: juvenile detention facility re
  among: [Neighborhood Revitalization Program Officer, Hazardous Materials Response Team Planner,
          Juvenile Detention Facility Recreation Leader II]
  decided_by: [width generator, changes_the_post]
cut at two widths:
  spelt:
    Neighborhood Revital: neighborhood revitalization program officer
    Neighborhood Revitalization Pr: neighborhood revitalization program officer
  among: [Hazardous Materials Response Team Planner, Neighborhood Revitalization Program Officer,
          Municipal Cemetery Grounds Keeper, "Hazardous Materials ", Hazardous Materials Response T,
          Municipal Cemetery G, Municipal Cemetery Grounds Kee, Airport Terminal Ser, Airport Terminal Services Agen,
          Airport Terminal Services Agent]
few cut titles have a whole, but this one stops inside a word:
  spelt:
    Hazardous Materials Response T: hazardous materials response team planner
  among: [Hazardous Materials Response Team Planner, Neighborhood Revitalization Program Officer,
          Municipal Cemetery Grounds Keeper, Neighborhood Revitalization Pr, Municipal Cemetery Grounds Kee,
          Juvenile Detention Facility Re, Airport Terminal Services Agen, Harbor Patrol Dispatch Operato,
          Wastewater Sampling Crew Membe, Community Gardens Outreach Coo, Historic Preservation Review P,
          Emergency Shelter Intake Couns, Public Transit Accessibility S, Municipal Golf Course Attendan,
          Senior Nutrition Program Drive, Downtown Parking Garage Cashie]
  decided_by: [stops_inside_word, as_written]
most cut titles have a whole, so this one is cut between two words:
  spelt:
    Municipal Aquatic Center Guard: municipal aquatic center guard boathouse
  among: [Municipal Aquatic Center Guard Boathouse, Hazardous Materials Response Team Planner,
          Neighborhood Revitalization Program Officer, Municipal Cemetery Grounds Keeper,
          Hazardous Materials Response T, Neighborhood Revitalization Pr, Municipal Cemetery Grounds Kee,
          Airport Terminal Services Agen, Harbor Patrol Dispatch Operato]
  decided_by: [others_continued]
a cut title has lost its last space:
  spelt:
    Harbor Patrol Radio Desk Aide: harbor patrol radio desk aide marina
  among: [Harbor Patrol Radio Desk Aide Marina, Hazardous Materials Response Team Planner,
          Neighborhood Revitalization Program Officer, Municipal Cemetery Grounds Keeper,
          Hazardous Materials Response T, Neighborhood Revitalization Pr, Municipal Cemetery Grounds Kee,
          Airport Terminal Services Agen]
the whole title has other short forms:
  spelt:
    Senior Neighborhood Revitaliza: senior neighborhood revitalization program officer
  among: [Sr Neighborhood Revitalization Prog Ofcr, Hazardous Materials Response Team Planner,
          Municipal Cemetery Grounds Keeper, Airport Terminal Services Agent, Hazardous Materials Response T,
          Municipal Cemetery Grounds Kee, Airport Terminal Services Agen]
all the longer titles go on from one:
  spelt:
    Harbor Patrol Dispatch Desk-Ta: harbor patrol dispatch desk tankers
  among: [Harbor Patrol Dispatch Desk-Tankers, Harbor Patrol Dispatch Desk-Tankers-Intake,
          Hazardous Materials Response Team Planner, Municipal Cemetery Grounds Keeper, Airport Terminal Services Agent,
          Hazardous Materials Response T, Municipal Cemetery Grounds Kee, Airport Terminal Services Agen]
a whole title of that width takes no other role:
  spelt:
    Airport Substation Electrician: airport substation electrician
  among: [Airport Substation Electrician Supervisor, Hazardous Materials Response Team Planner,
          Municipal Cemetery Grounds Keeper, Airport Terminal Services Agent, Hazardous Materials Response T,
          Municipal Cemetery Grounds Kee, Airport Terminal Services Agen]
  decided_by: [changes_the_post]
titles that end between two words prove no width:
  spelt:
    Park Ranger: park ranger
    Electrician: electrician
  among: [Park Ranger Trails, Electrician Marine, Pool Cashier, Pool Cashier Relief Desk, Zoo Gardener,
          Zoo Gardener Tropics, Dock Builder, Dock Builder Piles, Tree Trimmer, Tree Trimmer Parks]
the last word is completed without a twin:
  spelt:
    Manager of Quality Improveme: manager quality improvement
  among: ["Juvenile Detention Facility ", Airport Terminal Services Ag, Harbor Patrol Dispatch Opera,
          Wastewater Sampling Crew Mem]
  decided_by: [last_at_width, usual_beside]
a few titles of one length prove no width:
  spelt:
    Software Developer C: software developer c
    Director of Tax: director tax
  among: [Software Developer Cloud, Senior Data Engineer, Director of Taxonomy, Project Manager]

# Must not change
a name is no short form:
  spelt:
    Audi Technician: audi technician
an everyday word is no short form:
  spelt:
    Data Administrator: data administrator
  among: [DBA, Database Administrator]
a rare word is no slip for another:
  spelt:
    Slater: slater
  among: [Salter]
  decided_by: [its_kind]
a small word is no short form:
  spelt:
    Assoc Dir in Communications: associate director in communications
  among: [Associate Director Internal Communications]
jargon is no short form:
  spelt:
    Previs Artist: previs artist
a brand is not split:
  spelt:
    QuickSight Developer: quicksight developer
    ZenPayroll Clerk: zenpayroll clerk
a word is not split at a stray capital:
  spelt:
    StoreKeeper: storekeeper
    FireFighter: firefighter
  decided_by: [whole_is_real]
a name is not two words:
  spelt:
    Stonebridge Porter: stonebridge porter
    Oakfield Nurse: oakfield nurse
    Wellcare Agent: wellcare agent
real words are no short forms:
  spelt:
    Plan Checker: plan checker
    Car Cleaner: car cleaner
  among: [Plant Checker, Carpet Cleaner]
a listed meaning is only a hint:
  spelt:
    Net Mender: net mender
  among: [Network Engineer]
a word of many titles is no slip:
  spelt:
    Inspetor Norte: inspetor norte
  among: [Inspetor Sul, Inspetor Leste, Inspetor Oeste, Inspetor Centro, Inspetor Rio]
  decided_by: [often_written]
nor is one beside another unknown word:
  spelt:
    Coordinador Logistico: coordinador logistico
  decided_by: [beside_unknown]
a word that is usual beside its neighbour:
  spelt:
    Floor Plan Drafter: floor plan drafter
  among: [Floor Planning Drafter]
  decided_by: [usual_as_it_is, twin_of_real_word, twin_of_rare_long]
a real word in a usual phrase:
  spelt:
    Retirement Plan Consultant: retirement plan consultant
  among: [Retirement Planning Consultant]
a real word is no slip:
  spelt:
    Baker: baker
    Contact Attorney: contact attorney
  among: [Banker, Contract Attorney]
another language is no slip:
  spelt:
    Analista: analista
    Operatore: operatore
    Coordinatore: coordinatore
a word of another language is no slip of the hand:
  spelt:
    Inspektor: inspektor
    Superviseur: superviseur
nobody shortens a word so:
  spelt:
    Bili Inspector: bili inspector
    Eea Mechanic: eea mechanic
  among: [Building Inspector, Elevator Mechanic]
  decided_by: [usual_letters]
capitals make an acronym:
  spelt:
    CAP Analyst: cap analyst
  among: [Capital Analyst]
  decided_by: [lacks_support]
capitals speak against a longer one too:
  spelt:
    PALEO Curator: paleo curator
  among: [Paleontology Curator]
  decided_by: [capitals]
among many employers, a role is set apart and a brand is not:
  in_a_crowd: true
  spelt:
    TruckDriver: truck driver
    MiniMed Trainer: minimed trainer
  decided_by: [names_a_post, large_file]
the start of an unknown name:
  spelt:
    Kel Chef: kel chef
  among: [Kelvorn Chef]
one shared word makes a weak twin:
  spelt:
    Arv Chef: arv chef
  among: [Arvinex Chef]
two letters are often chance:
  spelt:
    PM: pm
  among: [Partnerships Manager]
and so are two twins of theirs:
  spelt:
    TV Technician: tv technician
  among: [TV Producer, TV Host, TV Engineer, Tank Valve Technician, Tank Valve Engineer]
a known acronym is not the initials of its one twin:
  spelt:
    PLC Technician: plc technician
  among: [Pool Lagoon Canal Technician]
  decided_by: [lacks_support]
two meanings have twins:
  spelt:
    Astro Aide: astro aide
  among: [Astronomy Aide, Astrophysics Aide]
a rule of two words stays whole:
  spelt:
    Haz Mat Insp: hazardous materials inspector

# Vetoes
a likelier word fits:
  spelt:
    SENIOR LEGISLATIVE CORR: senior legislative corr
  among: [SENIOR LEGISLATIVE COORDINATOR]
  decided_by: [lacks_support]
a name is a letter short of a word:
  spelt:
    Audi Technician: audi technician
  among: [Audio Technician]
  decided_by: [lacks_support]
a rule leaves the word alone:
  spelt:
    Bus Ops Mgr: bus operations manager
  among: [Business Operations Manager]
  decided_by: [lacks_support]
initials need a twin:
  spelt:
    Asst Dpty COS: assistant deputy cos
two ranks are never one:
  spelt:
    MUSEUM REGISTRAR AST: museum registrar assistant
  among: [MUSEUM REGISTRAR ASSOCIATE, MUSEUM CURATOR AST, MUSEUM CURATOR ASSOCIATE, LAB CHEMIST AST,
          LAB CHEMIST ASSOCIATE, FIELD BIOLOGIST AST, FIELD BIOLOGIST ASSOCIATE, ART CONSERVATOR AST,
          ART CONSERVATOR ASSOCIATE]
  decided_by: [changes_a_level]
one twin does not give initials a rank:
  spelt:
    Space Optics SME: space optics sme
  among: [Space Optics Senior Mechanical Engineer]
  decided_by: [lacks_support]
one twin does not spell out two initials:
  spelt:
    "Ferry Dock Ticket Agent, ET": ferry dock ticket agent et
  among: ["Ferry Dock Ticket Agent, Exchange Trading"]
  decided_by: [lacks_support]
listed initials meet one of several managers by chance:
  spelt:
    CS Manager: cs manager
  among: [Customer Service Manager]
  decided_by: [lacks_support]
or two phrases at once:
  spelt:
    Sr PM: senior pm
  among: [Senior Project Manager, Senior Product Manager]
among many employers, one twin does not spell out three initials:
  in_a_crowd: true
  spelt:
    Sr Harbor BWT Plant Operator: senior harbor bwt plant operator
  among: [Sr Harbor Boiler Water Treatment Plant Operator]
  decided_by: [lacks_support]
and no twins spell out two:
  in_a_crowd: true
  spelt:
    WQ Lab Chemist: wq lab chemist
  among: [WQ Field Inspector, WQ Sampling Aide, Water Quality Lab Chemist, Water Quality Field Inspector,
          Water Quality Sampling Aide]
  decided_by: [lacks_support]
a grade is no slip:
  spelt:
    GROUNDSKEEPERI: groundskeeperi
  among: [GROUNDSKEEPER]
  decided_by: [changes_a_level]
the user's rules win:
  rules: {abbreviations: {hortic: null}}
  spelt:
    Hortic Therapist: hortic therapist
  among: [Horticultural Therapist]
  decided_by: [fixed_words]
