# A small hotel group. Seeded and invented.
tables:
  properties:
    description: One row for each hotel in the group.
    synonyms: [hotel, property, 酒店, 门店]
    columns:
      property_id: {description: Hotel number, synonyms: [酒店编号]}
      property_name:
        description: Name of the hotel
        synonyms: [hotel name, 酒店名称]
        values:
          Harbour View: [海景店]
          Old Mill: [老磨坊店]
          Pine Lodge: [松林店]
          Central Square: [中心广场店]
          Lakeside: [湖畔店]
          Station Inn: [车站店]
      setting:
        description: Kind of location
        synonyms: [hotel type, 酒店类型]
        values:
          CITY: [city hotel, urban, 城市酒店]
          RESORT: [resort, 度假酒店, 度假村]
      stars: {description: Star class from 3 to 5, synonyms: [星级]}
      room_count: {description: Rooms in the hotel, synonyms: [keys, 客房数]}
  guests:
    description: One row for each registered guest, whether or not they have booked.
    synonyms: [guest, customer, 客人, 住客, 客户]
    columns:
      guest_id: {description: Guest number, synonyms: [客人编号]}
      guest_name: {description: Name of the guest, synonyms: [姓名]}
      country:
        description: Country the guest lives in
        synonyms: [source market, nationality, 客源国, 国籍]
        values:
          CN: [China, Chinese, 中国]
          US: [United States, American, 美国]
          GB: [UK, Britain, British, 英国]
          DE: [Germany, German, 德国]
          JP: [Japan, Japanese, 日本]
          AU: [Australia, Australian, 澳大利亚, 澳洲]
      tier:
        description: Loyalty level
        synonyms: [loyalty tier, membership level, 会员等级]
        values:
          B: [basic, 普卡]
          S: [silver, 银卡]
          G: [gold, 金卡]
      joined_on: {description: Day the guest registered, synonyms: [sign-up date, 注册日期]}
  bookings:
    description: One row for each reservation of one room, including cancellations and no-shows.
    synonyms: [booking, reservation, 预订, 订单]
    time_column: check_in
    columns:
      booking_id: {description: Booking number, synonyms: [confirmation number, 预订号, 订单号]}
      property_id: {description: Hotel booked}
      guest_id: {description: Guest who booked}
      booked_on: {description: Day the booking was made, synonyms: [下单日期]}
      check_in: {description: Planned day of arrival, synonyms: [arrival, 入住日期]}
      nights: {description: Nights booked, synonyms: [length of stay, LOS, 晚数]}
      pax: {description: People on the booking, synonyms: [party size, 入住人数]}
      room_type:
        description: Class of room
        synonyms: [房型]
        values:
          STD: [standard, 标间, 标准间]
          DLX: [deluxe, 豪华房]
          FAM: [family room, 家庭房]
          STE: [suite, 套房]
      channel:
        description: How the booking came in
        synonyms: [source, 渠道]
        values:
          DIR: [direct, own website, 直订, 官网]
          OTA: [online travel agency, 在线平台]
          CORP: [corporate, 企业协议, 协议客户]
          AGT: [travel agent, 旅行社]
      rate: {description: "Price of one night, in euros", synonyms: [nightly rate, 每晚房价]}
      status:
        description: How the booking ended
        synonyms: [状态]
        values:
          CO: [checked out, 已离店]
          CX: [cancelled, 已取消]
          NS: [no-show, 未到店]
      review_score: {description: "Guest's score from 1 to 10; empty if there is no review", synonyms: [rating, 评分]}
  charges:
    description: One row for each extra charged to a completed stay.
    synonyms: [extra, add-on, 杂费, 附加消费]
    columns:
      charge_id: {description: Charge number}
      booking_id: {description: Booking the charge belongs to}
      outlet:
        description: What the charge was for
        synonyms: [charge type, 消费项目]
        values:
          FNB: [restaurant, food and drink, F&B, 餐饮]
          SPA: [spa, 水疗]
          PRK: [parking, 停车]
          LDY: [laundry, 洗衣]
      amount: {description: "Amount charged, in euros", synonyms: [消费金额]}

relationships:
  - {from: bookings.property_id, to: properties.property_id}
  - {from: bookings.guest_id, to: guests.guest_id}
  - {from: charges.booking_id, to: bookings.booking_id}

rules:
  - name: room_revenue
    kind: metric
    table: bookings
    sql: SUM(CASE WHEN status = 'CO' THEN nights * rate ELSE 0 END)
    unit: EUR
    synonyms: [revenue, sales, 房费收入, 收入, 营收]
    text: Revenue is nights times rate on completed stays, without extras.
  - name: room_nights
    kind: metric
    table: bookings
    sql: SUM(CASE WHEN status = 'CO' THEN nights ELSE 0 END)
    synonyms: [nights sold, 间夜, 间夜数]
    text: Room nights are the nights of completed stays.
  - name: adr
    kind: metric
    table: bookings
    sql: SUM(CASE WHEN status = 'CO' THEN nights * rate ELSE 0 END) / NULLIF(SUM(CASE WHEN status = 'CO' THEN nights ELSE 0 END), 0)
    unit: EUR
    synonyms: [ADR, average daily rate, 平均房价]
    text: ADR is room revenue over room nights.
  - name: cancellation_rate
    kind: metric
    table: bookings
    sql: 100.0 * SUM(CASE WHEN status = 'CX' THEN 1 ELSE 0 END) / COUNT(*)
    unit: "%"
    synonyms: [cancel rate, 取消率]
    text: Cancelled bookings as a percentage of all bookings. A no-show is not a cancellation.
  - name: extras_spend
    kind: metric
    table: charges
    sql: SUM(amount)
    unit: EUR
    synonyms: [ancillary spend, 杂费总额]
    text: The total charged for extras.
  - name: completed_stay
    kind: condition
    table: bookings
    sql: status = 'CO'
    synonyms: [stay, stayed, 实住, 实际入住]
    text: A stay is a booking that was checked out.
  - name: long_booking
    kind: condition
    table: bookings
    sql: nights >= 5
    synonyms: [long booking, 长住]
    text: A booking of five nights or more is long.
  - name: last_minute
    kind: condition
    table: bookings
    sql: check_in - booked_on <= 3
    synonyms: [last-minute, 临时预订]
    text: A booking made three days or fewer before arrival is last-minute.
  - name: bad_review
    kind: condition
    table: bookings
    sql: review_score <= 5
    synonyms: [bad review, poor review, 差评]
    text: A score of 5 or less is a bad review.
  - name: names
    kind: note
    text: Report hotels by property_name and guests by guest_name.
  - name: calendar
    kind: note
    text: Periods go by check_in, for extras too, unless a question says otherwise. Counts of bookings include every status.
