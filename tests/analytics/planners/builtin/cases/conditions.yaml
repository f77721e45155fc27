values in any case, and their labels:
  revenue from WEB stays | Revenue from online bookings | 官网订单的营收: SELECT sum(amount) FROM stays WHERE channel = 'web'
a list of values is shown side by side:
  Revenue for Norway and Japan: SELECT country, sum(amount) FROM wide WHERE country <> 'Spain' GROUP BY 1
unless it is pooled:
  Revenue for Norway and Japan combined | 挪威和日本的营收一共多少: SELECT sum(amount) FROM wide WHERE country <> 'Spain'
a range includes both ends:
  How many guests have an age between 37 and 54? | 年龄在37到54之间的客人有多少: >-
    SELECT count(*) FROM guests WHERE age >= 37 AND age <= 54
at least:
  How many stays had at least 5 nights? | 间夜数不少于5的订单有多少: SELECT count(*) FROM stays WHERE nights > 4
negation:
  How many stays were not cancelled? | count stays excluding cancelled | 除了已取消的，有多少订单: >-
    SELECT count(*) FROM stays WHERE status <> 'cancelled'
an exception keeps the rows with no value:
  How many stays, except complaint code K1?: SELECT count(*) FROM stays WHERE complaint_code IS DISTINCT FROM 'K1'
an empty column:
  How many stays have no rating?: SELECT count(*) - count(rating) FROM stays
a flag:
  How many guests are subscribed?: SELECT count(*) FROM guests WHERE is_subscribed
a named condition:
  How many extended stays are there? | 长住订单有多少: SELECT count(*) FROM stays WHERE nights >= 6
text:
  Hotels whose name contains "ou": >-
    SELECT name FROM hotels WHERE name IN ('Harbour Lodge', 'Fjord House', 'Olive Court')
a threshold on groups:
  Which guests have more than 40 stays? | 订单数超过40的客人有哪些: SELECT guest FROM wide GROUP BY 1 HAVING count(*) > 40
a count of the groups that pass a threshold:
  How many guests have more than 40 stays?: >-
    SELECT count(*) FROM (SELECT 1 FROM stays GROUP BY guest_id HAVING count(*) > 40)
one column against another:
  How many stays had a cleaning time more than 20% over target?: >-
    SELECT count(*) FROM stays WHERE cleaning_minutes > 1.2 * target_minutes
a unit is converted:
  How many stays had a cleaning time over 1 hour?: SELECT count(*) FROM stays WHERE cleaning_minutes > 60
above the average of rows:
  Which guests are older than average?: SELECT name FROM guests WHERE age > (SELECT avg(age) FROM guests)
above the average of groups:
  Which hotels have revenue above the average?: >-
    SELECT hotel FROM wide GROUP BY 1 HAVING sum(amount) > (SELECT sum(amount) / 5 FROM stays)
a run:
  Which guests had 2 cancelled stays in a row?: >-
    SELECT DISTINCT guest FROM (SELECT guest, status, lag(status) OVER (PARTITION BY guest ORDER BY arrived_at) AS
    before FROM wide) WHERE status = 'cancelled' AND before = 'cancelled'
a remark about why is passed over:
  I'm drafting a memo. How many stays were cancelled? | 老板催得急，已取消的订单有多少？: >-
    SELECT count(*) FROM stays WHERE status = 'cancelled'
a bare bound is on the age of people:
  How many guests are over 50? | 超过50岁的客人有多少: SELECT count(*) FROM guests WHERE age > 50
a bare bound is on the value of an event:
  How many stays over $900?: SELECT count(*) FROM stays WHERE amount > 900
values may be counted, or repeat their noun:
  官网和电话两个渠道的营收 | Revenue of web stays and phone stays: >-
    SELECT channel, sum(amount) FROM stays WHERE channel IN ('web', 'phone') GROUP BY 1
rows that lack a value are left out:
  Revenue, leaving out stays with no rating: SELECT sum(amount) FROM stays WHERE rating IS NOT NULL
groups with nothing are skipped:
  Complaints by guest last month, skip anyone with none: >-
    SELECT guest, count(*) FROM wide WHERE ym = '2025-08' AND complaint_code IS NOT NULL GROUP BY 1
the noun after an average is what is listed:
  年龄高于平均水平的客人: SELECT name FROM guests WHERE age > (SELECT avg(age) FROM guests)
a count of different things is tested:
  Which guests stayed at more than 4 different hotels?: >-
    SELECT guest FROM wide GROUP BY 1 HAVING count(DISTINCT hotel) > 4
a verb that never happened:
  Which guests never paid?: SELECT name FROM guests WHERE guest_id NOT IN (SELECT guest_id FROM stays)
