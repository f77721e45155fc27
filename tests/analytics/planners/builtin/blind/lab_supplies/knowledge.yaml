# Invented data: a US supplier of laboratory goods. Money is in dollars.
tables:
  order_lines:
    description: One row for each product on an order. The date, institution, rep and funding are the same on every line of an order.
    synonyms: [line, line item, 订单行, 明细]
    time_column: order_date
    columns:
      order_ref: {description: Order reference, synonyms: [order, order number, 订单, 订单号]}
      line: {description: Line number within the order}
      order_date: {description: Day the order was placed, synonyms: [下单日期]}
      inst_id: {description: Institution that ordered}
      rep_id: {description: Rep credited with the order}
      funding:
        description: Budget that pays for the order
        synonyms: [funding source, 经费来源]
        values:
          GRANT: [grant-funded, 科研经费]
          OPEX: [operating budget, 运营经费]
          CAPEX: [capital budget, 资本预算]
      cat_no: {description: Product ordered}
      packs: {description: Packs ordered, synonyms: [quantity, 数量]}
      pack_price: {description: Price agreed for one pack, synonyms: [成交单价]}
      line_status:
        description: State of the line
        synonyms: [status, 状态]
        values:
          Shipped: [已发货]
          Backorder: [backordered, on backorder, 缺货待发, 欠货]
          Cancelled: [canceled, 已取消, 取消]
      ship_date: {description: Day the line shipped; empty if backordered or cancelled, synonyms: [发货日期]}
  institutions:
    description: One row for each customer organization.
    synonyms: [customer, institution, account, 客户, 机构, 单位]
    columns:
      inst_id: {description: Customer code, synonyms: [机构编号]}
      inst_name: {description: Name of the organization, synonyms: [机构名称]}
      sector:
        description: Kind of organization
        synonyms: [segment, 行业, 客户类别]
        values:
          Academic: [universities, academia, 高校]
          Biotech: [生物技术公司]
          Hospital: [医院]
          Pharma: [drug companies, 药企]
          Government: [政府实验室]
      state:
        description: US state
        synonyms: [州]
        values:
          CA: [California, 加州]
          MA: [Massachusetts, 麻省, 马萨诸塞州]
          NY: [New York, 纽约州]
          NJ: [New Jersey, 新泽西州]
          TX: [Texas, 得州]
      contract_end: {description: Last day of the pricing contract; empty if there is no contract, synonyms: [合同到期日]}
  catalog:
    description: One row for each product offered.
    synonyms: [product, item, 产品]
    columns:
      cat_no: {description: Catalog number, synonyms: [货号]}
      product_name:
        description: Name of the product
        synonyms: [品名]
        values:
          Fetal Bovine Serum: [FBS, 胎牛血清]
          Nitrile Gloves: [gloves, 丁腈手套]
          Ethanol Absolute: [无水乙醇]
          Taq Polymerase: [Taq, Taq酶]
      family:
        description: Product family
        synonyms: [category, 产品线]
        values:
          Plasticware: [plastics, 塑料耗材]
          Glassware: [玻璃器皿]
          Chemicals: [化学品]
          Reagents: [试剂]
          Safety: [PPE, 防护用品]
          Equipment: [instruments, 仪器]
      manufacturer: {description: Maker of the product, synonyms: [maker, vendor, 厂家]}
      storage:
        description: Storage temperature
        synonyms: [储存条件]
        values:
          RT: [room temperature, ambient, 常温]
          C4: [refrigerated, 冷藏]
          M20: [frozen, 冷冻]
      hazard_class:
        description: Hazard class; empty if not hazardous
        synonyms: [危险类别]
        values:
          Flammable: [易燃]
          Corrosive: [腐蚀性]
          Toxic: [有毒]
      list_price: {description: Catalog price of one pack, synonyms: [目录价]}
      packs_available: {description: Packs in the warehouse now, synonyms: [stock, 库存]}
  reps:
    description: One row for each sales representative.
    synonyms: [rep, salesperson, 销售代表, 业务员]
    columns:
      rep_id: {description: Staff code, synonyms: [工号]}
      rep_handle: {description: Name by which the rep is known, synonyms: [rep name]}
      team:
        description: Sales team
        synonyms: [团队]
        values:
          Field: [外勤组]
          Inside: [inside sales, 内勤组]
          Key Accounts: [大客户组]
      start_date: {description: First day of employment, synonyms: [入职日期]}
      annual_quota: {description: Net sales target for a calendar year, synonyms: [quota, target, 年度指标]}

relationships:
  - {from: order_lines.inst_id, to: institutions.inst_id}
  - {from: order_lines.rep_id, to: reps.rep_id}
  - {from: order_lines.cat_no, to: catalog.cat_no}

rules:
  - name: net_sales
    kind: metric
    table: order_lines
    sql: SUM(CASE WHEN line_status <> 'Cancelled' THEN packs * pack_price ELSE 0 END)
    unit: USD
    synonyms: [sales, revenue, spend, 销售额, 业绩, 采购额]
    text: Net sales are packs times price on all lines but cancelled ones, counted on the order date. Backorders count.
  - name: packs_sold
    kind: metric
    table: order_lines
    sql: SUM(CASE WHEN line_status <> 'Cancelled' THEN packs ELSE 0 END)
    synonyms: [volume, 销量]
    text: Packs sold leave out cancelled lines.
  - name: order_count
    kind: metric
    table: order_lines
    sql: COUNT(DISTINCT order_ref)
    synonyms: [number of orders, 订单数]
    text: Orders are distinct order references, whatever the status of their lines.
  - name: cancellation_rate
    kind: metric
    table: order_lines
    sql: 100.0 * SUM(CASE WHEN line_status = 'Cancelled' THEN 1 ELSE 0 END) / COUNT(*)
    synonyms: [cancel rate, 取消率]
    text: The percentage of order lines that were cancelled.
  - name: cold_chain
    kind: condition
    table: catalog
    sql: storage IN ('C4', 'M20')
    synonyms: [cold chain, 冷链]
    text: Refrigerated and frozen products are cold chain.
  - name: hazardous
    kind: condition
    table: catalog
    sql: hazard_class IS NOT NULL
    synonyms: [hazmat, 危险品, 危化品]
    text: A product with any hazard class is hazardous.
  - name: contract_customer
    kind: condition
    table: institutions
    sql: contract_end IS NOT NULL
    synonyms: [under contract, 签约客户]
    text: An institution with a contract end date is under contract.
