# An invented regional blood service, January 2025 to June 2026.
tables:
  visits:
    description: One row for each time a donor attended a site, whether or not blood was taken.
    synonyms: [visit, attendance, 到访, 到访记录]
    time_column: visit_date
    columns:
      visit_no: {description: Visit number, synonyms: [到访编号]}
      visit_date: {description: Day of the visit, synonyms: [到访日期, 采血日期]}
      donor_id: {description: Donor who attended}
      site_id: {description: Site attended}
      proc_code:
        description: What the donor came to give
        synonyms: [procedure, donation type, product, 献血类型]
        values:
          WB: [whole blood, 全血]
          PLT: [platelets, 血小板]
          PLS: [plasma, 血浆]
      arrival:
        description: Whether the donor had an appointment
        synonyms: [到访方式]
        values:
          BOOKED: [appointment, 预约]
          WALK_IN: [walk-in, 未预约, 现场登记]
      wait_min: {description: Minutes from check-in to screening, synonyms: [wait, waiting time, 等候时间]}
      hb_g_dl: {description: Haemoglobin in g/dL; empty if the donor was turned away before the test, synonyms: [haemoglobin, Hb, 血红蛋白]}
      outcome:
        description: How the visit ended
        synonyms: [result, 结果]
        values:
          COLLECTED: [successful, 采集成功]
          DEFERRED: [turned away, 暂缓]
          INCOMPLETE: [stopped early, 中途终止]
      deferral_code:
        description: Why the donor was deferred; empty otherwise
        synonyms: [deferral reason, 暂缓原因]
        values:
          LOW_HB: [low haemoglobin, low iron, 血红蛋白偏低]
          TRAVEL: [recent travel, 旅行史]
          MEDS: [medication, 服药]
          ILLNESS: [unwell, 身体不适]
          TATTOO: [纹身]
      volume_ml: {description: "Millilitres drawn, also for a draw stopped early; empty if deferred"}
  donors:
    description: One row for each registered donor, including those who have not attended.
    synonyms: [donor, 献血者]
    time_column: registered_on
    columns:
      donor_id: {description: Donor code, synonyms: [献血者编号]}
      blood_group:
        description: ABO and Rh group
        synonyms: [blood type, 血型]
        values:
          O+: [O positive, O pos, O型阳性]
          O-: [O negative, O neg, O型阴性]
          A+: [A positive, A pos, A型阳性]
          A-: [A negative, A neg, A型阴性]
          B+: [B positive, B型阳性]
          B-: [B negative, B型阴性]
          AB+: [AB positive, AB型阳性]
          AB-: [AB negative, AB型阴性]
      sex:
        description: Sex of the donor
        synonyms: [gender, 性别]
        values:
          F: [female, women, 女性]
          M: [male, men, 男性]
      birth_year: {description: Year of birth, synonyms: [出生年份]}
      registered_on: {description: Day the donor signed up, synonyms: [sign-up date, 登记日期]}
      recruited_via:
        description: How the donor was recruited; empty if not recorded
        synonyms: [recruitment channel, 招募渠道]
        values:
          Walk-by: [街头招募]
          Friend: [亲友介绍]
          Workplace: [单位组织]
          Social media: [社交媒体]
  sites:
    description: One row for each place where blood is collected.
    synonyms: [site, venue, 采血点]
    columns:
      site_id: {description: Site code}
      site_name: {description: Name of the site, synonyms: [采血点名称]}
      site_type:
        description: A building or a vehicle
        synonyms: [采血点类型]
        values:
          FIXED: [permanent, 固定采血点]
          MOBILE: [流动采血车, 流动采血点]
      region:
        description: Region of the site
        synonyms: [area, 片区]
        values:
          North: [北区]
          South: [南区]
          East: [东区]
      beds: {description: Donor beds at the site, synonyms: [couches, 床位]}
  issues:
    description: One row for each unit (bag) sent to a hospital, even if it later came back. A donation gives one unit, issued once at most.
    synonyms: [issue, issued unit, 发血, 发血记录]
    time_column: issue_date
    columns:
      issue_no: {description: Issue number, synonyms: [发血单号]}
      issue_date: {description: Day the unit was sent, synonyms: [发血日期]}
      visit_no: {description: Visit at which the unit was collected}
      hospital: {description: Hospital that received the unit, synonyms: [医院]}
      priority:
        description: Priority of the request
        synonyms: [优先级]
        values:
          ROUTINE: [常规]
          URGENT: [加急]
          EMERGENCY: [急救]
      charge_gbp: {description: "Amount billed for the unit, in pounds; not refunded on a return", synonyms: [charge, billed, billing, 收费]}
      returned_on: {description: Day the unit came back unused; empty if it did not, synonyms: [退回日期]}

relationships:
  - {from: visits.donor_id, to: donors.donor_id}
  - {from: visits.site_id, to: sites.site_id}
  - {from: issues.visit_no, to: visits.visit_no}

rules:
  - name: donations
    kind: metric
    table: visits
    sql: COUNT(*) FILTER (WHERE outcome = 'COLLECTED')
    synonyms: [donation count, 献血人次, 献血次数]
    text: A donation is a visit whose outcome is COLLECTED.
  - name: litres_collected
    kind: metric
    table: visits
    sql: SUM(CASE WHEN outcome = 'COLLECTED' THEN volume_ml ELSE 0 END) / 1000.0
    unit: L
    synonyms: [litres, 采血量]
    text: Litres collected counts completed donations only, not draws stopped early.
  - name: deferral_rate
    kind: metric
    table: visits
    sql: 100.0 * COUNT(*) FILTER (WHERE outcome = 'DEFERRED') / NULLIF(COUNT(*), 0)
    unit: "%"
    synonyms: [暂缓率]
    text: Deferred visits as a percentage of all visits.
  - name: long_wait
    kind: condition
    table: visits
    sql: wait_min > 30
    synonyms: [long wait, 等候超时]
    text: A wait of more than 30 minutes is a long wait.
  - name: rh_negative
    kind: condition
    table: donors
    sql: blood_group IN ('O-', 'A-', 'B-', 'AB-')
    synonyms: [Rh negative, Rh阴性, 熊猫血]
    text: A donor whose group ends in a minus sign is Rh negative.
  - name: returned_unit
    kind: condition
    table: issues
    sql: returned_on IS NOT NULL
    synonyms: [returned, sent back, 退回]
    text: A unit with a return date was returned.
  - name: dates_and_names
    kind: note
    text: Visits and donations go by visit_date; issued units, charges and returns by issue_date. Report sites by site_name.
