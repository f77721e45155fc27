# An invented optician with three branches. Money is in pounds.
tables:
  patients:
    description: One row for each registered patient.
    synonyms: [patient, customer, 患者, 顾客]
    columns:
      patient_id: {description: Patient code, synonyms: [顾客编号]}
      birth_year: {description: Year of birth, synonyms: [出生年份]}
      sex:
        description: Sex as registered
        synonyms: [gender, 性别]
        values:
          F: [female, women, 女性]
          M: [male, men, 男性]
      funding:
        description: Who pays for the patient's sight tests
        synonyms: [patient type, 付费类型]
        values:
          NHS: [health service, 公费]
          PRV: [private, self-pay, 自费]
          CORP: [corporate, employer scheme, 企业客户]
      reminder_method:
        description: How reminders are sent; empty if the patient opted out
        synonyms: [提醒方式]
        values:
          SMS: [text, 短信]
          Email: [邮件]
          Letter: [post, 信件]
  appointments:
    description: One row for each appointment booked, whether or not the patient came.
    synonyms: [appointment, booking, 预约]
    time_column: appt_date
    columns:
      appt_id: {description: Appointment number, synonyms: [预约号]}
      patient_id: {description: Patient booked in}
      appt_date: {description: Day of the appointment, synonyms: [就诊日期]}
      practice:
        description: Branch where the appointment is held
        synonyms: [clinic, 诊所]
        values:
          Castle Street: [Castle St, 城堡街]
          Millbank: [米尔班克]
          Quayside: [码头店]
      optometrist: {description: Staff code of the optometrist, synonyms: [optom, 验光师]}
      appt_type:
        description: What the appointment is for
        synonyms: [预约类型]
        values:
          Sight Test: [eye test, eye exam, 验光]
          Contact Lens Check: [CL check, 隐形眼镜复查]
          OCT Scan: [retinal scan, 眼底扫描]
          Emergency: [urgent, 急诊]
      attendance:
        description: Whether the patient came
        synonyms: [到诊情况]
        values:
          ATT: [attended, seen, 到诊]
          DNA: [did not attend, no-show, 爽约]
          CAN: [cancelled, 取消]
      chair_minutes: {description: Minutes spent with the optometrist; empty unless attended, synonyms: [chair time, 检查时长]}
      outcome:
        description: Result of the visit; empty unless attended
        synonyms: [检查结果]
        values:
          New Rx: [new prescription, 新处方]
          No Change: [无变化]
          Referred: [referral, sent to hospital, 转诊]
      exam_fee: {description: "Fee paid for the visit, in pounds; 0 for NHS sight tests and visits that did not happen", synonyms: [clinical fees, 检查费]}
  till_lines:
    description: One row for each product on a till receipt.
    synonyms: [sale line, 销售明细]
    time_column: sale_date
    columns:
      receipt_no: {description: Receipt number; a receipt has one or more lines, synonyms: [receipt, transaction, 小票]}
      sale_date: {description: Day of the sale, synonyms: [销售日期]}
      store:
        description: Branch that made the sale
        synonyms: [shop, 门店]
        values:
          Castle Street: [Castle St, 城堡街]
          Millbank: [米尔班克]
          Quayside: [码头店]
      patient_id: {description: Patient who bought}
      sku: {description: Product sold}
      qty: {description: "Items, pairs or boxes sold", synonyms: [units, 件数, 销量]}
      discount: {description: "Money taken off the whole line, in pounds", synonyms: [优惠金额]}
      line_total: {description: "Amount paid for the line after discount, in pounds"}
      tender:
        description: How the receipt was paid
        synonyms: [payment method, 付款方式]
        values:
          Card: [刷卡]
          Cash: [现金]
          Instalments: [payment plan, 分期]
      remake_reason: {description: Why spectacle lenses had to be made again; empty if they did not, synonyms: [返工原因]}
  products:
    description: One row for each product stocked.
    synonyms: [product, 商品]
    columns:
      sku: {description: Stock code, synonyms: [货号]}
      product_name: {description: Name of the product, synonyms: [model, 商品名称]}
      category:
        description: Kind of product
        synonyms: [品类]
        values:
          Frames: [镜架, 镜框]
          Spectacle Lenses: [glasses lenses, 镜片]
          Contact Lenses: [contacts, 隐形眼镜]
          Sunglasses: [shades, 太阳镜]
          Accessories: [sundries, 配件]
      brand:
        description: Brand of the product
        synonyms: [品牌]
        values:
          Ownline: [own label, own brand, 自有品牌]
      retail_price: {description: "Ticket price of one unit, in pounds", synonyms: [RRP, 零售价]}
      unit_cost: {description: "What one unit costs us, in pounds", synonyms: [cost price, 进价]}

relationships:
  - {from: appointments.patient_id, to: patients.patient_id}
  - {from: till_lines.patient_id, to: patients.patient_id}
  - {from: till_lines.sku, to: products.sku}

rules:
  - name: retail_sales
    kind: metric
    table: till_lines
    sql: SUM(line_total)
    unit: GBP
    synonyms: [sales, takings, spend, 销售额, 消费金额]
    text: Sales are till line totals after discount, by sale date. Exam fees are not part of them.
  - name: average_basket
    kind: metric
    table: till_lines
    sql: SUM(line_total) / NULLIF(COUNT(DISTINCT receipt_no), 0)
    unit: GBP
    synonyms: [basket, ATV, 客单价]
    text: The average basket is sales divided by the number of receipts.
  - name: dna_rate
    kind: metric
    table: appointments
    sql: 100.0 * SUM(CASE WHEN attendance = 'DNA' THEN 1 ELSE 0 END) / COUNT(*)
    unit: percent
    synonyms: [DNA rate, no-show rate, 爽约率]
    text: The DNA rate is no-shows as a percentage of all appointments booked, cancelled ones included.
  - name: referral_rate
    kind: metric
    table: appointments
    sql: 100.0 * SUM(CASE WHEN outcome = 'Referred' THEN 1 ELSE 0 END) / NULLIF(SUM(CASE WHEN attendance = 'ATT' THEN 1 ELSE 0 END), 0)
    unit: percent
    synonyms: [转诊率]
    text: The referral rate is referrals as a percentage of attended appointments.
  - name: remake
    kind: condition
    table: till_lines
    sql: remake_reason IS NOT NULL
    synonyms: [remade, redo, 返工]
    text: A till line with a remake reason is a remake.
  - name: overrun
    kind: condition
    table: appointments
    sql: chair_minutes > 35
    synonyms: [overran, ran over, 超时]
    text: An appointment with more than 35 minutes of chair time overran.
  - name: senior_patient
    kind: condition
    table: patients
    sql: birth_year <= 1960
    synonyms: [senior, older patient, 老年顾客]
    text: A patient born in 1960 or earlier is a senior.
  - name: naming
    kind: note
    text: Show products by product_name. Years and quarters are calendar ones.
