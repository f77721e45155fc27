# Invented data: trade sales of a timber merchant with three yards. Money is in pounds, before VAT.
tables:
  accounts:
    description: One row for each trade account.
    synonyms: [account, customer, 客户, 账户]
    columns:
      acct_no: {description: Account number, synonyms: [客户编号]}
      acct_name: {description: Name of the firm, synonyms: [customer name, 客户名称]}
      trade:
        description: Line of work of the customer
        synonyms: [行业]
        values:
          Builder: [建筑商]
          Joiner: [carpenter, 木工坊]
          Landscaper: [园林公司]
          Fencer: [fencing contractor, 围栏承包商]
          Farm: [farmer, 农场]
      sales_area:
        description: Area in which the customer is based
        synonyms: [area, 片区]
        values:
          North: [北区]
          South: [南区]
          East: [东区]
          West: [西区]
      credit_limit: {description: Most that the account may owe, synonyms: [信用额度]}
      on_stop: {description: "Y if the account's credit is frozen now, otherwise N"}
  timber_items:
    description: One row for each stocked section of timber.
    synonyms: [item, product, 商品, 产品]
    columns:
      item_code: {description: Stock code, synonyms: [货号]}
      item_desc: {description: Name of the item, synonyms: [品名]}
      species:
        description: Kind of tree
        synonyms: [wood, 树种, 材种]
        values:
          Spruce: [whitewood, 云杉]
          Pine: [redwood, 松木]
          Oak: [橡木]
          Larch: [落叶松]
          Cedar: [雪松]
          Ash: [白蜡木]
          Douglas Fir: [花旗松]
      product_group:
        description: What the timber is used for
        synonyms: [range, category, 大类]
        values:
          Carcassing: [structural, 结构材]
          Fencing: [围栏材]
          Decking: [户外地板]
          Cladding: [外墙板]
          Joinery: [细木工料]
      treatment: {description: Preservative use class; empty if untreated, synonyms: [防腐等级]}
      certification: {description: Forest certification scheme (FSC or PEFC); empty if uncertified, synonyms: [认证]}
      length_m: {description: Length of one piece in metres, synonyms: [长度]}
      pcs_on_hand: {description: Pieces in stock over all yards, synonyms: [stock, 库存]}
      min_pcs: {description: Minimum stock in pieces, synonyms: [最低库存]}
  tickets:
    description: One row for each sales ticket, which is also the invoice.
    synonyms: [ticket, order, invoice, 销售单, 单子]
    time_column: ticket_date
    columns:
      ticket_no: {description: Ticket number, synonyms: [单号]}
      acct_no: {description: Account charged}
      ticket_date: {description: Day of the sale, synonyms: [开单日期]}
      yard: {description: Yard that made the sale, synonyms: [branch, depot, 货场]}
      served_by: {description: Login of the counter hand who wrote the ticket, synonyms: [salesperson, 开单员]}
      fulfilment:
        description: Whether we delivered or the customer collected
        synonyms: [提货方式]
        values:
          DEL: [delivered, delivery, 送货]
          COL: [collected, collection, 自提]
      haulage_charge: {description: Charge for delivering the whole ticket; empty if collected, synonyms: [haulage, 运费]}
      due_date: {description: Day by which payment is due, synonyms: [到期日]}
      paid_date: {description: Day the ticket was paid in full; empty if unpaid, synonyms: [付款日期, 回款日期]}
  ticket_lines:
    description: One row for each item on a ticket.
    synonyms: [line, 明细行]
    columns:
      ticket_no: {description: Ticket the line is on}
      line_no: {description: Position on the ticket}
      item_code: {description: Item sold}
      pieces: {description: Pieces sold, synonyms: [lengths, 根数]}
      volume_m3: {description: Cubic metres on the whole line, synonyms: [材积]}
      net_amount: {description: Amount charged for the whole line}
      cost_amount: {description: What the timber on the line cost us, synonyms: [cost, 成本]}
      saw_cuts: {description: Cuts made to order; 0 if sold in stock lengths, synonyms: [cuts, 锯切刀数]}

relationships:
  - {from: tickets.acct_no, to: accounts.acct_no}
  - {from: ticket_lines.ticket_no, to: tickets.ticket_no}
  - {from: ticket_lines.item_code, to: timber_items.item_code}

rules:
  - name: turnover
    kind: metric
    table: ticket_lines
    sql: SUM(net_amount)
    unit: GBP
    synonyms: [sales, takings, ticket value, 销售额, 营业额, 货款]
    text: Turnover, and the value of a ticket, is the sum of line amounts, without haulage.
  - name: gross_profit
    kind: metric
    table: ticket_lines
    sql: SUM(net_amount - cost_amount)
    unit: GBP
    synonyms: [profit, GP, 毛利]
    text: Gross profit is turnover less the cost of the timber.
  - name: margin
    kind: metric
    table: ticket_lines
    sql: 100.0 * SUM(net_amount - cost_amount) / NULLIF(SUM(net_amount), 0)
    synonyms: [gross margin, 毛利率]
    text: Margin is gross profit as a percentage of turnover.
  - name: volume
    kind: metric
    table: ticket_lines
    sql: SUM(volume_m3)
    unit: m3
    synonyms: [cube, cubic metres, 方量, 方数]
    text: Volume is the cubic metres sold.
  - name: overdue
    kind: condition
    table: tickets
    sql: paid_date IS NULL AND due_date < DATE '2026-07-01'
    synonyms: [past due, 逾期未付]
    text: A ticket is overdue if it is unpaid and fell due before 1 July 2026, the day of the export.
  - name: hardwood
    kind: condition
    table: timber_items
    sql: species IN ('Oak', 'Ash')
    synonyms: [硬木]
    text: Oak and ash are hardwood; every other species is softwood (软木).
  - name: below_minimum
    kind: condition
    table: timber_items
    sql: pcs_on_hand < min_pcs
    synonyms: [running low, 需要补货]
    text: An item with fewer pieces on hand than its minimum needs restocking.
  - name: stopped_account
    kind: condition
    table: accounts
    sql: on_stop = 'Y'
    synonyms: [on stop, 冻结]
    text: An account whose credit is frozen is on stop.
  - name: periods
    kind: note
    text: Periods are calendar ones and go by ticket_date unless a question is about the day of payment.
