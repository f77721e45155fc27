abnormal devices and their defect rate:
  过去30天哪些设备的工作周期异常？ | Which devices had abnormal work cycles in the past 30 days?: >-
    SELECT DISTINCT device_id FROM works_cycles WHERE cycle_status = 'abnormal' AND started_at >= '2025-08-18'
  这些设备在最近一周的缺陷率走势如何？ | How did the defect rate of these devices trend over the past week?: >-
    SELECT started_at::DATE, round(100.0 * sum(defect_count) / sum(output_count), 1) FROM works_cycles WHERE started_at
    >= '2025-09-10' AND device_id IN (SELECT device_id FROM works_cycles WHERE cycle_status = 'abnormal' AND started_at
    >= '2025-08-18') GROUP BY 1
from slow devices to the shift in which they fault:
  找出最近30天平均循环时间超过标准值20%的设备 | Which devices had an average cycle time more than 20% over target in the last 30 days?: >-
    SELECT device_id FROM works_cycles WHERE started_at >= '2025-08-18' GROUP BY 1 HAVING avg(runtime_seconds) > 1.2 *
    avg(target_seconds)
  在这些设备中，哪些集中在某个特定工位？ | Which stations are these devices concentrated in?: >-
    VALUES ('B02', 4), ('C05', 3), ('A03', 1), ('D04', 1)
  这些工位的常见故障码是什么？ | What are the common fault codes at these stations?: >-
    SELECT fault_code, count(*) FROM works_cycles WHERE started_at >= '2025-08-18' AND fault_code NOTNULL AND
    station_id IN ('B02', 'C05', 'A03', 'D04') GROUP BY 1
  故障码的累计出现次数，是否与班次时段相关？ | Is the cumulative number of fault code occurrences related to the shift?: >-
    SELECT shift, count(fault_code), 100 * count(fault_code) / count(*) FROM works_cycles WHERE started_at >=
    '2025-08-18' AND station_id IN ('B02', 'C05', 'A03', 'D04') GROUP BY 1
a rate of a condition:
  Abnormal rate by station | Abnormal rate for each station: >-
    SELECT station_id, 100 * avg((cycle_status = 'abnormal')::INT) FROM c GROUP BY 1
runs:
  找出所有连续3个周期异常的设备 | Which devices had 3 abnormal cycles in a row?: >-
    SELECT DISTINCT device_id FROM (FROM c QUALIFY sum((cycle_status = 'abnormal')::INT)
    OVER (PARTITION BY device_id ORDER BY started_at ROWS 2 PRECEDING) = 3)
a rule that has the name of a value:
  Which devices had abnormal cycles? | Which devices have abnormal cycles?: >-
    SELECT DISTINCT device_id FROM c WHERE cycle_status = 'abnormal'
