# The values that a storyline's slots are drawn from. Without words of its own, a value is said as its SQL.
window:
  - sql: started_at >= localtimestamp - INTERVAL 7 DAY AND started_at < localtimestamp
    en: ["[in|over] the [last|past] 7 days", in the past week]
    zh: ["[最近|过去|近][7天|七天]", 最近一周]
  - sql: started_at >= localtimestamp - INTERVAL 14 DAY AND started_at < localtimestamp
    en: ["[in|over|during] the [last|past] 14 days", over the past two weeks]
    zh: ["[最近|过去|近]14天", 过去两周]
  - sql: started_at >= localtimestamp - INTERVAL 21 DAY AND started_at < localtimestamp
    en: ["[in|over] the [last|past] 21 days"]
    zh: ["[最近|过去]21天"]
  - sql: started_at >= localtimestamp - INTERVAL 30 DAY AND started_at < localtimestamp
    en: ["[in|over|during] the [last|past] 30 days"]
    zh: ["[最近|过去|近]30天"]
  - sql: date_trunc('week', started_at) = date_trunc('week', current_date) - INTERVAL 7 DAY
    en: [last week]
    zh: [上周]
  - sql: date_trunc('month', started_at) = date_trunc('month', current_date) - INTERVAL 1 MONTH
    en: [last month]
    zh: [上个月, 上月]
long_window:
  - sql: started_at >= localtimestamp - INTERVAL 42 DAY AND started_at < localtimestamp
    en: ["[in|over] the [last|past] 42 days"]
    zh: ["[最近|过去]42天"]
  - sql: started_at >= localtimestamp - INTERVAL 60 DAY AND started_at < localtimestamp
    en: ["[in|over] the [last|past] 60 days"]
    zh: ["[最近|过去|近]60天"]

measure:
  - sql: ROUND(100.0 * SUM(defect_count) / NULLIF(SUM(output_count), 0), 1)
    rule: defect_rate
    en: [defect rate, reject rate]
    zh: [缺陷率, 不良率, 次品率]
  - {sql: "ROUND(100.0 * COUNT(fault_code) / COUNT(*), 1)", rule: fault_rate, en: [fault rate], zh: [故障率]}
  - {sql: COUNT(fault_code), rule: fault_count, en: [fault count, number of faults], zh: [故障次数, 故障数]}
  - {sql: SUM(defect_count), en: ["total [defects|rejects]"], zh: ["[缺陷数|不良数]合计", 总缺陷数]}
  - &output {sql: SUM(output_count), en: [total output], zh: [总产量]}
  - &runtime
    sql: AVG(runtime_seconds)
    en: ["[average|mean] [cycle time|runtime]"]
    zh: ["平均[循环时间|运行时长|加工时长]"]
# Only these are ranked and cut off. The others tie so often that "the top three" would have several right answers.
ranked: [*output, *runtime]
defect_rate:
  - sql: ROUND(100.0 * SUM(defect_count) / NULLIF(SUM(output_count), 0), 1)
    rule: defect_rate
    en: [defect rate, reject rate]
    zh: [缺陷率, 不良率]
abnormal:
  - {sql: runtime_seconds > 1.5 * target_seconds, rule: abnormal_cycle, en: [abnormal], zh: [异常]}
verdict:
  - {sql: runtime_seconds > 1.5 * target_seconds, rule: abnormal_cycle, en: [abnormal], zh: [异常]}
  - sql: runtime_seconds > 1.2 * target_seconds AND runtime_seconds <= 1.5 * target_seconds
    rule: warning_cycle
    en: [warning]
    zh: [预警]

shift:
  - {sql: "'night'", en: [night shift], zh: [夜班]}
  - {sql: "'morning'", en: [morning shift], zh: [早班]}
  - {sql: "'afternoon'", en: [afternoon shift], zh: [中班]}
  - {sql: "'evening'", en: [evening shift], zh: [晚班]}
station:
  - {sql: "'A03'", en: [A03], zh: [A03]}
  - {sql: "'B02'", en: [B02], zh: [B02]}
  - {sql: "'C05'", en: [C05], zh: [C05]}
  - {sql: "'D04'", en: [D04], zh: [D04]}
fault:
  - {sql: "'F017'", en: [fault code F017, spindle vibration], zh: [F017故障码, 主轴振动]}
  - {sql: "'F023'", en: [fault code F023], zh: [F023故障码]}
  - {sql: "'F041'", en: [fault code F041, tool wear], zh: [F041故障码, 刀具磨损]}
count:
  - {sql: 3, en: [3, three], zh: [3, 三]}
  - {sql: 5, en: [5, five], zh: [5, 五]}
  - {sql: 8}
percent: [{sql: 10}, {sql: 15}, {sql: 20}]
rate: [{sql: 1.2}, {sql: 1.5}, {sql: 1.8}]

new_topic:
  - en: ["New question: ", "Different topic: ", "Another question: "]
    zh: [换个话题，, 新问题：, 换一个问题：]
standing:
  - en: [From now on, Going forward, For the rest of this session]
    zh: [接下来都, 从现在开始, 后面的问题都]
# By the slot, if any, that a session under the constraint must not draw on.
constraints:
  shift:
    - {sql: "shift = 'night'", en: ["{standing}, only [look at |]the night shift."], zh: ["{standing}只看夜班。"]}
    - {sql: "shift = 'morning'", en: ["{standing}, only [look at |]the morning shift."], zh: ["{standing}只看早班。"]}
    - {sql: "shift <> 'evening'", en: ["{standing}, [exclude|leave out] the evening shift."], zh: ["{standing}排除晚班。"]}
  station:
    - sql: station_id IN ('B02', 'C05', 'A01')
      en: ["{standing}, only stations B02, C05 and A01."]
      zh: ["{standing}只看B02、C05和A01工位。"]
    - {sql: "station_id <> 'B02'", en: ["{standing}, [exclude|leave out] station B02."], zh: ["{standing}排除B02工位。"]}
  batch:
    - sql: output_count >= 35
      en: ["{standing}, only cycles with an output of at least 35."]
      zh: ["{standing}只看产量不低于35的周期。"]
