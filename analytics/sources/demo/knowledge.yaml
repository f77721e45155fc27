tables:
  works_cycles:
    description: Simulated data. Each row is one pass of a device through its machining program. // 模拟数据。每行是一台设备执行一遍加工程序。
    synonyms: [cycle, work cycle, production cycle, 周期, 工作周期, 生产周期, 加工循环]
    time_column: started_at
    columns:
      cycle_id:
        description: Running number of the cycle // 周期的流水号
        synonyms: [cycle number, 周期编号]
      device_id:
        description: One of 120 machines, D001 to D120 // 120 台设备之一，编号 D001 至 D120
        synonyms: [device, machine, equipment, 设备, 机器, 机台]
      station_id:
        description: One of 24 places on lines A to D, each with five devices // A 至 D 线上的 24 个工位之一，每个工位有五台设备
        synonyms: [station, workstation, 工位, 工站]
      shift:
        description: "By the hour of the start: night from 0, morning from 6, afternoon from 12, evening from 18 // 按开始时间划分：夜班 0 点起，早班 6 点起，中班 12 点起，晚班 18 点起"
        synonyms: [班次, 班次时段, 时段]
        values:
          night: [night shift, 夜班]
          morning: [morning shift, 早班]
          afternoon: [afternoon shift, 中班]
          evening: [evening shift, 晚班]
      started_at:
        description: Local time at which the cycle began // 周期开始的当地时间
        synonyms: [start time, 开始时间]
      ended_at:
        description: Local time at which the cycle finished // 周期结束的当地时间
        synonyms: [end time, 结束时间]
      runtime_seconds:
        description: Seconds from start to finish // 从开始到结束的秒数
        synonyms: [runtime, cycle time, duration, processing time, 循环时间, 周期时间, 加工时长, 运行时长, 耗时, 节拍]
      target_seconds:
        description: Seconds that the station's plan allows for a cycle // 工位计划为一个周期规定的秒数
        synonyms: [target, target time, standard, standard time, 标准值, 标准时间, 目标时间, 目标, 标准节拍, 目标节拍]
      output_count:
        description: Pieces produced, good and bad // 生产的件数，含良品和不良品
        synonyms: [output, parts, pieces, 产量, 产出]
      defect_count:
        description: Pieces rejected at inspection // 检验时判为不良的件数
        synonyms: [defects, rejects, 缺陷数, 不良数, 次品数]
      fault_code:
        description: F001 to F087 when the controller reported a fault, otherwise blank // 控制器报告故障时为 F001 至 F087，否则为空
        synonyms: [error code, 故障码, 故障代码]
        values:
          F017: [spindle vibration, 主轴振动]
          F023: [coolant pressure, 冷却液压力]
          F041: [tool wear, 刀具磨损]
      cycle_status:
        description: The controller's own verdict on the cycle // 控制器自己对该周期的判定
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
    text: Abnormal means more than 50% slower than the target. // 异常是指比标准值慢 50% 以上。
  - name: warning_cycle
    kind: condition
    table: works_cycles
    sql: runtime_seconds > 1.2 * target_seconds AND runtime_seconds <= 1.5 * target_seconds
    stored_as: {column: cycle_status, value: warning}
    synonyms: [warning, 预警]
    text: A warning is more than 20% slower than the target, but not yet abnormal. // 预警是指比标准值慢 20% 以上，但还未达到异常。
  - name: defect_rate
    kind: metric
    table: works_cycles
    sql: ROUND(100.0 * SUM(defect_count) / NULLIF(SUM(output_count), 0), 1)
    unit: "%"
    synonyms: [reject rate, 缺陷率, 不良率, 次品率]
    text: Rejected pieces per hundred produced, summed before dividing, to one decimal place. // 每百件产出中的不良件数，先求和再相除，保留一位小数。
  - name: fault_count
    kind: metric
    table: works_cycles
    sql: COUNT(fault_code)
    synonyms: [faults, 故障次数, 故障数]
    text: Faults are counted as the cycles that have a fault code. // 故障次数是带有故障码的周期数。
  - name: fault_rate
    kind: metric
    table: works_cycles
    sql: ROUND(100.0 * COUNT(fault_code) / COUNT(*), 1)
    unit: "%"
    synonyms: [故障率]
    text: Cycles with a fault code per hundred cycles, to one decimal place. // 每百个周期中带有故障码的周期数，保留一位小数。
