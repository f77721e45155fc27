tables:
  plans:
    description: One row for each plan.
    synonyms: ["plan", "tariff", "套餐"]
    columns:
      plan_id: {"description": "Plan code"}
      plan_name: {"description": "Name of the plan", "synonyms": ["套餐名称"]}
      plan_type: {"description": "How the plan is paid", "synonyms": ["套餐类型"], "values": {"PRE": ["prepaid", "预付费"], "POST": ["postpaid", "后付费"]}}
      monthly_fee: {"description": "List price a month, in dollars", "synonyms": ["list price", "月租"]}
      allowance_gb: {"description": "Data included each month, in GB", "synonyms": ["allowance", "套餐内流量"]}
  subscribers:
    description: One row for each subscriber, past or present.
    synonyms: ["subscriber", "customer", "用户", "客户"]
    time_column: joined_on
    columns:
      subscriber_id: {"description": "Subscriber number", "synonyms": ["用户编号"]}
      plan_id: {"description": "Plan of the subscriber"}
      region: {"description": "Sales region", "synonyms": ["area", "区域"], "values": {"N": ["North", "北区"], "S": ["South", "南区"], "E": ["East", "东区"], "W": ["West", "西区"]}}
      segment: {"description": "Kind of customer", "synonyms": ["客户类型"], "values": {"CON": ["consumer", "个人"], "BIZ": ["business", "企业"]}}
      age: {"description": "Age of the account holder", "synonyms": ["年龄"]}
      joined_on: {"description": "Day of joining", "synonyms": ["signup date", "入网日期"]}
      left_on: {"description": "Day of leaving, empty if still active", "synonyms": ["churn date", "离网日期"]}
  bills:
    description: One row for each monthly bill.
    synonyms: ["bill", "invoice", "账单"]
    time_column: bill_date
    columns:
      bill_id: {"description": "Bill number", "synonyms": ["账单号"]}
      subscriber_id: {"description": "Subscriber billed"}
      bill_date: {"description": "First day of the month billed", "synonyms": ["账期"]}
      data_gb: {"description": "Data used, in GB", "synonyms": ["data usage", "流量"]}
      voice_min: {"description": "Minutes of calls", "synonyms": ["minutes", "通话时长"]}
      base_charge: {"description": "Plan charge, in dollars", "synonyms": ["基础费"]}
      extra_charge: {"description": "Overage and roaming, in dollars", "synonyms": ["extras", "额外费用"]}
      status: {"description": "Payment status", "synonyms": ["账单状态"], "values": {"PD": ["paid", "已缴"], "OP": ["pending", "待缴"], "OD": ["overdue", "逾期"]}}
relationships:
  - {from: subscribers.plan_id, to: plans.plan_id}
  - {from: bills.subscriber_id, to: subscribers.subscriber_id}
rules:
  - name: revenue
    kind: metric
    table: bills
    sql: "SUM(base_charge + extra_charge)"
    synonyms: ["billed amount", "bill total", "收入", "账单金额"]
    text: "Revenue is base plus extra charges, paid or not."
  - name: arpu
    kind: metric
    table: bills
    sql: "SUM(base_charge + extra_charge) / NULLIF(COUNT(*), 0)"
    synonyms: ["ARPU", "户均收入"]
    text: "ARPU is revenue per monthly bill."
  - name: active
    kind: condition
    table: subscribers
    sql: "left_on IS NULL"
    synonyms: ["active", "在网"]
    text: "A subscriber with no leaving date is active."
  - name: churned
    kind: condition
    table: subscribers
    sql: "left_on IS NOT NULL"
    synonyms: ["churned", "流失", "离网"]
    text: "A subscriber with a leaving date has churned."
  - name: unpaid
    kind: condition
    table: bills
    sql: "status <> 'PD'"
    synonyms: ["unpaid", "outstanding", "欠费", "未缴"]
    text: "Pending and overdue bills are unpaid."
  - name: names
    kind: note
    text: "Report plans by plan_name and subscribers by subscriber_id."
