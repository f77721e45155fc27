tables:
  hotels:
    synonyms: [酒店]
    columns:
      rooms: {synonyms: [房间数]}
  guests:
    synonyms: [customer, 客人]
    columns:
      tier: {synonyms: [等级], values: {gold: [金卡], silver: [银卡]}}
  stays:
    synonyms: [booking, 订单]
    time_column: arrived_at
    columns:
      channel: {synonyms: [渠道], values: {web: [online, 官网], phone: [电话], agency: [旅行社]}}
      status: {values: {cancelled: [已取消], completed: [已完成]}}
      nights: {synonyms: [间夜数]}
      complaint_code: {synonyms: [投诉码]}
      cleaning_minutes: {synonyms: [cleaning time, 清洁时长]}
      target_minutes: {synonyms: [target, 标准值]}
  extras:
    synonyms: [附加消费]
    columns:
      service: {synonyms: [服务项目], values: {breakfast: [早餐], spa: [水疗]}}
relationships:
  - {from: stays.guest_id, to: guests.guest_id}
  - {from: stays.hotel_id, to: hotels.hotel_id}
  - {from: extras.stay_id, to: stays.stay_id}
rules:
  - {name: revenue, kind: metric, table: stays, sql: SUM(amount), synonyms: [营收], text: The sum of amounts.}
  - {name: nightly_rate, kind: metric, table: stays, sql: SUM(amount) / SUM(nights), synonyms: [平均房价], text: By night.}
  - {name: complaint_count, kind: metric, table: stays, sql: COUNT(complaint_code), synonyms: [complaints, 投诉数], text: Filed.}
  - {name: extended_stay, kind: condition, table: stays, sql: nights >= 6, synonyms: [长住], text: Six nights or more.}
