# Nouns that name the holder of a job and head a title. They settle word order (Manager
# Engineering is Engineering Manager, but Manager Assistant is not Assistant Manager),
# they are the <role> of an abbreviation's context, and each title's role is built on one.
roles: [
  # An Attorney General is no General Attorney
  adjutant general, attorney general, auditor general, consul general, inspector general,
  secretary general, solicitor general, surgeon general,

  # One noun in several words
  chief of staff, clerk typist, editor in chief, owner operator, programmer analyst, vice chancellor,
  vice president, vice provost,

  # Leading and assisting
  administrator, advisor, aide, ambassador, apprentice, assistant, associate, attendant, boss,
  chair, chairman, chairperson, chairwoman, chief, cofounder, consultant, coordinator, deputy,
  director, executive, expert, facilitator, fellow, foreman, foreperson, forewoman, founder,
  generalist, head, helper, intern, lead, leader, liaison, manager, member, officer, operator,
  owner, partner, president, principal, representative, specialist, staff, superintendent, supervisor,
  trainee, volunteer, worker,

  # Offices, finance and sales
  abstractor, accountant, actuary, adjuster, agent, analyst, appraiser, approver, assessor,
  auctioneer, auditor, authorizer, banker, biller, bookkeeper, broker, bursar, buyer, canvasser,
  cashier, clerk, closer, coder, collector, comptroller, controller, dealer, demonstrator,
  dispatcher, distributor, economist, estimator, evaluator, evangelist, examiner, expediter,
  forecaster, fundraiser, indexer, interviewer, lobbyist, marketer, merchandiser, messenger,
  negotiator, notary, organizer, originator, paymaster, planner, postmaster, processor, promoter,
  purchaser, realtor, receptionist, recruiter, registrar, reservationist, reviewer, salesman,
  salesperson, saleswoman, scheduler, screener, secretary, seller, shopkeeper, sourcer,
  stenographer, stockbroker, strategist, telemarketer, teller, trader, transcriber,
  transcriptionist, treasurer, typist, underwriter, valuer, verifier,
  campaigner, marketeer, paraplanner, timekeeper,

  # Government, law and safety
  adjudicator, advocate, airman, alderman, arbitrator, attache, attorney, bailiff, barrister,
  cadet, captain, colonel, commander, commissioner, constable, coroner, corporal, councilman,
  councilmember, councilor, councilwoman, counsel, criminalist, defender, detective, diplomat,
  enforcer, fighter, firefighter, fireman, firewoman, governor, guard, inspector, investigator,
  jailer, judge, lawyer, legislator, lieutenant, lifeguard, magistrate, marshal, mayor, mediator,
  ombudsman, ombudsperson, paralegal, patroller, patrolman, policeman, policewoman, prosecutor,
  ranger, recruit, rescuer, responder, selectman, senator, sergeant, sheriff, soldier, solicitor,
  telecommunicator, trooper, trustee, undersheriff, warden, watchman,

  # Health and care
  acupuncturist, allergist, anesthesiologist, anesthetist, audiologist, babysitter, cardiologist,
  caregiver, carer, caseworker, chaplain, childminder, chiropractor, clinician, counselor,
  cytologist, cytotechnologist, dentist, dermatologist, dietitian, doctor, dosimetrist, doula,
  echocardiographer, embryologist, endocrinologist, endodontist, epidemiologist,
  gastroenterologist, geriatrician, gynecologist, hematologist, hepatologist, histotechnician,
  histotechnologist, hospitalist, hygienist, immunologist, intensivist, internist,
  interventionist, kinesiologist, mammographer, medic, midwife, nanny, navigator, neonatologist,
  nephrologist, neurologist, neuropsychologist, neurosurgeon, nurse, nutritionist, obstetrician,
  oncologist, ophthalmologist, optician, optometrist, orderly, orthodontist, orthotist,
  otolaryngologist, paramedic, pathologist, pediatrician, perfusionist, periodontist, pharmacist,
  phlebotomist, physiatrist, physician, physiologist, physiotherapist, podiatrist, practitioner,
  preventionist, prosthetist, prosthodontist, psychiatrist, psychologist, psychometrician,
  psychometrist, psychotherapist, pulmonologist, radiographer, radiologist, rheumatologist,
  sanitarian, scribe, sitter, sonographer, surgeon, therapist, urologist, veterinarian,
  virologist,

  # Teaching, culture and the media
  accompanist, actor, actress, anchor, animator, announcer, archivist, artist, author, blogger,
  broadcaster, cameraman, cartoonist, cataloger, chancellor, choreographer, cinematographer,
  coach, columnist, composer, conductor, conservator, copyeditor, copywriter, correspondent,
  costumer, curator, dancer, dean, decorator, docent, dramaturg, editor, educator, filmmaker,
  headmaster, headmistress, historian, illustrator, instructor, interpreter, journalist, lecturer,
  librarian, linguist, mentor, minister, musician, novelist, organist, paraeducator,
  paraprofessional, pastor, performer, photographer, pianist, playwright, preceptor, preparator,
  priest, proctor, producer, professor, projectionist, proofreader, provost, publicist, publisher,
  rabbi, referee, reporter, retoucher, scholar, screenwriter, sculptor, shelver, singer,
  stagehand, teacher, trainer, translator, tutor, umpire, videographer, writer,
  artworker, cantor, scriptwriter, showrunner, speechwriter, sportswriter, storyteller, subeditor, typesetter,

  # Science and engineering
  agronomist, annotator, anthropologist, arborist, archaeologist, architect, astronomer,
  biochemist, bioinformatician, biologist, biostatistician, botanist, cartographer, chemist,
  conservationist, demographer, designer, developer, drafter, draftsman, draftsperson, ecologist,
  engineer, entomologist, ergonomist, forester, geneticist, geographer, geologist, geophysicist,
  geoscientist, horticulturist, hydrogeologist, hydrographer, hydrologist, informaticist,
  integrator, mathematician, metallurgist, meteorologist, methodologist, metrologist,
  microbiologist, modeler, naturalist, neuroscientist, oceanographer, paleontologist,
  pharmacologist, physicist, programmer, researcher, scientist, seismologist, sociologist,
  statistician, surveyor, taxonomist, tech, technician, technologist, tester, toxicologist,
  webmaster, zoologist, geochemist, petrophysicist,

  # Trades, plants and transport
  applicator, assembler, bagger, blacksmith, blaster, boilermaker, bookbinder, brakeman,
  bricklayer, builder, cabinetmaker, carpenter, carrier, caulker, chauffeur, checker, coater,
  courier, craftsman, craftsperson, craftsworker, crewmember, cutter, deckhand, deliverer,
  detailer, diver, driller, driver, electrician, electroplater, engraver, erector, fabricator,
  farmer, farmworker, finisher, fitter, flagger, framer, gasfitter, glazier, goldsmith, grader,
  grinder, grower, gunsmith, handler, handyman, hauler, installer, insulator, ironworker, jeweler,
  joiner, laborer, lineman, lineperson, lineworker, loader, locator, locksmith, logger,
  logistician, longshoreman, machinist, maintainer, maker, mason, mechanic, metalworker,
  millwright, miner, molder, motorman, mover, oiler, operative, packager, packer, painter,
  patternmaker, picker, pilot, pipefitter, pipelayer, plasterer, plater, plumber, polisher,
  presser, pressman, printer, rancher, reader, receiver, refinisher, repairer, repairman,
  repairperson, rigger, riveter, roofer, roustabout, sailor, sawyer, scaffolder, seaman,
  serviceman, servicer, setter, shipper, shipwright, solderer, sorter, splicer, steamfitter,
  steelworker, stevedore, stocker, stonemason, storekeeper, switchman, tender, tiler, toolmaker,
  transporter, trimmer, trucker, unloader, upholsterer, warehouseman, watchmaker, welder, wireman,
  woodworker, yardmaster,
  armorer, derrickman, dockworker, landman, leadworker, loadmaster, rodman, sandblaster, shipfitter, shunter,
  tankerman, trainmaster, weighmaster, winemaker,

  # Food, buildings and personal services
  baker, barback, barber, barista, bartender, beautician, bellhop, bellman, bouncer, brewer,
  budtender, busser, butcher, butler, caretaker, caterer, chef, cleaner, concierge, cook,
  cosmetologist, custodian, dishwasher, doorman, dressmaker, embalmer, esthetician, exterminator,
  florist, gardener, greenskeeper, greeter, groomer, groundskeeper, guide, hairdresser,
  hairstylist, host, hostess, housekeeper, janitor, keeper, keyholder, landscaper, launderer,
  maid, manicurist, masseur, mortician, porter, preparer, runner, seamstress, server, sexton,
  shopper, sommelier, steward, stylist, tailor, undertaker, usher, valet, waiter, waitress,
  washer, zookeeper, bookseller, houseparent, teammate,
]

# Nouns that name the holder only for want of a better one, as the plural of any role does.
weak_roles: [
  # Roles that give way where they open a phrase: a Member Services Clerk is no member
  agent, executive, member, partner, tech, volunteer,

  # No roles, unless they close a phrase and the title has no other: Direct Support Professional
  admin, aid, apprenticeship, artisan, athlete, bellperson, champion, companion, compounder, contractor, counter,
  counterperson, creator, employee, entertainer, entrepreneur, extern, externship, faculty, fellowship, fueler,
  hand, hanger, headteacher, homemaker, houseman, houseperson, hunter, internship, investor, layer, lender, master,
  mate, merchant, mixer, moderator, monitor, observer, official, overseer, person, presenter, professional,
  proprietor, provider, recorder, resident, sampler, scout, selector, spotter, sprayer, storeperson, student,
  sweeper, taker, floater, outfitter, paver, prepper, sander, stacker,
  traineeship, tradesman, tradesperson, ultrasonographer, visitor, wholesaler,

  # Trades that are more often somebody's name
  bishop, carver, cooper, deaconess, draper, dyer, fisher, imam, lookout, mailer, monk, potter, reverend, saucier,
  shepherd, sister, slater, smith, tanner, walker, weaver,
]

examples:
  Paralegal I: paralegal 1
  Welder Two: welder 2
