tables:
  venues:
    description: One row for each venue.
    synonyms: ["venue", "location", "场地"]
    columns:
      venue_id: {"description": "Venue code"}
      venue_name: {"description": "Name of the venue", "synonyms": ["场地名称"]}
      district: {"description": "District of the venue", "synonyms": ["片区"], "values": {"Central": ["中心区"], "Riverside": ["河滨区"], "Uptown": ["上城区"]}}
      capacity: {"description": "Most guests it holds", "synonyms": ["容量"]}
  menus:
    description: One row for each menu.
    synonyms: ["menu", "package", "菜单"]
    columns:
      menu_id: {"description": "Menu code"}
      menu_name: {"description": "Name of the menu", "synonyms": ["菜单名称"]}
      style: {"description": "How it is served", "synonyms": ["service style", "用餐形式"], "values": {"BUF": ["buffet", "自助餐"], "PLT": ["plated", "位餐"], "CAN": ["canapes", "小食"]}}
      vegetarian: {"description": "1 if vegetarian, otherwise 0", "synonyms": ["veggie", "素食"]}
      list_price: {"description": "List price a head, in dollars", "synonyms": ["price per head", "标价"]}
  events:
    description: One row for each event catered.
    synonyms: ["event", "function", "活动"]
    time_column: event_date
    columns:
      event_id: {"description": "Event number", "synonyms": ["活动编号"]}
      venue_id: {"description": "Venue of the event"}
      event_date: {"description": "Day of the event", "synonyms": ["活动日期"]}
      event_type: {"description": "Kind of event", "synonyms": ["occasion", "活动类型"], "values": {"WED": ["wedding", "婚宴"], "CORP": ["corporate", "企业活动"], "BDAY": ["birthday", "生日宴"], "GALA": ["gala", "晚会"]}}
      guests: {"description": "People attending", "synonyms": ["headcount", "宾客人数"]}
      rating: {"description": "Host rating from 1 to 5, empty if not rated", "synonyms": ["score", "评分"]}
  bookings:
    description: One row for each menu booked for an event.
    synonyms: ["booking", "预订"]
    columns:
      booking_id: {"description": "Booking number", "synonyms": ["预订号"]}
      event_id: {"description": "Event catered"}
      menu_id: {"description": "Menu booked"}
      covers: {"description": "Portions booked", "synonyms": ["portions", "份数"]}
      amount: {"description": "Amount charged, in dollars", "synonyms": ["金额"]}
      food_cost: {"description": "Cost of ingredients, in dollars", "synonyms": ["食材成本"]}
      channel: {"description": "How it was booked", "synonyms": ["渠道"], "values": {"WEB": ["online", "线上"], "TEL": ["phone", "电话"], "AGT": ["agent", "代理"]}}
relationships:
  - {from: events.venue_id, to: venues.venue_id}
  - {from: bookings.event_id, to: events.event_id}
  - {from: bookings.menu_id, to: menus.menu_id}
rules:
  - name: revenue
    kind: metric
    table: bookings
    sql: "SUM(amount)"
    synonyms: ["sales", "turnover", "营收", "收入"]
    text: "Revenue is the amount charged, counted on the event date."
  - name: gross_profit
    kind: metric
    table: bookings
    sql: "SUM(amount - food_cost)"
    synonyms: ["profit", "毛利"]
    text: "Revenue less food cost."
  - name: margin
    kind: metric
    table: bookings
    sql: "100.0 * SUM(amount - food_cost) / NULLIF(SUM(amount), 0)"
    synonyms: ["gross margin", "毛利率"]
    text: "Gross profit as a percentage of revenue."
  - name: large_event
    kind: condition
    table: events
    sql: "guests >= 150"
    synonyms: ["large event", "大型活动"]
    text: "An event with 150 guests or more is large."
  - name: poorly_rated
    kind: condition
    table: events
    sql: "rating <= 2"
    synonyms: ["poorly rated", "差评"]
    text: "An event rated 1 or 2 is poorly rated."
  - name: names
    kind: note
    text: "Report menus by menu_name and venues by venue_name. Periods go by event_date."
