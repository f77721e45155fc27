tables:
  exhibitions:
    description: One row for each exhibition.
    synonyms: ["show", "exhibit", "展览"]
    columns:
      exhibition_id: {"description": "Exhibition code", "synonyms": ["展览编号"]}
      title: {"description": "Name of the exhibition", "synonyms": ["展览名称"]}
      theme: {"description": "Theme", "synonyms": ["主题"], "values": {"ART": ["art", "艺术"], "HIS": ["history", "历史"], "SCI": ["science", "科学"]}}
      wing: {"description": "Part of the building", "synonyms": ["展区"], "values": {"East Wing": ["东展区"], "West Wing": ["西展区"]}}
      area_sqm: {"description": "Floor area in square metres", "synonyms": ["面积"]}
      setup_cost: {"description": "Cost of staging it in dollars", "synonyms": ["set-up cost", "布展成本"]}
  members:
    description: One row for each museum member.
    synonyms: ["member", "会员"]
    columns:
      member_id: {"description": "Member number", "synonyms": ["会员号"]}
      tier: {"description": "Membership level", "synonyms": ["会员等级"], "values": {"STD": ["standard", "普通会员"], "FAM": ["family", "家庭会员"], "PAT": ["patron", "赞助会员"]}}
      joined_on: {"description": "Day of joining", "synonyms": ["入会日期"]}
  bookings:
    description: One row for each booking of tickets of one type.
    synonyms: ["booking", "order", "订单"]
    time_column: visit_date
    columns:
      booking_id: {"description": "Booking number", "synonyms": ["订单号"]}
      visit_date: {"description": "Day the tickets are for", "synonyms": ["参观日期"]}
      exhibition_id: {"description": "Exhibition booked"}
      member_id: {"description": "Member who booked; empty for non-members"}
      ticket_type: {"description": "Kind of ticket", "synonyms": ["票种"], "values": {"ADU": ["adult", "成人票"], "CHI": ["child", "儿童票"], "STU": ["student", "学生票"], "SEN": ["senior", "老年票"]}}
      channel: {"description": "Where it was sold", "synonyms": ["sales channel", "渠道"], "values": {"WEB": ["website", "online", "官网"], "BOX": ["box office", "窗口"], "AGT": ["travel agent", "旅行社"]}}
      quantity: {"description": "Tickets on the booking", "synonyms": ["张数"]}
      unit_price: {"description": "Price of one ticket in dollars", "synonyms": ["票价"]}
      no_show: {"description": "1 if the party did not come, otherwise 0", "synonyms": ["爽约"]}
relationships:
  - {from: bookings.exhibition_id, to: exhibitions.exhibition_id}
  - {from: bookings.member_id, to: members.member_id}
rules:
  - {"name": "revenue", "kind": "metric", "table": "bookings", "sql": "SUM(quantity * unit_price)", "synonyms": ["takings", "sales", "收入", "票房"], "text": "Tickets times price, no-shows included."}
  - {"name": "tickets_sold", "kind": "metric", "table": "bookings", "sql": "SUM(quantity)", "synonyms": ["tickets", "售票量", "票数"], "text": "Tickets booked, no-shows included."}
  - {"name": "attendance", "kind": "metric", "table": "bookings", "sql": "SUM(quantity * (1 - no_show))", "synonyms": ["footfall", "visitors", "入场人数", "到场人数"], "text": "Tickets on bookings that were not no-shows."}
  - {"name": "no_show_rate", "kind": "metric", "table": "bookings", "sql": "100.0 * SUM(no_show) / COUNT(*)", "synonyms": ["no-show rate", "爽约率"], "text": "Percentage of bookings that were no-shows."}
  - {"name": "group_booking", "kind": "condition", "table": "bookings", "sql": "quantity >= 10", "synonyms": ["group booking", "团体订单"], "text": "A booking of ten or more tickets."}
  - {"name": "reporting", "kind": "note", "text": "Report exhibitions by title and members by member_id. Periods are calendar ones and go by visit_date."}
