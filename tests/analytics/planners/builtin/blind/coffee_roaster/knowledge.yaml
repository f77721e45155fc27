# Invented data: the wholesale book of a city coffee roaster. Money is in dollars.
tables:
  venues:
    description: One row for each wholesale customer, past or present.
    synonyms: [venue, customer, account, client, 客户, 门店]
    columns:
      Venue_ID: {description: Customer code, synonyms: [客户编号]}
      Venue: {description: Name of the customer, synonyms: [店名]}
      Venue_Type:
        description: Kind of customer
        synonyms: [客户类型]
        values:
          Cafe: [coffee shop, 咖啡馆, 咖啡店]
          Office: [workplace, 办公室]
          Bakery: [面包房]
          Hotel: [酒店]
          Restaurant: [餐厅]
      District:
        description: Part of the city
        synonyms: [neighbourhood, 城区]
        values:
          Old Town: [老城区]
          Harbourside: [港区]
          Midtown: [中城]
          Uptown: [上城]
          Riverside: [河滨区]
      Account_Manager: {description: Handle of the person who looks after the customer, synonyms: [AM, 客户经理]}
      Machine_On_Loan: {description: "Y if we have lent the customer an espresso machine, otherwise N", synonyms: [loan machine, 借用咖啡机]}
      Joined: {description: Day the account was opened, synonyms: [signed up, 开户日期]}
      Closed: {description: Day the account was closed; empty if still active, synonyms: [销户日期]}
  coffees:
    description: One row for each coffee that we roast.
    synonyms: [coffee, bean, product, 豆子, 咖啡豆]
    columns:
      Coffee_ID: {description: Coffee code}
      Coffee: {description: Name of the coffee, synonyms: [豆名]}
      Origin:
        description: Country where it was grown; empty for a blend
        synonyms: [产地, 产国]
        values:
          Ethiopia: [Ethiopian, 埃塞俄比亚, 埃塞]
          Kenya: [Kenyan, 肯尼亚]
          Colombia: [Colombian, 哥伦比亚]
          Brazil: [Brazilian, 巴西]
          Costa Rica: [哥斯达黎加]
          Indonesia: [印尼]
      Roast:
        description: Roast level
        synonyms: [烘焙度]
        values:
          Light: [浅烘]
          Medium: [中烘]
          Dark: [深烘]
      Process:
        description: How the cherry was processed; empty for a blend
        synonyms: [处理法]
        values:
          Washed: [水洗]
          Natural: [日晒]
          Honey: [蜜处理]
      Decaf: {description: "Y if decaffeinated, otherwise N", synonyms: [低因]}
      Cup_Score: {description: Cupping score out of 100, synonyms: [cupping score, 杯测分]}
      Cost_Per_Kg: {description: Our cost for one roasted kilo, synonyms: [每公斤成本]}
  wholesale_orders:
    description: One row for each order.
    synonyms: [order, 订单]
    time_column: Ordered_On
    columns:
      Order_ID: {description: Order number, synonyms: [订单号]}
      Venue_ID: {description: Customer who ordered}
      Ordered_On: {description: Day of the order, synonyms: [下单日期]}
      Order_Type:
        description: Kind of order
        synonyms: [订单类型]
        values:
          REC: [recurring, subscription, 定期单]
          ONE: [one-off, ad hoc, 零散单]
          RUSH: [rush, urgent, 加急单]
      Sent_By:
        description: Means of delivery
        synonyms: [delivery method, 配送方式]
        values:
          Bike: [cargo bike, 自行车]
          Van: [货车]
          Courier: [快递]
      Delivery_Fee: {description: Fee for delivering the whole order, synonyms: [配送费]}
      Rating: {description: Stars from 1 to 5 that the customer gave the order; empty if not rated, synonyms: [stars, 评分]}
  order_bags:
    description: One row for each coffee on an order.
    synonyms: [order line, 订单明细]
    columns:
      Order_ID: {description: Order the line is on}
      Coffee_ID: {description: Coffee sold}
      Grind:
        description: How the coffee is ground
        synonyms: [研磨方式]
        values:
          WB: [whole bean, unground, 整豆]
          ESP: [espresso grind, 意式研磨]
          FIL: [filter grind, 手冲研磨]
      Bag_Grams: {description: Size of one bag in grams, synonyms: [bag size, 包装规格]}
      Bags: {description: Number of bags, synonyms: [袋数]}
      Net_Kg: {description: Kilos on the whole line, synonyms: [重量]}
      Line_Total: {description: Amount charged for the whole line}

relationships:
  - {from: wholesale_orders.Venue_ID, to: venues.Venue_ID}
  - {from: order_bags.Order_ID, to: wholesale_orders.Order_ID}
  - {from: order_bags.Coffee_ID, to: coffees.Coffee_ID}

rules:
  - name: revenue
    kind: metric
    table: order_bags
    sql: SUM(Line_Total)
    unit: USD
    synonyms: [sales, income, spend, 销售额, 流水]
    text: Revenue is the sum of line totals, without delivery fees, counted on the order date.
  - name: volume
    kind: metric
    table: order_bags
    sql: SUM(Net_Kg)
    unit: kg
    synonyms: [kilos, 销量, 用豆量]
    text: Volume is kilos of roasted coffee sold.
  - name: price_per_kilo
    kind: metric
    table: order_bags
    sql: SUM(Line_Total) / NULLIF(SUM(Net_Kg), 0)
    unit: USD
    synonyms: [average price per kg, 公斤均价]
    text: Price per kilo is revenue over volume.
  - name: blend
    kind: condition
    table: coffees
    sql: Origin IS NULL
    synonyms: [blends, 拼配]
    text: A coffee with no origin is a blend.
  - name: single_origin
    kind: condition
    table: coffees
    sql: Origin IS NOT NULL
    synonyms: [single origin, 单品豆, 单一产地]
    text: A coffee with an origin is a single origin.
  - name: active_venue
    kind: condition
    table: venues
    sql: Closed IS NULL
    synonyms: [active, 在合作]
    text: A customer with no closing date is active; any other has churned (流失).
  - name: poor_rating
    kind: condition
    table: wholesale_orders
    sql: Rating <= 2
    synonyms: [bad review, 差评]
    text: An order rated one or two stars has a poor rating.
