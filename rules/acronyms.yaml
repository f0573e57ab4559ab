# Words as a label writes them. None is ever taken for a typo or a short form of another word.
# Where one is also an abbreviation, the canonical title spells it out and the label keeps it:
# HR Manager II is "human resources manager 2".
acronyms: [
  # Numerals
  I, II, III, IV, IX, V, VI, VII, VIII, X, XI, XII, XIII, XIV, XV, XVI, XVII, XVIII,

  # Executives, finance, HR, law and sales
  AE, AGM, AML, AP, AR, AVP, B2B, B2C, BD, BDC, BDM, BDR, BSA, CAO, CCO, CDO, CEO, CFA, CFO, CFP,
  CHRO, CIO, CISO, CMO, COO, CPA, CPG, CPO, CRM, CRO, CSM, CSO, CSR, CTO, CX, "D&I", "DE&I", DEI,
  DEIB, DTC, EA, EAP, EEO, ERISA, ESG, EVP, "F&I", FMLA, FTE, FX, GL, GM, GRC, GTM, HCM, HQ, HR,
  HRBP, HRIS, HRMS, IP, KYC, MBA, OEM, PM, PMO, PMP, PPC, PR, RCM, RFP, RVP, SBA, SCM, SDR, SEM,
  SEO, SMB, SME, SOX, SVP, TA, VIP, VP,

  # Government
  ADA, CDBG, CID, CJIS, CPS, CSI, DA, DHS, DMV, DoD, DPW, EMS, EOC, EPA, FAA, FBI, FD, FDA, FEMA,
  FOIA, HUD, IRS, ISSM, ISSO, JROTC, K9, LGBTQ, OIG, OSHA, PD, PIO, ROTC, SCBA, SCI, SRO, SWAT,
  TS, TSA, USDA, WIC, WWTP,

  # Health care
  ABA, ACNP, ALS, APN, APRN, ARNP, BCBA, BLS, BSN, CCU, CDI, CLS, CMA, CNA, CNM, CNS, COTA, CPR,
  CRA, CRC, CRNA, CRNP, CST, CT, CVICU, CVOR, DDS, DME, DNA, DPT, DSP, DVM, ECG, ECMO, ED, EEG,
  EHR, EKG, EMR, EMT, ENT, ER, EVS, FNP, GI, GP, HHA, HIV, ICU, LCPC, LCSW, LICSW, LMFT, LMHC,
  LMSW, LMT, LNA, LPC, LPCC, LPN, LSW, LTC, LVN, MA, MD, MDS, MICU, MLS, MLT, MRI, MSL, MSW, NICU,
  NP, OB, OBGYN, OT, OTA, OTR, PA, PACU, PCA, PCT, PCU, PICU, PMHNP, PRN, PSW, PT, PTA, QMHP, RBT,
  RD, RDH, RDN, RN, RPh, RPN, RRT, RT, SICU, SLP, SLPA, SNF, STNA,

  # Education
  CTE, ECE, EFL, ELA, ELL, ESE, ESL, ESOL, GED, GTA, HS, IB, IEP, IRB, JD, K12, LMS, MS, PE, PhD,
  SPED, STEM, TESOL,

  # Engineering, trades and transport
  AC, ASIC, AutoCAD, AV, BIM, "C&I", CAD, CADD, CCTV, CDL, CMM, CNC, DC, DFT, "E&I", EHS, EIT,
  EPC, EV, FPGA, GMP, GNC, HGV, HMI, HSE, HV, HVAC, HVACR, "I&C", "I&E", IC, "IV&V", LEED, LNG,
  "M&V", MEP, MIG, MRO, NDE, NDT, NPI, PCB, PLC, PV, QC, QHSE, RF, RTL, RV, SCADA, SMT, TIG, UAS,
  UAV, "V&V", VDC,

  # Software, data and IT
  .NET, 2D, 3D, 5G, A+, ABAP, AI, API, APM, AWS, BA, BI, "C#", C++, CMS, COBOL, CPU, CSS, DB, DBA,
  DevOps, DevSecOps, EDI, EPM, ERP, ETL, "F#", FinOps, GCP, GenAI, GIS, GPU, HANA, HPC, HTML, HW,
  IAM, IBM, ICT, IO, iOS, IoT, IS, IT, ITIL, ITSM, JavaScript, JS, LAN, LLM, macOS, MES, MIS, ML,
  MLOps, MySQL, NetSuite, NLP, NOC, NodeJS, OS, PBX, PC, PeopleSoft, PHP, PLM, PostgreSQL, QA, QE,
  ReactJS, RevOps, RFID, RPA, SaaS, SAP, SAS, SDE, SDET, SDK, SecOps, ServiceNow, SharePoint,
  SIEM, SMS, SOC, SQA, SQL, SRE, SW, SWE, TPM, TV, TypeScript, UAT, UI, UX, VBA, VFX, VMware,
  VoIP, VR, VueJS, WAN, WMS, WordPress,

  # Places
  AK, ANZ, APAC, APJ, AZ, BC, CA, DACH, EMEA, EU, FL, GA, IA, IL, KS, KY, LATAM, MENA, MI, MN, MO,
  NC, ND, NE, NH, NJ, NM, NSW, NV, NY, NYC, RI, SC, SD, SF, TN, TX, UAE, UK, US, USA, UT, VA, VT,
  WA, WI, WV, WY,
]

examples:
  H.R. Manager: human resources manager
  HVAC Installer: hvac installer
  HRIS Analyst: hris analyst
