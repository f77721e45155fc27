a rolling window:
  revenue in the last 30 days | 最近30天的营收 | 过去三十天的营收: >-
    SELECT sum(amount) FROM wide WHERE d >= '2025-08-18' AND d < '2025-09-17'
the past week rolls:
  stays in the past week | 最近一周的订单: SELECT stay_id FROM wide WHERE d >= '2025-09-10' AND d < '2025-09-17'
last week is a calendar week:
  revenue last week | 上周的营收: SELECT sum(amount) FROM wide WHERE d BETWEEN '2025-09-08' AND '2025-09-14'
last month:
  revenue last month | 上个月的营收 | revenue in August | 八月的营收: SELECT sum(amount) FROM wide WHERE ym = '2025-08'
a month that has not begun is last year's:
  revenue in November: SELECT sum(amount) FROM wide WHERE ym = '2024-11'
a quarter:
  revenue in Q2 2024 | 2024年第二季度的营收: SELECT sum(amount) FROM wide WHERE ym BETWEEN '2024-04' AND '2024-06'
a range includes its last day:
  revenue from March 3 to March 9, 2025 | revenue between 2025-03-03 and 2025-03-09 | 3月3日到9日的营收: >-
    SELECT sum(amount) FROM wide WHERE d BETWEEN '2025-03-03' AND '2025-03-09'
a bucket is the day on which it starts:
  weekly revenue in June | 6月每周的营收: >-
    SELECT date_trunc('week', d), sum(amount) FROM wide WHERE ym = '2025-06' GROUP BY 1 ORDER BY 1
a trend picks its bucket:
  revenue trend in 2024 | 2024年的营收走势: SELECT date_trunc('month', d), sum(amount) FROM wide WHERE y = 2024 GROUP BY 1
  And in July 2024?: SELECT DATE '2024-07-01', sum(amount) FROM wide WHERE ym = '2024-07'
weekends:
  revenue on weekends: SELECT sum(amount) FROM wide WHERE isodow(d) > 5
a verb names the date:
  How many guests joined in 2024?: SELECT count(*) FROM guests WHERE year(joined_on) = 2024
one period against another:
  How did revenue change from July to August? | 8月的营收环比: >-
    SELECT sum(amount) FILTER (ym = '2025-08') - sum(amount) FILTER (ym = '2025-07') FROM wide
the groups that grew:
  Which hotels had more revenue in August than in July?: >-
    SELECT hotel FROM wide GROUP BY 1 HAVING sum(amount) FILTER (ym = '2025-08') > sum(amount) FILTER (ym = '2025-07')
a running total:
  cumulative revenue by quarter in 2024: >-
    SELECT sum(sum(amount)) OVER (ORDER BY quarter(d)) FROM wide WHERE y = 2024 GROUP BY quarter(d)
a date that does not exist:
  revenue on February 30: asks back
new things go by their own date:
  New guests in 2024 by quarter | 2024年每个季度新增多少客人: >-
    SELECT count(*) FROM guests WHERE year(joined_on) = 2024 GROUP BY quarter(joined_on)
complete months:
  Revenue in the last 2 full months | 最近2个完整月的营收: SELECT sum(amount) FROM wide WHERE ym IN ('2025-07', '2025-08')
days at the end of a period:
  Revenue in the last 10 days of March | 3月最后10天的营收: >-
    SELECT sum(amount) FROM wide WHERE d BETWEEN '2025-03-22' AND '2025-03-31'
either of two periods:
  Revenue in March or May: SELECT sum(amount) FROM wide WHERE ym IN ('2025-03', '2025-05')
a year of two digits, then another period:
  24年的营收: SELECT sum(amount) FROM wide WHERE y = 2024
  时间缩到6月 | Change the period to June: SELECT sum(amount) FROM wide WHERE ym = '2024-06'
a day of last week:
  上周一的营收 | Revenue on September 8: SELECT sum(amount) FROM wide WHERE d = '2025-09-08'
  And last Friday?: SELECT sum(amount) FROM wide WHERE d = '2025-09-12'
a verb of trade goes by the date of the trade:
  Which guests didn't pay last week?: >-
    SELECT name FROM guests WHERE guest_id NOT IN (SELECT guest_id FROM wide WHERE d BETWEEN '2025-09-08' AND
    '2025-09-14')
two months with one mark:
  去年七八月的营收 | 2024年7到8月的营收: SELECT sum(amount) FROM wide WHERE ym IN ('2024-07', '2024-08')
days before their month:
  Revenue from 3 to 20 May 2025 | Revenue between 3 and 20 May 2025: >-
    SELECT sum(amount) FROM wide WHERE d BETWEEN '2025-05-03' AND '2025-05-20'
