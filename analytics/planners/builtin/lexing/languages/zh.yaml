# Chinese. The layout and the symbols are those of en.yaml.
head_last: true

words:
  # Small words.
  FILLER: >-
    指标 | 口径 | 维度 | 角度 | 一点 | 看下 | 瞧瞧 | 有点 | 好奇 | 嗯 | 那就 | 就可以 | 就行了 | 好了 | 可否 | 烦请 |
    劳驾 | 一眼 | 呗 | 哈 | 啦 | 呐 | 出去 | 掉 | 起来 | 概况 | 状况 | 总体情况 | 含首尾 | 首尾都算 | 包含首尾 |
    含当天 | 含两端 | 两头都算 | 两端都含 | 系统里 | 数据里 | 还剩 | 剩余 | 现有 | 实际上 | 通常 | 往往 | (含) |
    完整 | 准确 | 确切 | 往下 | 大概 | 大约 | 一般 | 请 | 请问 | 帮 | 帮我 | 帮忙 | 麻烦 | 给 | 给我 | 我 | 我们 |
    咱们 | 你 | 想 | 要 | 想要 | 需要 | 能 | 能否 | 能不能 | 可以 | 一下 | 下 | 了 | 过 | 着 | 得 | 地 | 吗 | 吧 |
    啊 | 呀 | 嘛 | 哦 | 好的 | 谢谢 | 就 | 就行 | 即可 | 就好 | 就够了 | 先 | 来 | 去 | 出 | 出来 | 一些 | 某个 |
    某 | 特定 | 具体 | 实际 | 到底 | 究竟 | 分别为 | 情况 | 数据 | 结果 | 如何 | 怎么样 | 怎样 | 咋样 | 什么样 |
    是否 | 是不是 | 有没有 | 的话 | 目前 | 当前 | 已经 | 已 | 曾经 | 曾 | 所 | 对应 | 相应 | 进行 | 方面 | 时候 |
    表现 | 水平 | 元 | 块 | 块钱 | 美元 | 美金 | 钱 | 被 | 会 | 用 | 整 | 整周 | 整月 | 全年 | 全月 | 图 | 折线图 |
    柱状图 | 表格 | 名单 | 清单 | 列表 | 值 | 本身 | 自己 | 很 | 较 | 还是 | 且 | 一直 | 直接 | 一下子 | 一下下 |
    稍微 | 简要 | 大致 | 大体 | 粗略 | 总之 | 其实 | 不过 | 对了 | 哦对 | 行吧 | 好吧 | 好嘞 | 明白 | 明白了 |
    收到了 | 知道了 | 懂了 | 你好 | 您好 | 您 | 多谢 | 感谢 | 辛苦 | 辛苦了 | 拜托 | 抱歉 | 不好意思 | 等等 | 等下 |
    算了 | 不对 | 哎 | 诶 | 呃 | 噢 | 喔 | 咯 | 喽 | 么 | 啥样 | 咋 | 咱 | 俺 | 我司 | 我想 | 想知道 | 想看 | 希望 |
    方便 | 方便的话 | 可不可以 | 行不行 | 好吗 | 替我 | 为我 | 让我 | 跟我 | 首先 | 最后再 | 眼下 | 当下 | 如今 |
    现阶段 | 此刻 | 现存 | 在册 | 手头 | 账上 | 库里 | 表里 | 数据库里 | 这边 | 这块 | 这方面 | 那块 | 层面 | 来看 |
    来说 | 来讲 | 而言 | 来算 | 为准 | 为单位 | 够了 | 就成 | 便可 | 才 | 却 | 均 | 皆 | 正在 | 确实 | 真正 | 最终 |
    相关的 | 有关的 | 详细 | 数字 | 数值 | 报表 | 图表 | 饼图 | 人民币 | 欧元 | 英镑 | 做个 | 来个 | 来一份 | 一份 |
    一版 | 粒度 | 颗粒度 | 得了 | 罢了 | 而已 | 之类 | 些 | 向 | 往 | 啥情况 | 什么情况 | 什么水平 | 处于什么水平 |
    单笔 | 单次 | 单个 | 单件 | 单条 | 单张 | 单趟
  FILLER:all: 都
  FILLER:remark: 好 | 不错 | 很好 | 挺好 | 简单 | 快速 | 差不多
  BE: 是 | 为 | 等于 | 属于 | 处于 | 算是 | 算作 | 达
  HAVE: 有 | 有过 | 带 | 带有 | 存在 | 出过 | 出了 | 拥有 | 具有 | 出现了 | 遇到 | 碰到 | 有着
  DO: >-
    提 | 提过 | 发起 | 创建 | 提出 | 开 | 开出 | 发出 | 出在 | 落在 | 跑过 | 执行 | 拿到 | 获得 | 收 | 干 | 住在 |
    送 | 配送 | 运送 | 占用 | 用了 | 用掉 | 做 | 跑 | 运行 | 完成 | 加工 | 产生 | 贡献 | 带来 | 创造 | 使用 | 收到 |
    集中 | 位于 | 来自 | 工作 | 承运 | 提供 | 消耗 | 达成 | 实现 | 所在 | 所属 | 提交 | 分布在 | 装在 | 安装 | 放在 |
    存放 | 设在 | 开在 | 坐落 | 居住 | 住 | 任职 | 就职 | 供职 | 上班 | 隶属 | 归属 | 归 | 产自 | 产 | 出自 | 供应 |
    供货 | 发 | 寄 | 运 | 采用 | 写 | 打 | 拿 | 得到 | 取得 | 收取 | 交 | 付出 | 承担 | 承接 | 录入 | 登记 | 记 | 建 |
    生成 | 形成 | 造成 | 导致 | 引起 | 覆盖 | 积累 | 累积 | 经历 | 经过 | 用到 | 耗 | 耗费 | 耗用 | 运转 | 开工 |
    作业 | 干活 | 做出 | 做到 | 跑出 | 派 | 派送 | 分配 | 分到 | 分给 | 安排 | 雇 | 聘 | 开具 | 开设 | 提报 | 上报 |
    反馈 | 行驶 | 持有 | 配备 | 进 | 招 | 名下 | 手上 | 手里 | 旗下 | 下面 | 底下 | 下属 | 出发 | 设 | 设置 | 设定 |
    填 | 填写 | 填过 | 留过 | 影响 | 波及 | 走
  DO MAKES: 生产 | 制造
  HAVE DO: 涉及
  HAVE OCCURS: 出现 | 出现过 | 发生 | 发生过 | 报 | 报了 | 报过 | 触发
  HAVE HOW_MANY: 还有多少 | 还有几
  OF: 对于 | 关于 | 针对 | 对
  IN: 在 | 于 | 里 | 中 | 上 | 里面 | 当中 | 之中 | 期间 | 之间 | 间 | 时 | 由 | 之下 | 范围内 | 因 | 由于 | 身上
  POSSESSIVE: 的 | 之
  CLASSIFIER: >-
    品 | 道 | 部 | 场 | 趟 | 台 | 件 | 条 | 笔 | 名 | 位 | 家 | 种 | 款 | 项 | 张 | 份 | 类 | 批 | 辆 | 座 | 门 |
    本书 | 册 | 节 | 堂 | 套 | 架 | 艘 | 箱 | 例 | 宗 | 票 | 户 | 篇 | 首 | 支 | 组 | 栋 | 样 | 通 | 封 | 处 | 届 |
    杯 | 瓶 | 盒 | 袋 | 包 | 根 | 颗 | 双 | 幅 | 集 | 度
  CLASSIFIER:free: 个 | 人
  NAMED: 叫 | 名叫 | 名为 | 叫做
  OBJECT: 把 | 将
  ASK: >-
    看 | 看看 | 查 | 查查 | 查询 | 查看 | 找 | 找出 | 找到 | 列 | 列出 | 列举 | 显示 | 展示 | 统计 | 计算 | 算 |
    算算 | 告诉 | 知道 | 给出 | 拉 | 画 | 画出 | 分析 | 筛 | 筛选 | 筛出 | 筛选出 | 求 | 问 | 了解 | 说说 | 返回 |
    说 | 讲 | 讲讲 | 说下 | 报一下 | 瞅瞅 | 瞅 | 瞄 | 调出 | 调取 | 拉出 | 拉取 | 导出 | 输出 | 提取 | 搜 | 搜索 |
    检索 | 查找 | 查出 | 查一查 | 看一看 | 算一算 | 算出 | 得出 | 整理 | 盘点 | 梳理 | 罗列 | 列一列 | 挑出 | 选出 |
    揪出 | 核对 | 确认 | 观察 | 呈现 | 发我 | 发给我 | 问问 | 请教 | 找找 | 列下
  ASIDE: >-
    我在 | 我正在 | 我们在准备 | 我们正在 | 我要写 | 我要做 | 我准备 | 我打算 | 老板 | 领导 | 因为 | 为了 | 用来 |
    用于 | 方便我 | 我好 | 开会要用 | 汇报要用 | 汇报用 | 开会用 | 要开会 | 要汇报 | 做汇报 | 写报告 | 写汇报
  STOP: 。
  COMMA: 、
  AND: 和 | 与 | 及 | 以及 | 跟 | 并 | 并且 | 而且 | 但 | 但是 | 还有 | 而
  AND OWN: 及其 | 和它们的 | 和他们的 | 以及它们的
  AND:both: 同时 | 既
  OR: 或 | 或者 | 或是
  TO: >-
    初到 | 初至 | 到 | 至 | 发往 | 运往 | 发到 | 寄往 | 送到 | 销往 | 飞往 | 开往 | 送往 | 寄到 | 运到 | 一直到 |
    直到 | 到达 | 抵达

  # What is asked.
  WHICH: 哪 | 哪个 | 哪一 | 哪一个
  WHICH:plural: 哪些 | 哪几 | 哪几个
  WHAT: 些什么 | 些啥 | 什么 | 啥
  WHO: 谁 | 哪些人 | 什么人 | 哪个人 | 哪几个人
  WHEN: 什么时候 | 何时 | 啥时候
  WHEN:hour: 几点
  WHERE: 哪里 | 哪儿 | 在哪 | 什么地方 | 何处 | 何地
  HOW_MANY: 多少 | 几
  HOW_MANY:much: 多大 | 多高 | 多重 | 多远 | 多低 | 几多
  HOW_MANY SCALE:duration: 多久 | 多长时间
  HOW_MANY PEOPLE:unsaid: 多少人 | 几人 | 几个人 | 多少个人
  HOW_MANY:pieces: 多少件
  HOW_MANY:money: 多少钱 | 多少元 | 多少块 | 多少美元
  COUNT: >-
    数 | 数量 | 个数 | 数目 | 台数 | 笔数 | 条数 | 人数 | 家数 | 数一下 | 数一数 | 计数 | 量 | 单数 | 张数 |
    份数 | 数数 | 种数 | 户数
  COUNT:total: 总数 | 总个数 | 总人数
  TIMES: 次 | 回 | 人次
  COUNT TIMES: 次数 | 频次 | 频率 | 记录数
  DISTINCT: 去重 | 不重复 | 不同 | 不一样 | 去重后 | 不重样 | 独立
  DETAILS: 明细 | 详情 | 信息 | 详细信息 | 资料 | 详细情况 | 具体信息 | 基本信息 | 档案
  AGGREGATE:sum: 总 | 总和 | 总量 | 总额 | 求和 | 累计 | 汇总 | 之和 | 总计值 | 合计值 | 总值 | 合计数
  AGGREGATE:avg: 平均 | 平均值 | 均值 | 平均数 | 平均水平 | 平均下来 | 平均来看 | 平均算 | 均数 | 人均水平 | 人均值
  AGGREGATE:avg EACH:per UNIT:day: 日均
  AGGREGATE:avg EACH:per UNIT:week: 周均
  AGGREGATE:avg EACH:per UNIT:month: 月均
  AGGREGATE:avg EACH:per UNIT:year: 年均
  AGGREGATE:avg EACH:per PEOPLE: 人均 | 平均每人 | 平均每个人
  AGGREGATE:median: 中位数 | 中位
  TOGETHER: >-
    合一起 | 加一起 | 合到一起 | 合并起来 | 算在一起 | 算一起 | 放在一起 | 总的来说 | 整体算 | 一共 | 总共 | 共 |
    共计 | 加起来 | 合起来 | 合在一起 | 加在一起 | 一起 | 合并 | 加总 | 总的数 | 合一块 | 加一块 |
    加一块儿 | 合算 | 合并算 | 统共 | 拢共 | 累计下来 | 总体上 | 加到一起 | 汇总起来 | 汇总一下 | 合成
  TOGETHER:noun: 合计 | 总计
  TOGETHER:single: 一个数 | 一个总数 | 一个值 | 一个总的数 | 一个总的 | 一个数字 | 一个合计 | 一个合计数 | 一行
  WHOLE: >-
    全厂 | 全公司 | 整体 | 总体 | 整个工厂 | 整个公司 | 全局 | 全线 | 全体 | 全店 | 全网 | 公司 | 全校 | 全院 | 全馆 |
    全站 | 全平台 | 整个平台 | 全国 | 全市 | 全集团 | 全行 | 全车间 | 大盘 | 全场
  SHARE: >-
    占比 | 比例 | 比重 | 百分比 | 份额 | 百分之几 | 百分之多少 | 几成 | 比率 | 百分率 | 百分数 | 占有率 | 贡献率 |
    贡献度 | 贡献占比
  OUT_OF: 占
  DO HOW_MANY:money: 占了多少钱 | 占多少钱
  MINUS: 减去 | 减
  RATE: 率
  PERCENT_OF: 百分之
  POINTS: 百分点 | 个百分点
  CUMULATIVE: >-
    累计值 | 累加 | 逐日累计 | 逐月累计 | 逐日累计值 | 逐月累计值 | 累计数 | 滚动累计 | 逐周累计 | 累积值 | 累计曲线 |
    按月累计 | 按天累计
  EACH UNIT:quarter CUMULATIVE: 按季度累计 | 逐季累计
  EACH UNIT:week CUMULATIVE: 按周累计
  EACH UNIT:year CUMULATIVE: 按年累计 | 逐年累计
  RELATED: 相关 | 有关 | 有关系 | 关系 | 相关性 | 关联

  IN WITHIN: 内 | 之内
  IN FROM: 从
  STRETCH: 延长 | 拉长 | 扩大 | 扩展 | 缩短 | 时间拉长 | 时间范围扩大 | 范围扩大 | 时间放宽
  OTHER: 另外 | 其他 | 其余 | 其它 | 别的
  NEW: 新 | 新增 | 新进 | 新来
  DO TRADES SERVES: 卖 | 卖出 | 卖掉 | 售出 | 销售 | 售
  DO TRADES BUYS: 买 | 购买 | 采购 | 购入
  DO SERVES: >-
    受理 | 接待 | 办理 | 教 | 管理 | 服务 | 处理 | 负责 | 经手 | 接 | 跟进 | 接手 | 经办 | 接诊 | 授课 | 任教 | 讲授 |
    管 | 主讲 | 诊治 | 值守 | 执教 | 任课 | 看诊 | 出诊
  DO BUYS: 订 | 订购 | 下单 | 下了 | 下过 | 预订 | 预定
  DO ACTS: >-
    参加 | 参与 | 借 | 借阅 | 借出 | 借走 | 租 | 租用 | 入住 | 就诊 | 看病 | 挂号 | 访问 | 浏览 | 观看 | 播放 | 收听 |
    下载 | 点击 | 报名 | 选修 | 选 | 修 | 骑 | 骑行 | 乘坐 | 飞 | 到访 | 到店 | 光顾 | 捐 | 捐赠 | 打卡 | 预约 |
    申请 | 考 | 听 | 读
  DO EARNS: 挣 | 创收 | 进账 | 赚到 | 赚得 | 赚
  DO EARNS BUYS: 花 | 花费 | 消费 | 花掉 | 付 | 支付 | 缴 | 缴纳
  SCALE:money: 销售额 | 营业额 | 收入 | 业绩 | 金额 | 营收 | 流水 | 成交额 | 消费额 | 销售金额 | 销售收入 | 总价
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
  EACH: >-
    每 | 各 | 各个 | 每一 | 每一个 | 各自 | 分别 | 逐 | 逐个 | 分开 | 单独 | 每人 | 每个人 | 各人 | 挨个 | 逐一 |
    依次 | 分列 | 各算各的 | 分开算 | 单独列
  SPLIT: 拆 | 拆开 | 拆分 | 细分 | 细化 | 展开 | 下钻 | 分解 | 拆解 | 拆细 | 切分 | 区分 | 分拆
  SPLIT BY: 细到 | 细化到 | 细分到 | 拆到 | 下钻到 | 再分
  SPREAD: 分布 | 构成 | 分组 | 划分 | 分类统计 | 结构 | 组成 | 分布情况 | 分类汇总
  COMPARE: 比较 | 对比 | 比一下 | 比一比 | 比比 | 对照 | 比较一下 | 差异 | 差别 | 区别 | 比下
  VERSUS: 相比 | 相较 | 相较于 | 相对 | 比起 | 较之 | 相对于 | 相比于 | 对比于
  TREND: >-
    怎么变 | 怎么变化 | 如何变化 | 怎样变化 | 趋势 | 走势 | 变化趋势 | 变化情况 | 曲线 | 走向 | 趋势图 | 走势图 |
    波动 | 起伏 | 变动趋势 | 变化曲线 | 随时间 | 随时间变化 | 时间序列
  EACH UNIT:day: 每天一个数 | 每日一个数 | 天天
  EACH UNIT:week: 每周一个数
  EACH UNIT:month: 月度 | 每月一个数
  EACH UNIT:year: 历年
  EACH:every UNIT:day: 每天都 | 天天都
  EACH:every UNIT:week: 每周都
  EACH:every UNIT:month: 每月都 | 每个月都
  EACH:every UNIT:quarter: 每季度都 | 每个季度都
  EACH:every UNIT:year: 每年都
  UNIT:weekday: 星期几 | 周几
  UNIT:hour_of_day: 钟点

  # Ranking.
  MOST:desc: >-
    最高 | 最大 | 最大值 | 最高值 | 峰值 | 居首 | 最高额 | 最强 | 榜首 | 排第一 | 排名第一 | 第一名 | 第一高 | 冠军 |
    领先
  MOST:asc: 最低 | 最小 | 最小值 | 最低值 | 垫底 | 最弱 | 倒数第一 | 最后一名 | 排最后 | 排名最后 | 排名垫底
  MOST:desc QUANTITY: 最多 | 最忙 | 最繁忙 | 最活跃 | 最集中 | 最密集
  MOST:asc QUANTITY: 最少 | 最闲 | 最清闲 | 最不活跃
  MOST:desc COMMON: >-
    最常见 | 最频繁 | 最常 | 头号 | 最高频 | 最受欢迎 | 最常用 | 最多见 | 最热门 | 最火 | 最普遍 | 最主要 | 最常出现 |
    最喜欢 | 最爱
  MOST:asc COMMON: 最少见 | 最罕见 | 最不常见 | 最冷门 | 最不常用 | 最不受欢迎
  SORT DIRECTION:desc COMMON: 常见 | 高频 | 频繁
  MOST:best: 最好 | 最佳 | 最优
  MOST:worst: 最差 | 最糟 | 最严重
  MOST:desc SCALE:duration: 最长 | 最慢 | 最久
  MOST:asc SCALE:duration: 最短 | 最快
  MOST:desc SCALE:price: 最贵
  MOST:asc SCALE:price: 最便宜
  MOST:desc SCALE:weight: 最重
  MOST:asc SCALE:weight: 最轻
  MOST:asc SCALE:age: 最年轻 | 年纪最小 | 岁数最小
  MOST:desc SCALE:age: 最年长 | 最老 | 年纪最大 | 岁数最大
  MOST:desc SCALE:sold: 最畅销 | 卖得最好 | 最好卖
  MOST:desc TIME: 最新 | 最晚 | 最近一次 | 最后一次 | 最近的 | 最近一笔 | 最后一笔
  MOST:desc SCALE:distance: 最远
  MOST:asc TIME: 第一次 | 首次 | 最早
  MOST:asc SCALE:sold: 最滞销 | 卖得最差 | 最难卖
  TOP:desc: 前 | 排名前 | 排前 | 排在前 | 头 | 最靠前 | 靠前 | 名列前
  TOP:asc: 后 | 倒数 | 排名后 | 最后 | 末 | 最靠后 | 靠后 | 排在最后 | 排在后 | 排后
  SORT: 排序 | 排名 | 排列 | 排行 | 排 | 排个序 | 排行榜 | 排个名 | 排排序 | 排一排 | 排下序 | 名次 | 榜单 | 排位
  MOSTLY: 主要 | 大多 | 大多数 | 多数
  DIRECTION:desc: >-
    从长到短 | 从慢到快 | 由多到少 | 从贵到便宜 | 高的在前 | 多的在前 | 降序 | 从高到低 | 从大到小 | 从多到少 |
    由高到低 | 倒序 | 由大到小 | 大的在前 | 高到低 | 多到少 | 大到小 | 从高往低 | 从大往小 | 从多往少 | 倒排 | 逆序
  DIRECTION:asc: >-
    从短到长 | 从快到慢 | 由少到多 | 低的在前 | 少的在前 | 升序 | 从低到高 | 从小到大 | 从少到多 | 由低到高 |
    由小到大 | 小的在前 | 低到高 | 少到多 | 小到大 | 从低往高 | 从小往大 | 正序 | 从便宜到贵
  IN_A_ROW: 连续 | 连着 | 接连

  # Comparisons and logic.
  OPERATOR:>: 超过 | 大于 | 高于 | 多于 | 超出 | 超 | 长于 | 高过 | 多过 | 大过 | 突破 | 破 | 逾 | 超越
  OPERATOR:<: >-
    低于 | 小于 | 少于 | 不到 | 不足 | 不满 | 短于 | 低过 | 少过 | 未满 | 未达到 | 没到 | 没达到 | 达不到 | 不及 |
    跌破 | 不够
  OPERATOR:< NUMERAL:0: 为负 | 是负数 | 为负数
  OPERATOR:>=: 至少 | 不少于 | 不低于 | 不小于 | 大于等于 | 达到 | 起码 | 满 | 达到或超过 | 大于或等于 | 不下于 | 最起码
  OPERATOR:<=: 至多 | 不超过 | 不高于 | 不大于 | 不多于 | 小于等于 | 小于或等于 | 没超过 | 未超过 | 没有超过 | 顶多
  OPERATOR:=: 正好 | 恰好 | 刚好
  OPERATOR:<>: 不等于
  OR_MORE:>=: 以上 | 及以上 | 或以上 | 往上 | 或更多 | 或更高 | 含以上
  OR_MORE:<=: 以下 | 及以下 | 以内 | 或以下
  MORE:>: 高 | 多 | 大 | 高出 | 多出 | 更高 | 更多 | 还高 | 还多 | 更大 | 还大
  MORE:<: 低 | 少 | 小 | 更低 | 更少 | 还低 | 还少 | 更小 | 还小
  SCALE:duration MORE:>: 慢 | 长 | 更慢 | 更长 | 还慢 | 还长 | 还久 | 更久
  SCALE:duration MORE:<: 快 | 短 | 更快 | 更短 | 还快 | 还短
  SCALE:price MORE:>: 贵 | 更贵 | 还贵
  SCALE:price MORE:<: 便宜 | 更便宜 | 还便宜
  SCALE:rating: 星 | 颗星
  THAN:before: 比
  BETWEEN: 介于
  CHANGE: >-
    变化 | 增减 | 变动 | 差多少 | 相差 | 差值 | 差额 | 涨跌 | 涨了还是跌了 | 涨还是跌 | 增加还是减少 | 多了还是少了 |
    升还是降 | 升降 | 差了 | 差距
  CHANGE:>: 增长 | 增加 | 上升 | 上涨 | 涨 | 提升 | 提高 | 增量 | 增多 | 增 | 升 | 升高 | 变多 | 变高 | 回升
  CHANGE:<: 掉得 | 掉了 | 下降 | 减少 | 下滑 | 降低 | 下跌 | 降 | 跌 | 变少 | 变低 | 回落 | 缩水 | 萎缩
  CHANGE:> SHARE: 增幅 | 涨幅 | 增长率 | 增速
  CHANGE:< SHARE: 降幅 | 跌幅
  CHANGE SHARE: 变化率
  CHANGE STEP: 环比
  CHANGE STEP:year: 同比
  NOT: 不 | 不是 | 非 | 不在 | 不属于 | 不为 | 并非 | 还未 | 等待 | 待 | 不曾
  NOT:have: >-
    没 | 没有 | 无 | 未 | 从未 | 从没 | 从来没有 | 不带 | 尚未 | 还没 | 还没有 | 从来没 | 从不 | 一直没 | 一直没有 |
    一次都没 | 一次也没 | 一次都没有 | 一次也没有 | 完全没有 | 完全没 | 未曾 | 一个都没 | 一单都没
  EXCEPT: >-
    不计 | 不考虑 | 刨除 | 删掉 | 拿掉 | 踢掉 | 别算 | 除了 | 除 | 排除 | 剔除 | 除去 | 除开 | 不含 | 不包括 |
    不包含 | 不算 | 不要 | 刨去 | 刨掉 | 扣除 | 去除 | 过滤掉 | 筛掉 | 除外 | 排除掉 | 剔除掉 | 抛开 | 撇开 | 抛去 |
    去除掉 | 除掉 | 剔掉 | 滤掉 | 排掉 | 扣掉 | 别看 | 别要 | 别管 | 不统计 | 不计入 | 不纳入 | 不算在内 | 不用算 |
    不需要 | 跳过 | 屏蔽 | 排除在外 | 踢出去 | 删去 | 删除 | 别算进去 | 别算上 | 别算进来 |
    不算进去 | 不要算进去 | 不用算进去 | 不要算
  EXCEPT:after: 以外 | 之外 | 外
  EMPTY: 空 | 为空 | 缺失 | 空值 | 缺少 | 空白 | 没填 | 未填 | 未填写 | 空着 | 是空 | 留空
  CONTAINS:anywhere: 包含 | 含有 | 含
  CONTAINS:start: 开头
  CONTAINS:end: 结尾
  ONLY: >-
    只 | 仅 | 只看 | 只要 | 只留 | 只保留 | 保留 | 只算 | 仅限 | 限定 | 限于 | 只有 | 聚焦 | 关注 | 只取 | 取 |
    缩小到 | 单看 | 锁定 | 光看 | 仅看 | 仅仅 | 只是 | 只需 | 只需要 | 只统计 | 只关心 | 只关注 | 只考虑 | 只列 |
    只显示 | 只给 | 留下 | 留 | 仅保留 | 限定为 | 限定在 | 限制在 | 局限于 | 专看 | 单说 | 单算 | 重点看 |
    缩小范围到 | 范围缩小到 | 收窄到 | 缩到 | 聚焦到 | 聚焦于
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
  DATE_UNIT:day IN: 日期间
  DATE_UNIT:month: 月 | 月份
  DATE_UNIT:quarter: 季度 | 季
  DATE_UNIT:year: 年 | 年度 | 年份
  NUMERAL:6 UNIT:month: 半年
  NUMERAL:15 UNIT:day: 半个月
  NUMERAL:30 UNIT:minute: 半小时 | 半个小时
  PAST: 最近 | 过去 | 近
  COMPLETE UNIT:month: 个完整月 | 个完整的月 | 个自然月 | 个整月
  COMPLETE UNIT:week: 个完整周 | 个完整的周 | 个自然周 | 个整周
  EARLIER: 再往前 | 往前 | 再前 | 上一 | 此前 | 再上
  EARLIER UNIT:day: 前一天
  EARLIER UNIT:week: 前一周
  EARLIER UNIT:month: 前一个月
  EARLIER UNIT:year: 前一年
  EARLIER UNIT:period: 上一期 | 上期
  BACK:0 UNIT:day: 今天 | 今日
  BACK:1 UNIT:day: 昨天 | 昨日 | 昨儿
  BACK:2 UNIT:day: 前天
  BACK:0 UNIT:week: 本周 | 这周 | 这个星期 | 这星期 | 这礼拜 | 这个礼拜 | 本星期
  BACK:1 UNIT:week: 上周 | 上个星期 | 上星期 | 上礼拜 | 上个礼拜
  BACK:2 UNIT:week: 上上周
  BACK:0 UNIT:month: 本月 | 这个月 | 这月 | 月初至今 | 月初到现在 | 本月份
  BACK:1 UNIT:month: 上月 | 上个月
  BACK:2 UNIT:month: 上上个月 | 上上月
  BACK:0 UNIT:quarter: 本季度 | 这个季度 | 这季度 | 本季
  BACK:1 UNIT:quarter: 上季度 | 上个季度
  BACK:0 UNIT:year: 今年 | 本年 | 本年度 | 年初至今 | 今年以来 | 年初到现在 | 年初以来 | 今年度 | 年内
  BACK:1 UNIT:year: 去年 | 上年 | 上年度 | 去年度
  BACK:2 UNIT:year: 前年
  BACK:2 UNIT:quarter: 上上个季度 | 上上季度
  SO_FAR: >-
    到现在为止 | 到目前为止 | 目前为止 | 截至目前 | 迄今 | 迄今为止 | 到目前 | 截至现在 | 截止目前 | 截止到现在 |
    截止到目前 | 至今为止 | 截至今天 | 到今天为止
  EVER: >-
    有史以来 | 历史上 | 全部时间 | 所有时间 | 不限时间 | 历史 | 不限日期 | 所有年份 | 全时段 | 全部历史 | 历年来 |
    历年累计 | 历年合计 | 一直以来 | 从头到尾 | 时间不限 | 不管时间 | 不看时间 | 全部日期 | 历史以来 | 从开始到现在
  SAME_PERIOD: 同期 | 这段时间 | 那段时间 | 同一时期 | 同一时间段 | 这期间 | 同样的时间 | 时间不变
  THAT UNIT:day: 当天 | 当日
  THAT UNIT:month: 当月
  THAT UNIT:year: 当年 | 同年
  EDGE:since: 自 | 自从
  EDGE:until: 截至 | 截止 | 截止到
  EDGE:before: 早于
  EDGE:after: 晚于
  EDGE_AFTER:since: 及以后 | 及之后 | 或以后 | 初以来 | 初至今 | 开始到现在 | 到今天 | 往后 | 以来 | 起 | 至今 | 到现在
  EDGE_AFTER:after: 之后 | 以后
  EDGE_AFTER:before: 之前 | 以前
  EDGE_AFTER:until: 及以前 | 及之前 | 或以前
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
  HALF_DAY:0: 点 | 点钟
  PART_OF_DAY:0: 上午 | 早上 | 凌晨
  PART_OF_DAY:12: 下午 | 晚上 | 傍晚

  # The conversation.
  THESE: >-
    剩下这几 | 剩下这些 | 剩余的 | 留下这几 | 刚才这几 | 这些 | 那些 | 这几 | 那几 | 这批 | 那批 | 上述 | 以上这些 |
    上面这些 | 上面的 | 剩下的 | 留下的 | 剩下的这几 | 留下的这几 | 刚才那些 | 刚才那几 | 刚才的 | 刚才这些 |
    刚筛出的这几 | 筛出的这几 | 筛出来的这些 | 这部分 | 那部分 | 这一批 | 这一些 | 这类 | 这群 | 这帮 | 这组 |
    上面那些 | 上面那几 | 上面这几 | 前面那些 | 前面这些 | 前面那几 | 前面的 | 刚刚那些 | 刚刚那几 | 刚刚的 |
    刚才那批 | 以上几 | 上述这些 | 上述几 | 刚查的 | 刚列的 | 同一批 | 同样这些 | 同样这几 | 余下的 |
    刚筛出来的这几 | 刚筛出来的这些 | 刚筛出的这些 | 筛出来的这几
  THAT: 这 | 该 | 此 | 本 | 这一 | 那 | 那一
  THEY: >-
    它们 | 他们 | 她们 | 其中 | 这里面 | 两者 | 这当中 | 这之中 | 那里面 | 这里头 | 里头 | 二者 | 三者 | 他俩 | 它俩 | 他们仨 | 它们仨 |
    这俩
  IT: 它 | 其
  IT:person: 他 | 她
  THERE: 那里 | 那儿 | 这里 | 那边
  ALL: 所有 | 全部 | 全 | 整个 | 任何 | 任意
  ALL:each: 全都 | 全部都
  ALL:after: 全算 | 都算 | 全都算 | 都算上 | 全算上
  ORIGINAL: 最初 | 最开始 | 一开始 | 原来 | 起初 | 第一次筛出来 | 第一次筛出 | 第一次查出来
  ORIGINAL LIST: 第一份名单 | 第一个名单 | 第一份清单 | 第一个清单 | 第一个列表 | 最早那份名单
  GO_BACK: 回到 | 回头看
  AGAIN: >-
    反过来 | 再 | 那么 | 然后 | 现在 | 接着 | 继续 | 同样 | 一样 | 一遍 | 重新 | 重算 | 还 | 又 | 仍然 | 依然 | 再来 |
    再算一次 | 再查一次 | 再跑一次 | 再看一次 | 如果 | 同上 | 照旧 | 照样 | 同理 | 同样地 | 同样的 | 一样的 | 接下来 |
    下一步 | 仍 | 依旧 | 再次 | 再加个条件 | 再加一个条件 | 加个条件 | 其他不变 | 其余不变 | 条件不变 | 其他条件不变 | 别的不变 | 口径不变 | 同口径 | 重来 |
    重跑 | 进一步
  INSTEAD: >-
    算成 | 换算成 | 转成 | 折算成 | 变成 | 改用 | 换用 | 呢 | 改成 | 改为 | 改 | 改看 | 换看 | 换 | 改回 | 换回 |
    切换到 | 换到 | 切到 | 切换成 | 切换为 | 改到 | 改按 | 换做 | 换作 | 改作 | 调整到 | 改一下 | 换一下 | 要是 |
    时间换成 | 时间改成 | 时间改为 | 时间换到 | 时间改到 | 时间范围改成 | 时间范围换成 | 时间段换成 | 时间段改成 |
    日期换成 | 日期改成 | 这次
  SWAP: 换成 | 替换成 | 换为 | 替换为
  ALSO: >-
    也 | 顺便 | 一并 | 附上 | 带上 | 另外再 | 外加 | 连同 | 同时给出 | 顺带 | 捎带 | 附带 | 旁边 | 一起列 | 一起给 |
    带着 | 一同
  ADD: >-
    也算在内 | 算进去 | 也算 | 加回去 | 放进来 | 补上 | 添加 | 增加一列 | 加一列 | 包含进来 | 并进来 | 加上 | 加入 | 加 |
    加进来 | 算上 | 算回来 | 加回来 | 放回来 | 算进来 | 包括 | 加进去 | 纳入 | 补充 | 补 | 追加 | 加个 | 再来一列 |
    多加一列 | 放回去 | 加回 | 计入 | 含上 | 添上 | 也加上 | 也带上 | 也要 | 也看
  DROP: 去掉 | 不管 | 不看 | 忽略 | 移除 | 不用管
  DROP:release: >-
    取消 | 解除 | 不限 | 不分 | 不区分 | 不按 | 不再 | 放开 | 不限制 | 不论 | 无论 | 撤掉 | 清除 | 不再限定 |
    不再只看 | 不只看 | 不用分 | 解锁 | 不用限制 | 不用限定 | 不限定 | 不做限制 | 不筛 | 不用按 | 别按 | 别分 |
    不要分 | 不要按 | 不用区分 | 不拆 | 不用拆 | 不再区分 | 不再分 | 不再按 | 不管是什么 | 不管哪个
  FILTER_WORD: 限制 | 条件 | 筛选条件 | 过滤 | 过滤条件 | 范围 | 约束
  THRESHOLD: 门槛 | 阈值 | 提到 | 提高到 | 降到 | 降低到 | 调到 | 放宽到 | 收紧到 | 调整为 | 调成
  NEW_TOPIC: >-
    换个事 | 换一个话题 | 问点别的 | 另外问一下 | 另外问个问题 | 再问个问题 | 不说这个了 | 先不管这些了 | 别的问题 |
    换个角度 | 问个不相关的 | 无关的问题 | 从头来 | 换个话题 | 换个问题 | 换一个问题 | 另外问个事 | 另一个问题 |
    新问题 | 新话题 | 问个别的 | 说点别的 | 重新开始 | 再问个别的 | 顺便问一下 | 换个方向 | 题外话 | 看点别的 |
    另起一个问题 | 换个事儿 | 换件事 | 另一件事 | 另外一件事 | 另外一个问题 | 还有个问题 | 还有一个问题 | 再问一个 |
    再问一个问题 | 下一个问题 | 下个问题 | 换话题 | 换个主题 | 切换话题 | 说个别的 | 聊点别的 | 看个别的 | 查个别的 |
    换个别的 | 不看这个了 | 不看这些了 | 先不看这个了 | 先不说这个 | 不管这个了 | 这个先放一放 | 先放一边 | 重新问 |
    重新来 | 另外想问 | 另外问下 | 另外问 | 顺便问下 | 顺便问个别的 | 跟前面无关 | 和前面无关 | 与前面无关 |
    换一个事 | 说另一件事 | 另起一个话题
  SHARE INSTEAD: 用占比表示 | 用百分比表示
  MEANS: 指 | 指的是 | 是指 | 意思是 | 的意思是 | 定义为 | 就是 | 表示 | 即

verbs: {}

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
  person: >-
    员工 | 客户 | 用户 | 会员 | 学生 | 老师 | 司机 | 医生 | 患者 | 员 | 顾客 | 客人 | 读者 | 乘客 | 学员 | 教师 |
    教练 | 讲师 | 骑手 | 客服 | 护士 | 病人 | 作者 | 师 | 人
  duration: 时长 | 耗时 | 用时
  age: 年龄
  price: 价
  weight: 重量 | 体重
  output: 产量 | 产出
  sold: 销量 | 数量 | 件数
  money: 销售额 | 金额 | 收入 | 营业额 | 实付 | 消费额 | 成交额
  bad: >-
    异常 | 预警 | 超时 | 逾期 | 缺陷 | 故障 | 不良 | 错误 | 延迟 | 投诉 | 退货 | 流失 | 损失 | 成本 | 爽约 | 取消 |
    退款 | 延误 | 缺勤 | 损耗 | 事故 | 违约 | 差评 | 报废 | 停机
  good: >-
    收入 | 销售额 | 销量 | 利润 | 产量 | 评分 | 成绩 | 满意度 | 准点 | 准时 | 出勤 | 完成率 | 入住率 | 利用率 | 及格 |
    通过率 | 成功 | 好评 | 营收 | 转化 | 合格 | 得分
  staff: 员工 | 客服 | 销售员 | 老师 | 教师 | 讲师 | 医生 | 护士 | 司机 | 骑手 | 教练 | 店员 | 业务员 | 技师
  place: 城市 | 国家 | 地区 | 省份 | 区域 | 地点 | 位置 | 地址 | 校区
  pay: 工资 | 薪资 | 月薪 | 年薪 | 薪酬
  rating: 评分 | 得分 | 满意度
  distance: 距离 | 里程
  affirms: 是 | 有
  denies: 否 | 无
  flag_after: 标志 | 标记
  done: 已
  amount: 金额 | 费用
  side: 优惠 | 折扣 | 退款 | 税 | 运费 | 罚 | 小费 | 佣金 | 押金 | 成本
  birth: 出生 | 生日
  kind: 类型 | 种类 | 类别 | 品类
  origin: 出发 | 起点 | 始发 | 起始
  destination: 到达 | 终点 | 目的
  generic: 公司 | 人员 | 记录 | 信息 | 表 | 明细表 | 流水
  goods: 产品 | 商品 | 菜品 | 货品
  aspect: 了 | 过
  in_charge: 负责人 | 经理 | 店长 | 主管
  extreme: 最大值 | 最小值 | 最高值 | 最低值
  revenue: 收入 | 营收 | 销售额 | 营业额
  lasting: 时长 | 时间 | 用时
  moment: 日期 | 时间

synonyms:
  customer: 客户 | 顾客
  employee: 员工 | 职员 | 雇员 | 职工
  user: 用户
  member: 会员
  student: 学生 | 学员
  teacher: 老师 | 教师 | 讲师
  trainer: 教练
  doctor: 医生 | 医师 | 大夫
  patient: 患者 | 病人
  driver: 司机 | 驾驶员
  courier: 骑手 | 快递员 | 配送员
  passenger: 乘客 | 旅客
  guest: 客人 | 住客
  reader: 读者
  author: 作者
  manager: 经理 | 主管 | 上级
  supplier: 供应商 | 供货商
  carrier: 承运商
  seller: 卖家 | 商家
  owner: 所有者 | 业主
  player: 球员 | 玩家 | 选手
  product: 产品 | 商品
  brand: 品牌 | 牌子
  model: 型号
  category: 类别 | 品类 | 分类 | 类目
  type: 类型 | 种类
  genre: 体裁 | 题材
  store: 门店 | 店铺 | 商店 | 店
  branch: 分店 | 网点 | 分支机构 | 分馆
  warehouse: 仓库
  department: 部门 | 科室
  team: 团队 | 队伍 | 球队
  company: 企业
  school: 学校
  hospital: 医院
  hotel: 酒店 | 宾馆
  restaurant: 餐厅 | 饭店
  room: 房间 | 客房
  building: 楼栋 | 建筑
  site: 场站
  station: 站点 | 车站
  airport: 机场
  route: 线路 | 路线 | 航线
  vehicle: 车辆 | 汽车 | 车
  device: 设备 | 机器
  book: 图书 | 书籍 | 书
  course: 课程
  subject: 科目 | 学科
  major: 专业
  project: 项目
  task: 任务
  campaign: 营销活动 | 活动
  movie: 电影 | 影片
  song: 歌曲
  order: 订单 | 单子
  transaction: 交易
  payment: 付款 | 缴费
  invoice: 发票 | 账单
  contract: 合同
  ticket: 工单
  booking: 预订
  appointment: 预约
  visit: 就诊 | 访问 | 到访
  loan: 借阅 | 借出 | 借
  rental: 租赁 | 租
  trip: 行程 | 骑行
  flight: 航班 | 飞
  shipment: 运单
  enrollment: 选课 | 报名
  exam: 考试
  claim: 理赔
  policy: 保单
  review: 评价 | 评论
  complaint: 投诉
  refund: 退款
  name: 名称 | 名字 | 姓名
  title: 标题
  job title: 职位 | 岗位 | 职务
  description: 描述
  gender: 性别
  age: 年龄 | 年纪 | 岁数
  nationality: 国籍
  language: 语言
  education: 学历
  phone: 电话号码 | 手机号 | 联系电话
  email: 邮箱
  address: 地址
  city: 城市
  province: 省份 | 省
  state: 州
  country: 国家 | 国
  region: 地区 | 区域 | 大区
  district: 城区
  location: 地点 | 位置
  origin: 出发地 | 起点 | 始发地
  destination: 目的地 | 终点
  channel: 渠道
  source: 来源
  platform: 平台
  method: 方式
  mode: 模式
  status: 状态
  reason: 原因 | 理由
  priority: 优先级
  severity: 严重程度
  level: 等级 | 级别
  colour: 颜色
  size: 尺寸 | 尺码
  currency: 币种 | 货币
  revenue: 收入 | 营收 | 销售额 | 营业额
  profit: 利润
  cost: 成本
  price: 价格 | 售价 | 价钱
  unit price: 单价
  amount: 金额
  fee: 费用
  fare: 票价 | 车费
  salary: 工资 | 薪资 | 薪水 | 薪酬
  bonus: 奖金
  budget: 预算
  balance: 余额
  discount: 折扣
  tax: 税额
  tip: 小费
  fine: 罚款 | 罚金
  quantity: 件数
  stock: 库存
  capacity: 容量
  weight: 重量
  height: 高度 | 身高
  area: 面积
  distance: 距离 | 里程
  duration: 时长 | 用时
  speed: 速度
  temperature: 温度
  population: 人口
  score: 得分 | 分数 | 成绩
  rating: 评分
  experience: 经验
  delay: 延误
  consumption: 用量 | 消耗量
  km: 公里 | 千米
  kg: 公斤 | 千克
  kwh: 千瓦时
  mile: 英里
  date: 日期
  time: 时间
  hire: 入职
  join: 注册
  birth: 出生
  termination: 离职
  publication: 出版 | 发布 | 发行
  ship: 发货 | 发出 | 发
  delivery: 送达 | 签收
  return: 归还
  departure: 出发 | 起飞
  arrival: 到达 | 抵达
  start: 开始
  end: 结束
  create: 创建
  close: 关闭
  cancel: 取消
  due: 到期
  expiry: 过期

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
  female: 女 | 女性 | 女生 | 女士
  male: 男 | 男性 | 男生 | 男士
  cancelled: 已取消
  completed: 已完成
  refunded: 已退款
  returned: 已退货
  delivered: 已送达 | 已签收
  shipped: 已发货
  paid: 已支付 | 已付款
  unpaid: 未支付 | 未付款
  approved: 已批准 | 已通过
  rejected: 已拒绝 | 被拒
  failed: 失败
  pending: 待处理
  closed: 已关闭
  cash: 现金
  credit card: 信用卡
  online: 线上
  offline: 线下
  full time: 全职
  part time: 兼职
  Beijing: 北京
  Shanghai: 上海
  Guangzhou: 广州
  Shenzhen: 深圳
  London: 伦敦
  Paris: 巴黎
  Berlin: 柏林
  Tokyo: 东京
  New York: 纽约
  Singapore: 新加坡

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
  in_unit: "{measure}（{unit}）"
  ratio: "{measure}除以{field}合计"
  nth_top: "取{measure}第{limit}高的"
  nth_bottom: "取{measure}第{limit}低的"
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
  problem: "{options}"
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
  locked: "{words}涉及本会话的锁定条件。请先解除锁定，再问一遍。"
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
