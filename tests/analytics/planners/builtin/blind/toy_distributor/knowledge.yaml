# Invented data: a toy distributor that supplies shops in five countries. Money is in euros.
tables:
  retailers:
    description: One row for each retailer that we supply.
    synonyms: [retailer, customer, stockist, 零售商, 客户]
    columns:
      RetailerID: {description: Retailer code, synonyms: [零售商编号]}
      RetailerName: {description: Name of the retailer, synonyms: [零售商名称]}
      StoreType:
        description: Kind of retailer
        synonyms: [format, 店铺类型]
        values:
          Chain: [连锁店]
          Independent: [indie, 独立店]
          Online: [e-tailer, web shop, 网店, 电商]
          Museum shop: [museum, 博物馆商店]
      Country:
        description: Country of the retailer
        synonyms: [market, 国家, 市场]
        values:
          Germany: [德国]
          France: [法国]
          Netherlands: [Holland, 荷兰]
          Belgium: [比利时]
          Ireland: [爱尔兰]
      Tier:
        description: Pricing tier
        synonyms: [等级]
        values:
          Gold: [金牌]
          Silver: [银牌]
          Bronze: [铜牌]
      BuyingGroup: {description: Buying group that the retailer belongs to; empty if none, synonyms: [采购联盟]}
  toys:
    description: One row for each toy in the catalogue.
    synonyms: [toy, product, 玩具, 单品]
    columns:
      SKU: {description: Toy code, synonyms: [货号]}
      ToyName:
        description: Name of the toy
        synonyms: [玩具名称]
        values:
          Coding Robot: [编程机器人]
          Mini Drone: [迷你无人机]
          Sleepy Sloth: [树懒]
      Brand: {description: Brand of the toy, synonyms: [品牌]}
      Category:
        description: Kind of toy
        synonyms: [品类]
        values:
          Construction: [building toys, 积木]
          Plush: [soft toys, cuddly toys, 毛绒]
          Vehicles: [车模]
          Puzzles: [拼图]
          Science: [STEM, 科教]
          Outdoor: [户外]
      MinAge: {description: Youngest age in years that the toy is rated for, synonyms: [age rating, 起始年龄]}
      Batteries: {description: "Y if the toy needs batteries, otherwise N"}
      TradePrice: {description: Our catalogue price to retailers for one unit, synonyms: [wholesale price, 批发价]}
      RRP: {description: Recommended price to the public, synonyms: [retail price, 建议零售价]}
      UnitsInStock: {description: Units held now in both warehouses together, synonyms: [stock, 库存]}
  sales_orders:
    description: One row for each order from a retailer.
    synonyms: [order, 订单]
    time_column: OrderDate
    columns:
      OrderNo: {description: Order number, synonyms: [订单号]}
      RetailerID: {description: Retailer who ordered}
      OrderDate: {description: Day of the order, synonyms: [下单日期]}
      DispatchDate: {description: Day the order left the warehouse; empty if it has not left, synonyms: [发货日期]}
      Warehouse: {description: Warehouse that serves the order, synonyms: [仓库]}
      Carrier: {description: Haulier; empty until dispatch, synonyms: [承运商]}
      PromoCode:
        description: Promotion used; empty if none
        synonyms: [promotion, promo, 促销码, 促销活动]
        values:
          TOYFAIR: [toy fair, 玩具展]
          XMASEARLY: [Christmas early bird, 圣诞早鸟]
          CLEARANCE: [清仓]
  order_items:
    description: One row for each toy on an order.
    synonyms: [order line, 订单行]
    columns:
      OrderNo: {description: Order the line belongs to}
      SKU: {description: Toy ordered}
      QtyOrdered: {description: Units that the retailer asked for, synonyms: [units ordered, 订购量]}
      QtyShipped: {description: Units sent; 0 until dispatch, synonyms: [units shipped, 发货量]}
      UnitPrice: {description: Price charged for one unit, synonyms: [成交价]}
      QtyReturned: {description: Units sent back, synonyms: [units returned, 退货量]}
      ReturnReason:
        description: Why units came back; empty if none did
        synonyms: [退货原因]
        values:
          Faulty: [defective, 故障]
          Damaged box: [包装破损]
          Wrong item: [发错货]
          Overstock: [滞销]

relationships:
  - {from: sales_orders.RetailerID, to: retailers.RetailerID}
  - {from: order_items.OrderNo, to: sales_orders.OrderNo}
  - {from: order_items.SKU, to: toys.SKU}

rules:
  - name: revenue
    kind: metric
    table: order_items
    sql: SUM(QtyShipped * UnitPrice)
    unit: EUR
    synonyms: [sales, billings, 销售额, 收入]
    text: Revenue is units shipped times price. Returns are not taken off.
  - name: booked_value
    kind: metric
    table: order_items
    sql: SUM(QtyOrdered * UnitPrice)
    unit: EUR
    synonyms: [bookings, 订货额]
    text: Booked value is units ordered times price, shipped or not.
  - name: units_sold
    kind: metric
    table: order_items
    sql: SUM(QtyShipped)
    synonyms: [units, 销量]
    text: Units sold are units shipped.
  - name: fill_rate
    kind: metric
    table: order_items
    sql: 100.0 * SUM(QtyShipped) / NULLIF(SUM(QtyOrdered), 0)
    synonyms: [满足率]
    text: Fill rate is units shipped as a percentage of units ordered, orders not yet dispatched included.
  - name: return_rate
    kind: metric
    table: order_items
    sql: 100.0 * SUM(QtyReturned) / NULLIF(SUM(QtyShipped), 0)
    synonyms: [退货率]
    text: Return rate is units returned as a percentage of units shipped.
  - name: open_order
    kind: condition
    table: sales_orders
    sql: DispatchDate IS NULL
    synonyms: [open, backlog, 待发货]
    text: An order with no dispatch date is open.
  - name: toddler_toy
    kind: condition
    table: toys
    sql: MinAge < 3
    synonyms: [toddler, baby toys, 婴幼儿玩具]
    text: A toy rated for children under three is a toddler toy.
  - name: dating
    kind: note
    text: Revenue, shipments and returns all count in the calendar period of OrderDate.
