# The same names as in en.yaml.
units: {分钟: minute, 小时: hour, 天: day, 日: day, 周: week, 星期: week, 月: month, 季度: quarter, 年: year}
points_back: ['这|那|该|它|第一|其中']
ranks: ['最(?![近初开])']
to_now: ['[至到迄](?:今|现在|目前)|以来']
# Also the 3 of 3到4月, but not that of 近3月.
month_number: ['(?<![\d十近去前])(?=(\d\d?|十[一二]?|[一二三四五六七八九])(?:[-~到至和、]\d\d?)* ?月)']

rolling:
  - '(?:近|过去|未来)的? ?[\d零一二三四五六七八九两十百半几]+ ?个?<unit>'
  - '[\d零一二三四五六七八九两十百半几]+ ?个?<unit>(?:以?前|以?内|来)'
  - '[今昨前明][天日晚]|最近|近期'
calendar: ['(?:(?<![以晚早])上|(?<!以)下|去|明)个?<unit>|前(年)']
current: ['(?:本|这个?|今|当)<unit>']
onward: ['[前上][\d零一二三四五六七八九两十百半几]+个?<unit>']
