# An invented broadband provider's inbound calls, April to June 2026.
tables:
  calls:
    description: One row for each inbound call, answered or not.
    synonyms: [call, contact, 来电, 电话]
    time_column: received_at
    columns:
      call_id: {description: Call reference, synonyms: [call reference, 通话编号]}
      received_at: {description: "When the call joined the queue, in UTC", synonyms: [来电时间]}
      queue_id: {description: Queue the call came in on}
      agent_id: {description: Agent who answered; empty if the caller hung up first}
      wait_sec: {description: Seconds the caller waited before being answered or hanging up, synonyms: [wait, waiting time, 等待时长]}
      talk_sec: {description: Seconds of conversation; empty for abandoned calls, synonyms: [talk time, 通话时长]}
      wrap_sec: {description: Seconds of work after the call; empty for abandoned calls, synonyms: [wrap-up time, 话后处理时长]}
      outcome:
        description: How the call ended
        synonyms: [result, 处理结果]
        values:
          resolved: [solved, 已解决]
          escalated: [escalation, 升级]
          callback: [call back, 回拨]
          abandoned: [hung up, 放弃]
      survey_score: {description: Caller's rating from 1 to 5; empty if none was given, synonyms: [rating, 评分]}
  agents:
    description: One row for each agent.
    synonyms: [agent, adviser, 坐席, 客服]
    columns:
      agent_id: {description: Agent code, synonyms: [工号]}
      agent_handle: {description: Name the agent uses on the phones, synonyms: [agent name, 坐席名]}
      team:
        description: Team of the agent
        synonyms: [班组]
        values:
          Amber: [琥珀组]
          Cobalt: [钴蓝组]
          Jade: [翡翠组]
      site:
        description: Where the agent works
        synonyms: [location, 办公地点]
        values:
          Cardiff: [加的夫]
          Dundee: [邓迪]
          Remote: [home-based, 远程]
      contract:
        description: Type of employment
        synonyms: [contract type, 用工类型]
        values:
          permanent: [正式员工]
          agency: [temps, 外包]
      start_date: {description: Day the agent joined, synonyms: [入职日期]}
  queues:
    description: One row for each call queue.
    synonyms: [queue, line, 队列]
    columns:
      queue_id: {description: Queue code}
      queue_name:
        description: Name of the queue
        synonyms: [队列名称]
        values:
          Billing: [账单]
          Tech Support: [technical support, 技术支持]
          New Sales: [销售]
          Cancellations: [退订]
          Complaints: [投诉]
          Installations: [安装]
      department: {description: Department that owns the queue, synonyms: [部门]}
      answer_target_sec: {description: Seconds within which the queue aims to answer, synonyms: [answer target, 接听目标]}

relationships:
  - {from: calls.agent_id, to: agents.agent_id}
  - {from: calls.queue_id, to: queues.queue_id}

rules:
  - name: call_volume
    kind: metric
    table: calls
    sql: COUNT(*)
    synonyms: [calls offered, volume, 来电量, 话务量]
    text: The number of calls received, answered or not.
  - name: average_handle_time
    kind: metric
    table: calls
    sql: AVG(talk_sec + wrap_sec)
    unit: seconds
    synonyms: [AHT, handle time, 平均处理时长]
    text: Average handle time is talk plus wrap-up time per answered call.
  - name: abandonment_rate
    kind: metric
    table: calls
    sql: 100.0 * SUM(CASE WHEN outcome = 'abandoned' THEN 1 ELSE 0 END) / NULLIF(COUNT(*), 0)
    unit: '%'
    synonyms: [abandon rate, 放弃率]
    text: Abandoned calls as a percentage of all calls.
  - name: resolution_rate
    kind: metric
    table: calls
    sql: 100.0 * SUM(CASE WHEN outcome = 'resolved' THEN 1 ELSE 0 END) / NULLIF(COUNT(agent_id), 0)
    unit: '%'
    synonyms: [first call resolution, FCR, 解决率]
    text: Resolved calls as a percentage of answered calls.
  - name: csat
    kind: metric
    table: calls
    sql: AVG(survey_score)
    synonyms: [satisfaction, customer satisfaction, 满意度]
    text: CSAT is the mean survey score of the calls that have one.
  - name: answered_call
    kind: condition
    table: calls
    sql: agent_id IS NOT NULL
    synonyms: [answered, handled, 已接听]
    text: A call that an agent took is answered.
  - name: long_wait
    kind: condition
    table: calls
    sql: wait_sec > 120
    synonyms: [waited too long, 久等]
    text: A wait of more than two minutes is a long wait, whether or not the call was answered.
  - name: poor_rating
    kind: condition
    table: calls
    sql: survey_score <= 2
    synonyms: [poorly rated, 差评]
    text: A survey score of 1 or 2 is a poor rating.
  - name: names
    kind: note
    text: Report agents by agent_handle and queues by queue_name.
  - name: unanswered
    kind: note
    text: Abandoned calls have no agent, so figures by agent, team, site or contract leave them out.
