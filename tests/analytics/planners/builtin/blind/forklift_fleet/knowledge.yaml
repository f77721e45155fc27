tables:
  trucks:
    description: One row for each forklift.
    synonyms: [forklift, truck, 叉车]
    columns:
      truck_id: {"description": "Fleet number", "synonyms": ["车号"]}
      make: {"description": "Manufacturer", "synonyms": ["brand", "品牌"]}
      power: {"description": "Power source", "synonyms": ["fuel", "动力类型"], "values": {"Electric": ["电动"], "Diesel": ["柴油"], "LPG": ["gas", "液化气"]}}
      site: {"description": "Home site", "synonyms": ["depot", "站点"], "values": {"Dockside": ["码头"], "Central": ["中心仓"], "Airpark": ["空港"]}}
      capacity_kg: {"description": "Rated load in kg", "synonyms": ["额定载重"]}
  vendors:
    description: One row for each repair firm.
    synonyms: [contractor, 维修商]
    columns:
      vendor_id: {"description": "Vendor code"}
      vendor_name: {"description": "Vendor name", "synonyms": ["维修商名称"]}
  work_orders:
    description: One row for each maintenance job.
    synonyms: [job, 工单]
    time_column: opened_on
    columns:
      wo_no: {"description": "Job number", "synonyms": ["工单号"]}
      truck_id: {"description": "Forklift worked on"}
      vendor_id: {"description": "Firm doing the job"}
      opened_on: {"description": "Day raised", "synonyms": ["开单日期"]}
      closed_on: {"description": "Day closed (empty while open)", "synonyms": ["关单日期"]}
      job_type: {"description": "Kind of job", "synonyms": ["工单类型"], "values": {"Breakdown": ["故障维修"], "Service": ["保养"], "Inspection": ["检验"]}}
      fault_code: {"description": "Fault (breakdowns only)", "synonyms": ["故障类型"], "values": {"HYD": ["hydraulics", "液压"], "BRK": ["brakes", "刹车"], "MST": ["mast", "门架"], "TYR": ["tyres", "轮胎"]}}
      downtime_h: {"description": "Hours out of use", "synonyms": ["downtime", "停机时长"]}
      parts_cost: {"description": "Parts in euros", "synonyms": ["配件费"]}
      labour_cost: {"description": "Labour in euros", "synonyms": ["人工费"]}
relationships:
  - {from: work_orders.truck_id, to: trucks.truck_id}
  - {from: work_orders.vendor_id, to: vendors.vendor_id}
rules:
  - name: maintenance_cost
    kind: metric
    table: work_orders
    sql: "SUM(parts_cost + labour_cost)"
    synonyms: [cost, spend, 维修费用, 总费用]
    text: Parts plus labour, counted on the day the job was opened.
  - name: turnaround
    kind: metric
    table: work_orders
    sql: "AVG(date_diff('day', opened_on, closed_on))"
    synonyms: [平均处理天数]
    text: Average days from opening to closing, over closed jobs.
  - name: open_job
    kind: condition
    table: work_orders
    sql: "closed_on IS NULL"
    synonyms: [open, 未关闭]
    text: A job with no closing date is open.
  - name: major_stoppage
    kind: condition
    table: work_orders
    sql: "downtime_h > 24"
    synonyms: [重大停机]
    text: A job with over 24 hours of downtime is a major stoppage.
  - name: heavy_truck
    kind: condition
    table: trucks
    sql: "capacity_kg >= 2500"
    synonyms: [heavy, 重型]
    text: A truck rated 2500 kg or more is heavy.
