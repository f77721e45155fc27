# Invented, seeded data.
tables:
  accounts:
    description: One row for each business that buys office supplies from us.
    synonyms: [account, customer, client, 客户]
    columns:
      account_no: {description: Account number, synonyms: [客户编号]}
      account_name: {description: Name of the account, synonyms: [客户名称]}
      sector:
        description: Line of business
        synonyms: [industry, 行业]
        values:
          Education: [schools, 教育]
          Legal: [law firms, 法律]
          Health: [healthcare, 医疗]
          Finance: [金融]
          Design: [studios, 设计]
      region:
        description: Sales region
        synonyms: [territory, 区域]
        values:
          North: [北区]
          South: [南区]
          Midlands: [中部]
          West: [西区]
      rep: {description: Handle of the sales rep who looks after the account and is credited with all its orders, synonyms: [sales rep, salesperson, 销售代表, 业务员]}
      credit_limit: {description: "Credit limit, in pounds", synonyms: [信用额度]}
  orders:
    description: One row for each order.
    synonyms: [order, 订单]
    time_column: order_date
    columns:
      order_id: {description: Order number, synonyms: [order number, 订单号]}
      account_no: {description: Account that ordered}
      order_date: {description: Day the order was placed, synonyms: [下单日期]}
      source:
        description: How the order came in
        synonyms: [channel, 下单渠道]
        values:
          Portal: [online, 网上平台]
          Email: [邮件]
          Phone: [电话]
      ship_by: {description: Day by which the order should ship, synonyms: [due date, 应发货日期]}
      shipped_on: {description: Day it shipped; empty if it has not yet, synonyms: [ship date, 发货日期]}
      carriage: {description: "Delivery charge for the whole order, in pounds", synonyms: [delivery charge, 运费]}
  order_lines:
    description: One row for each item on an order.
    synonyms: [order line, 订单明细]
    columns:
      order_id: {description: Order the line belongs to}
      item_code: {description: Item sold}
      qty: {description: Packs ordered, synonyms: [quantity, 数量]}
      price: {description: "Price of a pack before discount, in pounds", synonyms: [成交单价]}
      disc_pct: {description: "Discount in percent, from 0 to 100", synonyms: [discount, 折扣]}
      cost: {description: "What a pack cost us, in pounds", synonyms: [unit cost, 单位成本]}
  items:
    description: One row for each item in the catalogue.
    synonyms: [item, product, SKU, 商品]
    columns:
      item_code: {description: Item code, synonyms: [商品编号]}
      item_name: {description: Name of the item, synonyms: [商品名称]}
      category:
        description: Catalogue section
        synonyms: [品类]
        values:
          Paper: [纸品]
          Writing: [pens, 书写用品]
          Filing: [文件收纳]
          Desk: [desk supplies, 桌面用品]
          Ink: [toner, 墨粉耗材]
      list_price: {description: "Current catalogue price of a pack, in pounds", synonyms: [标价]}
      on_hand: {description: Packs in the warehouse now, synonyms: [stock, 库存]}
      reorder_point: {description: Stock level at which to reorder, synonyms: [补货点]}
      own_brand: {description: "1 for our own brand, otherwise 0"}

relationships:
  - {from: orders.account_no, to: accounts.account_no}
  - {from: order_lines.order_id, to: orders.order_id}
  - {from: order_lines.item_code, to: items.item_code}

rules:
  - name: net_sales
    kind: metric
    table: order_lines
    sql: SUM(qty * price * (1 - disc_pct / 100.0))
    unit: GBP
    synonyms: [sales, revenue, 销售额, 净销售额]
    text: "Quantity times price after discount, without carriage, counted on the order date."
  - name: gross_profit
    kind: metric
    table: order_lines
    sql: SUM(qty * (price * (1 - disc_pct / 100.0) - cost))
    unit: GBP
    synonyms: [profit, 毛利]
    text: Net sales less the cost of the packs sold.
  - name: gross_margin
    kind: metric
    table: order_lines
    sql: "100.0 * SUM(qty * (price * (1 - disc_pct / 100.0) - cost)) / NULLIF(SUM(qty * price * (1 - disc_pct / 100.0)), 0)"
    unit: "%"
    synonyms: [margin, 毛利率]
    text: "Gross profit as a percentage of net sales, from the totals."
  - name: packs_sold
    kind: metric
    table: order_lines
    sql: SUM(qty)
    synonyms: [packs, units, 销量]
    text: The number of packs ordered.
  - name: order_count
    kind: metric
    table: orders
    sql: COUNT(DISTINCT order_id)
    synonyms: [number of orders, 订单数]
    text: The number of distinct orders.
  - name: average_order_value
    kind: metric
    table: order_lines
    sql: "SUM(qty * price * (1 - disc_pct / 100.0)) / NULLIF(COUNT(DISTINCT order_id), 0)"
    unit: GBP
    synonyms: [AOV, 客单价]
    text: Net sales over the number of orders.
  - name: late_order
    kind: condition
    table: orders
    sql: shipped_on > ship_by
    synonyms: [late, shipped late, 延迟发货]
    text: An order shipped after its ship-by date is late.
  - name: backlog_order
    kind: condition
    table: orders
    sql: shipped_on IS NULL
    synonyms: [backlog, unshipped, 未发货]
    text: An order that has not shipped is in the backlog.
  - name: discounted_line
    kind: condition
    table: order_lines
    sql: disc_pct > 0
    synonyms: [discounted, 打折]
    text: A line with any discount is discounted.
  - name: below_reorder_point
    kind: condition
    table: items
    sql: on_hand < reorder_point
    synonyms: [due for reorder, 需补货]
    text: An item with fewer packs on hand than its reorder point is due for reorder.
  - name: own_brand_item
    kind: condition
    table: items
    sql: own_brand = 1
    synonyms: [own-brand, own label, 自有品牌]
    text: An item of our own brand.
  - name: key_account
    kind: condition
    table: accounts
    sql: credit_limit >= 10000
    synonyms: [key account, 大客户]
    text: An account with a credit limit of 10000 pounds or more is a key account.
  - name: names
    kind: note
    text: "Report accounts by account_name, items by item_name and reps by their handle."
  - name: calendar
    kind: note
    text: Years and quarters are calendar ones. Periods go by order_date unless a question names another date.
