title-results =
    { $whose ->
        [named] { NAME($name) }的结果
       *[alone] 详细结果
    }
title-comparison =
    { $whose ->
        [named] { NAME($name) }与{ $baseline }的比较
       *[alone] 与{ $baseline }的比较
    }
title-examples =
    { $whose ->
        [named] { NAME($name) }的样本示例
       *[alone] 样本示例
    }
title-groups =
    { $whose ->
        [named] { NAME($name) }的分组结果
       *[alone] 分组结果
    }
title-fairness =
    { $whose ->
        [named] { NAME($name) }：各分组与参照组的比较
       *[alone] 公平性：各分组与参照组的比较
    }
title-segments =
    { $whose ->
        [named] { NAME($name) }的薄弱子集
       *[alone] 薄弱子集搜索
    }
title-scores =
    { $whose ->
        [named] { NAME($name) }的得分
       *[alone] 得分
    }
title-threshold =
    { $whose ->
        [named] { NAME($name) }的得分与阈值
       *[alone] 得分与阈值
    }
title-diagnostic =
    { $whose ->
        [named] { NAME($name) }的诊断准确性
       *[alone] 诊断准确性
    }
title-gains =
    { $whose ->
        [named] { NAME($name) }的增益与提升度
       *[alone] 增益与提升度
    }
title-drift =
    { $whose ->
        [named] { NAME($name) }的预测与漂移
       *[alone] 预测与漂移
    }
title-trend =
    { $whose ->
        [named] { NAME($name) }的趋势
       *[alone] 趋势
    }

matrix-heading-none = 混淆矩阵：没有错误
matrix-heading-two = 混淆矩阵：本次测试漏报 { $misses } 次，误报 { $false_positives } 次
matrix-heading-spread = 混淆矩阵：没有哪种错误占主导
matrix-heading-confusion = 混淆矩阵：最常见的错误是把{ $label }预测为{ $other }
matrix-heading-unanswered = 混淆矩阵：最常见的错误是对{ $label }没有给出预测
matrix-description = 以颜色深浅表示的混淆矩阵，具体计数见表
matrix-guide = [混淆矩阵](confusion_matrix)中，带边框的单元格表示预测正确，红色单元格表示预测错误。
    .undrawn = 每行是一个真实类别，每列是一个预测类别。
matrix-shades =
    颜色越深，占所在行的比例越大。
    .undrawn = { "" }
matrix-guide-grades = [混淆矩阵](confusion_matrix)中，带边框的单元格表示预测正确，红色单元格表示预测错误；颜色越深，离真实等级越远。
    .undrawn = 每行是一个真实等级，每列是一个预测等级。
matrix-part = 这里列出 { $classes } 个类别中混淆最多的 { $shown } 个。
matrix-largest = 这里列出 { $classes } 个类别中最大的 { $shown } 个。
matrix-positive = 此处的“[阳性](positive)”指{ $label }。
matrix-keyed = 各列的字母与各行对应。
    .undrawn = { "" }
matrix-recall = 检出（[召回率](recall)）
matrix-share = **{ PERCENT($share) }**（共 { $total }）
matrix-others = 其他
cell-tp = 检出
cell-fn = 漏报
cell-fp = 误报
cell-tn = 正确排除

errors-heading =
    { $case ->
        [all] 全部错误（从多到少）
       *[some] { $wrong } 个错误中，有 { $listed } 个来自最常见的 { $kinds } 种混淆
    }
errors-count = 数量
errors-of_class = 占该类别比例
errors-of_errors = 占全部错误比例

report = 分类报告
report-weakest = 分类报告：召回率最低的 { $n } 个类别
report-guide = [分类报告](classification_report)中，[精确率](precision)是预测为该类别时判对的比例，[召回率](recall)是该类别的样本中被检出的比例。[F1 值](f1)是两者的一种平均，两者都高时它才高。[支持数](support)是该类别的样本数。
support = [支持数](support)
average-micro = [微平均](micro)
average-macro = [宏平均](macro)
average-weighted = [加权平均](weighted)
average-samples = [样本平均](samples)
note-micro = 微平均对每个预测赋予相同权重。
note-micro-accuracy = 微平均是全部预测中正确的比例，即[准确率](accuracy)。
note-macro = 宏平均对每个类别赋予相同权重。
note-weighted = 加权平均中，类别越大，权重越大。
note-samples = 样本平均对每个样本赋予相同权重。
note-dash = 短横线表示 0 ÷ 0，无法计算。求平均时按 0 计，以免模型因忽略某个类别而显得更好。
note-pulled_down = 模型预测了实际并未出现的{ $classes }，拉低了宏平均。
note-background = 平均值不含[背景类别](background)。
note-absent =
    { $classes }未出现，{ $task ->
        [multilabel] 在宏平均中按 0 计
       *[multiclass] 不计入平均值
    }。
note-every_class = 平均值涵盖所有类别。
undefined-never_occurs = 未出现
undefined-never_predicted = 从未被预测
undefined-never_actual = 无真实样本
undefined-no_other_class = 唯一的类别
undefined-always_predicted = 总是被预测
undefined-one_actual = 仅一个真实类别
undefined-one_predicted = 仅一个预测类别

rest = 各类别与其余类别的对比
rest-weakest = 召回率最低的几个类别与其余类别的对比
rest-guide = 这些是分类报告所依据的计数，依次以每个类别作为[阳性类别](positive)。
other = 其他指标
other-meaning = 衡量内容

spread-heading =
    { $n ->
        [0] 所有类别的召回率都不低于 50%
       *[other] { $classes } 个类别中有 { $n } 个的召回率低于 50%
    }
spread-guide = 每个条形是[召回率](recall)落在该区间的类别数。恰在分界上的类别计入右侧的条形。
spread-description = 各类别召回率的直方图
spread-x = 召回率
spread-y = 类别数

every = 全部类别
every-whole = 各项置信区间见 JSON 报告。短横线表示 0 ÷ 0。
every-cut = 这里列出 { $classes } 个类别中召回率最低的 { $shown } 个，全部类别见 JSON 报告。短横线表示 0 ÷ 0。
every-found = [检出](tp)
every-predicted_as = 被误判为
every-predicted_for = 误报来源

tools-sort = 按“{ $column }”排序
tools-search = 查找类别
tools-count = { $shown } / { $all }

labels-heading-every = 各标签的结果（按错误数排序）
labels-heading-some = { $labels } 个标签中错误最多的 { $shown } 个
labels-heading-largest = { $labels } 个标签中最常见的 { $shown } 个，均无错误
labels-guide = 模型正确给出某标签即为检出，该给而未给即为漏报，不该给而给出即为误报。
labels-bars = 计数
labels-tp = [检出](tp)
labels-fn = [漏报](fn)
labels-fp = [误报](fp)
swaps-heading =
    { $rank ->
        [tied] 最常见的混淆之一
       *[alone] 最常见的混淆
    }是把{ $missed }错标为{ $added }
swaps-heading-none = 没有标签被错标为另一个标签
swaps-none = 错误只有标签的漏报或误报，没有互换。
swaps-guide = 每行统计模型漏报前一个标签、同时误报后一个标签的{ $unit }数量。
swaps-missed = 漏报
swaps-added = 错标为
swaps-share = 占这些漏报的比例

grades-heading-too_high = 模型评级偏高的情况多于偏低
grades-heading-too_low = 模型评级偏低的情况多于偏高
grades-heading-unclear = 模型评级没有[显著](significant)偏高或偏低的倾向
grades-heading-neither = 预测的等级全部正确
grades-guide = 每个条形是偏离相应级数的预测数。
grades-ends = 两端的条形包含所有偏离更多的预测。
grades-description = 按偏离级数统计预测的条形图
grades-x = 偏低（−）或偏高（+）的级数
grades-y = 预测数

confidence-heading = 模型只在有把握时作答的准确率
confidence-guide = [置信度](confidence)的截断值越高，留下的预测越少，因此曲线左端不确定。根据此图选出的截断值，在新数据上的效果会稍差。
    .undrawn = [置信度](confidence)的截断值越高，留下的预测越少。根据此表选出的截断值，在新数据上的效果会稍差。
confidence-ring = 圆环是当前使用的截断值。
    .undrawn = { "" }
confidence-description = 准确率随作答比例的变化，具体数值见表
confidence-x = 作答比例（从置信度最高的算起）
confidence-cut_off = 截断值
confidence-answered = 作答比例

repeats-heading =
    { $spread ->
        [level] { $n } 次重复实验的{ $metric }均为 { $lowest }
       *[spread] { $n } 次重复实验的{ $metric }为 { $lowest }～{ $highest }
    }
repeats-guide = 每个点是一次[重复实验](repeat)（一折或一个随机种子），虚线是其均值。本报告其余部分将各次实验合并计数。
    .undrawn = 一次[重复实验](repeat)指一折或一个随机种子。其他结果将各次实验合并计数。
repeats-description = { $name }在各次重复实验中的结果，离散程度见表
repeats-x-named = 重复实验
repeats-x-numbered = 重复实验（按名称排序，从{ NAME($first) }起）
repeats-mean = 均值
repeats-sd = [标准差](repeat)
repeats-lowest = 最低
repeats-highest = 最高

in_use-heading = 本次测试与实际使用
in_use-guide = 实际使用中的数值假定{ $label }的召回率和[假阳性率](error_rates)不变，只有[阳性占比](prevalence)不同。
in_use-cost = 每 { $n } 例的[成本](cost)
in_use-test = 本次测试（{ PERCENT($share) }）
in_use-use = 实际使用（{ STATED($prevalence) }）
in_use-precision = 实际使用中有 { STATED($prevalence) } 的{ $unit }属于{ $label }（[阳性占比](prevalence)），[精确率](precision)将为 { $result }。本次测试中这一比例为 { PERCENT($share) }，精确率为 { PERCENT($here) }。
in_use-baseline = { $baseline }则将为 { PERCENT($value) }。
in_use-never = 模型从不预测{ $label }，因此在实际使用中会全部漏报。
cost-here = 误报一次计 { $false_alarm }，漏报一次计 { $miss }，则模型的错误造成的[成本](cost)为 { $cost }。
cost-in_use = 误报一次计 { $false_alarm }，漏报一次计 { $miss }，则实际使用中每 { $n } 个{ $unit }的错误[成本](cost)将为 { $cost }。
cost-baseline = { $baseline }的错误成本则为 { $cost }。
cost-is_cheapest = 在本次测试中，没有其他[阈值](threshold)的成本更低。
cost-per_case = { $cost }（每{ $per }）
cost-per = { $cost }（实际使用中每 { $n } 个{ $unit }）
cost-flag_nothing = 若从不预测为{ $label }，[成本](cost)可降至 { $cost }。
cost-unchecked = 尚未检查这一改动是否满足各项要求。
cost-cheaper =
    { $move ->
        [down] 若将[阈值](threshold)降至
        [up] 若将[阈值](threshold)提高到
       *[none] 若[阈值](threshold)为
    } { EXACT($threshold) }，{ $place ->
        [use] 实际使用中的[成本](cost)可降至 { $cost }。在类别比例不同的本次测试中，
       *[test] { "" }[成本](cost)可降至 { $cost }：
    }漏报由 { $misses_now } 次变为 { $misses } 次，误报由 { $false_positives_now } 次变为 { $false_positives } 次。
cost-setting =
    模型为每个样本给出{ $scale ->
        [probability] { " " }0 到 1 之间的
       *[other] 一个
    }分数，{ $side ->
        [low] 不高于
       *[high] 不低于
    } { EXACT($threshold) }（{ $source ->
        [default] 默认[阈值](threshold)
       *[stated] [阈值](threshold)
    }）时预测为{ $label }。
cost-optimistic = 在新数据上，节省的成本可能会少一些。
