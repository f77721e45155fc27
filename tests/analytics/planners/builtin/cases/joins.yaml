two steps up:
  Total quantity by country: SELECT country, sum(quantity) FROM extras JOIN wide USING (stay_id) GROUP BY 1
a filter on children counts each parent once:
  How many stays had breakfast?: SELECT count(DISTINCT stay_id) FROM extras WHERE service = 'breakfast'
and adds it up once:
  Revenue for spa: SELECT sum(amount) FROM stays WHERE stay_id IN (SELECT stay_id FROM extras WHERE service = 'spa')
measures of two tables do not repeat each other:
  Revenue and total quantity by hotel: >-
    SELECT hotel, sum(amount), sum((SELECT sum(quantity) FROM extras WHERE extras.stay_id = wide.stay_id)) FROM wide
    GROUP BY 1
a parent is counted once in each group:
  How many guests by channel?: SELECT channel, count(DISTINCT guest_id) FROM stays GROUP BY 1
a parent's amount cannot be split by its children:
  Revenue by service | total rooms by channel: asks back
parents with no children:
  Which guests have no stays? | 哪些客人没有订单: SELECT name FROM guests WHERE guest_id NOT IN (SELECT guest_id FROM stays)
none of a kind is not some of another kind:
  Which guests had no cancelled stays in 2025?: >-
    SELECT name FROM guests WHERE name NOT IN (SELECT guest FROM wide WHERE status = 'cancelled' AND y = 2025)
