# Invented data: a British importer of continental cheese. Money is in pounds.
tables:
  customers:
    description: One row for each business with a trade account.
    synonyms: [customer, buyer, account, 客户]
    columns:
      customer_id: {description: Account code, synonyms: [客户编号]}
      customer_name: {description: Trading name, synonyms: [客户名称]}
      trade_type:
        description: Kind of business
        synonyms: [customer type, 客户类型, 业态]
        values:
          Deli: [delicatessen, 熟食店]
          Restaurant: [餐厅, 餐馆]
          Hotel: [酒店]
          Grocer: [supermarket, 超市]
      city:
        description: City where the customer takes delivery
        synonyms: [town, 城市]
        values:
          London: [伦敦]
          Manchester: [曼彻斯特, 曼城]
          Edinburgh: [爱丁堡]
          Bristol: [布里斯托]
          Leeds: [利兹]
          York: [约克]
      credit_days: {description: Days allowed for payment, synonyms: [payment terms, 账期]}
      opened_on: {description: Day the account was opened, synonyms: [开户日期]}
  cheeses:
    description: One row for each cheese in the range.
    synonyms: [cheese, product, 奶酪, 芝士, 产品]
    columns:
      cheese_code: {description: Product code, synonyms: [货号]}
      cheese_name:
        description: Name of the cheese
        synonyms: [品名]
        values:
          Parmigiano Reggiano: [parmesan, 帕玛森]
          Brie de Meaux: [brie, 布里]
          Burrata: [布拉塔]
          Roquefort: [洛克福]
      origin:
        description: Country the cheese is imported from
        synonyms: [country, 产地, 原产国]
        values:
          France: [French, 法国]
          Italy: [Italian, 意大利]
          Spain: [Spanish, 西班牙]
          Switzerland: [Swiss, 瑞士]
          Netherlands: [Dutch, Holland, 荷兰]
          Greece: [Greek, 希腊]
      milk:
        description: Animal whose milk is used
        synonyms: [奶源]
        values:
          Cow: [牛奶]
          Sheep: [ewe, 绵羊奶]
          Goat: [山羊奶]
          Buffalo: [水牛奶]
      style:
        description: Family of cheese
        synonyms: [category, 品类]
        values:
          Hard: [硬质]
          Soft: [软质]
          Semi-soft: [半软质]
          Blue: [蓝纹]
          Fresh: [新鲜奶酪]
      pasteurised: {description: "Y if made from pasteurised milk, N if from raw milk"}
      list_price_kg: {description: Current list price of a kilo, synonyms: [list price, 标价]}
      stock_kg: {description: Kilos in the cold room now, synonyms: [stock, 库存]}
  orders:
    description: One row for each customer order.
    synonyms: [order, 订单]
    time_column: order_date
    columns:
      order_no: {description: Order number, synonyms: [订单号]}
      customer_id: {description: Customer who ordered}
      order_date: {description: Day the order came in, synonyms: [下单日期]}
      promised_date: {description: Delivery day promised to the customer, synonyms: [承诺日期]}
      delivered_date: {description: Day of delivery; empty if not yet delivered, synonyms: [送达日期]}
      order_channel:
        description: How the order came in
        synonyms: [channel, 渠道, 下单方式]
        values:
          Portal: [online, web, 线上]
          Phone: [电话]
          Email: [邮件]
      chilled_freight: {description: Delivery charge for the whole order; 0 is free delivery, synonyms: [freight, 运费, 冷链运费]}
  order_lines:
    description: One row for each cheese on an order.
    synonyms: [line, 订单行, 明细]
    columns:
      order_no: {description: Order the line is on}
      cheese_code: {description: Cheese sold}
      weight_kg: {description: Kilos sold, synonyms: [重量]}
      price_per_kg: {description: Price of a kilo before discount, synonyms: [单价]}
      discount_pct: {description: Discount on the line in percent (10 is 10% off), synonyms: [折扣]}
      complaint_code:
        description: What the customer complained of; empty if there was no complaint
        synonyms: [complaint reason, 投诉原因]
        values:
          MOULD: [mouldy, 发霉]
          WARM: [arrived warm, 温度超标]
          SHORTDATE: [short shelf life, 临期]
          CRUSHED: [squashed, 压坏]

relationships:
  - {from: orders.customer_id, to: customers.customer_id}
  - {from: order_lines.order_no, to: orders.order_no}
  - {from: order_lines.cheese_code, to: cheeses.cheese_code}

rules:
  - name: net_sales
    kind: metric
    table: order_lines
    sql: SUM(weight_kg * price_per_kg * (1 - discount_pct / 100.0))
    unit: GBP
    synonyms: [sales, revenue, spend, order value, 销售额, 营收, 订单金额]
    text: Net sales are weight times price after discount, without freight.
  - name: kilos_sold
    kind: metric
    table: order_lines
    sql: SUM(weight_kg)
    unit: kg
    synonyms: [volume, kilos, 销量]
    text: The weight of cheese ordered.
  - name: complaint_rate
    kind: metric
    table: order_lines
    sql: 100.0 * COUNT(complaint_code) / COUNT(*)
    synonyms: [投诉率]
    text: The percentage of order lines with a complaint. Each such line is one complaint.
  - name: late_delivery
    kind: condition
    table: orders
    sql: delivered_date > promised_date
    synonyms: [late, 迟到, 晚到, 延误]
    text: An order delivered after its promised date is late. An undelivered order is not counted as late.
  - name: raw_milk
    kind: condition
    table: cheeses
    sql: pasteurised = 'N'
    synonyms: [raw milk, unpasteurised, 生乳]
    text: A cheese that is not pasteurised is a raw-milk cheese.
  - name: calendar
    kind: note
    text: Periods are calendar ones and go by order_date, for complaints and deliveries too.
