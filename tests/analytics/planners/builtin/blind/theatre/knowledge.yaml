# An invented theatre's box office, season 2025/26. Amounts are in pounds.
tables:
  ticket_sales:
    description: One row for each price type within a booking. A booking is for one performance.
    synonyms: [sale line, booking line, 售票明细]
    time_column: sale_date
    columns:
      booking_ref: {description: Booking reference, synonyms: [booking number, 订单号]}
      line_no: {description: Position of the line within its booking}
      sale_date: {description: Day the booking was made, synonyms: [booking date, 购票日期]}
      perf_id: {description: Performance the tickets are for}
      patron_id: {description: Patron who booked; empty for an anonymous sale at the door}
      channel:
        description: Where the booking was made
        synonyms: [sales channel, 渠道]
        values:
          WEB: [online, website, 官网, 线上]
          TEL: [phone, telephone, 电话]
          BOX: [counter, in person, 窗口]
          AGT: [agency, agent, 代理]
      zone:
        description: Part of the auditorium
        synonyms: [seating area, 座位区]
        values:
          STL: [stalls, 池座]
          CIR: [circle, 楼座]
          BAL: [balcony, the gods, 顶层]
          GA: [unreserved, general admission, 不对号]
      price_type:
        description: Kind of ticket
        synonyms: [ticket type, 票种]
        values:
          ADT: [adult, 成人票]
          CON: [concession, 优待票]
          CHD: [child, kids, 儿童票]
          CMP: [comp, complimentary, 赠票]
      qty: {description: "Tickets on the line, whether or not later refunded"}
      face_price: {description: "Price of one ticket before discount, in pounds", synonyms: [face value, 票面价]}
      promo_code: {description: Offer code used on the booking; empty if none, synonyms: [offer code, 优惠码]}
      discount_amt: {description: "Discount on the whole line, in pounds", synonyms: [discount, 优惠金额]}
      booking_fee: {description: "Fee charged on the whole line, in pounds; kept even after a refund", synonyms: [fees, 手续费]}
      refunded: {description: "1 if the whole booking was refunded, otherwise 0"}
  performances:
    description: One row for each time a production is played.
    synonyms: [performance, 场次]
    time_column: perf_date
    columns:
      perf_id: {description: Performance number, synonyms: [场次编号]}
      prod_id: {description: Production played}
      perf_date: {description: Day of the performance, synonyms: [show date, 演出日期]}
      slot:
        description: Time of day of the performance
        synonyms: [时段]
        values:
          MAT: [matinee, 日场]
          EVE: [evening, 晚场]
      space:
        description: Auditorium used
        synonyms: [venue, auditorium, 剧场]
        values:
          MAIN: [main house, 大剧场]
          STU: [studio, 小剧场]
      seats_on_sale: {description: Seats offered for the performance, synonyms: [capacity, 可售座位]}
  productions:
    description: One row for each production of the season.
    synonyms: [production, show, 剧目, 戏]
    columns:
      prod_id: {description: Production number}
      title:
        description: Name of the production
        synonyms: [剧名]
        values:
          The Glass Orchard: [玻璃果园]
          Two Left Boots: [两只左靴]
          The Snow Badger: [the panto, 雪獾]
          Salt and Lanterns: [盐与灯笼]
          Paper Tides: [纸潮]
          A Quiet Inheritance: [无声的遗产]
          Mind the Vicar: [当心牧师]
          Clockwork Summer: [发条夏天]
      genre:
        description: Kind of production
        synonyms: [art form, 剧种]
        values:
          DRA: [drama, 话剧]
          COM: [comedy, 喜剧]
          MUS: [musical, 音乐剧]
          FAM: [family, 亲子剧]
          DAN: [dance, 舞蹈]
      in_house: {description: "1 if the theatre made the production itself, 0 if a visiting company brought it"}
      running_mins: {description: Length in minutes, synonyms: [running time, 时长]}
  patrons:
    description: One row for each person with a box office account.
    synonyms: [patron, customer, booker, 观众, 顾客]
    columns:
      patron_id: {description: Patron number, synonyms: [观众编号]}
      tier:
        description: Membership level; empty if not a member
        synonyms: [membership level, 会员等级]
        values:
          GOLD: [金卡]
          SILVER: [银卡]
      home_area:
        description: Where the patron lives
        synonyms: [neighbourhood, 居住区域]
        values:
          Old Town: [老城]
          Riverside: [河畔]
          North Hills: [北山]
          Out of town: [外地]
      mail_opt_in: {description: "1 if the patron is on the mailing list, otherwise 0", synonyms: [mailing list, 邮件订阅]}

relationships:
  - {from: ticket_sales.perf_id, to: performances.perf_id}
  - {from: ticket_sales.patron_id, to: patrons.patron_id}
  - {from: performances.prod_id, to: productions.prod_id}

rules:
  - name: takings
    kind: metric
    table: ticket_sales
    sql: SUM((qty * face_price - discount_amt) * (1 - refunded))
    unit: GBP
    synonyms: [revenue, ticket income, 票房, 票房收入]
    text: Takings are face value less discount, without booking fees and without refunded bookings.
  - name: tickets_sold
    kind: metric
    table: ticket_sales
    sql: SUM(qty * (1 - refunded))
    synonyms: [tickets, seats sold, 售票数, 出票量]
    text: Tickets sold include comps and leave out refunded bookings.
  - name: booking_count
    kind: metric
    table: ticket_sales
    sql: COUNT(DISTINCT booking_ref)
    synonyms: [bookings, 订单数]
    text: The number of distinct bookings, refunded or not.
  - name: ticket_yield
    kind: metric
    table: ticket_sales
    sql: SUM((qty * face_price - discount_amt) * (1 - refunded)) / NULLIF(SUM(qty * (1 - refunded)), 0)
    unit: GBP
    synonyms: [yield, average ticket price, 平均票价]
    text: Yield is takings over tickets sold.
  - name: refunded_booking
    kind: condition
    table: ticket_sales
    sql: refunded = 1
    synonyms: [refund, returned, 退票]
    text: A booking whose money was given back is refunded.
  - name: member
    kind: condition
    table: patrons
    sql: tier IS NOT NULL
    synonyms: [members, 会员]
    text: A patron with any membership level is a member.
  - name: own_production
    kind: condition
    table: productions
    sql: in_house = 1
    synonyms: [home-grown, our own shows, 自制剧]
    text: A production that the theatre made itself.
  - name: visiting_production
    kind: condition
    table: productions
    sql: in_house = 0
    synonyms: [visiting, touring, 巡演剧]
    text: A production that a visiting company brought.
  - name: occupancy
    kind: note
    text: Occupancy (上座率) is tickets sold as a percentage of seats_on_sale, with each performance's seats counted once.
  - name: names
    kind: note
    text: Report productions by title, and patrons and performances by their ids.
  - name: calendar
    kind: note
    text: Sales periods go by sale_date unless a question asks about when performances took place. Years and quarters are calendar ones.
