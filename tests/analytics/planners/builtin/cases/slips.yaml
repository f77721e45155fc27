all of several is not any of them:
  Which guests stayed in May and June 2025? | Which guests stayed in both Q1 and Q2?: {declined: I know}
  Which guests had stays in May but not in June?: {declined: I know}
  Which guests had stays in every month of 2024? | Which guests had stays in all three channels?: {declined: I know}
  每个月都有订单的客人有多少？: {declined: 我认得}
  Which guests had stays in May or June 2025?: SELECT DISTINCT guest FROM wide WHERE ym IN ('2025-05', '2025-06')
  Revenue for every month of 2024: SELECT sum(amount) FROM wide WHERE y = 2024 GROUP BY ym
what a list has in common:
  营收最高的3位客人: SELECT guest FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 3
  他们都住过的酒店有哪些？: {declined: 我认得}
also, of those counted:
  How many guests had web stays?: SELECT count(DISTINCT guest) FROM wide WHERE channel = 'web'
  How many of them also had phone stays?: {declined: phone}
an average that is not everybody's:
  Which stays have an amount above their hotel's average amount?: {declined: I know}
a figure is not divided by splitting it:
  Revenue by city: SELECT city, sum(amount) FROM wide GROUP BY 1
  Divide that by the number of hotels: {declined: I know}
a number alone ranks nothing:
  三家酒店各有多少订单？: {declined: 三}
each of a list that is being discussed:
  Top 2 countries by revenue: SELECT country FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
  每个国家有多少个不同的客人？ | How many stays did each country have?: >-
    SELECT country FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
a phrase adjusts a summary:
  Revenue by tier in 2024: SELECT tier, sum(amount) FROM wide WHERE y = 2024 GROUP BY 1
  Without cancelled stays | 已取消的别算进去: SELECT tier, sum(amount) FROM wide WHERE y = 2024 AND status <> 'cancelled' GROUP BY 1
  Only where a complaint code was used: >-
    SELECT tier, sum(amount) FROM wide WHERE y = 2024 AND status <> 'cancelled' AND complaint_code NOTNULL GROUP BY 1
the same things in another period:
  Top 2 hotels by revenue in May 2025: SELECT hotel FROM wide WHERE ym = '2025-05' GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
  Same hotels, but June: >-
    SELECT hotel, sum(amount) FROM wide WHERE ym = '2025-06'
    AND hotel IN (SELECT hotel FROM wide WHERE ym = '2025-05' GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2) GROUP BY 1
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
  And May was how many more than that?: SELECT sum(if(ym = '2025-05', 1, -1)) FROM wide WHERE ym IN ('2025-04', '2025-05')
one value is swapped for another:
  Revenue from the web: SELECT sum(amount) FROM wide WHERE channel = 'web'
  Swap web for phone | 电话的也给我看下: SELECT sum(amount) FROM wide WHERE channel = 'phone'
a stretch from a date:
  Revenue in the two weeks starting June 2, 2025: >-
    SELECT sum(amount) FROM wide WHERE arrived_at >= '2025-06-02' AND arrived_at < '2025-06-16'
