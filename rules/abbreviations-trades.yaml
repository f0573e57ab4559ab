# Short forms of building, manufacturing, transport and the warehouse.
abbreviations:
  assy: assembly
  auto: [{means: automotive, before: [mechanic, tech, technician]}]
  carp: [{means: carpenter, before: [<number>, apprentice, foreman, helper]}]
  civ: [{means: civil, before: [eng, engineer, engineering, engr]}]
  const: [{means: construction, before: [<role>, equipment, project]}]
  constr: construction
  eit: engineer in training
  elec: [{means: electrical, before: [eng, engineer, engineering, engr, inspector]}]
  elect: [{means: electrical, before: [eng, engineer, engineering, engr, inspector]}]
  electrcn: electrician
  frmn: foreman
  frprs: foreperson
  haz: [{means: hazardous, before: [materials, waste]}]
  haz mat: hazardous materials
  hazmat: hazardous materials
  hvy: heavy
  jrnymn: journeyman
  lbr: [{means: laborer, before: [<end>, <number>]}]
  mach: [{means: machine, before: [oper, operator]}]
  maint: maintenance
  matl: material
  matls: materials
  mech:
    - means: mechanical
      before: [assembler, design, designer, eng, engineer, engineering, engr, inspector, tech,
               technician]
    - {means: mechanic, before: [<number>, apprentice, helper]}
    - means: mechanic
      after: [aircraft, auto, automotive, building, bus, diesel, equipment, fleet, hvac,
              maintenance, master, plant, truck]
      before: [<end>]
  mfg: manufacturing
  mntc: maintenance
  mtce: maintenance
  mtnc: maintenance
  mtr: [{means: motor, before: [equipment, vehicle]}, {means: meter, before: [reader]}]
  plnt: plant
  prod: [{means: production, before: [assistant, associate, operator, planner, supervisor, worker]}]
  # QC is also Quebec.
  qc:
    - {means: quality control, before: [<role>, laboratory, microbiology]}
    - {means: quality control, after: [<role>, assurance]}
  rcvg: receiving
  shpg: shipping
  struct: [{means: structural, before: [<role>]}]
  trk: truck
  veh: vehicle
  whs: [{means: warehouse, before: [associate, clerk, worker]}]
  whse: warehouse

examples:
  Maint Mech II: maintenance mechanic 2
  Mech Engr: mechanical engineer
  Hvy Equip Oper: heavy equipment operator
  Prod Manager: prod manager
