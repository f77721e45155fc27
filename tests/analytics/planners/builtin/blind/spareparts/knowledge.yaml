# An invented distributor of tractor spare parts, July 2025 to June 2026.
tables:
  orders:
    description: One row for each order from a dealer.
    synonyms: [order, shipment, 订单]
    time_column: order_date
    columns:
      order_no: {description: Order number, synonyms: [order number, 订单号]}
      dealer_id: {description: Dealer who placed the order}
      order_date: {description: Day the order was placed, synonyms: [下单日期]}
      priority:
        description: Whether a machine is waiting for the parts
        synonyms: [order type, 优先级]
        values:
          urgent: [rush, emergency, 加急]
          stock: [routine, replenishment, 常规]
      carrier_id: {description: Code of the carrier, synonyms: [carrier code, 承运商编号]}
      carrier_name: {description: Company that carries the order, synonyms: [carrier, haulier, 承运商, 物流公司]}
      due_date: {description: Day by which the order should arrive, synonyms: [应到日期]}
      delivered_date: {description: Day the order arrived; empty if it has not, synonyms: [送达日期]}
      freight_eur: {description: "What we pay the carrier for the whole order, in euros", synonyms: [freight, carriage, 运费]}
  order_lines:
    description: One row for each part on an order.
    synonyms: [order line, line, 订单行]
    columns:
      order_no: {description: Order the line belongs to}
      part_no: {description: Part sold}
      qty: {description: Pieces ordered, synonyms: [quantity, 数量]}
      net_price: {description: "Price of one piece after dealer discount, in euros", synonyms: [成交价]}
      unit_cost: {description: "What one piece cost us, in euros", synonyms: [单位成本]}
      qty_returned: {description: Pieces sent back by the dealer, synonyms: [returns, pieces returned, 退货数量]}
  parts:
    description: One row for each part in the catalogue.
    synonyms: [part, spare, SKU, 配件, 零件]
    columns:
      part_no: {description: Part number, synonyms: [配件编号]}
      part_name: {description: Name of the part, synonyms: [配件名称]}
      part_family:
        description: Family of parts
        synonyms: [family, product group, 配件大类]
        values:
          Hydraulics: [液压件]
          Engine: [发动机件]
          Electrical: [electrics, 电气件]
          Filters: [滤清器]
          Brakes: [制动件]
          Driveline: [transmission, 传动件]
      origin:
        description: Whether the tractor's maker made the part
        values:
          OEM: [genuine, 原厂件]
          Aftermarket: [pattern, 副厂件]
      list_price: {description: "Catalogue price, in euros", synonyms: [目录价]}
      on_hand: {description: Pieces in the warehouse now, synonyms: [inventory, stock on hand, 库存]}
      safety_stock: {description: Fewest pieces we aim to hold, synonyms: [安全库存]}
      lead_time_days: {description: Days the supplier needs to restock us, synonyms: [lead time, 采购周期]}
  dealers:
    description: One row for each dealer.
    synonyms: [dealer, dealership, customer, 经销商]
    columns:
      dealer_id: {description: Dealer code, synonyms: [经销商编号]}
      dealer_name: {description: Name of the dealer, synonyms: [经销商名称]}
      country:
        description: Country of the dealer
        synonyms: [market, 国家]
        values:
          France: [French, 法国]
          Germany: [German, 德国]
          Poland: [Polish, 波兰]
          Spain: [Spanish, 西班牙]
      tier:
        description: Level in the dealer programme
        synonyms: [等级]
        values:
          Gold: [金牌]
          Silver: [银牌]
          Bronze: [铜牌]
      credit_limit: {description: "Credit limit, in euros", synonyms: [信用额度]}

relationships:
  - {from: orders.dealer_id, to: dealers.dealer_id}
  - {from: order_lines.order_no, to: orders.order_no}
  - {from: order_lines.part_no, to: parts.part_no}

rules:
  - name: turnover
    kind: metric
    table: order_lines
    sql: SUM(qty * net_price)
    unit: EUR
    synonyms: [sales, revenue, order value, 销售额, 营业额]
    text: Turnover is pieces times net price, before returns and without freight.
  - name: gross_profit
    kind: metric
    table: order_lines
    sql: SUM(qty * (net_price - unit_cost))
    unit: EUR
    synonyms: [profit, 毛利]
    text: Gross profit is turnover less the cost of the pieces.
  - name: gross_margin
    kind: metric
    table: order_lines
    sql: 100.0 * SUM(qty * (net_price - unit_cost)) / NULLIF(SUM(qty * net_price), 0)
    unit: '%'
    synonyms: [margin, 毛利率]
    text: Gross profit as a percentage of turnover.
  - name: pieces_sold
    kind: metric
    table: order_lines
    sql: SUM(qty)
    synonyms: [pieces, units, 销量]
    text: The number of pieces ordered.
  - name: return_rate
    kind: metric
    table: order_lines
    sql: 100.0 * SUM(qty_returned) / NULLIF(SUM(qty), 0)
    unit: '%'
    synonyms: [退货率]
    text: Pieces returned as a percentage of pieces ordered.
  - name: order_count
    kind: metric
    table: orders
    sql: COUNT(DISTINCT order_no)
    synonyms: [number of orders, 订单数]
    text: The number of distinct orders.
  - name: late_delivery
    kind: condition
    table: orders
    sql: delivered_date > due_date
    synonyms: [late, delivered late, 迟到, 延误]
    text: An order that arrived after its due date is late.
  - name: undelivered_order
    kind: condition
    table: orders
    sql: delivered_date IS NULL
    synonyms: [undelivered, still open, 未送达]
    text: An order with no delivered date is undelivered.
  - name: below_safety_stock
    kind: condition
    table: parts
    sql: on_hand < safety_stock
    synonyms: [short, understocked, 低于安全库存, 缺货]
    text: A part with fewer pieces on hand than its safety stock.
  - name: names
    kind: note
    text: Report dealers by dealer_name, parts by part_name and carriers by carrier_name.
  - name: calendar
    kind: note
    text: Years and quarters are calendar ones. Periods go by order_date, for returns and deliveries too.
