# An invented paint wholesaler with three depots. Money is in pounds, without VAT.
tables:
  accounts:
    description: One row for each trade account, whether or not it has ordered.
    synonyms: [account, customer, client, 客户]
    columns:
      acct_no: {description: Account number, synonyms: [account number, 客户编号]}
      acct_name: {description: Trading name of the account, synonyms: [customer name, 客户名称]}
      trade_type:
        description: Kind of business that the account is
        synonyms: [trade, customer type, 客户类型]
        values:
          DEC: [decorator, decorators, painters, 装修公司]
          BLD: [builder, builders, 建筑商]
          RET: [retailer, retailers, shops, 零售商]
          FM: [facilities management, facilities firms, 物业公司]
      town: {description: Town where the account is based, synonyms: [city, 城市]}
      credit_limit: {description: Most that the account may owe, synonyms: [credit line, 信用额度]}
      terms_days: {description: Days allowed for payment, synonyms: [payment terms, 账期]}
      opened_on: {description: Day the account was opened, synonyms: [开户日期]}
      on_stop: {description: "Y if credit is frozen at present, otherwise N"}
  sales_orders:
    description: One row for each order taken.
    synonyms: [order, 订单]
    time_column: order_date
    columns:
      order_no: {description: Order number, synonyms: [订单号]}
      order_date: {description: Day the order was taken, synonyms: [下单日期]}
      acct_no: {description: Account that ordered}
      depot: {description: Depot that supplies the order, synonyms: [branch, warehouse, 仓库]}
      channel:
        description: How the order came in
        synonyms: [渠道]
        values:
          Counter: [trade counter, walk-in, 柜台]
          Phone: [telephone, 电话]
          Web: [online, website, 线上, 网上]
      rep_code: {description: Rep who took the order; empty for web orders, synonyms: [rep, salesperson, 业务员]}
      fulfilment:
        description: Whether we deliver or the customer collects
        synonyms: [交货方式]
        values:
          DEL: [delivery, 送货]
          COL: [collection, pick-up, 自提]
      promised_date: {description: Day by which the goods were promised to leave, synonyms: [承诺日期]}
      dispatch_date: {description: Day the goods left the depot; empty if they have not, synonyms: [ship date, 发货日期]}
      carriage: {description: Delivery charge for the whole order; 0 if free or collected, synonyms: [delivery charge, 运费]}
  order_lines:
    description: One row for each product on an order.
    synonyms: [order line, line, 订单行]
    columns:
      order_no: {description: Order that holds the line}
      line_no: {description: Position within the order}
      sku: {description: Product ordered}
      qty: {description: Tins or pieces ordered, synonyms: [quantity, 数量]}
      unit_price: {description: Price of one unit before discount, synonyms: [单价]}
      disc_pct: {description: Trade discount in percent from 0 to 100, synonyms: [discount, 折扣]}
      unit_cost: {description: What one unit cost us, synonyms: [单位成本]}
      line_litres: {description: Litres on the whole line; empty for sundries}
      tint_code: {description: Colour mixed to order; empty if not tinted, synonyms: [colour, shade, 色号]}
  products:
    description: One row for each product in each tin size.
    synonyms: [product, item, SKU, 产品]
    columns:
      sku: {description: Product code, synonyms: [产品编码]}
      product_name: {description: Name with tin size, synonyms: [产品名称]}
      brand: {description: Maker's brand, synonyms: [make, 品牌]}
      prod_group:
        description: Product group
        synonyms: [category, product group, 品类]
        values:
          Emulsion: [wall paint, 乳胶漆]
          Trim: [trim paint, 门窗漆]
          Masonry: [masonry paint, 外墙漆]
          Primer: [primers, undercoat, 底漆]
          Woodcare: [wood care, 木器漆]
          Sundries: [accessories, 辅料]
      finish:
        description: Sheen of the paint; empty for sundries
        synonyms: [sheen, 光泽]
        values:
          Matt: [matte, 哑光]
          Gloss: [亮光]
          Satin: [缎光]
          Silk: [丝光]
          Eggshell: [蛋壳光]
      base:
        description: What the paint is based on; empty for sundries
        values:
          WB: [water-based, 水性]
          SB: [solvent-based, oil-based, 油性]
      can_litres: {description: Litres in one tin; empty for sundries, synonyms: [tin size, 规格]}
      list_price: {description: Present list price of one unit, synonyms: [标价]}
      stock_qty: {description: Units in stock now in all depots together, synonyms: [stock, 库存]}
      reorder_qty: {description: Stock level below which we buy more, synonyms: [reorder level, 补货线]}

relationships:
  - {from: sales_orders.acct_no, to: accounts.acct_no}
  - {from: order_lines.order_no, to: sales_orders.order_no}
  - {from: order_lines.sku, to: products.sku}

rules:
  - name: net_sales
    kind: metric
    table: order_lines
    sql: SUM(qty * unit_price * (1 - disc_pct / 100.0))
    unit: GBP
    synonyms: [sales, revenue, turnover, spend, order value, 销售额]
    text: Sales are after discount and without carriage, counted on the order date whether dispatched or not.
  - name: gross_profit
    kind: metric
    table: order_lines
    sql: SUM(qty * (unit_price * (1 - disc_pct / 100.0) - unit_cost))
    unit: GBP
    synonyms: [profit, GP, 毛利]
    text: Gross profit is sales less the cost of the units.
  - name: gross_margin
    kind: metric
    table: order_lines
    sql: 100.0 * SUM(qty * (unit_price * (1 - disc_pct / 100.0) - unit_cost)) / NULLIF(SUM(qty * unit_price * (1 - disc_pct / 100.0)), 0)
    synonyms: [margin, 毛利率]
    text: Margin is gross profit as a percentage of sales.
  - name: litres_sold
    kind: metric
    table: order_lines
    sql: SUM(line_litres)
    synonyms: [litres, volume, 升数]
    text: Litres of paint ordered.
  - name: units_sold
    kind: metric
    table: order_lines
    sql: SUM(qty)
    synonyms: [units, 件数]
    text: Tins and pieces ordered.
  - name: tinted_line
    kind: condition
    table: order_lines
    sql: tint_code IS NOT NULL
    synonyms: [tinted, mixed to order, 调色]
    text: A line with a tint code is tinted.
  - name: late_order
    kind: condition
    table: sales_orders
    sql: dispatch_date > promised_date
    synonyms: [late, went out late, 延迟发货]
    text: An order is late if it was dispatched after the promised date.
  - name: open_order
    kind: condition
    table: sales_orders
    sql: dispatch_date IS NULL
    synonyms: [open, outstanding, 未发货]
    text: An order that has no dispatch date is open.
  - name: needs_reorder
    kind: condition
    table: products
    sql: stock_qty < reorder_qty
    synonyms: [needs reordering, running low, 需要补货]
    text: A product needs reordering when its stock is under its reorder level.
  - name: stopped_account
    kind: condition
    table: accounts
    sql: on_stop = 'Y'
    synonyms: [on stop, credit hold, 冻结]
    text: An account whose credit is frozen is on stop.
  - name: reporting
    kind: note
    text: Show accounts by acct_name and products by product_name. Periods are calendar ones and go by order_date.
