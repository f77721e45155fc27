# An invented independent bookshop's account sales, January 2025 to June 2026.
tables:
  orders:
    description: One row for each order from an account customer.
    synonyms: [order, 订单]
    time_column: order_date
    columns:
      order_id: {description: Order number, synonyms: [order number, 订单号]}
      customer_id: {description: Customer who placed the order}
      staff_id: {description: Code of the member of staff who handled the order, synonyms: [staff code, 工号]}
      staff_name: {description: Till handle of the member of staff who handled the order, synonyms: [staff member, bookseller, 店员, 员工]}
      order_date: {description: Day the order was placed, synonyms: [下单日期]}
      promised_date: {description: Day by which we promised to dispatch the order, synonyms: [承诺日期]}
      dispatch_date: {description: Day the order left the shop; empty if it has not, synonyms: [发货日期]}
      channel:
        description: How the order was placed
        synonyms: [sales channel, 渠道]
        values:
          Web: [online, website, 网店, 线上]
          Phone: [telephone, 电话]
          Counter: [in store, 柜台, 门店]
      postage: {description: "Postage charged for the whole order, in pounds", synonyms: [delivery charge, 邮费]}
  order_lines:
    description: One row for each title on an order.
    synonyms: [order line, line, 订单明细]
    columns:
      order_id: {description: Order the line belongs to}
      title_id: {description: Title sold}
      copies: {description: Copies ordered, synonyms: [quantity, 册数]}
      unit_price: {description: "Price of one copy before discount, in pounds", synonyms: [单价]}
      discount: {description: Discount on the line as a fraction from 0 to 1, synonyms: [折扣]}
  titles:
    description: One row for each book in the catalogue.
    synonyms: [title, book, 图书, 书]
    columns:
      title_id: {description: Catalogue code, synonyms: [图书编号]}
      title: {description: Name of the book, synonyms: [书名]}
      genre:
        description: Section of the shop
        synonyms: [section, category, 类别, 品类]
        values:
          Crime: [detective, 推理]
          Science Fiction: [sci-fi, 科幻]
          Children: ["children's", kids, 童书]
          Cookery: [cookbooks, 烹饪]
          History: [历史]
          Travel: [旅行]
      format:
        description: Binding
        synonyms: [binding, 装帧]
        values:
          Paperback: [softcover, 平装]
          Hardback: [hardcover, 精装]
      publisher: {description: Publisher of the book, synonyms: [出版社]}
      list_price: {description: "Cover price, in pounds", synonyms: [cover price, 定价]}
      stock_on_hand: {description: Copies in the shop now, synonyms: [stock, 库存]}
      reorder_point: {description: Stock level below which we reorder, synonyms: [补货点]}
      out_of_print: {description: "1 if the publisher no longer prints it, otherwise 0"}
  customers:
    description: One row for each account customer.
    synonyms: [customer, account, 客户]
    columns:
      customer_id: {description: Account code, synonyms: [客户编号]}
      customer_name: {description: Name of the customer, synonyms: [客户名称]}
      customer_type:
        description: Kind of organisation
        synonyms: [segment, 客户类型]
        values:
          School: [schools, 学校]
          Library: [libraries, 图书馆]
          Book Club: [reading group, 读书会]
          Business: [businesses, 企业]
      town:
        description: Town of the customer
        synonyms: [city, 城市]
        values:
          Leeds: [利兹]
          York: [约克]
          Bristol: [布里斯托]
          Bath: [巴斯]
          Norwich: [诺里奇]
      account_opened: {description: Day the account was opened, synonyms: [开户日期]}

relationships:
  - {from: orders.customer_id, to: customers.customer_id}
  - {from: order_lines.order_id, to: orders.order_id}
  - {from: order_lines.title_id, to: titles.title_id}

rules:
  - name: net_sales
    kind: metric
    table: order_lines
    sql: SUM(copies * unit_price * (1 - discount))
    unit: GBP
    synonyms: [sales, takings, revenue, 销售额, 净销售额]
    text: Net sales are copies times price after discount, without postage, counted on the order date.
  - name: copies_sold
    kind: metric
    table: order_lines
    sql: SUM(copies)
    synonyms: [copies, 销量]
    text: The number of copies ordered.
  - name: order_count
    kind: metric
    table: orders
    sql: COUNT(DISTINCT order_id)
    synonyms: [number of orders, 订单数]
    text: The number of distinct orders.
  - name: average_basket
    kind: metric
    table: order_lines
    sql: SUM(copies * unit_price * (1 - discount)) / NULLIF(COUNT(DISTINCT order_id), 0)
    unit: GBP
    synonyms: [basket value, average order value, 客单价]
    text: The average basket is net sales over the number of orders.
  - name: late_order
    kind: condition
    table: orders
    sql: dispatch_date > promised_date
    synonyms: [late, dispatched late, 延迟发货]
    text: An order dispatched after its promised date is late.
  - name: outstanding_order
    kind: condition
    table: orders
    sql: dispatch_date IS NULL
    synonyms: [outstanding, not dispatched, 未发货]
    text: An order with no dispatch date is outstanding.
  - name: discounted_line
    kind: condition
    table: order_lines
    sql: discount > 0
    synonyms: [discounted, 打折]
    text: A line with any discount is discounted.
  - name: bulk_line
    kind: condition
    table: order_lines
    sql: copies >= 8
    synonyms: [bulk, 团购]
    text: A line for eight or more copies is a bulk line.
  - name: needs_reorder
    kind: condition
    table: titles
    sql: stock_on_hand < reorder_point
    synonyms: [needs reordering, running low, 需要补货]
    text: A title with less stock than its reorder point needs reordering.
  - name: out_of_print_title
    kind: condition
    table: titles
    sql: out_of_print = 1
    synonyms: [out of print, 绝版]
    text: A title that its publisher no longer prints.
  - name: names
    kind: note
    text: Report customers by customer_name, books by title and staff by staff_name.
  - name: calendar
    kind: note
    text: Years and quarters are calendar ones, and periods go by order_date unless a question says otherwise.
