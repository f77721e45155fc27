# Invented, seeded data.
tables:
  couriers:
    description: One row for each courier firm that delivers for the shop.
    synonyms: [courier, delivery firm, 配送商, 快递]
    columns:
      courier_id: {description: Courier code, synonyms: [配送商编号]}
      courier_name: {description: Name of the courier, synonyms: [配送商名称]}
      vehicle:
        description: What the courier delivers with
        synonyms: [车型]
        values:
          Bike: [bicycle, 自行车]
          Van: [vans, 货车]
          Scooter: [电动车]
  orders:
    description: One row for each flower order.
    synonyms: [order, 订单]
    time_column: order_date
    columns:
      order_id: {description: Order number, synonyms: [order number, 订单号]}
      order_date: {description: Day the order was placed, synonyms: [下单日期]}
      occasion:
        description: What the flowers are for
        synonyms: [场合, 用途]
        values:
          Birthday: [birthdays, 生日]
          Wedding: [weddings, 婚礼]
          Sympathy: [funeral, 慰问]
          Romance: [浪漫]
          Corporate: [business, 商务]
      zone:
        description: Part of town the order goes to
        synonyms: [area, delivery zone, 配送区域, 区域]
        values:
          Old Town: [老城]
          Riverside: [河滨]
          Hillcrest: [山顶]
          Parkside: [公园区]
          Eastgate: [东门]
          Airport: [机场]
      channel:
        description: How the order was placed
        synonyms: [渠道]
        values:
          Web: [online, website, 网站]
          Phone: [电话]
          Shop: [walk-in, 门店]
      courier_id: {description: Courier that carries the order}
      due_date: {description: Day the flowers should arrive, synonyms: [应送达日期]}
      delivered_date: {description: Day they arrived; empty if not yet, synonyms: [送达日期]}
      delivery_fee: {description: "Fee paid to the courier for the whole order, in pounds", synonyms: [delivery cost, 配送费]}
      rating: {description: Stars from 1 to 5 given by the buyer; empty if none was given, synonyms: [stars, 评分]}
  order_lines:
    description: One row for each product on an order.
    synonyms: [order line, 订单明细]
    columns:
      order_id: {description: Order the line belongs to}
      product_id: {description: Product sold}
      qty: {description: Units ordered, synonyms: [quantity, 数量]}
      unit_price: {description: "Price of one unit before discount, in pounds", synonyms: [成交单价]}
      discount_gbp: {description: Pounds taken off the whole line; 0 if none, synonyms: [money off, 优惠金额]}
  products:
    description: One row for each product the shop sells.
    synonyms: [product, item, 商品, 产品]
    columns:
      product_id: {description: Product code, synonyms: [商品编号]}
      product_name: {description: Name of the product, synonyms: [商品名称]}
      category:
        description: Kind of product
        synonyms: [range, 品类]
        values:
          Bouquets: [bouquet, 花束]
          Plants: [pot plants, 盆栽]
          Arrangements: [arrangement, 插花]
          Wreaths: [wreath, 花环]
          Extras: [add-ons, 配件]
      list_price: {description: "Current price, in pounds", synonyms: [标价]}
      in_stock: {description: Units in the shop now, synonyms: [stock, 库存]}
      min_stock: {description: Fewest units we want to hold, synonyms: [最低库存]}
      imported: {description: "1 if the product is imported, otherwise 0"}

relationships:
  - {from: orders.courier_id, to: couriers.courier_id}
  - {from: order_lines.order_id, to: orders.order_id}
  - {from: order_lines.product_id, to: products.product_id}

rules:
  - name: revenue
    kind: metric
    table: order_lines
    sql: SUM(qty * unit_price - discount_gbp)
    unit: GBP
    synonyms: [sales, takings, 销售额, 营业额]
    text: "Quantity times price less the discount, without delivery fees, counted on the order date."
  - name: units_sold
    kind: metric
    table: order_lines
    sql: SUM(qty)
    synonyms: [units, 销量]
    text: The number of units ordered.
  - name: order_count
    kind: metric
    table: orders
    sql: COUNT(DISTINCT order_id)
    synonyms: [number of orders, 订单数, 单量]
    text: The number of distinct orders.
  - name: average_order_value
    kind: metric
    table: order_lines
    sql: "SUM(qty * unit_price - discount_gbp) / NULLIF(COUNT(DISTINCT order_id), 0)"
    unit: GBP
    synonyms: [AOV, basket size, 客单价]
    text: Revenue over the number of orders.
  - name: late_rate
    kind: metric
    table: orders
    sql: "100.0 * SUM(CASE WHEN delivered_date > due_date THEN 1 ELSE 0 END) / NULLIF(COUNT(delivered_date), 0)"
    unit: "%"
    synonyms: [迟到率, 延误率]
    text: Late orders as a percentage of delivered orders.
  - name: late_order
    kind: condition
    table: orders
    sql: delivered_date > due_date
    synonyms: [late, delivered late, 迟到, 延误]
    text: An order delivered after its due date is late.
  - name: undelivered_order
    kind: condition
    table: orders
    sql: delivered_date IS NULL
    synonyms: [undelivered, outstanding, 未送达]
    text: An order with no delivered date is undelivered.
  - name: poor_rating
    kind: condition
    table: orders
    sql: rating <= 2
    synonyms: [poorly rated, bad review, 差评]
    text: An order rated 1 or 2 stars is poorly rated.
  - name: discounted_line
    kind: condition
    table: order_lines
    sql: discount_gbp > 0
    synonyms: [discounted, 有优惠]
    text: A line with any money off is discounted.
  - name: needs_restocking
    kind: condition
    table: products
    sql: in_stock < min_stock
    synonyms: [needs restocking, 需要补货]
    text: A product with less in stock than its minimum needs restocking.
  - name: imported_product
    kind: condition
    table: products
    sql: imported = 1
    synonyms: [imported, 进口]
    text: A product marked as imported.
  - name: names
    kind: note
    text: Report couriers by courier_name and products by product_name.
  - name: calendar
    kind: note
    text: Periods go by order_date unless a question names another date. Weeks start on Monday.
