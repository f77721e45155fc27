all of several is not any of them:
  Which guests stayed in May and June 2025?: asks back
  Which guests had stays in May but not in June?: asks back
  Which guests had stays in every month of 2024? | Which guests had stays in all three channels?: asks back
  每个月都有订单的客人有多少？: asks back
  Which guests had stays in May or June 2025?: SELECT DISTINCT guest FROM wide WHERE ym IN ('2025-05', '2025-06')
  Revenue for every month of 2024: SELECT sum(amount) FROM wide WHERE y = 2024 GROUP BY ym
what a list has in common:
  营收最高的3位客人: SELECT guest FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 3
  他们都住过的酒店有哪些？: asks back
also, of those counted:
  How many guests had web stays?: SELECT count(DISTINCT guest) FROM wide WHERE channel = 'web'
  How many of them also had phone stays?: >-
    SELECT count(DISTINCT guest_id) FROM wide WHERE channel = 'phone' AND guest_id IN (SELECT guest_id FROM wide WHERE
    channel = 'web')
an average that is not everybody's:
  Which stays have an amount above their hotel's average amount?: asks back
a figure is not divided by splitting it:
  Revenue by city: SELECT city, sum(amount) FROM wide GROUP BY 1
  Divide that by the number of hotels: asks back
a number alone ranks nothing:
  三家酒店各有多少订单？: asks back
each of a list that is being discussed:
  Top 2 countries by revenue: SELECT country FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
  每个国家有多少个不同的客人？ | How many stays did each country have?: >-
    SELECT country FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
a phrase adjusts a summary:
  Revenue by tier in 2024: SELECT tier, sum(amount) FROM wide WHERE y = 2024 GROUP BY 1
  Without cancelled stays | 已取消的别算进去: >-
    SELECT tier, sum(amount) FROM wide WHERE y = 2024 AND status <> 'cancelled' GROUP BY 1
  Only where a complaint code was used: >-
    SELECT tier, sum(amount) FROM wide WHERE y = 2024 AND status <> 'cancelled' AND complaint_code NOTNULL GROUP BY 1
the same things in another period:
  Top 2 hotels by revenue in May 2025: >-
    SELECT hotel FROM wide WHERE ym = '2025-05' GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
  Same hotels, but June: >-
    SELECT hotel, sum(amount) FROM wide WHERE ym = '2025-06' AND hotel IN (SELECT hotel FROM wide WHERE ym = '2025-05'
    GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2) GROUP BY 1
the rows of one group:
  How many extended stays by channel?: SELECT channel, count(*) FROM wide WHERE nights >= 6 GROUP BY 1
  List the phone ones: SELECT stay_id FROM wide WHERE nights >= 6 AND channel = 'phone'
a total for each, whatever the question opens with:
  2024年的订单，每家酒店各有多少间夜数？: SELECT hotel, sum(nights) FROM wide WHERE y = 2024 GROUP BY 1
the people of a group are not listed:
  各等级的客人分别贡献了多少营收？: SELECT tier, sum(amount) FROM wide GROUP BY 1
a share inside each group:
  每家酒店的订单里，官网占百分之多少？: SELECT hotel, 100 * count(*) FILTER (channel = 'web') / count(*) FROM wide GROUP BY 1
the later period against the earlier:
  How many stays were there in April 2025?: SELECT count(*) FROM wide WHERE ym = '2025-04'
  And May was how many more than that?: >-
    SELECT sum(if(ym = '2025-05', 1, -1)) FROM wide WHERE ym IN ('2025-04', '2025-05')
one value is swapped for another:
  Revenue from the web: SELECT sum(amount) FROM wide WHERE channel = 'web'
  Swap web for phone | 电话的也给我看下: SELECT sum(amount) FROM wide WHERE channel = 'phone'
a stretch from a date:
  Revenue in the two weeks starting June 2, 2025: >-
    SELECT sum(amount) FROM wide WHERE arrived_at >= '2025-06-02' AND arrived_at < '2025-06-16'
the period between 跟 and 比 is the baseline:
  跟2025年5月比，2025年6月的营收变化了多少？: >-
    SELECT sum(amount * if(ym = '2025-06', 1, -1)) FROM wide WHERE ym IN ('2025-05', '2025-06')
the period after 环比 is too:
  2025年6月的营收: SELECT sum(amount) FROM wide WHERE ym = '2025-06'
  营收环比5月变化了多少？: SELECT sum(amount * if(ym = '2025-06', 1, -1)) FROM wide WHERE ym IN ('2025-05', '2025-06')
each of those that changed:
  Which hotels had lower revenue in June 2025 than in May 2025?: >-
    SELECT hotel FROM wide WHERE ym IN ('2025-05', '2025-06') GROUP BY 1 HAVING sum(amount * if(ym = '2025-06', 1, -1))
    < 0
  By what percent did each change?: >-
    SELECT hotel FROM wide WHERE ym IN ('2025-05', '2025-06') GROUP BY 1 HAVING sum(amount * if(ym = '2025-06', 1, -1))
    < 0
a second date narrows, and keeps the period:
  Revenue in 2025: SELECT sum(amount) FROM wide WHERE y = 2025
  Only guests who joined in 2023: >-
    SELECT sum(amount) FROM stays JOIN guests USING (guest_id) WHERE year(arrived_at) = 2025 AND year(joined_on) = 2023
one bucket is no breakdown:
  Revenue in April 2025: SELECT sum(amount) FROM wide WHERE ym = '2025-04'
  For each month: asks back
  And back in March?: SELECT sum(amount) FROM wide WHERE ym = '2025-03'
a table beside a measure is counted:
  Give me stays and revenue for each city: SELECT city, count(*), sum(amount) FROM wide GROUP BY 1
rows in place of a measure:
  Complaints by channel: SELECT channel, count(complaint_code) FROM wide GROUP BY 1
  Cancelled stays instead of complaints: SELECT channel, count(*) FROM wide WHERE status = 'cancelled' GROUP BY 1
  Include every status: SELECT channel, count(*) FROM wide GROUP BY 1
  Leave phone stays out: SELECT channel, count(*) FROM wide WHERE channel <> 'phone' GROUP BY 1
one value beside another:
  Revenue of Maple Inn: SELECT sum(amount) FROM wide WHERE hotel = 'Maple Inn'
  Put Casa Azul next to it: SELECT hotel, sum(amount) FROM wide WHERE hotel IN ('Maple Inn', 'Casa Azul') GROUP BY 1
some of what was counted:
  How many extended stays are there?: SELECT count(*) FROM wide WHERE nights >= 6
  List the phone ones: SELECT stay_id FROM wide WHERE nights >= 6 AND channel = 'phone'
a date for each of them:
  Top 2 guests by revenue: SELECT guest FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
  When did each of them join?: >-
    SELECT name, joined_on FROM guests WHERE name IN (SELECT guest FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT
    2)
a first time in a period is not the first of that period:
  Which guests had their first stay in March 2024?: asks back
a running total ends:
  Running total of revenue by quarter in 2024: >-
    SELECT sum(sum(amount)) OVER (ORDER BY quarter(arrived_at)) FROM wide WHERE y = 2024 GROUP BY quarter(arrived_at)
  Forget the running total: SELECT sum(amount) FROM wide WHERE y = 2024 GROUP BY quarter(arrived_at)
a bound on rows, by the name of their total:
  Revenue by hotel: SELECT hotel, sum(amount) FROM wide GROUP BY 1
  Only stays with revenue over 900: SELECT hotel, sum(amount) FROM wide WHERE amount > 900 GROUP BY 1
different guests do not divide among days:
  Average number of different guests per day in May 2025: asks back
a ratio is not one of its parts:
  Stays per guest, for each channel: asks back
a new topic has no year under discussion:
  Revenue in December 2024: SELECT sum(amount) FROM wide WHERE ym = '2024-12'
  'New topic: how many stays in February?': SELECT count(*) FROM wide WHERE ym = '2025-02'
a month to compare with is not in the future:
  今年1月的营收比12月变化了多少？: SELECT sum(amount * if(y = 2025, 1, -1)) FROM wide WHERE ym IN ('2024-12', '2025-01')
a summary is rolled up, narrowed and totalled:
  Nights by hotel: SELECT hotel, sum(nights) FROM wide GROUP BY 1
  Roll that up to country: SELECT country, sum(nights) FROM wide GROUP BY 1
weekends are dropped again:
  周末的营收: SELECT sum(amount) FROM wide WHERE isodow(arrived_at) > 5
  不限周末了: SELECT sum(amount) FROM wide
a rate for each of a top list:
  Top 2 hotels by revenue: SELECT hotel FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
  What percentage of each one's stays were cancelled?: >-
    SELECT hotel, 100 * count(*) FILTER (status = 'cancelled') / count(*) FROM wide GROUP BY 1 ORDER BY sum(amount)
    DESC LIMIT 2
those who joined keep their year when another is named:
  How many guests joined in 2023?: SELECT count(*) FROM guests WHERE year(joined_on) = 2023
  By tier: SELECT tier, count(*) FROM guests WHERE year(joined_on) = 2023 GROUP BY 1
  What was the total revenue from those guests in 2025?: >-
    SELECT sum(amount) FROM stays JOIN guests USING (guest_id) WHERE year(joined_on) = 2023 AND year(arrived_at) = 2025
one figure is grouped by a number:
  How many stays in 2024?: SELECT count(*) FROM wide WHERE y = 2024
  By nights?: SELECT nights, count(*) FROM wide WHERE y = 2024 GROUP BY 1
a difference between values is no exception:
  Revenue, Bergen minus Osaka: asks back
up on an earlier period:
  Revenue by hotel in June 2025: SELECT hotel, sum(amount) FROM wide WHERE ym = '2025-06' GROUP BY 1
from a month on:
  Revenue from February 2025 on: SELECT sum(amount) FROM wide WHERE arrived_at BETWEEN '2025-02-01' AND '2025-09-17'
the things inside each of those are not listed:
  How many hotels in each country?: SELECT country, count(*) FROM hotels GROUP BY 1
  How many stays did hotels in each of those countries have?: SELECT country, count(*) FROM wide GROUP BY 1
a bare measure keeps the groups:
  各渠道的间夜数: SELECT channel, sum(nights) FROM wide GROUP BY 1
  看营收吧: SELECT channel, sum(amount) FROM wide GROUP BY 1
a group is reached through its owner:
  按酒店所在城市统计营收: SELECT city, sum(amount) FROM wide GROUP BY 1
above the level just shown:
  Average rating by hotel: SELECT hotel, avg(rating) FROM wide GROUP BY 1
  哪些酒店比整体水平高？: SELECT hotel FROM wide GROUP BY 1 HAVING avg(rating) > (SELECT avg(rating) FROM wide)
all complaints, after those with one code:
  How many complaints with code K1?: SELECT count(*) FROM wide WHERE complaint_code = 'K1'
  And all complaints?: SELECT count(complaint_code) FROM wide
a change that would need rows from before its period:
  Revenue by month from January to June 2025: >-
    SELECT sum(amount) FROM wide WHERE ym BETWEEN '2025-01' AND '2025-06' GROUP BY ym
  Month-over-month growth from February to June: >-
    SELECT ym || '-01', sum(amount) FROM wide WHERE ym BETWEEN '2025-02' AND '2025-06' GROUP BY 1
the company's average is not one country's:
  Average rating by hotel in Spain: SELECT hotel, avg(rating) FROM wide WHERE country = 'Spain' GROUP BY 1
  Which of them are above the company-wide average?: asks back
