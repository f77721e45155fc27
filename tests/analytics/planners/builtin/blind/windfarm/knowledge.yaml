# An invented wind farm's logged turbine runs, April to June 2026.
tables:
  turbine_runs:
    description: One row for each logged run of a turbine.
    synonyms: [run, turbine run, 运行记录]
    time_column: started_at
    columns:
      run_id: {description: Run number, synonyms: [run number, 运行编号]}
      started_at: {description: "When the run began, in UTC", synonyms: [start time, 开始时间]}
      turbine_id: {description: Turbine that made the run, synonyms: [turbine, machine, 风机, 机组]}
      array_name:
        description: Group of turbines on one part of the farm
        synonyms: [array, 场区]
        values:
          North Ridge: [北岭]
          Saltmarsh: [盐沼]
          High Moor: [高地]
          East Spit: [东沙嘴]
      model: {description: Turbine model, synonyms: [turbine type, 机型]}
      mode:
        description: Operating mode of the run
        synonyms: [operating mode, 运行模式]
        values:
          normal: [正常模式]
          curtailed: [curtailment, 限电]
          test: [trial, 测试]
      run_hours: {description: Length of the run in hours, synonyms: [running hours, 运行时长]}
      wind_ms: {description: "Mean wind speed during the run, in metres a second", synonyms: [wind speed, 风速]}
      energy_kwh: {description: "Energy delivered, in kWh", synonyms: [energy]}
      target_kwh: {description: "Energy expected for that wind and length of run, in kWh", synonyms: [target, 目标电量]}
      vibration_mms: {description: "Gearbox vibration, in millimetres a second", synonyms: [vibration, 振动值]}
      fault_code:
        description: Fault raised during the run; empty if there was none
        synonyms: [error code, 故障代码, 故障码]
        values:
          F101: [pitch fault, 变桨故障]
          F204: [yaw fault, 偏航故障]
          F310: [gearbox overheating, 齿轮箱过热]
          F422: [grid trip, 电网跳闸]
          F530: [converter fault, 变流器故障]
      downtime_min: {description: Minutes lost to the fault; 0 if there was none, synonyms: [downtime, 停机时间]}

rules:
  - name: generation
    kind: metric
    table: turbine_runs
    sql: SUM(energy_kwh)
    unit: kWh
    synonyms: [output, production, 发电量]
    text: Generation is the total energy delivered.
  - name: attainment
    kind: metric
    table: turbine_runs
    sql: ROUND(100.0 * SUM(energy_kwh) / NULLIF(SUM(target_kwh), 0), 1)
    unit: '%'
    synonyms: [target attainment, 达成率]
    text: Attainment is total energy over total target, as a percentage to one decimal.
  - name: fault_count
    kind: metric
    table: turbine_runs
    sql: COUNT(fault_code)
    synonyms: [faults, number of faults, 故障次数]
    text: The number of runs with a fault code.
  - name: fault_rate
    kind: metric
    table: turbine_runs
    sql: 100.0 * COUNT(fault_code) / NULLIF(COUNT(*), 0)
    unit: '%'
    synonyms: [故障率]
    text: The percentage of runs with a fault code.
  - name: underperforming_run
    kind: condition
    table: turbine_runs
    sql: energy_kwh < 0.8 * target_kwh
    synonyms: [underperforming, 欠发]
    text: A run that delivers less than 80% of its target is underperforming.
  - name: high_vibration_run
    kind: condition
    table: turbine_runs
    sql: vibration_mms > 5.5
    synonyms: [high vibration, 振动超标]
    text: A run with vibration above 5.5 mm/s is a high-vibration run.
  - name: strong_wind_run
    kind: condition
    table: turbine_runs
    sql: wind_ms >= 12
    synonyms: [strong wind, 大风]
    text: A run with a mean wind of 12 m/s or more is a strong-wind run.
  - name: long_stoppage
    kind: condition
    table: turbine_runs
    sql: downtime_min > 90
    synonyms: [long stop, 长时间停机]
    text: A run that lost more than 90 minutes had a long stoppage.
  - name: periods
    kind: note
    text: A run belongs to the day on which it started. Runs in every mode count unless a question says otherwise.
