tables:
  sales:
    description: One row for each beer on an invoice.
    synonyms: [invoice line, 销售明细]
    time_column: invoice_date
    columns:
      invoice_no: {description: Invoice number, synonyms: [invoice, 发票]}
      invoice_date: {description: Day of the invoice, synonyms: [开票日期]}
      customer_id: {description: Customer invoiced}
      beer_id: {description: Beer sold}
      pack: {description: "Keg, cask or case", synonyms: [pack type, 包装]}
      pack_litres: {description: Litres in one pack}
      qty: {description: Packs sold, synonyms: [件数]}
      unit_price: {description: Pounds for one pack before discount, synonyms: [单价]}
      discount: {description: Fraction taken off the line, synonyms: [折扣]}
      paid_date: {description: Day the invoice was paid; empty if unpaid, synonyms: [回款日期]}
  beers:
    description: One row for each beer brewed.
    synonyms: [beer, 啤酒, 酒款]
    columns:
      beer_id: {description: Beer code}
      beer_name: {description: Name of the beer, synonyms: [酒名]}
      style:
        description: Beer style
        synonyms: [风格]
        values:
          Stout: [世涛]
          Lager: [拉格]
          Sour: [酸啤]
      abv: {description: Percent alcohol by volume, synonyms: [strength, 酒精度]}
  customers:
    description: One row for each trade customer.
    synonyms: [customer, 客户]
    columns:
      customer_id: {description: Customer code}
      customer_name: {description: Trading name, synonyms: [客户名称]}
      channel:
        description: Kind of outlet
        synonyms: [渠道]
        values:
          Pub: [酒吧]
          Shop: [商店]
          Restaurant: [餐厅]
      region:
        description: Sales region
        synonyms: [区域]
        values:
          North: [北区]
          South: [南区]
          West: [西区]

relationships:
  - {from: sales.beer_id, to: beers.beer_id}
  - {from: sales.customer_id, to: customers.customer_id}

rules:
  - name: revenue
    kind: metric
    table: sales
    sql: SUM(qty * unit_price * (1 - discount))
    synonyms: [turnover, 销售额]
    text: Packs times price after discount.
  - name: volume
    kind: metric
    table: sales
    sql: SUM(qty * pack_litres)
    synonyms: [litres sold, 销量, 升数]
    text: Litres sold.
  - name: invoice_count
    kind: metric
    table: sales
    sql: COUNT(DISTINCT invoice_no)
    synonyms: [number of invoices, 发票数]
    text: Distinct invoices.
  - name: unpaid
    kind: condition
    table: sales
    sql: paid_date IS NULL
    synonyms: [outstanding, 未回款]
    text: An invoice with no paid date is outstanding.
  - name: strong_beer
    kind: condition
    table: beers
    sql: abv >= 6
    synonyms: [strong, 高度啤酒]
    text: A beer of 6% or more is strong.
