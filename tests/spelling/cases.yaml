# Each case is a file of titles: those under `spelt`, with the spelling that learning must give them, and those
# `among` which they stand. `decided_by` names features, generators and vetoes without which it would give another.

# Kinds of short form
a word cut short:
  spelt:
    Hortic Therapist: horticultural therapist
  among: [Horticultural Therapist]
  decided_by: [cut generator, has_twin]
vowels dropped:
  spelt:
    Cartgrphc Drafter: cartographic drafter
  among: [Cartographic Drafter]
  decided_by: [dropped generator, no_word]
a slip:
  spelt:
    Recieving Clerk: receiving clerk
  among: [Receiving Clerk]
  decided_by: [typo generator]
a real word typed by mistake:
  spelt:
    Project Manger: project manager
  among: [Project Manager]
a real word as a short form:
  spelt:
    Sr Wtr Treat Plnt Oper: senior water treatment plant operator
  among: [Senior Water Treatment Plant Operator]
the plural of a short form:
  spelt:
    Shift Mgrs: shift manager
  among: [Shift Manager]
  decided_by: [listed generator]
fused at capitals:
  spelt:
    JrPayrollAuditor: junior payroll auditor
    Groundskeeper2: groundskeeper 2
    ClerkI: clerk 1
  decided_by: [seams generator, seams]
fused in capitals:
  spelt:
    SRTREASURYANLYST: senior treasury analyst
  among: [Senior Treasury Analyst]
  decided_by: [fused generator, long_common]
an acronym with a twin:
  spelt:
    BWT Operator: boiler water treatment operator
  among: [Boiler Water Treatment Operator]
  decided_by: [acronym generator]
a long acronym needs less else:
  spelt:
    CWSRF Aide: clean water state revolving fund aide
  among: [Clean Water State Revolving Fund Aide]
  decided_by: [initials]
an acronym of two letters:
  spelt:
    WQ Lab Chemist: water quality lab chemist
    WQ Field Inspector: water quality field inspector
    WQ Sampling Aide: water quality sampling aide
  among: [Water Quality Lab Chemist, Water Quality Field Inspector, Water Quality Sampling Aide]
  decided_by: [phrase_common]
an acronym that repeats its words:
  spelt:
    Wetland Restoration Ecologist (WRE): wetland restoration ecologist
  decided_by: [echo generator, echo]

# Evidence from the title itself
neighbours without a twin:
  spelt:
    Warehouse Invntry Clerk: warehouse inventory clerk
the title lacks its role:
  spelt:
    Sr Quarry Surveyr: senior quarry surveyor
  decided_by: [gives_a_role]
a role is usual at the end:
  spelt:
    Sr Zoo Audtr: senior zoo auditor
  decided_by: [usual_place]
the title shortens its other words:
  spelt:
    Sr Asst Mgr Wtr Svcs Housi: senior assistant manager water services housing
  decided_by: [terse_title]
the file shortens other words:
  spelt:
    Sr Prgm Mgr Payrl: senior program manager payroll
  decided_by: [terse_file]
a rare word is no chance twin:
  spelt:
    Hatch Worker: hatchery worker
  among: [Hatchery Worker]
  decided_by: [twin_of_rare_long, beside_in_file]

# A non-word with one reading
a slip of the hand needs no twin:
  spelt:
    Phlebotomsit: phlebotomist
    Photogrpher: photographer
    Contruction Specialist: construction specialist
    Statistical Programmwr: statistical programmer
  decided_by: [take_sole_reading]
a short form in a terse file needs no twin:
  spelt:
    Commctn Supv: communications supervisor
    Resvr Maint Supv: reservoir maintenance supervisor
  among: [Sr Mgmt Asst, Asst Dept Dir, Sr Maint Supv, Dpty Dir, Asst Mgr, Sr Bldg Insp]
  decided_by: [take_sole_reading]
glue between fused words:
  spelt:
    SpecAssttoChiefofHumanServices: special assistant to chief human services
    DeptofPublicWorks: department public works
    PhotoLabManager: photo laboratory manager
a file that often fuses words:
  spelt:
    EquipMaint: equipment maintenance
  among: [FleetManager, PayrollClerk, BudgetAnalyst, ParkRanger, StaffCounsel]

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
other titles show the meaning:
  spelt:
    Kiosk Vend Aide: kiosk vendor aide
  among: [Vend Relations Mgr, Vend Contracts Anlst, Vend Payments Clk, Vend Risk Spec, Vend Audit Ofcr,
          Vend Records Asst, Vend Services Supv, Vend Compliance Dir, Vendor Relations Mgr,
          Vendor Contracts Anlst, Vendor Payments Clk, Vendor Risk Spec, Vendor Audit Ofcr,
          Vendor Records Asst, Vendor Services Supv, Vendor Compliance Dir]
  decided_by: [twins_elsewhere, read_so_elsewhere]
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
  decided_by: [follow_twin]
two short forms meet:
  spelt:
    Dean of Admn: dean admin
    Dean of Admin: dean admin
  decided_by: [meet]
two short forms do not settle their word:
  spelt:
    Asst Prof Psychl: assistant professor psychol
    Asst Prof Psychol: assistant professor psychol
  decided_by: [twin_shortened]
another order follows:
  spelt:
    Fin Aid Mgr: financial aid manager
    "Mgr, Aid, Fin": manager aid financial
  decided_by: [agree, usual_beside]

# Titles cut at a width
a cut title joins its whole, unless that guesses a level:
  spelt:
    Neighborhood Revitalization Pr: neighborhood revitalization program officer
    Hazardous Materials Response T: hazardous materials response team planner
    Juvenile Detention Facility Re: juvenile detention facility re
  among: [Neighborhood Revitalization Program Officer, Hazardous Materials Response Team Planner,
          Juvenile Detention Facility Recreation Leader II]
  decided_by: [width generator, width, others_continued, takes_a_level]
cut at two widths:
  spelt:
    Neighborhood Revital: neighborhood revitalization program officer
    Neighborhood Revitalization Pr: neighborhood revitalization program officer
  among: [Hazardous Materials Response Team Planner, Neighborhood Revitalization Program Officer,
          Municipal Cemetery Grounds Keeper, "Hazardous Materials ", Hazardous Materials Response T,
          Municipal Cemetery G, Municipal Cemetery Grounds Kee]
few cut titles have a whole, but this one stops inside a word:
  spelt:
    Hazardous Materials Response T: hazardous materials response team planner
  among: [Hazardous Materials Response Team Planner, Neighborhood Revitalization Program Officer,
          Municipal Cemetery Grounds Keeper, Neighborhood Revitalization Pr, Municipal Cemetery Grounds Kee,
          Juvenile Detention Facility Re, Airport Terminal Services Agen, Harbor Patrol Dispatch Operato,
          Wastewater Sampling Crew Membe, Community Gardens Outreach Coo, Historic Preservation Review P,
          Emergency Shelter Intake Couns, Public Transit Accessibility S, Municipal Golf Course Attendan,
          Senior Nutrition Program Drive, Downtown Parking Garage Cashie]
  decided_by: [stops_inside_word]
few cut titles have a whole, and this one may be whole itself:
  spelt:
    Municipal Aquatic Center Guard: municipal aquatic center guard
  among: [Municipal Aquatic Center Guard Boathouse, Hazardous Materials Response Team Planner,
          Neighborhood Revitalization Program Officer, Municipal Cemetery Grounds Keeper,
          Hazardous Materials Response T, Neighborhood Revitalization Pr, Municipal Cemetery Grounds Kee,
          Juvenile Detention Facility Re, Airport Terminal Services Agen, Harbor Patrol Dispatch Operato,
          Wastewater Sampling Crew Membe, Community Gardens Outreach Coo, Historic Preservation Review P,
          Emergency Shelter Intake Couns, Public Transit Accessibility S, Municipal Golf Course Attendan,
          Senior Nutrition Program Drive, Downtown Parking Garage Cashie, Family Court Interpreter Servi,
          Youth Athletics League Organiz, Bridge Inspection Team Assista, Water Conservation Program Spe,
          Animal Shelter Volunteer Coord, Street Lighting Repair Crew Le]
  decided_by: [adds_words]
the last word is completed without a twin:
  spelt:
    Director of Information Secu: director information security
  among: ["Juvenile Detention Facility ", Airport Terminal Services Ag, Harbor Patrol Dispatch Opera,
          Wastewater Sampling Crew Mem]
  decided_by: [last_at_width]
a few titles of one length prove no width:
  spelt:
    Software Developer C: software developer c
    Director of Tax: director tax
  among: [Software Developer Cloud, Senior Data Engineer, Director of Taxonomy, Project Manager]

# Must not change
a name is no short form:
  spelt:
    Audi Technician: audi technician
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
  decided_by: [fused]
real words are no short forms:
  spelt:
    Plan Checker: plan checker
    Car Cleaner: car cleaner
  among: [Plant Checker, Carpet Cleaner]
  decided_by: [cut]
a word that is usual beside its neighbour:
  spelt:
    Retirement Plan Consultant: retirement plan consultant
  among: [Retirement Planning Consultant]
  decided_by: [usual_as_it_is]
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
  decided_by: [typo, other_ending]
a word of another language is no slip of the hand:
  spelt:
    Profesional: profesional
    Inspektor: inspektor
    Superviseur: superviseur
    Diretor Executivo: diretor executivo
a short form in a name is not split off:
  spelt:
    EquipMaint: equipmaint
nobody shortens a word so:
  spelt:
    Bili Inspector: bili inspector
  among: [Building Inspector]
  decided_by: [dropped, usual_letters]
capitals make an acronym:
  spelt:
    CAP Analyst: cap analyst
  among: [Capital Analyst]
  decided_by: [capitals]
the start of an unknown name:
  spelt:
    Kel Chef: kel chef
  among: [Kelvorn Chef]
  decided_by: [long_unknown]
one shared word makes a weak twin:
  spelt:
    Arv Chef: arv chef
  among: [Arvinex Chef]
  decided_by: [twin_of_rare_words]
two letters are often chance:
  spelt:
    PM: pm
  among: [Partnerships Manager]
the initials of an odd phrase:
  spelt:
    PLC Technician: plc technician
  among: [Pool Lagoon Canal Technician]
  decided_by: [acronym]
two meanings have twins:
  spelt:
    Geol Aide: geol aide
  among: [Geology Aide, Geolocation Aide]
  decided_by: [listed]
a rule of two words stays whole:
  spelt:
    Haz Mat Insp: hazardous materials inspector

# Vetoes
a likelier word fits:
  spelt:
    SENIOR LEGISLATIVE CORR: senior legislative corr
  among: [SENIOR LEGISLATIVE COORDINATOR]
  decided_by: [lacks_support]
a rule leaves the word alone:
  spelt:
    Bus Ops Mgr: bus operations manager
  among: [Business Operations Manager]
  decided_by: [lacks_support]
initials need a twin:
  spelt:
    Asst Dpty COS: assistant deputy cos
  decided_by: [lacks_twin]
two ranks are never one:
  spelt:
    MUSEUM REGISTRAR AST: museum registrar ast
  among: [MUSEUM REGISTRAR ASSOCIATE, MUSEUM CURATOR AST, MUSEUM CURATOR ASSOCIATE, LAB CHEMIST AST,
          LAB CHEMIST ASSOCIATE, FIELD BIOLOGIST AST, FIELD BIOLOGIST ASSOCIATE, ART CONSERVATOR AST,
          ART CONSERVATOR ASSOCIATE]
  decided_by: [changes_a_level]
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
