# An invented scaffolding contractor with three depots. Money is in pounds.
tables:
  clients:
    description: One row for each firm or body that holds an account with us.
    synonyms: [client, customer, account, 客户]
    columns:
      client_id: {description: Account code, synonyms: [account code, 客户编号]}
      client_name: {description: Trading name of the client, synonyms: [customer name, 客户名称]}
      sector:
        description: Line of business of the client
        synonyms: [trade, industry, 行业]
        values:
          Housebuilder: [house builders, 住宅开发商]
          Roofing: [roofers, 屋面公司]
          Main Contractor: [general contractor, 总包]
          Public Sector: [public bodies, 公共部门]
          Industrial: [工业]
      payment_terms_days: {description: Days allowed to pay an invoice, synonyms: [credit terms, 账期]}
  jobs:
    description: One row for each scaffold put up for a client.
    synonyms: [job, scaffold, project, 工程, 项目]
    time_column: erected_on
    columns:
      job_no: {description: Job number, synonyms: [job number, 工程编号]}
      client_id: {description: Client who ordered the scaffold}
      depot:
        description: Yard that supplied the job
        synonyms: [yard, branch, 料场, 分部]
        values:
          Leeds: [利兹]
          Hull: [赫尔]
          York: [约克]
      scaffold_type:
        description: Design of the scaffold
        synonyms: [design, 架型, 脚手架类型]
        values:
          Independent: [独立式]
          Tower: [塔架]
          Birdcage: [满堂架]
          Temporary Roof: [tin hat, 临时顶棚]
          Cantilever: [悬挑架]
      height_m: {description: "Height of the scaffold, in metres", synonyms: [height, 高度]}
      gang: {description: Team that put the scaffold up, synonyms: [crew, team, 班组]}
      erected_on: {description: Day the scaffold went up, synonyms: [start date, 搭设日期]}
      planned_strike: {description: Day the scaffold was due to come down; empty if no day has been agreed yet, synonyms: [due date, 计划拆除日期]}
      struck_on: {description: Day the scaffold came down; empty while it still stands, synonyms: [dismantled, 拆除日期]}
      labour_charge: {description: "Charge for putting up and taking down the whole job, in pounds", synonyms: [labour, 人工费]}
      defect_code:
        description: Defect found at the handover inspection; empty if there was none
        synonyms: [defect, 缺陷代码]
        values:
          TIE: [missing ties, 连墙件缺失]
          GRD: [guardrail, 护栏问题]
          BRD: [loose boards, 脚手板松动]
          FND: [poor footing, 基础不稳]
  hire_lines:
    description: One row for each item of equipment hired on a job.
    synonyms: [hire line, 租赁明细]
    columns:
      job_no: {description: Job the line belongs to}
      line_no: {description: Position of the line within the job}
      item_code: {description: Item hired}
      qty: {description: Pieces sent to site, synonyms: [pieces, units, 件数, 出租数量]}
      weekly_rate: {description: "Agreed charge for one piece for one week, in pounds", synonyms: [agreed rate, 成交周租]}
      weeks_billed: {description: Weeks charged so far, synonyms: [计费周数]}
      qty_lost: {description: Pieces that did not come back; empty while the scaffold still stands, synonyms: [losses, missing pieces, 丢失数量]}
  equipment:
    description: One row for each item in the hire catalogue.
    synonyms: [item, kit, gear, 器材, 材料]
    columns:
      item_code: {description: Catalogue code, synonyms: [器材编号]}
      item_name: {description: Name of the item, synonyms: [器材名称]}
      category:
        description: Family of the item
        synonyms: [kit group, 器材类别]
        values:
          Tube: [tubes and beams, 管材]
          Decking: [platforms, 踏板]
          Fittings: [扣件]
          Access: [通道设备]
          Protection: [防护用品]
      list_rate: {description: "Catalogue charge for one piece for one week, in pounds", synonyms: [book rate, 目录价]}
      unit_weight_kg: {description: "Weight of one piece, in kilograms", synonyms: [单重]}
      qty_owned: {description: Pieces that the company owns, synonyms: [fleet size, 保有量]}

relationships:
  - {from: jobs.client_id, to: clients.client_id}
  - {from: hire_lines.job_no, to: jobs.job_no}
  - {from: hire_lines.item_code, to: equipment.item_code}

rules:
  - name: hire_income
    kind: metric
    table: hire_lines
    sql: SUM(qty * weekly_rate * weeks_billed)
    unit: GBP
    synonyms: [hire revenue, rental, revenue, 租金, 租金收入]
    text: Hire income is pieces times the agreed weekly rate times weeks billed, without labour, counted on the day the job was erected.
  - name: loss_rate
    kind: metric
    table: hire_lines
    sql: 100.0 * SUM(qty_lost) / NULLIF(SUM(CASE WHEN qty_lost IS NOT NULL THEN qty END), 0)
    unit: percent
    synonyms: [shrinkage, 丢失率, 损耗率]
    text: Loss rate is pieces lost as a percentage of pieces sent, on jobs that have come down.
  - name: standing_job
    kind: condition
    table: jobs
    sql: struck_on IS NULL
    synonyms: [standing, still up, live, 未拆除, 在用]
    text: A job with no strike date is still standing.
  - name: overrun_job
    kind: condition
    table: jobs
    sql: struck_on > planned_strike
    synonyms: [overran, overrun, 超期]
    text: A job that came down after its planned strike date overran. A standing job does not count as an overrun.
  - name: high_rise_job
    kind: condition
    table: jobs
    sql: height_m >= 18
    synonyms: [high-rise, 高层]
    text: A scaffold of 18 metres or more is high-rise.
  - name: failed_handover
    kind: condition
    table: jobs
    sql: defect_code IS NOT NULL
    synonyms: [failed inspection, 验收不合格]
    text: A job with any defect code failed its handover inspection.
  - name: names
    kind: note
    text: Report clients by client_name, equipment by item_name and jobs by job_no.
  - name: calendar
    kind: note
    text: Periods are calendar ones and go by erected_on unless a question names another date.
