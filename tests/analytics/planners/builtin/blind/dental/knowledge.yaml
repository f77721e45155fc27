# An invented dental practice's appointment book, July 2025 to June 2026.
tables:
  visits:
    description: "One row for each booked appointment, kept or not."
    synonyms: [visit, appointment, booking, 预约]
    time_column: visit_date
    columns:
      visit_id: {description: Appointment reference, synonyms: [appointment reference, 预约编号]}
      visit_date: {description: Day of the appointment, synonyms: [预约日期]}
      patient_ref: {description: Code of the patient, synonyms: [patient, 患者, 病人]}
      dentist_id: {description: Dentist the patient was booked with}
      treatment_code: {description: Treatment booked}
      payer:
        description: How the patient pays
        synonyms: [payer type, 付费方式]
        values:
          private: [self-pay, 自费]
          plan: [membership plan, 会员]
          insurer: [insured, insurance, 保险]
      status:
        description: What became of the appointment
        synonyms: [状态]
        values:
          attended: [kept, completed, 到诊, 就诊]
          no-show: [missed, did not attend, DNA, 爽约]
          cancelled: [cancellation, 取消]
      wait_min: {description: Minutes in the waiting room; empty unless attended, synonyms: [wait, waiting time, 候诊时间]}
      chair_min: {description: Minutes in the chair; empty unless attended, synonyms: [chair time, 治疗时长]}
      fee: {description: "Amount charged, in pounds; empty unless attended", synonyms: [charge, 费用]}
      paid: {description: "Amount received so far, in pounds; empty unless attended", synonyms: [amount paid, 实收]}
  dentists:
    description: One row for each dentist.
    synonyms: [dentist, clinician, 医生, 牙医]
    columns:
      dentist_id: {description: Dentist code, synonyms: [医生编号]}
      dentist_name: {description: Name shown in the appointment book, synonyms: [医生姓名]}
      clinic:
        description: Clinic where the dentist works
        synonyms: [branch, 诊所, 门店]
        values:
          Abbey Lane: [修道院店]
          Market Square: [市场广场店]
          Riverside: [河畔店]
      role:
        description: Position in the practice
        synonyms: [职级]
        values:
          partner: [partners, 合伙人]
          associate: [associates, 签约医生]
          locum: [locums, 代班医生]
      joined_on: {description: Day the dentist joined, synonyms: [入职日期]}
  treatments:
    description: One row for each treatment on the price list.
    synonyms: [treatment, procedure, 治疗项目, 项目]
    columns:
      treatment_code: {description: Treatment code, synonyms: [项目编号]}
      treatment_name:
        description: Name of the treatment
        synonyms: [项目名称]
        values:
          Check-up: [examination, 常规检查]
          Scale and Polish: [cleaning, 洗牙]
          Filling: [fillings, 补牙]
          Crown: [crowns, 牙冠]
          Root Canal: [root canals, 根管治疗]
          Extraction: [extractions, 拔牙]
          Implant: [implants, 种植牙]
          Whitening: [美白]
      category:
        description: Kind of treatment
        synonyms: [treatment category, 项目类别]
        values:
          Preventive: [预防类]
          Diagnostic: [诊断类]
          Restorative: [修复类]
          Surgical: [外科类]
          Cosmetic: [美容类]
      standard_fee: {description: "Price-list fee, in pounds", synonyms: [list price, 标准价]}
      slot_min: {description: Minutes booked for the treatment, synonyms: [slot length, 预留时长]}

relationships:
  - {from: visits.dentist_id, to: dentists.dentist_id}
  - {from: visits.treatment_code, to: treatments.treatment_code}

rules:
  - name: billings
    kind: metric
    table: visits
    sql: SUM(fee)
    unit: GBP
    synonyms: [billed, revenue, fee income, 收入, 营业额]
    text: Billings are the fees charged, paid or not, counted on the visit date.
  - name: outstanding_balance
    kind: metric
    table: visits
    sql: SUM(fee - paid)
    unit: GBP
    synonyms: [outstanding, owed, arrears, 欠费]
    text: Fees charged less the amounts paid.
  - name: collection_rate
    kind: metric
    table: visits
    sql: 100.0 * SUM(paid) / NULLIF(SUM(fee), 0)
    unit: '%'
    synonyms: [回款率]
    text: Amounts paid as a percentage of billings.
  - name: appointment_count
    kind: metric
    table: visits
    sql: COUNT(*)
    synonyms: [number of appointments, bookings, 预约数]
    text: The number of appointments booked, whatever their status.
  - name: no_show_rate
    kind: metric
    table: visits
    sql: 100.0 * SUM(CASE WHEN status = 'no-show' THEN 1 ELSE 0 END) / NULLIF(COUNT(*), 0)
    unit: '%'
    synonyms: [DNA rate, 爽约率]
    text: No-shows as a percentage of all appointments, cancelled ones included.
  - name: income_per_chair_hour
    kind: metric
    table: visits
    sql: 60.0 * SUM(fee) / NULLIF(SUM(chair_min), 0)
    unit: GBP
    synonyms: [hourly yield, 每小时产值]
    text: Billings for each hour of chair time.
  - name: long_wait
    kind: condition
    table: visits
    sql: wait_min > 20
    synonyms: [kept waiting, 久候]
    text: A wait of more than 20 minutes is a long wait.
  - name: unpaid_visit
    kind: condition
    table: visits
    sql: paid < fee
    synonyms: [unpaid, not fully paid, 未结清]
    text: An attended visit that is not paid in full.
  - name: high_value_visit
    kind: condition
    table: visits
    sql: fee >= 500
    synonyms: [high-value, 大额]
    text: A visit charged at 500 pounds or more.
  - name: names
    kind: note
    text: Report dentists by dentist_name, treatments by treatment_name and patients by patient_ref.
  - name: calendar
    kind: note
    text: Years and quarters are calendar ones, and periods go by visit_date.
