# Invented, seeded data.
tables:
  service_calls:
    description: One row for each service call to a lift.
    synonyms: [call, callout, 维修单, 工单, 报修]
    time_column: logged_at
    columns:
      call_id: {description: Call number, synonyms: [call number, 工单号]}
      logged_at: {description: When the call was logged, synonyms: [报修时间]}
      building: {description: Building the lift is in, synonyms: [site, 楼宇, 大楼]}
      district:
        description: District of the building
        synonyms: [area, 片区]
        values:
          Central: [中心区]
          Docks: [码头区]
          Uptown: [上城区]
      lift_id: {description: Lift that was attended, synonyms: [lift, elevator, 电梯]}
      engineer: {description: Handle of the engineer who attended, synonyms: [technician, 工程师, 维修员]}
      priority:
        description: How urgent the call was
        synonyms: [优先级]
        values:
          emergency: [紧急]
          urgent: [加急]
          routine: [常规]
      target_min: {description: Minutes within which the engineer should arrive, synonyms: [response target, 目标响应时间]}
      response_min: {description: Minutes from logging to arrival, synonyms: [response time, 响应时间]}
      repair_min: {description: Minutes of work on site, synonyms: [repair time, 维修时长]}
      parts_gbp: {description: "Cost of the parts fitted, in pounds; 0 if none", synonyms: [parts, 配件费]}
      fault_code:
        description: Fault found; empty if none was found
        synonyms: [fault, 故障码]
        values:
          DR1: [door fault, 门故障]
          LV2: [levelling fault, 平层故障]
          BK3: [brake fault, 制动故障]
          CT4: [controller fault, 控制器故障]
          RP5: [rope wear, 钢丝绳磨损]
          AL6: [alarm phone fault, 对讲故障]
      revisit: {description: "1 if the engineer had to come back, otherwise 0"}

rules:
  - name: fault_count
    kind: metric
    table: service_calls
    sql: COUNT(fault_code)
    synonyms: [faults, number of faults, 故障次数]
    text: The number of calls with a fault code.
  - name: parts_cost
    kind: metric
    table: service_calls
    sql: SUM(parts_gbp)
    unit: GBP
    synonyms: [parts spend, 配件费用]
    text: The total cost of parts fitted.
  - name: downtime
    kind: metric
    table: service_calls
    sql: SUM(response_min + repair_min)
    unit: minutes
    synonyms: [time out of service, 停梯时间]
    text: "Downtime is response time plus repair time, added up over calls."
  - name: breach_rate
    kind: metric
    table: service_calls
    sql: "100.0 * SUM(CASE WHEN response_min > target_min THEN 1 ELSE 0 END) / NULLIF(COUNT(*), 0)"
    unit: "%"
    synonyms: [miss rate, 超时率]
    text: The percentage of calls that missed their response target.
  - name: first_time_fix_rate
    kind: metric
    table: service_calls
    sql: "100.0 * SUM(1 - revisit) / NULLIF(COUNT(*), 0)"
    unit: "%"
    synonyms: [first-time fix, 一次修复率]
    text: The percentage of all calls that needed no revisit.
  - name: breach
    kind: condition
    table: service_calls
    sql: response_min > target_min
    synonyms: [missed target, breached, 超时, 响应超时]
    text: A call whose response time is over its target is a breach.
  - name: no_fault_found
    kind: condition
    table: service_calls
    sql: fault_code IS NULL
    synonyms: [no fault found, 未发现故障]
    text: A call with no fault code.
  - name: needed_revisit
    kind: condition
    table: service_calls
    sql: revisit = 1
    synonyms: [revisit, return visit, 返修]
    text: A call for which the engineer had to come back.
  - name: major_repair
    kind: condition
    table: service_calls
    sql: repair_min > 120
    synonyms: [major repair, 大修]
    text: A call with more than 120 minutes of repair time is a major repair.
  - name: calendar
    kind: note
    text: Calls are dated and ordered by logged_at. Quarters are calendar ones and weeks start on Monday.
