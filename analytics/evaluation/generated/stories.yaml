# Each storyline has five turns, and a chain takes the first three, four or five.
#   {window}, {window2}  two different draws from that list in slots.yaml
#   {rows}               the table, with a WHERE clause that holds the session's constraints
#   {turn1}              the SQL of that turn
#   [this|that]          either wording
screening:
  - - en: ["Which [devices|machines] had {abnormal} cycles {window}?", "List the [devices|machines] with {abnormal} cycles {window}."]
      zh: ["{window}[有|出现]{abnormal}周期的[设备|机台]有哪些？", "列出{window}有{abnormal}周期的[设备|机器]。"]
      sql: SELECT DISTINCT device_id FROM {rows} AND {window} AND {abnormal}
    - en: ["What is the {measure} of each of [these|those] devices?", "Show the {measure} for each of them."]
      zh: ["这些设备各自的{measure}是多少？", "按设备[看|统计]它们的{measure}。"]
      sql: SELECT device_id, {measure} FROM {rows} AND {window} AND device_id IN ({turn1}) GROUP BY 1
    - en: ["Which stations are [these|those] devices [at|in]?", "List the stations of these devices."]
      zh: ["这些设备[在|属于]哪些工位？", "列出这些设备所在的工位。"]
      sql: SELECT DISTINCT station_id FROM {rows} AND {window} AND device_id IN ({turn1})
    - en: ["Show the {measure2} of these devices [by|per] station.", "For those devices, give me the {measure2} by station."]
      zh: ["按工位[看|统计]这些设备的{measure2}。", "这些设备在各工位的{measure2}是多少？"]
      sql: SELECT station_id, {measure2} FROM {rows} AND {window} AND device_id IN ({turn1}) GROUP BY 1
    - en: ["By shift instead.", "Same, but by shift instead of station."]
      zh: ["[改成|换成]按班次。", "不按工位，改按班次看。"]
      sql: SELECT shift, {measure2} FROM {rows} AND {window} AND device_id IN ({turn1}) GROUP BY 1

  - - en: ["Which [devices|machines] had a {defect_rate} [above|over] {rate}% {window}?", "Find the devices whose {defect_rate} exceeded {rate}% {window}."]
      zh: ["{window}{defect_rate}[超过|高于]{rate}%的[设备|机台]有哪些？", "找出{window}{defect_rate}大于{rate}%的设备。"]
      sql: SELECT device_id FROM {rows} AND {window} GROUP BY 1 HAVING {defect_rate} > {rate}
    - en: ["How many {verdict} cycles did they have in total?", "Count the {verdict} cycles of these devices, all together."]
      zh: ["这些设备[一共|总共]有多少个{verdict}周期？", "它们的{verdict}周期总数是多少？"]
      sql: SELECT COUNT(*) FROM {rows} AND {window} AND device_id IN ({turn1}) AND {verdict}
    - en: ["[Break that down|Split that] by shift.", "And per shift?"]
      zh: ["按班次[拆开|细分]。", "各班次呢？"]
      sql: SELECT shift, COUNT(*) FROM {rows} AND {window} AND device_id IN ({turn1}) AND {verdict} GROUP BY 1
    - en: ["Only [the |]{shift}.", "Just the {shift}, please."]
      zh: ["只看{shift}。", "只要{shift}的。"]
      sql: SELECT COUNT(*) FROM {rows} AND {window} AND device_id IN ({turn1}) AND {verdict} AND shift = {shift} GROUP BY shift
    - en: ["[What|How] about the {shift2}?", "And the {shift2}?"]
      zh: ["[那|]{shift2}呢？", "换成{shift2}。"]
      sql: SELECT COUNT(*) FROM {rows} AND {window} AND device_id IN ({turn1}) AND {verdict} AND shift = {shift2} GROUP BY shift

  - - en: ["Which devices had an average cycle time more than {percent}% [over|above] target {window}?"]
      zh: ["{window}平均循环时间[超过|高出]标准值{percent}%以上的设备有哪些？"]
      sql: SELECT device_id FROM {rows} AND {window} GROUP BY 1 HAVING AVG(runtime_seconds) > (1 + {percent} / 100) * AVG(target_seconds)
    - en: ["How many devices is that?", "How many of these devices are there?"]
      zh: ["这些设备[一共|]有[多少|几]台？"]
      sql: SELECT COUNT(*) FROM ({turn1})
    - en: ["Which [three|3] of these devices have the highest {ranked}?", "Top 3 of those devices by {ranked}."]
      zh: ["这些设备中{ranked}最高的[3|三]台是哪些？", "这些设备按{ranked}从高到低取前3台。"]
      sql: SELECT device_id FROM {rows} AND {window} AND device_id IN ({turn1}) GROUP BY 1 ORDER BY {ranked} DESC LIMIT 3
    - en: ["What is the {defect_rate} of each of them?", "Show the {defect_rate} for each of these devices."]
      zh: ["它们各自的{defect_rate}是多少？", "这几台设备每台的{defect_rate}是多少？"]
      sql: SELECT device_id, {defect_rate} FROM {rows} AND {window} AND device_id IN ({turn3}) GROUP BY 1
    - en: ["And their combined {measure}?", "What is their overall {measure}, taken together?"]
      zh: ["它们合在一起的{measure}是多少？"]
      sql: SELECT {measure} FROM {rows} AND {window} AND device_id IN ({turn3})

comparison:
  - - en: ["Compare the {measure} of stations {station} and {station2} {window}.", "{measure} for station {station} versus station {station2} {window}"]
      zh: ["[对比|比较]{window}{station}和{station2}工位的{measure}。", "{window}{station}工位与{station2}工位的{measure}分别是多少？"]
      sql: SELECT station_id, {measure} FROM {rows} AND {window} AND station_id IN ({station}, {station2}) GROUP BY 1
    - en: ["[What|How] about the {measure2}?", "Same for the {measure2}."]
      zh: ["[那|]{measure2}呢？", "换成{measure2}。"]
      sql: SELECT station_id, {measure2} FROM {rows} AND {window} AND station_id IN ({station}, {station2}) GROUP BY 1
    - en: ["And {window2}?", "Same thing {window2}."]
      zh: ["[那|]{window2}呢？", "时间[改成|换成]{window2}。"]
      sql: SELECT station_id, {measure2} FROM {rows} AND {window2} AND station_id IN ({station}, {station2}) GROUP BY 1
    - en: ["Split each station by shift as well.", "By station and shift."]
      zh: ["每个工位再按班次细分。", "按工位和班次看。"]
      sql: SELECT station_id, shift, {measure2} FROM {rows} AND {window2} AND station_id IN ({station}, {station2}) GROUP BY 1, 2
    - en: ["Only station {station}.", "Just station {station}."]
      zh: ["只看{station}工位。"]
      sql: SELECT shift, {measure2} FROM {rows} AND {window2} AND station_id = {station} GROUP BY 1

  - - en: ["Compare the {measure} of the {shift} and the {shift2} {window}.", "{shift} [vs|versus] {shift2}: {measure} {window}"]
      zh: ["[对比|比较]一下{window}{shift}和{shift2}的{measure}。", "{window}{shift}与{shift2}的{measure}各是多少？"]
      sql: SELECT shift, {measure} FROM {rows} AND {window} AND shift IN ({shift}, {shift2}) GROUP BY 1
    - en: ["Only [at|for] station {station}.", "Narrow that to station {station}."]
      zh: ["只看{station}工位。", "限定在{station}工位。"]
      sql: SELECT shift, {measure} FROM {rows} AND {window} AND shift IN ({shift}, {shift2}) AND station_id = {station} GROUP BY 1
    - en: ["[What|How] about station {station2}?", "And station {station2}?"]
      zh: ["[那|]{station2}工位呢？", "换成{station2}工位。"]
      sql: SELECT shift, {measure} FROM {rows} AND {window} AND shift IN ({shift}, {shift2}) AND station_id = {station2} GROUP BY 1
    - en: ["Show the {measure2} instead.", "Now the {measure2} instead."]
      zh: ["[改看|换成]{measure2}。"]
      sql: SELECT shift, {measure2} FROM {rows} AND {window} AND shift IN ({shift}, {shift2}) AND station_id = {station2} GROUP BY 1
    - en: ["[Remove|Drop] the station filter.", "Same, but for all stations together."]
      zh: ["去掉工位条件。", "不限工位再看一次。"]
      sql: SELECT shift, {measure2} FROM {rows} AND {window} AND shift IN ({shift}, {shift2}) GROUP BY 1

  - - en: ["Compare the {ranked} across stations {window}.", "Show the {ranked} [by|for each] station {window}."]
      zh: ["[对比|比较]{window}各工位的{ranked}。", "{window}每个工位的{ranked}是多少？"]
      sql: SELECT station_id, {ranked} FROM {rows} AND {window} GROUP BY 1
    - en: ["Which [two|2] are the highest?", "Just the top [two|2]."]
      zh: ["最高的[两|2]个是哪些？", "只要前[两|2]名。"]
      sql: SELECT station_id FROM {rows} AND {window} GROUP BY 1 ORDER BY {ranked} DESC LIMIT 2
    - en: ["Compare the {defect_rate} of these stations.", "What is the {defect_rate} of each of those stations?"]
      zh: ["[对比|比较]这些工位的{defect_rate}。", "这些工位各自的{defect_rate}是多少？"]
      sql: SELECT station_id, {defect_rate} FROM {rows} AND {window} AND station_id IN ({turn2}) GROUP BY 1
    - en: ["By device instead.", "Same, but per device instead."]
      zh: ["[改成|换成]按设备看。"]
      sql: SELECT device_id, {defect_rate} FROM {rows} AND {window} AND station_id IN ({turn2}) GROUP BY 1
    - en: ["And {window2}?", "Same thing {window2}."]
      zh: ["[那|]{window2}呢？", "时间改为{window2}。"]
      sql: SELECT device_id, {defect_rate} FROM {rows} AND {window2} AND station_id IN ({turn2}) GROUP BY 1

trend:
  - - en: ["Show the daily {measure} {window}.", "How did the {measure} change day by day {window}?", "{measure} per day {window}"]
      zh: ["{window}每天的{measure}是多少？", "按天[看|统计]{window}的{measure}[趋势|走势|]。"]
      sql: SELECT CAST(started_at AS DATE), {measure} FROM {rows} AND {window} GROUP BY 1
    - en: ["Only [at|for] station {station}.", "Just station {station}."]
      zh: ["只看{station}工位。", "仅看{station}工位的。"]
      sql: SELECT CAST(started_at AS DATE), {measure} FROM {rows} AND {window} AND station_id = {station} GROUP BY 1
    - en: ["[By week|Weekly] instead.", "Make it weekly."]
      zh: ["[改成|换成]按周。", "改为每周一个数。"]
      sql: SELECT CAST(date_trunc('week', started_at) AS DATE), {measure} FROM {rows} AND {window} AND station_id = {station} GROUP BY 1
    - en: ["Same thing {long_window}.", "And {long_window}?"]
      zh: ["时间[改成|换成]{long_window}。", "{long_window}呢？"]
      sql: SELECT CAST(date_trunc('week', started_at) AS DATE), {measure} FROM {rows} AND {long_window} AND station_id = {station} GROUP BY 1
    - en: ["[What|How] about the {measure2}?"]
      zh: ["[那|]{measure2}呢？"]
      sql: SELECT CAST(date_trunc('week', started_at) AS DATE), {measure2} FROM {rows} AND {long_window} AND station_id = {station} GROUP BY 1

  - - en: ["How many {verdict} cycles were there [each|per] week {long_window}?", "Weekly number of {verdict} cycles {long_window}"]
      zh: ["{long_window}每周有多少个{verdict}周期？", "按周统计{long_window}的{verdict}周期数。"]
      sql: SELECT CAST(date_trunc('week', started_at) AS DATE), COUNT(*) FROM {rows} AND {long_window} AND {verdict} GROUP BY 1
    - en: ["Split each week by shift.", "By week and shift."]
      zh: ["每周再按班次细分。", "按周和班次看。"]
      sql: SELECT CAST(date_trunc('week', started_at) AS DATE), shift, COUNT(*) FROM {rows} AND {long_window} AND {verdict} GROUP BY 1, 2
    - en: ["Same thing {window}.", "And {window}?"]
      zh: ["时间[改成|换成]{window}。", "{window}呢？"]
      sql: SELECT CAST(date_trunc('week', started_at) AS DATE), shift, COUNT(*) FROM {rows} AND {window} AND {verdict} GROUP BY 1, 2
    - en: ["Daily instead of weekly.", "By day and shift instead."]
      zh: ["改成按天和班次。"]
      sql: SELECT CAST(started_at AS DATE), shift, COUNT(*) FROM {rows} AND {window} AND {verdict} GROUP BY 1, 2
    - en: ["[What|How] about {verdict2} cycles?"]
      zh: ["[那|]{verdict2}周期呢？"]
      sql: SELECT CAST(started_at AS DATE), shift, COUNT(*) FROM {rows} AND {window} AND {verdict2} GROUP BY 1, 2

  - - en: ["Which {count} [devices|machines] had the highest {ranked} {window}?", "Top {count} devices by {ranked} {window}"]
      zh: ["{window}{ranked}最高的{count}台[设备|机器]是哪些？", "列出{window}{ranked}排名前{count}的设备。"]
      sql: SELECT device_id FROM {rows} AND {window} GROUP BY 1 ORDER BY {ranked} DESC LIMIT {count}
    - en: ["Show their combined {defect_rate} by day.", "What is the daily {defect_rate} of these devices, taken together?"]
      zh: ["这些设备合在一起，每天的{defect_rate}是多少？", "按天看这些设备的整体{defect_rate}。"]
      sql: SELECT CAST(started_at AS DATE), {defect_rate} FROM {rows} AND {window} AND device_id IN ({turn1}) GROUP BY 1
    - en: ["[What|How] about the {ranked2}?", "Show the {ranked2} instead."]
      zh: ["[那|]{ranked2}呢？", "换成{ranked2}。"]
      sql: SELECT CAST(started_at AS DATE), {ranked2} FROM {rows} AND {window} AND device_id IN ({turn1}) GROUP BY 1
    - en: ["[By week|Weekly] instead."]
      zh: ["[改成|换成]按周。"]
      sql: SELECT CAST(date_trunc('week', started_at) AS DATE), {ranked2} FROM {rows} AND {window} AND device_id IN ({turn1}) GROUP BY 1
    - en: ["Which week was the [highest|top one]?", "In which week was it highest?"]
      zh: ["哪一周最高？", "最高的是哪周？"]
      sql: SELECT CAST(date_trunc('week', started_at) AS DATE) FROM {rows} AND {window} AND device_id IN ({turn1}) GROUP BY 1 ORDER BY {ranked2} DESC LIMIT 1

root_cause:
  - - en: ["Which [devices|machines] had a {defect_rate} [above|higher than] {rate}% {window}?"]
      zh: ["{window}哪些[设备|机台]的{defect_rate}[超过|高于]{rate}%？"]
      sql: SELECT device_id FROM {rows} AND {window} GROUP BY 1 HAVING {defect_rate} > {rate}
    - en: ["How often did each fault code occur on these devices?", "Count their cycles by fault code."]
      zh: ["这些设备的每种故障码各出现了多少次？", "按故障码统计这些设备的周期数。"]
      sql: SELECT fault_code, COUNT(*) FROM {rows} AND {window} AND device_id IN ({turn1}) AND fault_code IS NOT NULL GROUP BY 1
    - en: ["Only [the |]{shift}.", "Just on the {shift}."]
      zh: ["只看{shift}。", "仅看{shift}的。"]
      sql: SELECT fault_code, COUNT(*) FROM {rows} AND {window} AND device_id IN ({turn1}) AND fault_code IS NOT NULL AND shift = {shift} GROUP BY 1
    - en: ["[What|How] about the {shift2}?"]
      zh: ["[那|]{shift2}呢？"]
      sql: SELECT fault_code, COUNT(*) FROM {rows} AND {window} AND device_id IN ({turn1}) AND fault_code IS NOT NULL AND shift = {shift2} GROUP BY 1
    - en: ["Which of those codes occurred more than 3 times?", "Keep the ones with more than 3."]
      zh: ["其中超过3次的有哪些？"]
      sql: SELECT fault_code FROM {rows} AND {window} AND device_id IN ({turn1}) AND fault_code IS NOT NULL AND shift = {shift2} GROUP BY 1 HAVING COUNT(*) > 3

  - - en: ["How many cycles had {fault} {window}?", "Count the cycles with {fault} {window}."]
      zh: ["{window}有多少个周期出现{fault}？", "统计{window}{fault}的周期数。"]
      sql: SELECT COUNT(*) FROM {rows} AND {window} AND fault_code = {fault}
    - en: ["[Break that down|Split that] by station.", "And per station?"]
      zh: ["按工位[拆开|细分]。", "各工位分别是多少？"]
      sql: SELECT station_id, COUNT(*) FROM {rows} AND {window} AND fault_code = {fault} GROUP BY 1
    - en: ["By shift instead.", "Same, but by shift instead of station."]
      zh: ["[改成|换成]按班次。"]
      sql: SELECT shift, COUNT(*) FROM {rows} AND {window} AND fault_code = {fault} GROUP BY 1
    - en: ["[What|How] about {fault2}?"]
      zh: ["[那|]{fault2}呢？"]
      sql: SELECT shift, COUNT(*) FROM {rows} AND {window} AND fault_code = {fault2} GROUP BY 1
    - en: ["Which devices had that fault?", "List the devices on which it occurred."]
      zh: ["涉及哪些设备？", "是哪些设备出现的？"]
      sql: SELECT DISTINCT device_id FROM {rows} AND {window} AND fault_code = {fault2}

  - - en: ["Which stations had {abnormal} cycles {window}?", "At which stations were there {abnormal} cycles {window}?"]
      zh: ["{window}哪些[工位|工站]有{abnormal}周期？", "列出{window}出现{abnormal}周期的工位。"]
      sql: SELECT DISTINCT station_id FROM {rows} AND {window} AND {abnormal}
    - en: ["Show the {defect_rate} of each device at [these|those] stations.", "For these stations, what is the {defect_rate} by device?"]
      zh: ["这些工位每台设备的{defect_rate}是多少？", "按设备看这些工位的{defect_rate}。"]
      sql: SELECT device_id, {defect_rate} FROM {rows} AND {window} AND station_id IN ({turn1}) GROUP BY 1
    - en: ["Which of them are [above|over] {rate}%?", "Keep only those above {rate}%."]
      zh: ["其中[超过|高于]{rate}%的有哪些？"]
      sql: SELECT device_id FROM {rows} AND {window} AND station_id IN ({turn1}) GROUP BY 1 HAVING {defect_rate} > {rate}
    - en: ["How often did each fault code occur on these devices?", "Count the cycles of those devices by fault code."]
      zh: ["这些设备的各故障码分别出现多少次？", "按故障码统计这些设备的周期数。"]
      sql: SELECT fault_code, COUNT(*) FROM {rows} AND {window} AND device_id IN ({turn3}) AND fault_code IS NOT NULL GROUP BY 1
    - en: ["Split each code by shift.", "By fault code and shift."]
      zh: ["每种故障码再按班次细分。", "按故障码和班次看。"]
      sql: SELECT fault_code, shift, COUNT(*) FROM {rows} AND {window} AND device_id IN ({turn3}) AND fault_code IS NOT NULL GROUP BY 1, 2
