# Where, or for whom, the work is done. It moves to title_place.
# Towns, states and countries come from data/places.parquet. Here is what adverts' locations do not show.

# A place wherever it stands.
places: [
  americas, anz, apac, apj, apjc, asean, asia pacific, benelux, cee, dach, emea, emeia, iberia, latam,
  latin america, mena, middle east, nordics, north america, south america, central america, uki, uk i,
  bay area, east coast, west coast, gulf coast, great lakes, mid atlantic, midwest, new england, norcal,
  pacific northwest, pnw, socal, tri state, dfw, nyc, cdmx, uae, ksa, usa, ldn, lax, sfo, dtla, kcmo, united states, united kingdom,
  west end, east bay, south bay, chicagoland, carolinas, gold coast, inland empire, quad cities, twin cities,
  caribbean, maritimes, silicon valley, puget sound, lower mainland, permian basin, new hampshire, rhode island, tristate, delhi ncr, sub saharan africa,
  indian subcontinent, all areas, all locations, multiple locations, various locations,
]

# Never a place, nor part of one.
not_places: [
  at arms, at home, at large, at law, at night, at risk, at scale, at sea, at will, at work,
  aurora postgres, china painter, data center, data centre, call center, call centre, contact center,
  contact centre, monte carlo, palo alto firewall, palo alto networks, phoenix framework, elixir phoenix,
  apache, apex, apollo, aruba, basel ii, basel iii, basel iv, bentley, cherokee, julia, neptune, nice, watson,
  city council, county council, united states attorney, united states marshal, united states senator, lower school, upper school,
  fixed inc, std ltd,
  java, czech, lutheran, tamil, haskell, delphi, cassandra, jenkins, boomi, murex, calypso, kafka, maya, houdini,
  new business, new grad, new product, long term, co op, remote, hybrid,
  "211", "311", "911", "101", "360", "365", "400", "401", "504", "737", "747", "777", "787", "9001",
]

place_words:
  # A place at the start of a title: UK Sales Manager.
  at_start: [us, uk, eu]
  # A place where it is set off, or ends its segment: Account Executive West.
  at_end: [
    north, south, east, west, northeast, northwest, southeast, southwest, us, u s, uk, eu, europe, asia,
    africa, amer, america, china, turkey, chile, hq, downtown, nationwide, deutschland, midlands,
  ]
  # Codes that are a place where they are set off, or stand beside another: Tulsa, OK.
  states: [
    ak, az, fl, ga, ks, ky, mi, mn, mo, nc, nh, nj, nm, nv, ny, oh, ok, tn, tx, vt, wa, wi, wv, wy,
    dc, nd, ri, va, sf, nsw, qld, vic, phl, sgp, atl, aus, gta, hk, mea, nam, nz, okc, phx, slc,
  ]
  # Only after a place, since alone it may be a doctor, an operating room or a company.
  after_a_place: [
    al, ar, ca, co, ct, de, hi, ia, id, il, in, la, ma, md, me, ms, mt, ne, or, pa, sc, sd, ut,
    ab, bc, mb, nb, ns, "on", qc, sk, sa, act, sp, rj, mg, rs, pr, df,
  ]
  # These go with the place that follows: based in Boston.
  leading_to_a_place: [in, at, near, based, located]
  # The start of a place's name: Greater Boston.
  before_a_place: [
    greater, metro, central, northern, southern, eastern, western, upper,
    lower, new, old, st, saint, fort, ft, mt, mount, port, lake, la, el, le, city, university,
  ]
  # The end of a place's name, or a word that trails it: Tulsa and Surrounding Areas.
  parts: [
    area, areas, based, only, or, surrounding, metro, market, markets, regions, district,
    location, locations, office, offices, branch, store, site, plant, facility, clinic, shop, city, cities,
    state, central, northern, southern, eastern, western, upper, lower, mid, coast, pacific, atlantic,
    suburbs, center, centre, base, station, airport, downtown, midtown, anywhere, various, multiple, n, s, e, w, nw, sw, se, dr,
    commons, court, courts, crossing, drive, gateway, lane, place, row, shops, side, way,
  ]
  # A segment that ends in one of these is a place if it holds a name: Lincoln Elementary School.
  # Any three words will do, unless the last is also under `parts`.
  sites: [
    academy, airport, amphitheater, apartments, area, arena, ave, avenue, bakery, blvd, bookstore,
    boulevard, branch, brewery, cafe, campus, casino, center, centre, church, club, college, company,
    counties, county, dealership, elementary, expressway, farms, financial center, freeway, fwy, gardens,
    grill, grille, health center, highway, hospital, hotel, hwy, inn, location, lodge, mall, manor,
    medical center, motors, museum, office, offices, outlet, outlets, parish, parkway, plaza, racetrack, rd,
    region, residence, resort, restaurant, road, school, shopping center, square, stadium, street, suites,
    superdome, territory, theater, theatre, township, turnpike, university, village, winery, ymca, zoo,
    # Dealers are named for their makes: Capital Ford.
    acura, audi, benz, bmw, buick, dodge, infiniti, jeep, mitsubishi, porsche,
    cadillac, chevrolet, chrysler, ford, gmc, honda, hyundai, kia, lexus, mazda, nissan,
    subaru, toyota, volkswagen, volvo,
  ]
  # A segment that ends in one of these is an employer: Tailspin Toys Inc.
  companies: [inc, incorporated, llc, llp, ltd, gmbh, pty, pllc, corp, pvt]
  # These make it likelier that a segment with a rare word is an employer: Fabrikam Labs.
  organisations: [
    agency, airlines, associates, auto, bank, bar, bistro, boutique, brands, brewing, camp, capital, chapter,
    clinic, co, coffee, corporation, dental, distillery, estate, farm, foods, foundation, group, health,
    healthcare, holdings, home, homes, house, institute, international, kitchen, lab, labs, library, limited,
    lounge, partners, pharmacy, pizza, properties, ranch, spa, studio, studios, tavern, technologies,
    ventures, wines,
  ]
  # Beside one of `roles_by_site`, these stay, since they say what the work is: Teacher - Lincoln Middle School.
  kinds_of_site: [elementary, elementary school, primary school, middle school, high school]
  roles_by_site: [teacher, teachers]
  # With a number, a place: Store 78.
  numbered: [
    store, branch, club, shop, restaurant, location, site, plant, terminal, building, suite,
    hotel, district, region,
  ]
  # After these, what follows a role is its employer: Barista at Contoso.
  employers_after: [at]
  # Before one of these and a town, a segment names an employer: Diocese of Tulsa.
  employers_before: [of]
  # Before one of these, a place is part of the work: Texas Licensed Therapist.
  work_after: [
    licensed, license, licence, licensure, certified, registered, barred, bar, qualified, law, tax, gaap,
    history, studies, policy, politics, literature, cuisine, language, speaker, speaking, style, desk,
    army, navy, government, federal, citizen, regulatory, immigration, customs, equities, equity,
  ]

examples:
  Dental Hygienist - Tulsa, OK: dental hygienist
  Housekeeper Roseville: housekeeper
  Office Manager at Contoso Ltd: office manager
  Sergeant at Arms: sergeant at arms
  Developer, Java: developer java
  Specialist - Reading: specialist reading
