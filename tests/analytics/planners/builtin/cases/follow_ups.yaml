groups, measures, conditions and periods are edited one at a time:
  Revenue by channel in 2024: SELECT channel, sum(amount) FROM wide WHERE y = 2024 GROUP BY 1
  By country instead | 改成按国家: SELECT country, sum(amount) FROM wide WHERE y = 2024 GROUP BY 1
  Only web | 只看官网: SELECT country, sum(amount) FROM wide WHERE y = 2024 AND channel = 'web' GROUP BY 1
  What about phone? | 电话呢？: SELECT country, sum(amount) FROM wide WHERE y = 2024 AND channel = 'phone' GROUP BY 1
  And complaints? | 投诉数呢: >-
    SELECT country, count(complaint_code) FROM wide WHERE y = 2024 AND channel = 'phone' GROUP BY 1
  Drop the channel filter | 不限渠道: SELECT country, count(complaint_code) FROM wide WHERE y = 2024 GROUP BY 1
  And last month? | 上个月呢: SELECT country, count(complaint_code) FROM wide WHERE ym = '2025-08' GROUP BY 1
those are exactly the earlier list:
  Top 2 hotels by revenue in 2024: SELECT hotel FROM wide WHERE y = 2024 GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
  How many stays did each of them have in 2025? | 它们2025年各有多少订单: >-
    SELECT hotel, count(*) FROM wide WHERE y = 2025 AND hotel IN (SELECT hotel FROM wide WHERE y = 2024 GROUP BY 1
    ORDER BY sum(amount) DESC LIMIT 2) GROUP BY 1
those stand in for the condition that picked them:
  Which guests had extended stays last month?: SELECT DISTINCT guest FROM wide WHERE nights >= 6 AND ym = '2025-08'
  What is the revenue of these guests?: >-
    SELECT guest, sum(amount) FROM wide WHERE ym = '2025-08' GROUP BY 1 HAVING max(nights) >= 6
a number is changed:
  Top 3 guests by revenue: SELECT guest FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 3
  Make it 5 | 改成前5: SELECT guest FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 5
an earlier list:
  Top 4 guests by revenue: SELECT guest FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 4
  Which of them has the highest average rating?: >-
    SELECT guest FROM (SELECT guest, avg(rating) AS r FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 4) ORDER BY
    r DESC LIMIT 1
  Back to the original list, how many stays did each have?: >-
    SELECT guest, count(*) FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 4
what was counted is listed:
  How many hotels are in Spain?: SELECT 2
  List them | Which ones?: SELECT name FROM hotels WHERE country = 'Spain'
an average is taken again from the rows:
  Average rating by hotel: SELECT hotel, avg(rating) FROM wide GROUP BY 1
  And overall?: SELECT avg(rating) FROM stays
a change of topic lets go:
  Revenue from web stays in 2024: SELECT sum(amount) FROM wide WHERE y = 2024 AND channel = 'web'
  New question, how many stays are there? | 换个问题，一共有多少订单: SELECT count(*) FROM stays
a filter that is not there cannot be dropped:
  Revenue by hotel: SELECT hotel, sum(amount) FROM wide GROUP BY 1
  Drop the channel filter: asks back
another grain keeps the other groups:
  Revenue by year and channel: SELECT channel, sum(amount) FROM wide GROUP BY y, channel
  Monthly instead of yearly | 改成按月: SELECT channel, sum(amount) FROM wide GROUP BY ym, channel
a total count of those is one figure:
  Top 2 hotels by revenue: SELECT hotel FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
  What is their total number of stays? | 它们的订单总数是多少？: >-
    SELECT count(*) FROM wide WHERE hotel IN (SELECT hotel FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2)
the winner is the unsaid subject:
  哪家酒店营收最高: SELECT hotel FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 1
  有多少订单: SELECT count(*) FROM wide GROUP BY hotel ORDER BY sum(amount) DESC LIMIT 1
details of what was counted:
  How many stays were refunded in 2024?: SELECT count(*) FROM wide WHERE y = 2024 AND status = 'refunded'
  List the stay ids and channels: SELECT stay_id, channel FROM wide WHERE y = 2024 AND status = 'refunded'
  How many different guests?: SELECT count(DISTINCT guest_id) FROM wide WHERE y = 2024 AND status = 'refunded'
the hotel of one stay has other stays:
  Show stay 7: SELECT stay_id FROM stays WHERE stay_id = 7
  Which hotel was it at?: SELECT hotel FROM wide WHERE stay_id = 7
  That hotel's revenue in 2024: >-
    SELECT sum(amount) FROM wide WHERE y = 2024 AND hotel = (SELECT hotel FROM wide WHERE stay_id = 7)
a wider place replaces a narrower one:
  Revenue in Bergen: SELECT sum(amount) FROM wide WHERE city = 'Bergen'
  What about Spain?: SELECT sum(amount) FROM wide WHERE country = 'Spain'
a measure or an aggregate is swapped:
  Revenue by channel: SELECT channel, sum(amount) FROM stays GROUP BY 1
  Swap revenue for nights | 把营收换成间夜数 | 不看营收了，看间夜数: SELECT channel, sum(nights) FROM stays GROUP BY 1
  Max instead: SELECT channel, max(nights) FROM stays GROUP BY 1
one group as a share of all:
  各国家的营收: SELECT country, sum(amount) FROM wide GROUP BY 1
  日本占多少: SELECT 100 * sum(amount) FILTER (country = 'Japan') / sum(amount) FROM wide
narrowing the groups keeps the measure:
  Revenue by guest: SELECT guest, sum(amount) FROM wide GROUP BY 1
  Only the gold guests: SELECT guest, sum(amount) FROM wide WHERE tier = 'gold' GROUP BY 1
the row behind a maximum:
  最高的金额是多少: SELECT max(amount) FROM stays
  是哪位客人: SELECT guest FROM wide ORDER BY amount DESC, stay_id LIMIT 1
the best in each of those:
  Top 2 hotels by revenue: SELECT hotel FROM wide GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
  Only web: SELECT hotel FROM wide WHERE channel = 'web' GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2
  Across all channels, which guest had the highest revenue at each of them?: >-
    SELECT hotel, guest FROM wide WHERE hotel IN (SELECT hotel FROM wide WHERE channel = 'web' GROUP BY 1 ORDER BY
    sum(amount) DESC LIMIT 2) GROUP BY 1, 2 QUALIFY rank() OVER (PARTITION BY hotel ORDER BY sum(amount) DESC) = 1
those are what the winner had most of:
  Which hotel had the most extended stays?: >-
    SELECT hotel FROM wide WHERE nights >= 6 GROUP BY 1 ORDER BY count(*) DESC LIMIT 1
  List the stay ids behind those: >-
    SELECT stay_id FROM wide WHERE nights >= 6 AND hotel = (SELECT hotel FROM wide WHERE nights >= 6 GROUP BY 1 ORDER
    BY count(*) DESC LIMIT 1)
a bound trims the averages just shown:
  各酒店的平均清洁时长: SELECT hotel, avg(cleaning_minutes) FROM wide GROUP BY 1
  只保留超过41分钟的酒店 | Only hotels over 41 minutes: SELECT hotel FROM wide GROUP BY 1 HAVING avg(cleaning_minutes) > 41
a summary stays one when it is narrowed or its measure changes:
  各渠道的订单数: SELECT channel, count(*) FROM wide GROUP BY 1
  间夜数合计呢？: SELECT channel, sum(nights) FROM wide GROUP BY 1
  只算金卡客人的订单: SELECT channel, sum(nights) FROM wide WHERE tier = 'gold' GROUP BY 1
one value gives way to all, or to several:
  Revenue from the web: SELECT sum(amount) FROM wide WHERE channel = 'web'
  Show all channels | 所有渠道都列一下: SELECT channel, sum(amount) FROM wide GROUP BY 1
values after 分 are set side by side:
  营收是多少: SELECT sum(amount) FROM wide
  分金卡和银卡看: SELECT tier, sum(amount) FROM wide WHERE tier IN ('gold', 'silver') GROUP BY 1
a list is told from a later one by its condition:
  Top 2 hotels in Spain by revenue: SELECT name FROM hotels WHERE country = 'Spain'
  What about Norway?: SELECT name FROM hotels WHERE country = 'Norway'
the same figure for the first list:
  List the gold guests: SELECT name FROM guests WHERE tier = 'gold'
  Keep the ones older than 40: SELECT name FROM guests WHERE tier = 'gold' AND age > 40
  How many stays did they have in total?: >-
    SELECT count(*) FROM stays JOIN guests USING (guest_id) WHERE tier = 'gold' AND age > 40
a change runs forward in time:
  Revenue in April 2025: SELECT sum(amount) FROM wide WHERE ym = '2025-04'
  How much did that change in May?: >-
    SELECT sum(amount * if(ym = '2025-05', 1, -1)) FROM wide WHERE ym IN ('2025-04', '2025-05')
whether or not:
  长住的营收: SELECT sum(amount) FROM wide WHERE nights >= 6
  不管不长住: SELECT sum(amount) FROM wide
each of a list, overall:
  List the hotels in Spain: SELECT name FROM hotels WHERE country = 'Spain'
  How many stays has each had overall?: SELECT hotel, count(*) FROM wide WHERE country = 'Spain' GROUP BY 1
all of a list, or none of a kind, is not any of it:
  Top 3 complaint codes by number of stays: >-
    SELECT complaint_code FROM wide WHERE complaint_code NOTNULL GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
  Which guests have had all three?: asks back
