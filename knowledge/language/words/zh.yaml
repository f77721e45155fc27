# The Chinese words of numbers and periods. The layout is that of en.yaml.
phrases:
  NUMERAL 0: 零 | 〇
  NUMERAL 1: 一
  NUMERAL 2: 二 | 两 | 俩
  NUMERAL 3: 三 | 仨
  NUMERAL 4: 四
  NUMERAL 5: 五
  NUMERAL 6: 六
  NUMERAL 7: 七
  NUMERAL 8: 八
  NUMERAL 9: 九
  MAGNITUDE 10: 十
  MAGNITUDE 100: 百
  MAGNITUDE 1000: 千
  MAGNITUDE 10000: 万 | w
  MAGNITUDE 100000000: 亿
  POINT: 点
  PERCENT_BEFORE: 百分之
  TENTHS: 成
  NTH_BEFORE: 第
  PIECES: 个

  UNIT minute: 分钟
  UNIT hour: 小时 | 钟头
  UNIT day: 天 | 日
  UNIT week: 周 | 星期 | 礼拜
  UNIT month: 月 | 月份
  UNIT quarter: 季度 | 季
  UNIT year: 年 | 年度 | 年份
  UNIT fiscal_quarter: 财季
  UNIT fiscal_year: 财年
  SPAN 30 minute: 半小时 | 半个小时
  SPAN 15 day: 半个月
  SPAN 6 month: 半年
  YEAR_MARK: 年 | 年度 | 年全年 | 全年
  MONTH_MARK: 月 | 月份
  QUARTER_MARK: 季度 | 季
  DAY_MARK: 日 | 号
  HALF 1: 上半年
  HALF 7: 下半年
  WEEKDAY 1: 周一 | 星期一 | 礼拜一
  WEEKDAY 2: 周二 | 星期二 | 礼拜二
  WEEKDAY 3: 周三 | 星期三 | 礼拜三
  WEEKDAY 4: 周四 | 星期四 | 礼拜四
  WEEKDAY 5: 周五 | 星期五 | 礼拜五
  WEEKDAY 6: 周六 | 星期六 | 礼拜六
  WEEKDAY 7: 周日 | 周天 | 星期日 | 星期天 | 礼拜天
  FISCAL: 财年

  BACK 0: 本 | 这个 | 这
  BACK 1: 上 | 上个
  BACK 2: 上上 | 上上个
  BACK -1: 下 | 下个
  NAMED_UNIT 0 day: 今天 | 今日
  NAMED_UNIT 1 day: 昨天 | 昨日
  NAMED_UNIT 2 day: 前天
  NAMED_UNIT -1 day: 明天 | 明日
  NAMED_UNIT -2 day: 后天
  NAMED_UNIT 0 month: 月初至今 | 月初到现在
  NAMED_UNIT 0 year: 今年 | 今年度 | 年初至今 | 年初到现在 | 年初以来
  NAMED_UNIT 1 year: 去年
  NAMED_UNIT 2 year: 前年
  NAMED_UNIT -1 year: 明年
  SO_FAR: 到现在 | 到现在为止 | 到目前为止 | 到目前 | 截至目前 | 至今 | 以来
  AWAY 1: 前 | 以前 | 之前
  AWAY -1: 后 | 以后 | 之后
  PAST: 最近 | 过去 | 近 | 最近的 | 过去的 | 最近这
  WITHIN: 内
  COMPLETE: 完整 | 完整的 | 自然 | 整
  OPENING: 前 | 头
  CLOSING: 最后 | 后
  ITS_WEEK: 那周 | 那一周 | 所在的那周 | 当周
  OF: 的
  TO: 到 | 至 | 一直到 | 初到
  EDGE since: 自 | 自从
  EDGE after: 晚于
  EDGE before: 早于
  EDGE until: 截至 | 截止 | 截止到
  EDGE_AFTER since: 以来 | 起 | 至今 | 到现在 | 及以后 | 及之后 | 往后 | 开始到现在
  EDGE_AFTER after: 之后 | 以后
  EDGE_AFTER before: 之前 | 以前
  EDGE_AFTER until: 及以前 | 及之前 | 底之前 | 底前
