# An invented chain of fitness clubs. Bookings cover January to June 2026.
tables:
  clubs:
    description: One row for each club.
    synonyms: [club, gym, location, 门店, 场馆]
    columns:
      club_id: {description: Club code}
      club_name:
        description: Name of the club
        synonyms: [门店名称]
        values: {Dockside: [码头店], Parkway: [公园店], Midtown: [中城店], Airport: [机场店]}
      floor_m2: {description: Floor area in square metres, synonyms: [size, 面积]}
      opened_year: {description: Year the club opened, synonyms: [开业年份]}
  classes:
    description: One row for each class on the timetable.
    synonyms: [class, course, 课程, 团课]
    columns:
      class_id: {description: Class code}
      class_name:
        description: Name of the class
        synonyms: [课程名称]
        values: {Spin: [cycling, 动感单车], HIIT: [高强度间歇], Boxing: [拳击], Barbell: [杠铃], Kettlebell: [壶铃], Core: [核心], Yoga: [瑜伽], Pilates: [普拉提], Stretch: [拉伸], Aqua Fit: [水中健身], Lap Swim: [游泳], Rowing: [划船]}
      category:
        description: Kind of class
        synonyms: [discipline, 课程类别]
        values: {CAR: [cardio, 有氧], STR: [strength, 力量], MND: [mind and body, 身心], AQU: [pool, 水上]}
      minutes: {description: Length of one session in minutes, synonyms: [duration, 时长]}
      coach: {description: Coach who teaches it, synonyms: [instructor, trainer, 教练]}
  members:
    description: One row for each member, current or former.
    synonyms: [member, 会员]
    time_column: join_date
    columns:
      member_id: {description: Member number, synonyms: [会员号]}
      club_id: {description: The club where the member is enrolled and takes classes}
      tier:
        description: Membership type
        synonyms: [package, 卡种]
        values: {BAS: [basic, 基础卡], PLS: [plus, 进阶卡], PRM: [premium, 尊享卡], "OFF": [off-peak, 闲时卡]}
      sex:
        description: Sex of the member
        synonyms: [gender, 性别]
        values: {F: [female, women, 女], M: [male, men, 男]}
      age: {description: Age in years, synonyms: [年龄]}
      monthly_dues: {description: "Fee for a month, in dollars", synonyms: [dues, fee, 月费]}
      join_date: {description: Day the member joined, synonyms: [入会日期]}
      leave_date: {description: Day the member left; empty for current members, synonyms: [退会日期]}
  bookings:
    description: One row for each place that a member booked in a class.
    synonyms: [booking, reservation, 预约, 约课]
    time_column: class_date
    columns:
      booking_id: {description: Booking number, synonyms: [预约号]}
      member_id: {description: Member who booked}
      class_id: {description: Class booked}
      class_date: {description: Day of the session, synonyms: [上课日期]}
      start_hour: {description: "Hour at which the session starts, 0 to 23", synonyms: [time slot, 时段]}
      status:
        description: What became of the booking
        synonyms: [outcome, 状态]
        values: {ATT: [attended, 已到课], NOS: [no-show, 爽约], CXL: [cancelled, 已取消]}
      booked_via:
        description: Where the booking was made
        synonyms: [channel, 预约渠道]
        values: {app: [mobile, 手机], web: [website, 网页], desk: [front desk, reception, 前台]}
      kcal: {description: Energy burned; empty unless attended, synonyms: [calories, 卡路里, 消耗]}
      stars: {description: Rating from 1 to 5; empty if none was given, synonyms: [rating, score, 评分]}

relationships:
  - {from: members.club_id, to: clubs.club_id}
  - {from: bookings.member_id, to: members.member_id}
  - {from: bookings.class_id, to: classes.class_id}

rules:
  - name: attendance
    kind: metric
    table: bookings
    sql: COUNT(CASE WHEN status = 'ATT' THEN 1 END)
    synonyms: [attendances, check-ins, 到课人次, 出勤]
    text: Attendance is the number of attended bookings.
  - name: no_show_rate
    kind: metric
    table: bookings
    sql: 100.0 * COUNT(CASE WHEN status = 'NOS' THEN 1 END) / NULLIF(COUNT(CASE WHEN status <> 'CXL' THEN 1 END), 0)
    unit: "%"
    synonyms: [no-show rate, 爽约率]
    text: No-shows as a percentage of the bookings that were not cancelled.
  - name: dues_income
    kind: metric
    table: members
    sql: SUM(CASE WHEN leave_date IS NULL THEN monthly_dues ELSE 0 END)
    unit: USD
    synonyms: [dues income, 会费收入]
    text: Dues income is the sum of the monthly dues of current members.
  - name: current_member
    kind: condition
    table: members
    sql: leave_date IS NULL
    synonyms: [current, active member, 在籍]
    text: A member with no leave date is current.
  - name: peak_booking
    kind: condition
    table: bookings
    sql: start_hour BETWEEN 17 AND 19
    synonyms: [peak time, 晚高峰]
    text: Sessions that start from 17:00 to 19:59 are at peak time.
  - name: counting
    kind: note
    text: Bookings include every status, and members include former ones, unless a question says otherwise. Report clubs by club_name, classes by class_name and members by member_id.
