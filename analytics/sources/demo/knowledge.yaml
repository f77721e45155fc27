tables:
  works_cycles:
    description: Simulated data. Each row is one pass of a device through its machining program.
    synonyms: [cycle, work cycle, production cycle, 周期, 工作周期, 生产周期, 加工循环]
    time_column: started_at
    columns:
      cycle_id:
        description: Running number of the cycle
        synonyms: [cycle number, 周期编号]
      device_id:
        description: One of 120 machines, D001 to D120
        synonyms: [device, machine, equipment, 设备, 机器, 机台]
      station_id:
        description: One of 24 places on lines A to D, each with five devices
        synonyms: [station, workstation, 工位, 工站]
      shift:
        description: "By the hour of the start: night from 0, morning from 6, afternoon from 12, evening from 18"
        synonyms: [班次, 班次时段, 时段]
        values:
          night: [night shift, 夜班]
          morning: [morning shift, 早班]
          afternoon: [afternoon shift, 中班]
          evening: [evening shift, 晚班]
      started_at:
        description: Local time at which the cycle began
        synonyms: [start time, 开始时间]
      ended_at:
        description: Local time at which the cycle finished
        synonyms: [end time, 结束时间]
      runtime_seconds:
        description: Seconds from start to finish
        synonyms: [runtime, cycle time, duration, processing time, 循环时间, 周期时间, 加工时长, 运行时长, 耗时, 节拍]
      target_seconds:
        description: Seconds that the station's plan allows for a cycle
        synonyms: [target, target time, standard, standard time, 标准值, 标准时间, 目标时间, 目标, 标准节拍, 目标节拍]
      output_count:
        description: Pieces produced, good and bad
        synonyms: [output, parts, pieces, 产量, 产出]
      defect_count:
        description: Pieces rejected at inspection
        synonyms: [defects, rejects, 缺陷数, 不良数, 次品数]
      fault_code:
        description: F001 to F087 when the controller reported a fault, otherwise blank
        synonyms: [error code, 故障码, 故障代码]
        values:
          F017: [spindle vibration, 主轴振动]
          F023: [coolant pressure, 冷却液压力]
          F041: [tool wear, 刀具磨损]
      cycle_status:
        description: The controller's own verdict on the cycle
        synonyms: [status, 状态]
        values:
          normal: [正常]

rules:
  - name: abnormal_cycle
    kind: condition
    table: works_cycles
    sql: runtime_seconds > 1.5 * target_seconds
    stored_as: {column: cycle_status, value: abnormal}
    synonyms: [abnormal, 异常]
    text: Abnormal means more than 50% slower than the target.
  - name: warning_cycle
    kind: condition
    table: works_cycles
    sql: runtime_seconds > 1.2 * target_seconds AND runtime_seconds <= 1.5 * target_seconds
    stored_as: {column: cycle_status, value: warning}
    synonyms: [warning, 预警]
    text: A warning is more than 20% slower than the target, but not yet abnormal.
  - name: defect_rate
    kind: metric
    table: works_cycles
    sql: ROUND(100.0 * SUM(defect_count) / NULLIF(SUM(output_count), 0), 1)
    unit: "%"
    synonyms: [reject rate, 缺陷率, 不良率, 次品率]
    text: Rejected pieces per hundred produced, summed before dividing, to one decimal place.
  - name: fault_count
    kind: metric
    table: works_cycles
    sql: COUNT(fault_code)
    synonyms: [faults, 故障次数, 故障数]
    text: Faults are counted as the cycles that have a fault code.
  - name: fault_rate
    kind: metric
    table: works_cycles
    sql: ROUND(100.0 * COUNT(fault_code) / COUNT(*), 1)
    unit: "%"
    synonyms: [故障率]
    text: Cycles with a fault code per hundred cycles, to one decimal place.
