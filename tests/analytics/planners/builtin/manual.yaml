# For each example in docs/asking.md, SQL that gives its rows on the demo as of Wednesday 17 September 2025.
# In a conversation, " → " joins a follow-up to the questions before it. `c` is the table of cycles.
How many cycles were abnormal last week?: >-
  SELECT count(*) FROM c WHERE cycle_status = 'abnormal' AND day BETWEEN '2025-09-08' AND '2025-09-14'
有多少台设备出现过F017？: SELECT count(DISTINCT device_id) FROM c WHERE fault_code = 'F017'
Median cycle time by shift: SELECT shift, median(runtime_seconds) FROM c GROUP BY 1
Average output per day in the last 30 days: SELECT sum(output_count) / 30 FROM c WHERE day >= '2025-08-18'
Total runtime in hours by station: SELECT station_id, sum(runtime_seconds) / 3600 FROM c GROUP BY 1
各工位的缺陷率: SELECT station_id, rate(defect_count, output_count) FROM c GROUP BY 1
Share of output by shift: SELECT shift, 100 * sum(output_count) / sum(sum(output_count)) OVER () FROM c GROUP BY 1
What percentage of cycles were abnormal?: SELECT 100 * avg((cycle_status = 'abnormal')::INT) FROM c
Which station has the highest share of night cycles?: >-
  SELECT station_id, 100 * avg((shift = 'night')::INT) FROM c GROUP BY 1 ORDER BY 2 DESC LIMIT 1
Show the 5 longest cycles of D036: SELECT runtime_seconds FROM c WHERE device_id = 'D036' ORDER BY 1 DESC LIMIT 5
Faults at B02 and C05, excluding the night shift: >-
  SELECT station_id, count(fault_code) FROM c WHERE station_id IN ('B02', 'C05') AND shift <> 'night' GROUP BY 1
除了夜班，各班次的产量: SELECT shift, sum(output_count) FROM c WHERE shift <> 'night' GROUP BY 1
How many cycles took between 2 and 3 minutes?: SELECT count(*) FROM c WHERE runtime_seconds BETWEEN 120 AND 180
Devices with more than 20 faults: SELECT device_id FROM c GROUP BY 1 HAVING count(fault_code) > 20
平均循环时间超过标准值10%的设备: SELECT device_id FROM c GROUP BY 1 HAVING avg(runtime_seconds) > 1.1 * avg(target_seconds)
Which stations have a defect rate above average?: >-
  SELECT station_id FROM c GROUP BY 1
  HAVING rate(defect_count, output_count) > (SELECT rate(defect_count, output_count) FROM c)
Output yesterday: SELECT sum(output_count) FROM c WHERE day = '2025-09-16'
Defects from July 3 to July 9: SELECT sum(defect_count) FROM c WHERE day BETWEEN '2025-07-03' AND '2025-07-09'
第三季度的故障次数: SELECT count(fault_code) FROM c WHERE quarter(day) = 3
Output in the last 2 full weeks: SELECT sum(output_count) FROM c WHERE day BETWEEN '2025-09-01' AND '2025-09-14'
Faults after 6pm last Monday: SELECT count(fault_code) FROM c WHERE day = '2025-09-15' AND hour(started_at) >= 18
Weekly output: SELECT date_trunc('week', day), sum(output_count) FROM c GROUP BY 1 ORDER BY 1
最近一周的缺陷率走势: SELECT day, rate(defect_count, output_count) FROM c WHERE day >= '2025-09-10' GROUP BY 1 ORDER BY 1
Which stations had more faults last month than the month before?: >-
  SELECT station_id FROM c GROUP BY 1
  HAVING count(fault_code) FILTER (month(day) = 8) > count(fault_code) FILTER (month(day) = 7)
上个月产量环比: >-
  SELECT sum(output_count) FILTER (month(day) = 8) AS new, sum(output_count) FILTER (month(day) = 7) AS old,
  100 * (new - old) / old FROM c
Bottom 3 stations by output: SELECT station_id, sum(output_count) FROM c GROUP BY 1 ORDER BY 2 LIMIT 3
Top 2 devices by defects in each station: >-
  SELECT station_id, device_id FROM c GROUP BY 1, 2
  QUALIFY rank() OVER (PARTITION BY station_id ORDER BY sum(defect_count) DESC) <= 2
产量第二高的工位: SELECT station_id, sum(output_count) FROM c GROUP BY 1 ORDER BY 2 DESC LIMIT 1 OFFSET 1
Which devices had 3 warning cycles in a row?: >-
  SELECT device_id FROM c GROUP BY 1
  HAVING string_agg(cycle_status, ' ' ORDER BY started_at) LIKE '%warning warning warning%'
Which devices had no faults last week?: >-
  SELECT device_id FROM c WHERE day BETWEEN '2025-09-08' AND '2025-09-14' GROUP BY 1 HAVING count(fault_code) = 0

Top 5 devices by faults: SELECT device_id, count(fault_code) FROM c GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 5
Top 5 devices by faults → What is their defect rate?: >-
  SELECT device_id, rate(defect_count, output_count) FROM c SEMI JOIN top_5 USING (device_id) GROUP BY 1
Top 5 devices by faults → What is their defect rate? → Which of them is worst?: >-
  SELECT device_id FROM c SEMI JOIN top_5 USING (device_id) GROUP BY 1
  QUALIFY rank() OVER (ORDER BY rate(defect_count, output_count) DESC) = 1
Top 5 devices by faults → Only the top 2: SELECT device_id, count(fault_code) FROM c GROUP BY 1 ORDER BY 2 DESC LIMIT 2
Top 5 devices by faults → Only the top 2 → Back to the original list, output for each: >-
  SELECT device_id, sum(output_count) FROM c SEMI JOIN top_5 USING (device_id) GROUP BY 1
"Top 5 devices by faults → New question: how many cycles did ctx_table_1 have?": >-
  SELECT device_id, count(*) FROM c SEMI JOIN top_5 USING (device_id) GROUP BY 1
Output by shift: SELECT shift, sum(output_count) FROM c GROUP BY 1
Output by shift → By station instead: SELECT station_id, sum(output_count) FROM c GROUP BY 1
Output by shift → By station instead → 缺陷数呢？: SELECT station_id, sum(defect_count) FROM c GROUP BY 1
Faults by station: &all_faults SELECT station_id, count(fault_code) FROM c GROUP BY 1
Faults by station → Only nights: SELECT station_id, count(fault_code) FROM c WHERE shift = 'night' GROUP BY 1
Faults by station → Only nights → What about mornings?: >-
  SELECT station_id, count(fault_code) FROM c WHERE shift = 'morning' GROUP BY 1
Faults by station → Only nights → What about mornings? → Drop the shift filter: *all_faults
Defect rate on the night shift: SELECT rate(defect_count, output_count) FROM c WHERE shift = 'night'
Defect rate on the night shift → And the rest?: SELECT rate(defect_count, output_count) FROM c WHERE shift <> 'night'
Top 3 devices by defects last week: >-
  SELECT device_id, sum(defect_count) FROM c WHERE day BETWEEN '2025-09-08' AND '2025-09-14'
  GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 3
Top 3 devices by defects last week → And last month?: >-
  SELECT device_id, sum(defect_count) FROM c WHERE month(day) = 8 GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 3
Top 3 devices by defects last week → And last month? → Make it 10: >-
  SELECT device_id, sum(defect_count) FROM c WHERE month(day) = 8 GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 10
Faults at B02 last week: >-
  SELECT count(fault_code) FROM c WHERE station_id = 'B02' AND day BETWEEN '2025-09-08' AND '2025-09-14'
"Faults at B02 last week → New question: how many devices are there?": SELECT count(DISTINCT device_id) FROM c
90th percentile of cycle time by shift: SELECT shift, quantile_cont(runtime_seconds, 0.9) FROM c GROUP BY 1
Standard deviation of cycle time: SELECT stddev(runtime_seconds) FROM c
Output divided by number of cycles, by shift: SELECT shift, avg(output_count) FROM c GROUP BY 1
Average runtime minus target: SELECT avg(runtime_seconds - target_seconds) FROM c
Total output of the top 3 devices: >-
  SELECT sum(n) FROM (SELECT sum(output_count) AS n FROM c GROUP BY device_id ORDER BY n DESC LIMIT 3)
How many cycles were abnormal?: SELECT count(*) FROM c WHERE cycle_status = 'abnormal'
How many cycles were abnormal? → Out of how many?: SELECT count(*) FROM c
Defect rate on the night shift → Versus the rest: >-
  SELECT (SELECT rate(defect_count, output_count) FROM c WHERE shift = 'night'), rate(defect_count, output_count)
  FROM c WHERE shift <> 'night'
Daily output last week: SELECT day, sum(output_count) FROM c WHERE day BETWEEN '2025-09-08' AND '2025-09-14' GROUP BY 1
Daily output last week → Running total: >-
  SELECT day, sum(sum(output_count)) OVER (ORDER BY day) FROM c WHERE day BETWEEN '2025-09-08' AND '2025-09-14' GROUP BY 1
Daily output in the last 30 days: SELECT day, sum(output_count) FROM c WHERE day >= '2025-08-18' GROUP BY 1
Daily output in the last 30 days → 7 day moving average: >-
  SELECT day, avg(sum(output_count)) OVER (ORDER BY day ROWS 6 PRECEDING) FROM c WHERE day >= '2025-08-18' GROUP BY 1
Output by station last month: SELECT station_id, sum(output_count) FROM c WHERE month(day) = 8 GROUP BY 1
Output by station last month → Which station grew the most versus the month before?: >-
  SELECT station_id, sum(output_count) FILTER (month(day) = 8) - sum(output_count) FILTER (month(day) = 7) FROM c
  GROUP BY 1 ORDER BY 2 DESC LIMIT 1
Defect rate by station: SELECT station_id, rate(defect_count, output_count) FROM c GROUP BY 1
Defect rate by station → Exclude the worst one: >-
  FROM (SELECT station_id, rate(defect_count, output_count) FROM c GROUP BY 1 ORDER BY 2 DESC OFFSET 1)
