tables:
  courses:
    description: One row for each course in the catalogue.
    synonyms: ["course", "class", "课程"]
    columns:
      course_id: {"description": "Course code", "synonyms": ["课程编号"]}
      title: {"description": "Name of the course", "synonyms": ["course name", "课程名称"]}
      subject: {"description": "Subject area", "synonyms": ["category", "科目", "类别"], "values": {"IT": ["computing", "信息技术"], "MGT": ["management", "管理"], "LANG": ["languages", "语言"], "SAFE": ["safety", "安全"]}}
      hours: {"description": "Teaching hours", "synonyms": ["duration", "课时"]}
      list_price: {"description": "Catalogue price in dollars", "synonyms": ["标价"]}
  learners:
    description: One row for each registered learner.
    synonyms: ["student", "trainee", "学员"]
    columns:
      learner_id: {"description": "Learner number", "synonyms": ["学号"]}
      region: {"description": "Where the learner lives", "synonyms": ["区域"], "values": {"North": ["北区"], "South": ["南区"], "East": ["东区"], "West": ["西区"]}}
      sponsor: {"description": "Who pays", "synonyms": ["funding", "资助方式"], "values": {"SELF": ["self funded", "自费"], "EMP": ["employer funded", "企业资助"], "GOV": ["government funded", "政府资助"]}}
  enrolments:
    description: One row for each enrolment of a learner on a course.
    synonyms: ["sign-up", "registration", "报名"]
    time_column: enrolled_on
    columns:
      enrolment_id: {"description": "Enrolment number", "synonyms": ["报名编号"]}
      learner_id: {"description": "Learner who enrolled"}
      course_id: {"description": "Course taken"}
      enrolled_on: {"description": "Day of enrolment", "synonyms": ["报名日期"]}
      mode: {"description": "How it is taught", "synonyms": ["delivery mode", "授课方式"], "values": {"ONL": ["online", "线上"], "CLS": ["classroom", "面授"]}}
      status: {"description": "State of the enrolment", "synonyms": ["状态"], "values": {"C": ["completed", "结业"], "W": ["withdrawn", "退课"], "A": ["in progress", "在读"]}}
      fee: {"description": "Fee before discount in dollars", "synonyms": ["原价"]}
      discount: {"description": "Dollars taken off the fee", "synonyms": ["优惠"]}
      score: {"description": "Exam score out of 100; empty unless completed", "synonyms": ["mark", "成绩", "分数"]}
      rating: {"description": "Learner's rating from 1 to 5; empty if not given", "synonyms": ["satisfaction", "满意度"]}
relationships:
  - {from: enrolments.learner_id, to: learners.learner_id}
  - {from: enrolments.course_id, to: courses.course_id}
rules:
  - {"name": "revenue", "kind": "metric", "table": "enrolments", "sql": "SUM(fee - discount)", "synonyms": ["income", "spend", "收入", "学费收入", "营收"], "text": "Fee less discount, whatever the status; withdrawals are not refunded."}
  - {"name": "pass_rate", "kind": "metric", "table": "enrolments", "sql": "100.0 * SUM(CASE WHEN score >= 60 THEN 1 ELSE 0 END) / NULLIF(COUNT(score), 0)", "synonyms": ["pass rate", "通过率"], "text": "Percentage of scored enrolments with 60 or more."}
  - {"name": "withdrawal_rate", "kind": "metric", "table": "enrolments", "sql": "100.0 * SUM(CASE WHEN status = 'W' THEN 1 ELSE 0 END) / COUNT(*)", "synonyms": ["dropout rate", "退课率"], "text": "Percentage of all enrolments that were withdrawn."}
  - {"name": "failed", "kind": "condition", "table": "enrolments", "sql": "score < 60", "synonyms": ["fail", "不及格"], "text": "A score under 60 is a fail."}
  - {"name": "reporting", "kind": "note", "text": "Report courses by title and learners by learner_id. Periods are calendar ones and go by enrolled_on."}
