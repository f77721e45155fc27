# An invented hard-rock quarry: weighbridge sales and blasting, January 2025 to June 2026.
tables:
  tickets:
    description: One row for each loaded lorry that left over a weighbridge.
    synonyms: [ticket, load, lorry load, 磅单, 车次]
    time_column: ticket_date
    columns:
      ticket_no: {description: Weighbridge ticket number, synonyms: [docket, 磅单号]}
      ticket_date: {description: Day the load left, synonyms: [过磅日期]}
      account_no: {description: Customer who bought the load}
      product_code: {description: Product on the lorry}
      bridge: {description: Weighbridge that weighed the load, synonyms: [weighbridge, scale, 地磅]}
      vehicle_type:
        description: Kind of lorry
        synonyms: [lorry type, truck type, 车型]
        values:
          6-wheeler: [six-wheeler, 六轮车]
          8-wheeler: [eight-wheeler, 八轮车]
          Artic: [articulated, semi, 半挂车]
      haulier: {description: Firm that delivered the load; empty if the customer collected it, synonyms: [carrier, 运输公司, 车队]}
      gross_kg: {description: "Weight of the loaded lorry, in kilograms", synonyms: [毛重]}
      tare_kg: {description: "Weight of the empty lorry, in kilograms", synonyms: [皮重]}
      max_gross_kg: {description: "Legal limit for the loaded lorry, in kilograms", synonyms: [weight limit, 限重]}
      price_per_t: {description: "Price charged for one tonne on this ticket, in pounds", synonyms: [成交单价]}
      haulage_charge: {description: "Delivery charge for the whole load, in pounds; empty if collected", synonyms: [haulage, cartage, 运费]}
      mins_on_site: {description: Minutes from weighing in to weighing out, synonyms: [turnaround, 在场时间]}
  customers:
    description: One row for each trade account.
    synonyms: [customer, account, buyer, 客户]
    columns:
      account_no: {description: Account number, synonyms: [客户编号]}
      customer_name: {description: Name of the customer, synonyms: [客户名称]}
      sector:
        description: Line of business of the customer
        synonyms: [trade, industry, 行业]
        values:
          Roads: [roadbuilders, 道路工程]
          Concrete: [混凝土]
          Housebuilding: [housebuilders, 房建]
          Landscaping: [landscapers, 园林]
          Merchant: [resellers, 经销商]
      district: {description: Sales district of the customer, synonyms: [area, 片区]}
      terms_days: {description: Days the customer is given to pay, synonyms: [payment terms, 账期]}
      credit_limit: {description: "Credit limit, in pounds", synonyms: [信用额度]}
  products:
    description: One row for each product on the price list.
    synonyms: [product, material, 产品, 石料]
    columns:
      product_code: {description: Product code, synonyms: [产品编号]}
      product_name:
        description: Name of the product
        synonyms: [产品名称]
        values:
          Type 1 Sub-base: [Type 1, 路基料]
          Rail Ballast: [ballast, 道砟]
          Washed Sand: [sand, 水洗砂]
          Quarry Dust: [dust, 石粉]
          Armour Rock: [rip-rap, 护坡石]
      product_group:
        description: Family the product belongs to
        synonyms: [product family, 产品大类]
        values:
          Fill: [填料]
          Graded: [graded stone, 分级碎石]
          Fines: [细料]
          Block: [block stone, 块石]
      list_price: {description: "Current list price of one tonne, in pounds", synonyms: [挂牌价]}
      stockpile_t: {description: Tonnes on the stockpile now, synonyms: [stock, 库存]}
      min_stock_t: {description: "Least stock to be held, in tonnes", synonyms: [minimum stock, 最低库存]}
  blasts:
    description: One row for each blast fired.
    synonyms: [blast, shot, 爆破]
    time_column: blast_date
    columns:
      blast_id: {description: Blast number, synonyms: [爆破编号]}
      blast_date: {description: Day the blast was fired, synonyms: [爆破日期]}
      face:
        description: Working face that was blasted
        synonyms: [采面, 工作面]
        values:
          North Face: [北采面]
          East Face: [东采面]
          South Face: [南采面]
          Deep Cut: [深坑]
      shotfirer: {description: Code of the person in charge, synonyms: [blaster, 爆破员]}
      holes: {description: Holes drilled and charged, synonyms: [炮孔数]}
      explosive_kg: {description: "Explosive used, in kilograms", synonyms: [炸药用量]}
      rock_t: {description: Tonnes of rock brought down, synonyms: [rock won, 爆落量]}
      ppv_mm_s: {description: "Peak ground vibration at the boundary, in mm/s; empty if the monitor failed", synonyms: [vibration, PPV, 振速]}
      complaints: {description: Complaints from neighbours about the blast, synonyms: [投诉数]}

relationships:
  - {from: tickets.account_no, to: customers.account_no}
  - {from: tickets.product_code, to: products.product_code}

rules:
  - name: tonnes_sold
    kind: metric
    table: tickets
    sql: SUM((gross_kg - tare_kg) / 1000.0)
    unit: t
    synonyms: [tonnage, tonnes, volume, 销量, 吨数]
    text: Tonnes sold are gross weight less tare, in tonnes.
  - name: revenue
    kind: metric
    table: tickets
    sql: SUM((gross_kg - tare_kg) / 1000.0 * price_per_t)
    unit: GBP
    synonyms: [sales, turnover, 销售额, 收入]
    text: Revenue is net tonnes times the ticket's price, without haulage.
  - name: average_selling_price
    kind: metric
    table: tickets
    sql: SUM((gross_kg - tare_kg) * price_per_t) / NULLIF(SUM(gross_kg - tare_kg), 0)
    unit: GBP
    synonyms: [ASP, realised price, 吨均价]
    text: The average selling price is revenue over tonnes sold.
  - name: powder_factor
    kind: metric
    table: blasts
    sql: SUM(explosive_kg) / NULLIF(SUM(rock_t), 0)
    unit: kg/t
    synonyms: [炸药单耗]
    text: The powder factor is kilograms of explosive over tonnes of rock brought down.
  - name: overloaded
    kind: condition
    table: tickets
    sql: gross_kg > max_gross_kg
    synonyms: [overweight, overload, 超载]
    text: A load whose gross weight is above the lorry's limit is overloaded.
  - name: collected
    kind: condition
    table: tickets
    sql: haulier IS NULL
    synonyms: [ex-works, collection, 自提]
    text: A load with no haulier was collected by the customer; every other load was delivered.
  - name: vibration_breach
    kind: condition
    table: blasts
    sql: ppv_mm_s > 6
    synonyms: [breach, exceedance, 振动超标]
    text: A blast with vibration above 6 mm/s is a breach.
  - name: short_stock
    kind: condition
    table: products
    sql: stockpile_t < min_stock_t
    synonyms: [running low, 库存告急]
    text: A product whose stockpile is below its minimum is running low.
  - name: names
    kind: note
    text: Report customers by customer_name and products by product_name.
  - name: calendar
    kind: note
    text: Years and quarters are calendar ones. Sales go by ticket_date and blasting by blast_date.
