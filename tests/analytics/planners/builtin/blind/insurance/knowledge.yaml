# A small general insurer. Seeded and invented.
tables:
  brokers:
    description: One row for each firm that sells our policies.
    synonyms: [broker, intermediary, agency, 经纪公司, 代理, 中介]
    columns:
      broker_id: {description: Broker number, synonyms: [代理编号]}
      broker_name: {description: Name of the broker, synonyms: [代理名称]}
      region:
        description: Sales region of the broker; the region of a policy or claim is its broker's
        synonyms: [territory, 大区, 区域]
        values:
          NTH: [north, northern, 北区]
          STH: [south, southern, 南区]
          EST: [east, eastern, 东区]
          WST: [west, western, 西区]
      comm_pct: {description: "Commission in percent of premium, from 0 to 100", synonyms: [commission rate, 佣金比例]}
  holders:
    description: One row for each person who has bought a policy.
    synonyms: [policyholder, customer, client, 投保人, 客户]
    columns:
      holder_id: {description: Customer number, synonyms: [客户编号]}
      holder_name: {description: Name of the customer, synonyms: [customer name, 客户姓名]}
      age: {description: Age in years now, synonyms: [年龄]}
      sex:
        description: Sex of the customer
        synonyms: [gender, 性别]
        values:
          F: [female, women, 女, 女性]
          M: [male, men, 男, 男性]
      risk_band:
        description: Underwriting class of the customer
        synonyms: [risk level, 风险等级]
        values:
          R1: [low risk, 低风险]
          R2: [medium risk, 中风险]
          R3: [high risk, 高风险]
  policies:
    description: One row for each one-year policy sold.
    synonyms: [policy, contract, 保单]
    time_column: start_date
    columns:
      policy_no: {description: Policy number, synonyms: [保单号]}
      holder_id: {description: Customer who holds the policy}
      broker_id: {description: Broker who sold the policy}
      lob:
        description: Line of business
        synonyms: [product, line, 险种, 产品]
        values:
          MOT: [motor, car, auto, 车险]
          HOM: [home, household, 家财险]
          HLT: [health, medical, 健康险, 医疗险]
          PET: [pet, 宠物险]
      start_date: {description: Day cover began, synonyms: [inception, 起保日期]}
      premium: {description: "Price of the policy, in dollars", synonyms: [保费]}
      sum_insured: {description: "Most that the policy pays, in dollars", synonyms: [cover, limit, 保额]}
      pay_plan:
        description: How the premium is paid
        synonyms: [payment plan, 缴费方式]
        values:
          ANN: [annual, up front, 年缴]
          MTH: [monthly instalments, 月缴]
      policy_status:
        description: State of the policy now
        synonyms: [保单状态]
        values:
          IF: [in force, 有效]
          EX: [expired, 已到期]
          CN: [cancelled, 已退保, 退保]
  claims:
    description: One row for each claim reported on a policy.
    synonyms: [claim, 赔案, 理赔, 报案]
    time_column: reported_on
    columns:
      claim_no: {description: Claim number, synonyms: [赔案号, 案件号]}
      policy_no: {description: Policy claimed on}
      reported_on: {description: Day the claim was reported, synonyms: [filed, 报案日期]}
      closed_on: {description: Day the claim was paid or rejected; empty while it is open, synonyms: [结案日期]}
      cause:
        description: Cause of the loss
        synonyms: [peril, 出险原因]
        values:
          COL: [collision, crash, 碰撞]
          THF: [theft, 盗窃]
          WTR: [water damage, 水损]
          FIR: [fire, 火灾]
          ILL: [illness, 疾病]
          INJ: [injury, 意外伤害]
      claimed_amt: {description: "Amount asked for, in dollars", synonyms: [amount claimed, 索赔金额]}
      paid_amt: {description: "Amount paid, in dollars; 0 if the claim is open or rejected", synonyms: [赔付金额]}
      claim_status:
        description: State of the claim
        synonyms: [案件状态]
        values:
          OP: [open, 处理中]
          PD: [paid, 已赔付]
          RJ: [rejected, denied, declined, 拒赔]

relationships:
  - {from: policies.holder_id, to: holders.holder_id}
  - {from: policies.broker_id, to: brokers.broker_id}
  - {from: claims.policy_no, to: policies.policy_no}

rules:
  - name: written_premium
    kind: metric
    table: policies
    sql: SUM(premium)
    unit: USD
    synonyms: [GWP, sales, premium income, 保费收入, 业绩]
    text: Written premium is the premium of all policies, whatever their status, counted on the start date.
  - name: claims_paid
    kind: metric
    table: claims
    sql: SUM(paid_amt)
    unit: USD
    synonyms: [payouts, losses, 赔款, 赔付总额]
    text: The total paid on claims, counted on the day they were reported.
  - name: severity
    kind: metric
    table: claims
    sql: AVG(CASE WHEN claim_status = 'PD' THEN paid_amt END)
    unit: USD
    synonyms: [average payout, 案均赔款]
    text: Severity is the average amount paid, over paid claims only.
  - name: rejection_rate
    kind: metric
    table: claims
    sql: 100.0 * SUM(CASE WHEN claim_status = 'RJ' THEN 1 ELSE 0 END) / NULLIF(COUNT(closed_on), 0)
    unit: "%"
    synonyms: [denial rate, 拒赔率]
    text: Rejected claims as a percentage of closed claims.
  - name: open_claim
    kind: condition
    table: claims
    sql: closed_on IS NULL
    synonyms: [outstanding, pending, 未决, 未结案]
    text: A claim with no closing date is open.
  - name: large_claim
    kind: condition
    table: claims
    sql: claimed_amt >= 3000
    synonyms: [large claim, large loss, 大案, 大额赔案]
    text: A claim for 3,000 dollars or more is large.
  - name: active_policy
    kind: condition
    table: policies
    sql: policy_status = 'IF'
    synonyms: [active, live, 在保]
    text: A policy that is in force is active.
  - name: senior
    kind: condition
    table: holders
    sql: age >= 60
    synonyms: [senior customer, 老年客户]
    text: A customer aged 60 or over is a senior.
  - name: loss_ratio
    kind: note
    text: The loss ratio (赔付率) of a set of policies is all that was paid on their claims, as a percentage of their written premium, including policies with no claim.
  - name: names
    kind: note
    text: Report brokers by broker_name and customers by holder_name. Policies are dated by start_date and claims by reported_on unless a question says otherwise.
