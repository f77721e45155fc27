# Invented, seeded data.
tables:
  press_jobs:
    description: One row for each job run on a printing press.
    synonyms: [job, print job, run, 印刷任务, 工单]
    time_column: started_at
    columns:
      job_id: {description: Job ticket number, synonyms: [job number, ticket, 工单号]}
      started_at: {description: When the job started, synonyms: [start time, 开始时间]}
      press_id: {description: Press that ran the job, synonyms: [press, machine, 印刷机, 机台, 机器]}
      line_id: {description: Line the press stands on; a press never changes line, synonyms: [line, 产线]}
      shift:
        description: Shift on which the job started
        synonyms: [班次]
        values:
          morning: [early shift, 早班]
          afternoon: [中班]
          night: [nights, 夜班]
      job_type:
        description: What was printed
        synonyms: [product type, 印品类型]
        values:
          leaflet: [flyer, 传单]
          catalogue: [catalog, 画册]
          label: [标签]
          carton: [packaging, 纸盒]
      target_minutes: {description: Minutes the job was planned to take, synonyms: [target, 目标时长]}
      run_minutes: {description: Minutes the job really took, synonyms: [run time, duration, 运行时长, 耗时]}
      sheets_printed: {description: "Sheets printed, waste included", synonyms: [sheets, 印张]}
      waste_sheets: {description: Sheets thrown away, synonyms: [spoiled sheets, 废张]}
      error_code:
        description: Error the press raised during the job; empty if none
        synonyms: [error, 错误码, 报错代码]
        values:
          E11: [paper jam, 卡纸]
          E24: [misregistration, 套印不准]
          E37: [low ink, 缺墨]
          E42: [double feed, 双张]
          E58: [dryer fault, 烘干故障]
          E63: [plate damage, 印版损坏]

rules:
  - name: output
    kind: metric
    table: press_jobs
    sql: SUM(sheets_printed)
    unit: sheets
    synonyms: [volume, production, 产量, 印量]
    text: "Output is all sheets printed, waste included."
  - name: waste
    kind: metric
    table: press_jobs
    sql: SUM(waste_sheets)
    unit: sheets
    synonyms: [spoilage, 废张数]
    text: The number of waste sheets.
  - name: waste_rate
    kind: metric
    table: press_jobs
    sql: "100.0 * SUM(waste_sheets) / NULLIF(SUM(sheets_printed), 0)"
    unit: "%"
    synonyms: [spoilage rate, 废张率, 损耗率]
    text: "Waste sheets as a percentage of sheets printed, from the totals."
  - name: error_count
    kind: metric
    table: press_jobs
    sql: COUNT(error_code)
    synonyms: [errors, number of errors, 报错次数]
    text: The number of jobs with an error code.
  - name: average_run_time
    kind: metric
    table: press_jobs
    sql: AVG(run_minutes)
    unit: minutes
    synonyms: [mean run time, 平均运行时长, 平均耗时]
    text: The mean of run_minutes over jobs.
  - name: overrun_job
    kind: condition
    table: press_jobs
    sql: run_minutes > 1.25 * target_minutes
    synonyms: [overrun, overran, 超时, 超时工单]
    text: A job that took more than 1.25 times its target is an overrun.
  - name: high_waste_job
    kind: condition
    table: press_jobs
    sql: waste_sheets > 0.06 * sheets_printed
    synonyms: [high-waste, 高损耗]
    text: "A job that wasted more than 6% of its sheets is high-waste."
  - name: large_job
    kind: condition
    table: press_jobs
    sql: sheets_printed >= 10000
    synonyms: [large job, 大单]
    text: A job of 10000 sheets or more is large.
  - name: calendar
    kind: note
    text: "Jobs are dated and ordered by started_at, night jobs too. Weeks start on Monday."
