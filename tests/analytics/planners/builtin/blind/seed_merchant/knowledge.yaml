# An invented merchant of farm seed. Money is in pounds.
tables:
  accounts:
    description: One row for each business with a trade account.
    synonyms: [account, customer, buyer, 客户]
    columns:
      account_no: {description: Account number, synonyms: [客户编号]}
      account_name: {description: Trading name of the customer, synonyms: [customer name, 客户名称]}
      account_type:
        description: Kind of business
        synonyms: [customer type, 客户类型]
        values:
          Farm: [farmers, 农场]
          Contractor: [农机服务商]
          Co-op: [cooperative, 合作社]
          Estate: [庄园]
      county:
        description: County where the customer is based
        synonyms: [郡]
        values:
          Norfolk: [诺福克]
          Suffolk: [萨福克]
          Lincolnshire: [Lincs, 林肯郡]
          Yorkshire: [Yorks, 约克郡]
          Shropshire: [什罗普郡]
      credit_limit: {description: "Credit limit, in pounds", synonyms: [信用额度]}
      opened_on: {description: Day the account was opened, synonyms: [开户日期]}
  varieties:
    description: One row for each seed variety on the price list.
    synonyms: [variety, product, 品种]
    columns:
      variety_code: {description: Stock code of the variety, synonyms: [品种编号]}
      variety_name: {description: Name of the variety, synonyms: [品种名称]}
      crop:
        description: Species that the variety belongs to
        synonyms: [species, 作物]
        values:
          Wheat: [小麦]
          Barley: [大麦]
          Oats: [燕麦]
          Beans: [蚕豆]
          Peas: [豌豆]
          Rapeseed: [OSR, oilseed rape, 油菜]
          Ryegrass: [黑麦草]
          Clover: [三叶草]
      crop_group:
        description: Section of the price list
        synonyms: [range, 大类]
        values:
          Cereals: [谷物]
          Pulses: [豆类]
          Oilseeds: [油料]
          Forage: [牧草]
          Cover Crops: [green manure, 绿肥]
      breeder: {description: Company that bred the variety, synonyms: [育种商]}
      organic: {description: "Y if certified organic, N if conventional"}
      bag_kg: {description: "Weight of one bag, in kilograms", synonyms: [bag size, 每袋重量]}
      list_price: {description: "Current list price of one bag, in pounds", synonyms: [目录价]}
      germination_pct: {description: "Latest germination test result, from 0 to 100", synonyms: [germination, germ, 发芽率]}
      bags_in_stock: {description: Bags held now over all depots, synonyms: [stock, 库存]}
      min_stock: {description: Fewest bags that should be held, synonyms: [minimum stock, 最低库存]}
  sales_orders:
    description: One row for each order taken.
    synonyms: [order, 订单]
    time_column: order_date
    columns:
      order_no: {description: Order number, synonyms: [订单号]}
      account_no: {description: Customer who ordered}
      order_date: {description: Day the order was taken, synonyms: [下单日期]}
      depot: {description: Depot that supplies the order, synonyms: [branch, 仓库]}
      channel:
        description: How the order came in
        synonyms: [渠道]
        values:
          TEL: [phone, telephone, 电话]
          WEB: [online, website, 网上]
          REP: [field rep, farm visit, 业务员上门]
      fulfilment:
        description: Whether we deliver or the customer collects
        synonyms: [交货方式]
        values:
          Delivered: [delivery, 送货]
          Collected: [collection, picked up, 自提]
      haulage: {description: "Transport charge for the whole order, in pounds; 0 if collected", synonyms: [carriage, 运费]}
      despatch_date: {description: Day the order left the depot; empty if it has not, synonyms: [dispatch date, 出库日期]}
      paid_date: {description: Day the customer paid; empty if not yet, synonyms: [付款日期]}
  order_lines:
    description: One row for each variety on an order.
    synonyms: [order line, line, 订单行]
    columns:
      order_no: {description: Order the line is on}
      line_no: {description: Position of the line on its order}
      variety_code: {description: Variety ordered}
      bags: {description: "Bags ordered, before returns", synonyms: [bags ordered, 订购袋数]}
      price_per_bag: {description: "Price agreed for one bag, in pounds", synonyms: [成交价]}
      dressing:
        description: Treatment applied to the seed; empty if untreated
        synonyms: [seed treatment, 包衣]
        values:
          Fungicide: [杀菌剂]
          Biostimulant: [生物刺激素]
          Manganese: [锰肥]
      bags_returned: {description: Bags sent back unopened for credit, synonyms: [returns, 退货袋数]}

relationships:
  - {from: sales_orders.account_no, to: accounts.account_no}
  - {from: order_lines.order_no, to: sales_orders.order_no}
  - {from: order_lines.variety_code, to: varieties.variety_code}

rules:
  - name: net_sales
    kind: metric
    table: order_lines
    sql: SUM((bags - bags_returned) * price_per_bag)
    unit: GBP
    synonyms: [sales, turnover, revenue, spend, order value, 销售额, 净销售额]
    text: Sales are the bags kept times the agreed price, without haulage, counted on the order date.
  - name: bags_sold
    kind: metric
    table: order_lines
    sql: SUM(bags - bags_returned)
    synonyms: [net bags, 销量]
    text: Bags sold are bags ordered less bags returned.
  - name: return_rate
    kind: metric
    table: order_lines
    sql: 100.0 * SUM(bags_returned) / NULLIF(SUM(bags), 0)
    unit: percent
    synonyms: [退货率]
    text: The return rate is bags returned as a percentage of bags ordered.
  - name: awaiting_despatch
    kind: condition
    table: sales_orders
    sql: despatch_date IS NULL
    synonyms: [backlog, not despatched, 待出库]
    text: An order with no despatch date is awaiting despatch.
  - name: outstanding_order
    kind: condition
    table: sales_orders
    sql: despatch_date IS NOT NULL AND paid_date IS NULL
    synonyms: [outstanding, owing, 欠款]
    text: An order that has been despatched and not paid is outstanding.
  - name: untreated_line
    kind: condition
    table: order_lines
    sql: dressing IS NULL
    synonyms: [untreated, undressed, 未包衣]
    text: A line with no dressing is untreated seed.
  - name: short_variety
    kind: condition
    table: varieties
    sql: bags_in_stock < min_stock
    synonyms: [running short, 需要补货]
    text: A variety with fewer bags in stock than its minimum is running short.
  - name: naming
    kind: note
    text: Show customers by account_name and varieties by variety_name. Periods are calendar ones and go by order_date unless a question names another date.
