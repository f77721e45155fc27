tables:
  jobs:
    description: One row for each visit to a boiler.
    synonyms: [job, visit, 工单]
    time_column: job_date
    columns:
      job_id: {description: Job number, synonyms: [工单号]}
      job_date: {description: Day of the visit}
      boiler_id: {description: Boiler worked on}
      engineer_id: {description: Engineer who attended}
      job_type:
        description: Kind of job
        synonyms: [工单类型]
        values:
          SVC: [annual service, 年度保养]
          REP: [repair, 维修]
          EMG: [emergency, emergency call-out, 紧急抢修]
      minutes: {description: Minutes on site, synonyms: [duration, 用时]}
      labour_gbp: {description: Labour charged in pounds, synonyms: [labour, 人工费]}
      parts_gbp: {description: Parts charged in pounds, synonyms: [parts, 配件费]}
      fault_code: {description: Fault found; empty for annual services, synonyms: [故障码]}
      rating: {description: Customer score from 1 to 5; empty if not given, synonyms: [评分]}
  engineers:
    description: One row for each engineer.
    synonyms: [engineer, technician, 师傅, 工程师]
    columns:
      engineer_id: {description: Engineer code}
      engineer_name: {description: Handle of the engineer}
      depot: {description: Depot of the engineer, synonyms: [branch, 服务站]}
  boilers:
    description: One row for each boiler that we look after.
    synonyms: [boiler, 锅炉]
    columns:
      boiler_id: {description: Boiler code}
      make: {description: Manufacturer, synonyms: [brand, 品牌]}
      fuel:
        description: Fuel burned
        synonyms: [燃料]
        values:
          gas: [mains gas, 燃气]
          oil: [燃油]
          lpg: [液化气]
      install_year: {description: Year of installation, synonyms: [安装年份]}

relationships:
  - {from: jobs.boiler_id, to: boilers.boiler_id}
  - {from: jobs.engineer_id, to: engineers.engineer_id}

rules:
  - name: revenue
    kind: metric
    table: jobs
    sql: SUM(labour_gbp + parts_gbp)
    unit: GBP
    synonyms: [turnover, 营收]
    text: Revenue is labour plus parts.
  - name: hours_on_site
    kind: metric
    table: jobs
    sql: SUM(minutes) / 60.0
    synonyms: [hours, 工时]
    text: Hours on site are minutes over 60.
  - name: overrun
    kind: condition
    table: jobs
    sql: minutes > 120
    synonyms: [overran, 超时]
    text: A job of more than 120 minutes overran.
  - name: ageing_boiler
    kind: condition
    table: boilers
    sql: install_year < 2012
    synonyms: [ageing, 老旧锅炉]
    text: A boiler installed before 2012 is ageing.
