# Chinese. The layout and the symbols are those of en.yaml.
head_last: true

words:
  # Small words.
  FILLER: >-
    指标 | 口径 | 维度 | 角度 | 一点 | 看下 | 瞧瞧 | 有点 | 好奇 | 嗯 | 那就 | 就可以 | 就行了 | 好了 | 可否 | 烦请 | 劳驾 | 一眼 | 呗 | 哈 | 啦 | 呐 | 出去 | 掉 | 起来 | 概况 | 状况 | 总体情况 | 含首尾 | 首尾都算 | 包含首尾 | 含当天 | 含两端 | 两头都算 | 两端都含 | 系统里 | 数据里 | 还剩 | 剩余 | 现有 | 实际上 | 通常 | 往往 | (含) | 完整 | 准确 | 确切 | 往下 | 大概 | 大约 | 一般 | 请 | 请问 | 帮 | 帮我 | 帮忙 | 麻烦 | 给 | 给我 | 我 | 我们 | 咱们 | 你 | 想 | 要 | 想要 | 需要 | 能 | 能否 | 能不能 | 可以 | 一下 | 下 | 了 | 过 | 着 | 得 | 地 | 吗 | 吧 | 啊 | 呀 | 嘛 | 哦 |
    好 | 好的 | 谢谢 | 都 | 就 | 就行 | 即可 | 就好 | 就够了 | 先 | 来 | 去 | 出 | 出来 | 一些 | 某个 | 某 | 特定 | 具体 | 实际 | 到底 | 究竟 | 分别为 | 情况 | 数据 | 结果 | 如何 | 怎么样 | 怎样 | 咋样 |
    什么样 | 是否 | 是不是 | 有没有 | 的话 | 目前 | 当前 | 已经 | 已 | 曾经 | 曾 | 所 | 对应 | 相应 | 进行 | 方面 | 时候 | 表现 | 水平 | 元 | 块 | 块钱 | 美元 | 美金 | 钱 | 被 | 会 | 用 | 整 | 整周 | 整月 | 全年 | 全月 |
    图 | 折线图 | 柱状图 | 表格 | 名单 | 清单 | 列表 | 值 | 本身 | 自己 | 很 | 较 | 比较多 | 还是 | 且 | 一直 | 主要
  BE: 是 | 为 | 等于 | 属于 | 处于 | 算是
  HAVE: 有 | 有过 | 带 | 带有 | 存在 | 出过 | 出了 | 拥有 | 涉及
  DO: >-
    提 | 提过 | 发起 | 创建 | 提出 | 受理 | 接待 | 办理 | 参加 | 参与 | 教 | 开 | 开出 | 发出 | 出在 | 落在 | 跑过 | 执行 | 拿到 | 获得 | 收 | 干 | 管理 | 服务 | 订 | 订购 | 住在 | 送 | 配送 | 运送 | 占用 | 用了 | 用掉 | 做 | 跑 | 运行 | 完成 | 加工 | 产生 | 下单 | 下了 | 下过 | 处理 | 负责 | 经手 | 贡献 | 带来 | 创造 | 付 | 支付 | 使用 | 收到 | 接 |
    集中 | 位于 | 来自 | 工作 | 承运 | 提供 | 消耗 | 达成 | 实现 | 所在 | 所属 | 提交 | 分布在
  DO MAKES: 生产 | 制造
  HAVE OCCURS: 出现 | 出现过 | 发生 | 发生过 | 报 | 报了 | 报过 | 触发
  OF: 对于 | 关于 | 针对 | 对
  IN: 在 | 从 | 于 | 里 | 中 | 上 | 里面 | 当中 | 之中 | 期间 | 之间 | 间 | 时 | 由
  POSSESSIVE: 的 | 之
  CLASSIFIER: 品 | 道 | 部 | 场 | 趟 | 人 | 个 | 台 | 件 | 条 | 笔 | 名 | 位 | 家 | 种 | 款 | 项 | 张 | 份 | 类 | 批 | 辆 | 座 | 门 | 本书
  NAMED: 叫 | 名叫 | 名为 | 叫做
  OBJECT: 把 | 将
  ASK: >-
    看 | 看看 | 查 | 查查 | 查询 | 查看 | 找 | 找出 | 找到 | 列 | 列出 | 列举 | 显示 | 展示 | 统计 | 计算 | 算 | 算算 | 告诉 | 知道 | 给出 | 拉 | 画 | 画出 | 分析 | 筛 | 筛选 | 筛出 | 筛选出 | 求 | 问 | 了解 | 说说 | 返回
  STOP: 。
  COMMA: 、
  AND: 和 | 与 | 及 | 以及 | 跟 | 并 | 并且 | 而且 | 同时 | 但 | 但是 | 还有 | 而
  AND OWN: 及其 | 和它们的 | 和他们的 | 以及它们的
  OR: 或 | 或者 | 或是
  TO: 初到 | 初至 | 到 | 至 | 发往 | 运往 | 发到 | 寄往 | 送到 | 销往

  # What is asked.
  WHICH: 哪 | 哪个 | 哪一 | 哪一个
  WHICH:plural: 哪些 | 哪几 | 哪几个
  WHAT: 些什么 | 些啥 | 什么 | 啥
  WHO: 谁
  WHEN: 几点 | 什么时候 | 何时 | 啥时候
  HOW_MANY: 多少 | 几
  HOW_MANY:much: 多大 | 多高 | 多少钱
  HOW_MANY SCALE:duration: 多久 | 多长时间
  COUNT: 数 | 数量 | 个数 | 数目 | 台数 | 笔数 | 条数 | 人数 | 家数 | 总数 | 数一下 | 数一数 | 计数 | 量
  TIMES: 次
  COUNT TIMES: 次数 | 频次 | 频率 | 记录数
  DISTINCT: 去重 | 不重复 | 不同 | 多少种不同
  DETAILS: 明细 | 详情 | 信息 | 详细信息
  AGGREGATE:sum: 总 | 总和 | 总量 | 总额 | 求和 | 累计 | 汇总 | 之和
  AGGREGATE:avg: 人均 | 平均 | 平均值 | 均值 | 平均数 | 平均水平
  AGGREGATE:avg EACH:per UNIT:day: 日均
  AGGREGATE:avg EACH:per UNIT:week: 周均
  AGGREGATE:avg EACH:per UNIT:month: 月均
  AGGREGATE:median: 中位数 | 中位
  TOGETHER: 合一起 | 加一起 | 合到一起 | 合并起来 | 算在一起 | 算一起 | 放在一起 | 总的来说 | 整体算 | 一共 | 总共 | 共 | 共计 | 合计 | 总计 | 加起来 | 合起来 | 合在一起 | 加在一起 | 一起 | 合并 | 加总
  TOGETHER:single: 一个数 | 一个总数 | 一个值
  WHOLE: 全厂 | 全公司 | 整体 | 总体 | 整个工厂 | 整个公司 | 全局 | 全线 | 全体 | 全店 | 全网 | 公司
  SHARE: 占比 | 比例 | 比重 | 百分比 | 份额 | 百分之几 | 百分之多少 | 几成 | 比率
  OUT_OF: 占
  RATE: 率
  PERCENT_OF: 百分之
  POINTS: 百分点 | 个百分点
  CUMULATIVE: 累计值 | 累加 | 逐日累计 | 逐月累计 | 逐日累计值 | 逐月累计值
  RELATED: 相关 | 有关 | 有关系 | 关系 | 相关性 | 关联

  IN WITHIN: 内 | 之内
  STRETCH: 延长 | 拉长 | 扩大 | 扩展 | 缩短 | 时间拉长 | 时间范围扩大 | 范围扩大 | 时间放宽
  OTHER: 另外 | 其他 | 其余 | 其它 | 别的
  DO TRADES: 卖 | 卖出 | 卖掉 | 售出 | 销售 | 买 | 购买 | 花 | 花费 | 赚 | 消费
  SCALE:money: 销售额 | 营业额 | 收入 | 业绩 | 金额 | 营收
  SCALE:sold: 销量
  ROWS: 记录 | 行
  MOST:desc SCALE:money: 最赚钱
  INSTEAD_OF: 而不是
  FOLLOWING UNIT:day: 后一天 | 第二天 | 次日
  FOLLOWING UNIT:week: 后一周
  FOLLOWING UNIT:month: 后一个月 | 次月
  DIRECTION:desc TIME: 从新到旧 | 从晚到早 | 按时间倒序
  DIRECTION:asc TIME: 从早到晚 | 从旧到新 | 按时间顺序 | 按时间先后
  # Groups.
  BY: 按 | 按照 | 根据 | 依据 | 以 | 分
  EACH: 每 | 各 | 各个 | 每一 | 每一个 | 各自 | 分别 | 逐 | 逐个 | 分开 | 单独
  SPLIT: 拆 | 拆开 | 拆分 | 细分 | 细化 | 展开 | 下钻 | 分解
  SPLIT BY: 细到 | 细化到 | 细分到 | 拆到 | 下钻到 | 再分
  SPREAD: 分布 | 构成 | 分组 | 划分 | 分类统计
  COMPARE: 比较 | 对比 | 比一下 | 比一比 | 比比
  VERSUS: 相比 | 相较 | 相较于 | 相对
  TREND: 怎么变 | 怎么变化 | 如何变化 | 怎样变化 | 趋势 | 走势 | 变化趋势 | 变化情况 | 曲线 | 走向 | 趋势图 | 走势图
  EACH UNIT:day: 每天一个数 | 每日一个数
  EACH UNIT:week: 每周一个数
  EACH UNIT:month: 月度 | 每月一个数
  UNIT:weekday: 星期几 | 周几
  UNIT:hour_of_day: 钟点

  # Ranking.
  MOST:desc: 最高 | 最大 | 最大值 | 最高值 | 峰值 | 居首
  MOST:asc: 最低 | 最小 | 最小值 | 最低值 | 垫底
  MOST:desc QUANTITY: 最多 | 最忙
  MOST:asc QUANTITY: 最少
  MOST:desc COMMON: 最常见 | 最频繁 | 最常 | 头号 | 最高频 | 最受欢迎
  MOST:asc COMMON: 最少见 | 最罕见 | 最不常见
  SORT DIRECTION:desc COMMON: 常见 | 高频 | 频繁
  MOST:best: 最好 | 最佳 | 最优
  MOST:worst: 最差 | 最糟 | 最严重
  MOST:desc SCALE:duration: 最长 | 最慢 | 最久
  MOST:asc SCALE:duration: 最短 | 最快
  MOST:desc SCALE:price: 最贵
  MOST:asc SCALE:price: 最便宜
  MOST:desc SCALE:weight: 最重
  MOST:asc SCALE:weight: 最轻
  MOST:asc SCALE:age: 最年轻
  MOST:desc SCALE:age: 最年长
  MOST:desc SCALE:sold: 最畅销 | 卖得最好 | 最好卖
  MOST:desc TIME: 最新 | 最晚 | 最近一次 | 最后一次
  MOST:asc TIME: 第一次 | 首次 | 最早
  TOP:desc: 前 | 排名前 | 排前 | 排在前
  TOP:asc: 后 | 倒数 | 排名后 | 最后
  SORT: 排序 | 排名 | 排列 | 排行 | 排 | 排个序 | 排行榜
  DIRECTION:desc: 从长到短 | 从慢到快 | 由多到少 | 从贵到便宜 | 高的在前 | 多的在前 | 降序 | 从高到低 | 从大到小 | 从多到少 | 由高到低 | 倒序 | 由大到小
  DIRECTION:asc: 从短到长 | 从快到慢 | 由少到多 | 低的在前 | 少的在前 | 升序 | 从低到高 | 从小到大 | 从少到多 | 由低到高 | 由小到大
  IN_A_ROW: 连续 | 连着 | 接连

  # Comparisons and logic.
  OPERATOR:>: 超过 | 大于 | 高于 | 多于 | 超出 | 超 | 长于
  OPERATOR:<: 低于 | 小于 | 少于 | 不到 | 不足 | 不满 | 短于
  OPERATOR:>=: 至少 | 不少于 | 不低于 | 不小于 | 大于等于 | 达到 | 起码 | 满
  OPERATOR:<=: 至多 | 不超过 | 不高于 | 不大于 | 不多于 | 小于等于
  OPERATOR:=: 正好 | 恰好 | 刚好
  OPERATOR:<>: 不等于
  OR_MORE:>=: 以上 | 及以上 | 或以上
  OR_MORE:<=: 以下 | 及以下 | 以内 | 或以下
  MORE:>: 高 | 多 | 大 | 高出 | 多出 | 更高 | 更多 | 还高 | 还多 | 更大
  MORE:<: 低 | 少 | 小 | 更低 | 更少 | 还低 | 还少 | 更小
  SCALE:duration MORE:>: 慢 | 长 | 更慢 | 更长 | 还慢
  SCALE:duration MORE:<: 快 | 短 | 更快 | 更短
  SCALE:price MORE:>: 贵 | 更贵
  SCALE:price MORE:<: 便宜 | 更便宜
  THAN:before: 比
  BETWEEN: 介于
  CHANGE: 变化 | 增减 | 变动 | 差多少 | 相差 | 差值 | 差额 | 涨跌
  CHANGE:>: 增长 | 增加 | 上升 | 上涨 | 涨 | 提升 | 提高 | 增量
  CHANGE:<: 下降 | 减少 | 下滑 | 降低 | 下跌 | 降 | 跌
  CHANGE:> SHARE: 增幅 | 涨幅 | 增长率 | 增速
  CHANGE:< SHARE: 降幅 | 跌幅
  CHANGE SHARE: 变化率
  CHANGE STEP: 环比
  CHANGE STEP:year: 同比
  NOT: 不 | 不是 | 非 | 不在 | 不属于 | 不为
  NOT:have: 没 | 没有 | 无 | 未 | 从未 | 从没 | 从来没有 | 不带 | 尚未 | 还没 | 还没有
  EXCEPT: 不计 | 不考虑 | 刨除 | 删掉 | 拿掉 | 踢掉 | 减去 | 别算 | 除了 | 除 | 排除 | 剔除 | 除去 | 除开 | 不含 | 不包括 | 不包含 | 不算 | 不要 | 刨去 | 刨掉 | 扣除 | 去除 | 过滤掉 | 筛掉 | 除外 | 排除掉 | 剔除掉
  EXCEPT:after: 以外 | 之外 | 外
  EMPTY: 空 | 为空 | 缺失 | 空值 | 缺少
  CONTAINS:anywhere: 包含 | 含有 | 含
  CONTAINS:start: 开头
  CONTAINS:end: 结尾
  ONLY: 只 | 仅 | 只看 | 只要 | 只留 | 只保留 | 保留 | 只算 | 仅限 | 限定 | 限于 | 只有 | 聚焦 | 关注 | 只取 | 取 | 缩小到 | 单看 | 锁定 | 光看
  SKIP_EMPTY: 只列出有的 | 没有的就不用列了 | 没有的不用显示 | 为0的不用列 | 是0的不用列 | 只列有的 | 没有的不用列 | 没有的不列 | 为零的不用列
  UNLISTED: 不用列 | 不列 | 不用显示 | 不显示 | 不必列 | 就不列

  # Numbers.
  NUMERAL:0: 零 | 〇
  NUMERAL:1: 一
  NUMERAL:2: 二 | 两 | 俩
  NUMERAL:3: 三
  NUMERAL:4: 四
  NUMERAL:5: 五
  NUMERAL:6: 六
  NUMERAL:7: 七
  NUMERAL:8: 八
  NUMERAL:9: 九
  MAGNITUDE:10: 十
  MAGNITUDE:100: 百
  MAGNITUDE:1000: 千
  MAGNITUDE:10000: 万
  MAGNITUDE:100000000: 亿
  FOLD: 倍
  NTH_BEFORE: 第

  # Time.
  UNIT:second: 秒 | 秒钟
  UNIT:minute: 分钟
  UNIT:hour: 小时 | 个小时
  UNIT:day: 天 | 日子 | 日期
  UNIT:week: 周 | 星期 | 礼拜
  UNIT:month: 个月
  UNIT:quarter: 个季度
  UNIT:year: 岁
  DATE_UNIT:day: 日 | 号
  DATE_UNIT:month: 月 | 月份
  DATE_UNIT:quarter: 季度 | 季
  DATE_UNIT:year: 年 | 年度 | 年份
  NUMERAL:6 UNIT:month: 半年
  NUMERAL:15 UNIT:day: 半个月
  PAST: 最近 | 过去 | 近
  EARLIER: 再往前 | 往前 | 再前 | 上一 | 此前 | 再上
  EARLIER UNIT:day: 前一天
  EARLIER UNIT:week: 前一周
  EARLIER UNIT:month: 前一个月
  EARLIER UNIT:year: 前一年
  EARLIER UNIT:period: 上一期 | 上期
  BACK:0 UNIT:day: 今天 | 今日
  BACK:1 UNIT:day: 昨天 | 昨日
  BACK:2 UNIT:day: 前天
  BACK:0 UNIT:week: 本周 | 这周 | 这个星期 | 这星期
  BACK:1 UNIT:week: 上周 | 上个星期 | 上星期 | 上礼拜
  BACK:2 UNIT:week: 上上周
  BACK:0 UNIT:month: 本月 | 这个月 | 这月
  BACK:1 UNIT:month: 上月 | 上个月
  BACK:2 UNIT:month: 上上个月 | 上上月
  BACK:0 UNIT:quarter: 本季度 | 这个季度
  BACK:1 UNIT:quarter: 上季度 | 上个季度
  BACK:0 UNIT:year: 今年 | 本年 | 本年度 | 年初至今 | 今年以来
  BACK:1 UNIT:year: 去年 | 上年
  BACK:2 UNIT:year: 前年
  SO_FAR: 到现在为止 | 到目前为止 | 目前为止 | 截至目前 | 迄今 | 迄今为止
  EVER: 有史以来 | 历史上 | 全部时间 | 所有时间 | 不限时间 | 历史 | 不限日期
  SAME_PERIOD: 同期 | 这段时间 | 那段时间 | 同一时期 | 同一时间段 | 这期间 | 同样的时间 | 时间不变
  THAT UNIT:day: 当天 | 当日
  THAT UNIT:month: 当月
  THAT UNIT:year: 当年 | 同年
  EDGE:since: 自 | 自从
  EDGE:until: 截至 | 截止 | 截止到
  EDGE:before: 早于
  EDGE:after: 晚于
  EDGE_AFTER:since: 初以来 | 初至今 | 开始到现在 | 到今天 | 往后 | 以来 | 起 | 至今 | 到现在
  EDGE_AFTER:after: 之后 | 以后
  EDGE_AFTER:before: 之前 | 以前
  HALF:1: 上半年
  HALF:7: 下半年
  WEEKDAY:1: 周一 | 星期一
  WEEKDAY:2: 周二 | 星期二
  WEEKDAY:3: 周三 | 星期三
  WEEKDAY:4: 周四 | 星期四
  WEEKDAY:5: 周五 | 星期五
  WEEKDAY:6: 周六 | 星期六
  WEEKDAY:7: 周日 | 星期日 | 星期天
  WEEKDAY:67: 周末
  WEEKDAY:12345: 工作日

  # The conversation.
  THESE: >-
    剩下这几 | 剩下这些 | 剩余的 | 留下这几 | 刚才这几 | 这些 | 那些 | 这几 | 那几 | 这批 | 那批 | 上述 | 以上这些 | 上面这些 | 上面的 | 剩下的 | 留下的 | 剩下的这几 | 留下的这几 | 刚才那些 | 刚才那几 | 刚才的 | 刚才这些 | 刚筛出的这几 | 筛出的这几 | 筛出来的这些
  THAT: 这 | 该 | 此 | 本 | 这一 | 那 | 那一
  THEY: 它们 | 他们 | 她们 | 其中 | 这里面 | 两者
  IT: 它 | 他 | 她 | 其
  THERE: 那里 | 那儿 | 这里 | 那边
  ALL: 所有 | 全部 | 全 | 整个 | 任何 | 任意
  ALL:after: 全算 | 都算 | 全都算 | 都算上 | 全算上
  ORIGINAL: 最初 | 最开始 | 一开始 | 原来 | 起初 | 第一次筛出来 | 第一次筛出 | 第一次查出来
  GO_BACK: 回到 | 回头看
  AGAIN: 再 | 那么 | 然后 | 现在 | 接着 | 继续 | 同样 | 一样 | 一遍 | 重新 | 重算 | 还 | 又 | 仍然 | 依然 | 再来 | 再算一次 | 再查一次 | 再跑一次 | 再看一次 | 如果
  INSTEAD: 算成 | 换算成 | 转成 | 折算成 | 变成 | 改用 | 换用 | 呢 | 改成 | 改为 | 改 | 改看 | 换看 | 换 | 改回 | 换回 | 切换到
  SWAP: 换成 | 替换成 | 换为 | 替换为
  ALSO: 也 | 顺便 | 一并 | 附上 | 带上
  ADD: 算进去 | 也算 | 加回去 | 放进来 | 补上 | 添加 | 增加一列 | 加一列 | 包含进来 | 并进来 | 加上 | 加入 | 加 | 加进来 | 算上 | 算回来 | 加回来 | 放回来 | 算进来 | 包括 | 加进去 | 纳入
  DROP: 去掉 | 不管 | 不看 | 忽略 | 移除 | 不用管
  DROP:release: 取消 | 解除 | 不限 | 不分 | 不区分 | 不按 | 不再 | 放开 | 不限制 | 不论 | 无论 | 撤掉 | 清除 | 不再限定 | 不再只看 | 不只看 | 不用分 | 解锁
  FILTER_WORD: 限制 | 条件 | 筛选条件 | 过滤 | 过滤条件 | 范围 | 约束
  THRESHOLD: 门槛 | 阈值 | 提到 | 提高到 | 降到 | 降低到 | 调到 | 放宽到 | 收紧到 | 调整为 | 调成
  NEW_TOPIC: 换个事 | 换一个话题 | 问点别的 | 另外问一下 | 另外问个问题 | 再问个问题 | 不说这个了 | 先不管这些了 | 别的问题 | 换个角度 | 问个不相关的 | 无关的问题 | 从头来 | 换个话题 | 换个问题 | 换一个问题 | 另外问个事 | 另一个问题 | 新问题 | 新话题 | 问个别的 | 说点别的 | 重新开始 | 再问个别的 | 顺便问一下 | 换个方向 | 题外话 | 看点别的 | 另起一个问题
  MEANS: 指 | 指的是 | 是指 | 意思是 | 的意思是 | 定义为 | 就是 | 表示 | 即

names:
  code: 编号 | 代码 | 编码 | 号 | 码
  count: 数 | 次数 | 数量 | 量 | 总数 | 人数
  name: 名称 | 名 | 姓名 | 名字
  date: 日期 | 时间 | 年份
  year: 年份 | 年度
  flag: 是否
  unit: 秒 | 分钟 | 小时 | 天 | 元 | 万元
  second: 秒
  minute: 分钟
  hour: 小时
  day: 天
  level: 价 | 率 | 比例 | 年龄 | 评分 | 得分 | 分数 | 成绩 | 温度 | 速度 | 时长 | 时间 | 耗时 | 折扣 | 平均 | 等级 | 满意度 | 工资 | 薪资
  percent: 率 | 百分比
  benchmark: 目标 | 标准 | 计划 | 预算 | 预计 | 上限
  person: 员工 | 客户 | 用户 | 会员 | 学生 | 老师 | 司机 | 医生 | 患者 | 员
  duration: 时长 | 耗时 | 用时
  age: 年龄
  price: 价
  weight: 重量 | 体重
  output: 产量 | 产出
  sold: 销量 | 数量 | 件数
  money: 销售额 | 金额 | 收入 | 营业额 | 实付
  bad: 异常 | 预警 | 超时 | 逾期 | 缺陷 | 故障 | 不良 | 错误 | 延迟 | 投诉 | 退货 | 流失 | 损失 | 成本
  good: 收入 | 销售额 | 销量 | 利润 | 产量 | 评分 | 成绩 | 满意度

aliases:
  Argentina: 阿根廷
  Australia: 澳大利亚
  Austria: 奥地利
  Belgium: 比利时
  Brazil: 巴西
  Canada: 加拿大
  China: 中国
  Denmark: 丹麦
  Finland: 芬兰
  France: 法国
  Germany: 德国
  India: 印度
  Ireland: 爱尔兰
  Italy: 意大利
  Japan: 日本
  Mexico: 墨西哥
  Netherlands: 荷兰
  Norway: 挪威
  Poland: 波兰
  Portugal: 葡萄牙
  Russia: 俄罗斯
  South Korea: 韩国
  Spain: 西班牙
  Sweden: 瑞典
  Switzerland: 瑞士
  United Kingdom: 英国
  United States: 美国

phrases:
  comma: 、
  clause: ；
  or: 或
  and: ，且
  sentence: "{text}。"
  quoted: "“{text}”"

  # Readings.
  row_is: "{table}{rule}"
  rule_applies: "{rule}"
  earliest: "最早的{field}"
  latest: "最晚的{field}"
  rows: "列出{table}"
  columns: "{table}的{columns}"
  distinct_values: "列出{groups}"
  grouped: "按{groups}统计{measures}"
  count: "{field}数"
  distinct: "{field}个数（去重）"
  sum: "{field}合计"
  avg: "平均{field}"
  median: "{field}中位数"
  min: "{field}最小值"
  max: "{field}最大值"
  value: "{field}"
  rule: "{field}"
  minus: "（{field}减{other}）"
  elapsed: "{other}到{field}的{unit}数"
  second: 秒
  per: "每{field}平均{measure}（只计有数据的）"
  share_of_total: "{measure}占总体的百分比"
  share_of_rows: "{measure}中{part}的百分比"
  stepwise: 附环比变化
  exists: "有{table}"
  cumulative: 附累计值
  where: "条件：{filters}"
  among: "{field}为{values}"
  not_among: "{field}不是{values}"
  present: "有{field}"
  not_present: "没有{field}"
  start: "{field}以{text}开头"
  end: "{field}以{text}结尾"
  anywhere: "{field}包含{text}"
  in_result: "{field}在 {result} 中"
  picked: "{field}是 {result} 中按 {column} 排第{place}的"
  in_plan: "{field}属于（{plan}）"
  not: "并非（{filter}）"
  compare: "{left} {operator} {right}"
  between: "{left}在{low}到{high}之间"
  times: "{measure}的{factor}倍"
  overall: "整体的{measure}"
  having: "只保留{thresholds}的"
  having_outer: "只计{thresholds}的{groups}"
  lacks: "只保留没有“{filters}”记录的"
  idle: 只保留没有记录的
  change: "{measure}的变化"
  percent_change: "{measure}的变化百分比"
  baseline: "对比期：{period}"
  during: "{field}：{periods}"
  on_day: "{start}"
  from_to: "{start} 至 {end}"
  from: "{start} 起"
  until: "截至 {end}"
  top: "取{measure}最高的{limit}个"
  bottom: "取{measure}最低的{limit}个"
  first: "取前{limit}个"
  last: "取最后{limit}个"
  part: "{part}的{measure}"
  within: "每个{groups}{order}"
  descending: "按{measure}从高到低"
  ascending: "按{measure}从低到高"
  run: "连续{length}次{filters}"
  minute: 分钟
  hour: 小时
  day: 天
  week: 周
  month: 月
  quarter: 季度
  year: 年
  weekday: 星期几（1 为周一）
  hour_of_day: 钟点

  # Why a question is declined.
  unplaced: "在这份数据里找不到{words}。"
  undefined: "我不知道“{term}”在这里指什么。请选一条规则，或者给出定义：“{term}指……”。"
  values: "这一列的取值有{options}等。"
  near: "是不是想说{options}？"
  misplaced: "我认得{words}，但不确定它在这个问题里的作用。可以先问短一些，再逐步追问。"
  ambiguous: "{words}可能指{options}，请说明是哪一个。"
  no_subject: 没看出要列出或统计什么。请说出表、列或指标的名称。
  no_measure: 请说明要统计什么，例如数量、合计或某个指标。
  which_aggregate: "请说明要{words}的合计、平均值、最大值还是最小值。"
  which_direction: "请说明要最高的还是最低的：我无法判断哪一头算{words}。"
  which_date: "请说明按哪个日期：{options}。"
  which_share: 请说明百分比的分子和分母各是哪些记录。
  no_key: "{words}没有可以区分各行的列，请指定按哪一列分组。"
  no_dates: "{words}没有可用的日期。"
  bad_date: "{words}不是可用的日期或时间段。"
  no_referent: "不确定{words}指的是什么。请直接说出名称，或先查出那份名单。"
  not_in_force: "上一个回答没有关于{words}的条件或分组。"
  foreign: 上一个查询不是我写的，无法稳妥地修改。请把问题完整地问一遍。
  unrelated: "{words}之间没有关联关系。"
  two_paths: "{words}之间有不止一种关联方式。"
  double_count: "这样会重复计算{words}的记录。"
  too_long: 问题太长了，请分几步来问。
  not_a_scope: 固定范围只能由条件组成，例如某一列等于某个值。
  unsupported: 这些词我都认得，但还写不出这个查询。请拆成几步来问。

  # Suggested questions.
  ask_count: "一共有多少{table}？"
  ask_count_by: "各{group}有多少{table}？"
  ask_by: "各{group}的{measure}是多少？"
  ask_top: "{measure}最高的5个{groups}是哪些？"
  ask_trend: "{measure}的走势如何？"
  ask_condition: "哪些{groups}有{condition}{table}？"
  then_by: "按{group}看呢？"
  then_top: 只看前3名
  then_trend: 走势如何？
  then_measure: "它们各自的{measure}是多少？"
  then_share: 各占总体的百分之几？
  then_earlier: 上一期呢？
