# Short forms of schools and universities.
abbreviations:
  acad: [{means: academic, before: [advisor, affairs, coordinator, counselor, program]}]
  adj: [{means: adjunct, before: [assistant, associate, faculty, instructor, lecturer, professor]}]
  ed:
    - {means: education, after: [childhood, continuing, general, higher, physical, special]}
    - {means: education, after: [adult], before: [instructor, teacher]}
  educ:
    - {means: education, after: [adult, childhood, continuing, general, health, higher, physical, special]}
  elem: elementary
  esl: english as a second language
  gen ed: general education
  grad: graduate
  hs: [{means: high school, before: [counselor, english, history, math, principal, science, teacher]}]
  instr:
    - {means: instructional, before: [aide, assistant, coach, designer]}
    - {means: instructor, after: [adjunct, clinical, fitness, nursing, swim], before: [<end>, <number>]}
  lect: lecturer
  para: [{means: paraprofessional, after: [classroom, education, instructional, substitute], before: [<end>]}]
  paraprof: paraprofessional
  ph d: phd
  phys ed: physical education
  postdoc: postdoctoral
  pre k: prekindergarten
  pre kindergarten: prekindergarten
  prek: prekindergarten
  prof:
    - {means: professional, before: [development, engineer, services]}
    - {means: professor, after: [adjunct, assistant, associate, clinical, full, research, teaching, visiting]}
  sch:
    - {means: school, before: [bus, counselor, nurse, psychologist, secretary, teacher]}
    - {means: school, after: [elementary, high, middle, summer]}
  schl: school
  sp ed: special education
  spec ed: special education
  sped: special education
  sub: [{means: substitute, before: [custodian, nurse, paraprofessional, teacher]}]
  tchr: teacher
  undergrad: undergraduate
  univ: university
  voc: [{means: vocational, before: [counselor, education, instructor, nurse, rehabilitation, teacher]}]

examples:
  Asst Prof: assistant professor
  Spec Ed Tchr: special education teacher
  Sub Teacher: substitute teacher
  Sub Editor: sub editor
