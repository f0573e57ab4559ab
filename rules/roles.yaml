# Nouns that name the holder of a job and head a title. They settle word order (Manager
# Engineering is Engineering Manager, but Manager Assistant is not Assistant Manager),
# and they are the <role> of an abbreviation's context.
roles: [
  # Leading and assisting
  administrator, advisor, aide, ambassador, apprentice, assistant, associate, attendant, boss,
  chair, chairman, chairperson, chairwoman, chief, cofounder, consultant, coordinator, deputy,
  director, executive, expert, facilitator, fellow, foreman, foreperson, forewoman, founder,
  generalist, head, helper, intern, lead, leader, liaison, manager, member, officer, operator,
  owner, partner, president, principal, representative, specialist, superintendent, supervisor,
  trainee, volunteer, worker,

  # Offices, finance and sales
  abstractor, accountant, actuary, adjuster, agent, analyst, appraiser, assessor, auctioneer,
  auditor, banker, biller, bookkeeper, broker, buyer, canvasser, cashier, clerk, closer, coder,
  collector, comptroller, controller, demonstrator, dispatcher, economist, estimator, evaluator,
  examiner, expediter, forecaster, fundraiser, interviewer, marketer, merchandiser, messenger,
  negotiator, organizer, originator, planner, processor, promoter, purchaser, realtor,
  receptionist, recruiter, registrar, reviewer, salesman, salesperson, saleswoman, scheduler,
  screener, secretary, seller, sourcer, stenographer, strategist, telemarketer, teller, trader,
  transcriber, transcriptionist, treasurer, typist, underwriter, verifier,

  # Government, law and safety
  adjudicator, advocate, alderman, arbitrator, attorney, bailiff, barrister, cadet, captain,
  colonel, commander, commissioner, constable, coroner, corporal, councilman, councilmember,
  councilor, councilwoman, counsel, criminalist, defender, detective, fighter, firefighter,
  fireman, governor, guard, inspector, investigator, jailer, judge, lawyer, legislator,
  lieutenant, lifeguard, magistrate, marshal, mayor, mediator, ombudsman, paralegal, patrolman,
  prosecutor, ranger, recruit, responder, senator, sergeant, sheriff, solicitor, telecommunicator,
  trooper, trustee, undersheriff, warden, watchman,

  # Health and care
  acupuncturist, allergist, anesthesiologist, anesthetist, audiologist, cardiologist, caregiver,
  carer, caseworker, chaplain, chiropractor, clinician, counselor, cytotechnologist, dentist,
  dermatologist, dietitian, doctor, dosimetrist, doula, endocrinologist, endodontist,
  epidemiologist, gastroenterologist, geriatrician, gynecologist, hematologist, histotechnician,
  histotechnologist, hospitalist, hygienist, immunologist, intensivist, internist,
  interventionist, mammographer, medic, midwife, nanny, navigator, neonatologist, nephrologist,
  neurologist, neuropsychologist, neurosurgeon, nurse, nutritionist, obstetrician, oncologist,
  ophthalmologist, optician, optometrist, orderly, orthodontist, orthotist, paramedic,
  pathologist, pediatrician, perfusionist, periodontist, pharmacist, phlebotomist, physiatrist,
  physician, physiologist, physiotherapist, podiatrist, practitioner, preventionist, prosthetist,
  psychiatrist, psychologist, psychometrist, psychotherapist, pulmonologist, radiographer,
  radiologist, rheumatologist, sanitarian, scribe, sonographer, surgeon, therapist, urologist,
  veterinarian,

  # Teaching, culture and the media
  accompanist, actor, actress, anchor, animator, announcer, archivist, artist, author,
  broadcaster, cartoonist, cataloger, chancellor, choreographer, coach, columnist, composer,
  conductor, conservator, copywriter, correspondent, curator, dancer, dean, decorator, docent,
  editor, educator, historian, illustrator, instructor, interpreter, journalist, lecturer,
  librarian, linguist, mentor, minister, musician, paraeducator, paraprofessional, pastor,
  performer, photographer, pianist, preparator, priest, proctor, producer, professor, proofreader,
  provost, publicist, publisher, rabbi, referee, reporter, scholar, sculptor, singer, teacher,
  trainer, translator, tutor, umpire, videographer, writer,

  # Science and engineering
  agronomist, anthropologist, arborist, archaeologist, architect, astronomer, biochemist,
  bioinformatician, biologist, biostatistician, botanist, cartographer, chemist, designer,
  developer, drafter, draftsman, draftsperson, ecologist, engineer, entomologist, ergonomist,
  forester, geneticist, geographer, geologist, geophysicist, geoscientist, horticulturist,
  hydrogeologist, hydrologist, informaticist, integrator, mathematician, metallurgist,
  meteorologist, microbiologist, modeler, naturalist, oceanographer, pharmacologist, physicist,
  programmer, researcher, scientist, sociologist, statistician, surveyor, tech, technician,
  technologist, tester, toxicologist, webmaster, zoologist,

  # Trades, plants and transport
  assembler, blacksmith, blaster, boilermaker, bricklayer, builder, cabinetmaker, carpenter,
  carrier, chauffeur, checker, courier, craftsman, craftsworker, crewmember, cutter, deckhand,
  detailer, diver, driller, driver, electrician, engraver, erector, fabricator, farmer,
  farmworker, finisher, fitter, flagger, framer, glazier, grader, grinder, handler, handyman,
  hauler, installer, insulator, ironworker, jeweler, joiner, laborer, lineman, lineworker, loader,
  locator, locksmith, logger, logistician, machinist, maintainer, maker, mason, mechanic,
  millwright, miner, molder, mover, oiler, operative, packager, packer, painter, patternmaker,
  picker, pilot, pipefitter, pipelayer, plasterer, plater, plumber, polisher, presser, pressman,
  printer, reader, receiver, repairer, repairman, repairperson, rigger, roofer, roustabout,
  sawyer, scaffolder, servicer, setter, shipper, sorter, splicer, steamfitter, stocker,
  storekeeper, tender, toolmaker, transporter, trimmer, trucker, unloader, upholsterer,
  warehouseman, welder, wireman,

  # Food, buildings and personal services
  baker, barback, barber, barista, bartender, bellman, brewer, busser, butcher, butler, caretaker,
  caterer, chef, cleaner, concierge, cook, cosmetologist, custodian, dishwasher, doorman,
  embalmer, esthetician, florist, gardener, greeter, groomer, groundskeeper, guide, hairdresser,
  hairstylist, host, hostess, housekeeper, janitor, keeper, keyholder, landscaper, maid,
  manicurist, mortician, porter, preparer, runner, seamstress, server, shopper, sommelier,
  steward, stylist, tailor, usher, valet, waiter, waitress, washer,
]

examples:
  Paralegal I: paralegal 1
  Welder Two: welder 2
