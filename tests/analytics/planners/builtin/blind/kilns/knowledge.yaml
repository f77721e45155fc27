# Invented, seeded data.
tables:
  firings:
    description: One row for each firing of a kiln at a ceramics works.
    synonyms: [firing, burn, 烧制, 窑次]
    time_column: lit_at
    columns:
      firing_no: {description: Firing number, synonyms: [firing id, 窑次编号]}
      lit_at: {description: When the kiln was lit, synonyms: [start time, 点火时间]}
      kiln_id: {description: Kiln that was fired, synonyms: [kiln, oven, 窑, 窑炉]}
      hall:
        description: Hall the kiln stands in
        synonyms: [workshop, 车间]
        values:
          North: [北车间]
          South: [南车间]
          East: [东车间]
          West: [西车间]
      shift:
        description: Shift that lit the kiln
        synonyms: [班次]
        values:
          day: [days, 白班]
          evening: [中班]
          night: [nights, 夜班]
      ware:
        description: What was fired
        synonyms: [ware type, product, 制品类型]
        values:
          tiles: [瓷砖]
          tableware: [crockery, 餐具]
          basins: [sinks, 面盆]
          planters: [pots, 花盆]
      target_c: {description: "Planned top temperature, in Celsius", synonyms: [target temperature, 目标温度]}
      peak_c: {description: "Top temperature reached, in Celsius", synonyms: [peak temperature, 峰值温度]}
      hours: {description: "Length of the firing, in hours", synonyms: [firing time, duration, 烧制时长]}
      pieces: {description: "Pieces loaded, rejects included", synonyms: [load, 装窑件数]}
      rejects: {description: Pieces rejected after the firing, synonyms: [scrap, 废品, 废品数]}
      gas_m3: {description: "Gas burned, in cubic metres", synonyms: [gas, 燃气, 用气量]}
      alarm_code:
        description: Alarm raised during the firing; empty if none
        synonyms: [alarm, 报警码]
        values:
          A10: [flame failure, 熄火]
          A21: [low gas pressure, 气压低]
          A33: [thermocouple fault, 热电偶故障]
          A45: [door seal leak, 窑门漏气]
          A52: [fan trip, 风机跳闸]

rules:
  - name: pieces_fired
    kind: metric
    table: firings
    sql: SUM(pieces)
    unit: pieces
    synonyms: [output, throughput, 产量, 烧制件数]
    text: "All pieces loaded, rejects included."
  - name: good_pieces
    kind: metric
    table: firings
    sql: SUM(pieces - rejects)
    unit: pieces
    synonyms: [good ware, 合格品数]
    text: Pieces loaded less rejects.
  - name: reject_rate
    kind: metric
    table: firings
    sql: "100.0 * SUM(rejects) / NULLIF(SUM(pieces), 0)"
    unit: "%"
    synonyms: [scrap rate, 废品率]
    text: "Rejects as a percentage of pieces loaded, from the totals."
  - name: alarm_count
    kind: metric
    table: firings
    sql: COUNT(alarm_code)
    synonyms: [alarms, number of alarms, 报警次数]
    text: The number of firings with an alarm code.
  - name: gas_per_piece
    kind: metric
    table: firings
    sql: "1.0 * SUM(gas_m3) / NULLIF(SUM(pieces), 0)"
    unit: m3
    synonyms: [specific gas use, 单件气耗]
    text: Total gas over total pieces loaded.
  - name: overfired
    kind: condition
    table: firings
    sql: peak_c > target_c + 15
    synonyms: [overfire, ran hot, 过烧]
    text: A firing that peaked more than 15 degrees above its target is overfired.
  - name: underfired
    kind: condition
    table: firings
    sql: peak_c < target_c - 15
    synonyms: [underfire, 欠烧]
    text: A firing that peaked more than 15 degrees below its target is underfired.
  - name: long_firing
    kind: condition
    table: firings
    sql: hours > 14
    synonyms: [long firing, 长时烧制]
    text: A firing of more than 14 hours is long.
  - name: calendar
    kind: note
    text: Firings are dated and ordered by lit_at. Weeks start on Monday.
