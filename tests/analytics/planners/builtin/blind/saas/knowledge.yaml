# An invented subscription software business. Invoices cover January to September 2026.
tables:
  accounts:
    description: One row for each company that signed up, whether or not it subscribed.
    synonyms: [account, customer, client, logo, 客户, 账户]
    time_column: signup_date
    columns:
      account_id: {description: Account number, synonyms: [客户编号]}
      account_name: {description: Name of the company, synonyms: [customer name, 客户名称]}
      industry:
        description: Industry of the company
        synonyms: [vertical, sector, 行业]
        values: {retail: [零售], health: [healthcare, 医疗], finance: [financial services, 金融], education: [教育], media: [传媒]}
      region:
        description: Sales region
        synonyms: [geo, territory, 大区, 区域]
        values: {AMER: [Americas, 美洲], EMEA: [Europe, 欧洲], APAC: [Asia Pacific, 亚太]}
      acq_channel:
        description: How the account was won
        synonyms: [lead source, acquisition channel, 获客渠道]
        values: {ORG: [organic, 自然流量], ADS: [paid ads, 广告投放], REF: [referral, 转介绍], EVT: [events, 展会]}
      employees: {description: Staff of the company, synonyms: [headcount, company size, 员工数]}
      signup_date: {description: Day the account signed up, synonyms: [注册日期]}
  plans:
    description: One row for each price plan.
    synonyms: [plan, tier, 套餐, 版本]
    columns:
      plan_id: {description: Plan code}
      plan_name:
        description: Name of the plan
        synonyms: [套餐名称]
        values: {Starter: [入门版], Team: [团队版], Business: [商业版], Enterprise: [企业版]}
      seat_price: {description: "List price of one seat for a month, in dollars", synonyms: [list price, 标价]}
      sales_motion:
        description: How the plan is sold
        synonyms: [销售模式]
        values: {self_serve: [self-service, 自助], sales_led: [sales-led, 销售驱动]}
  subscriptions:
    description: One row for each subscription. An account can have several.
    synonyms: [subscription, sub, contract, 订阅]
    time_column: start_date
    columns:
      sub_id: {description: Subscription number, synonyms: [订阅编号]}
      account_id: {description: Account that holds it}
      plan_id: {description: Plan subscribed to}
      seats: {description: Seats bought, synonyms: [licences, 席位, 坐席]}
      monthly_fee: {description: "Fee for a month after discount, in dollars", synonyms: [月费]}
      start_date: {description: Day it began, synonyms: [开通日期]}
      cancel_date: {description: Day it was cancelled; empty while it runs, synonyms: [churn date, 退订日期]}
      cancel_reason:
        description: Why it was cancelled; empty while it runs
        synonyms: [churn reason, 退订原因]
        values: {PRICE: [too expensive, 价格太贵], FEATURE: [missing features, 功能不足], RIVAL: [competitor, 转投竞品], CLOSED: [out of business, 公司关停]}
  invoices:
    description: One row for each monthly invoice of a subscription.
    synonyms: [invoice, bill, 账单, 发票]
    time_column: issue_date
    columns:
      invoice_id: {description: Invoice number, synonyms: [账单号]}
      sub_id: {description: Subscription billed}
      issue_date: {description: Day it was issued, synonyms: [开票日期]}
      due_date: {description: Day payment is due, synonyms: [到期日]}
      amount: {description: Amount in dollars, synonyms: [金额]}
      paid_date: {description: Day it was paid in full; empty if unpaid, synonyms: [回款日期]}
      pay_method:
        description: Payment method set on the invoice
        synonyms: [付款方式]
        values: {card: [credit card, 信用卡], wire: [bank transfer, 电汇], debit: [direct debit, 自动扣款]}

relationships:
  - {from: subscriptions.account_id, to: accounts.account_id}
  - {from: subscriptions.plan_id, to: plans.plan_id}
  - {from: invoices.sub_id, to: subscriptions.sub_id}

rules:
  - name: mrr
    kind: metric
    table: subscriptions
    sql: SUM(CASE WHEN cancel_date IS NULL THEN monthly_fee ELSE 0 END)
    unit: USD
    synonyms: [MRR, monthly recurring revenue, 月度经常性收入]
    text: MRR is the sum of the monthly fees of the subscriptions that are active now.
  - name: billings
    kind: metric
    table: invoices
    sql: SUM(amount)
    unit: USD
    synonyms: [billed, revenue, 开票额, 收入]
    text: Billings are invoice amounts, paid or not, counted on the issue date.
  - name: churn_rate
    kind: metric
    table: subscriptions
    sql: 100.0 * COUNT(cancel_date) / NULLIF(COUNT(*), 0)
    unit: "%"
    synonyms: [churn rate, 流失率, 退订率]
    text: The churn rate is cancelled subscriptions as a percentage of all subscriptions.
  - name: active_subscription
    kind: condition
    table: subscriptions
    sql: cancel_date IS NULL
    synonyms: [active, live, 在用, 有效订阅]
    text: A subscription with no cancel date is active.
  - name: churned_subscription
    kind: condition
    table: subscriptions
    sql: cancel_date IS NOT NULL
    synonyms: [churned, cancelled, 流失, 已退订]
    text: A subscription with a cancel date has churned. Cancellations are dated by the cancel date.
  - name: unpaid_invoice
    kind: condition
    table: invoices
    sql: paid_date IS NULL
    synonyms: [unpaid, outstanding, 未付, 未回款, 欠款]
    text: An invoice with no paid date is unpaid.
  - name: paid_late
    kind: condition
    table: invoices
    sql: paid_date > due_date
    synonyms: [paid late, 迟付]
    text: An invoice paid after its due date was paid late.
  - name: names
    kind: note
    text: Report accounts by account_name and plans by plan_name. Years and quarters are calendar ones.
