# Invented, seeded data.
tables:
  customers:
    description: One row for each trade customer of the winery.
    synonyms: [customer, buyer, client, 客户]
    columns:
      customer_id: {description: Customer code, synonyms: [客户编号]}
      customer_name: {description: Name of the customer, synonyms: [客户名称]}
      customer_type:
        description: Kind of business
        synonyms: [trade, 客户类型]
        values:
          Restaurant: [restaurants, 餐厅]
          Wine shop: [merchant, 酒行]
          Hotel: [hotels, 酒店]
          Importer: [importers, 进口商]
      country:
        description: Country of the customer
        synonyms: [market, 国家]
        values:
          France: [法国]
          Belgium: [比利时]
          Denmark: [丹麦]
          Ireland: [爱尔兰]
          Netherlands: [Holland, 荷兰]
  orders:
    description: One row for each order.
    synonyms: [order, 订单]
    time_column: order_date
    columns:
      order_id: {description: Order number, synonyms: [order number, 订单号]}
      customer_id: {description: Customer who ordered}
      order_date: {description: Day the order was placed, synonyms: [下单日期]}
      channel:
        description: How the order came in
        synonyms: [sales channel, 渠道]
        values:
          Agent: [代理]
          Web: [online, 网店]
          Fair: [trade fair, 酒展]
      promised_date: {description: Day by which dispatch was promised, synonyms: [承诺日期]}
      dispatched_date: {description: Day the order left the cellar; empty if it has not yet, synonyms: [dispatch date, 发货日期]}
      shipping_eur: {description: "Shipping charge for the whole order, in euros", synonyms: [shipping, shipping cost, 运费]}
  order_lines:
    description: One row for each wine on an order.
    synonyms: [order line, 订单明细]
    columns:
      order_id: {description: Order the line belongs to}
      line_no: {description: Position on the order}
      wine_id: {description: Wine sold}
      bottles: {description: Bottles ordered, synonyms: [quantity, 瓶数]}
      bottle_price: {description: "Price charged for a bottle before discount, in euros", synonyms: [成交单价]}
      discount: {description: Discount as a fraction from 0 to 1, synonyms: [折扣]}
  wines:
    description: One row for each wine on the list.
    synonyms: [wine, label, 酒款, 葡萄酒]
    columns:
      wine_id: {description: Wine code, synonyms: [酒款编号]}
      wine_name: {description: Name of the wine, synonyms: [酒名]}
      style:
        description: Style of wine
        synonyms: [colour, type of wine, 酒类, 类型]
        values:
          Red: [reds, 红酒, 红葡萄酒]
          White: [whites, 白葡萄酒]
          Rose: [rosé, 桃红]
          Sparkling: [fizz, 起泡酒]
          Dessert: [sweet wine, 甜酒]
      vintage: {description: Harvest year, synonyms: [年份]}
      list_price: {description: "Current list price of a bottle, in euros", synonyms: [标价]}
      cellar_stock: {description: Bottles in the cellar now, synonyms: [stock, inventory, 库存]}
      min_stock: {description: Fewest bottles we want to hold, synonyms: [安全库存]}
      reserve: {description: "1 for a reserve wine, otherwise 0"}

relationships:
  - {from: orders.customer_id, to: customers.customer_id}
  - {from: order_lines.order_id, to: orders.order_id}
  - {from: order_lines.wine_id, to: wines.wine_id}

rules:
  - name: revenue
    kind: metric
    table: order_lines
    sql: SUM(bottles * bottle_price * (1 - discount))
    unit: EUR
    synonyms: [sales, turnover, 销售额, 收入]
    text: "Bottles times price after discount, without shipping, counted on the order date."
  - name: bottles_sold
    kind: metric
    table: order_lines
    sql: SUM(bottles)
    synonyms: [volume, 销量]
    text: The number of bottles ordered.
  - name: order_count
    kind: metric
    table: orders
    sql: COUNT(DISTINCT order_id)
    synonyms: [number of orders, 订单数]
    text: The number of distinct orders.
  - name: average_order_value
    kind: metric
    table: order_lines
    sql: "SUM(bottles * bottle_price * (1 - discount)) / NULLIF(COUNT(DISTINCT order_id), 0)"
    unit: EUR
    synonyms: [AOV, 客单价]
    text: Revenue over the number of orders.
  - name: revenue_per_bottle
    kind: metric
    table: order_lines
    sql: "SUM(bottles * bottle_price * (1 - discount)) / NULLIF(SUM(bottles), 0)"
    unit: EUR
    synonyms: [realised price, 每瓶均价]
    text: Revenue over bottles sold.
  - name: late_order
    kind: condition
    table: orders
    sql: dispatched_date > promised_date
    synonyms: [late, dispatched late, 延迟发货]
    text: An order dispatched after its promised date is late.
  - name: open_order
    kind: condition
    table: orders
    sql: dispatched_date IS NULL
    synonyms: [open, undispatched, 未发货]
    text: An order with no dispatch date is open.
  - name: discounted_line
    kind: condition
    table: order_lines
    sql: discount > 0
    synonyms: [discounted, 打折]
    text: A line with any discount is discounted.
  - name: running_low
    kind: condition
    table: wines
    sql: cellar_stock < min_stock
    synonyms: [running low, short of stock, 库存不足]
    text: A wine with less cellar stock than its minimum is running low.
  - name: reserve_wine
    kind: condition
    table: wines
    sql: reserve = 1
    synonyms: [reserve, 珍藏酒]
    text: A wine marked as reserve.
  - name: names
    kind: note
    text: Report customers by customer_name and wines by wine_name.
  - name: calendar
    kind: note
    text: Years and quarters are calendar ones. Periods go by order_date unless a question names another date.
