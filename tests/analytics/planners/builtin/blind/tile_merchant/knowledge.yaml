tables:
  tiles:
    description: One row for each tile.
    synonyms: [tile, product, 瓷砖, 产品]
    columns:
      sku: {"description": "Tile code"}
      tile_name: {"description": "Tile name", "synonyms": ["砖名"]}
      material: {"description": "Material", "synonyms": ["材质"], "values": {"Ceramic": ["陶瓷"], "Porcelain": ["瓷质"], "Marble": ["大理石"], "Glass": ["玻璃"]}}
      list_price: {"description": "List price per square metre in pounds", "synonyms": ["标价"]}
  accounts:
    description: One row for each customer.
    synonyms: [customer, 客户]
    columns:
      account_no: {"description": "Account code"}
      account_name: {"description": "Customer name", "synonyms": ["客户名称"]}
      account_type: {"description": "Trade or retail", "synonyms": ["customer type", "客户类型"], "values": {"Trade": ["工程客户"], "Retail": ["零售客户"]}}
  orders:
    description: One row for each order.
    synonyms: [order, 订单]
    time_column: order_date
    columns:
      order_no: {"description": "Order number"}
      order_date: {"description": "Day ordered", "synonyms": ["下单日期"]}
      account_no: {"description": "Customer"}
      branch: {"description": "Selling branch", "synonyms": ["showroom", "门店"], "values": {"Leeds": ["利兹"], "York": ["约克"], "Hull": ["赫尔"]}}
      delivered_on: {"description": "Day delivered (empty if not yet)", "synonyms": ["送达日期"]}
  order_lines:
    description: One row for each tile on an order.
    synonyms: [line, 订单明细]
    columns:
      order_no: {"description": "Order"}
      sku: {"description": "Tile"}
      sqm: {"description": "Square metres sold", "synonyms": ["area", "面积"]}
      price_sqm: {"description": "Price per square metre before discount"}
      disc_pct: {"description": "Discount from 0 to 100", "synonyms": ["折扣"]}
relationships:
  - {from: orders.account_no, to: accounts.account_no}
  - {from: order_lines.order_no, to: orders.order_no}
  - {from: order_lines.sku, to: tiles.sku}
rules:
  - name: net_sales
    kind: metric
    table: order_lines
    sql: "sum(sqm*price_sqm*(1-disc_pct/100.0))"
    synonyms: [sales, revenue, takings, spend, 销售额]
    text: Area times price after discount, on the order date.
  - name: average_order_value
    kind: metric
    table: order_lines
    sql: "sum(sqm*price_sqm*(1-disc_pct/100.0))/count(DISTINCT order_no)"
    synonyms: [AOV, 客单价]
    text: Net sales over the number of orders.
  - name: outstanding
    kind: condition
    table: orders
    sql: "delivered_on IS NULL"
    synonyms: [undelivered, 未送达]
    text: An order with no delivery date is outstanding.
  - name: bulk_line
    kind: condition
    table: order_lines
    sql: "sqm >= 60"
    synonyms: [bulk, 大宗]
    text: A line of 60 square metres or more is bulk.
