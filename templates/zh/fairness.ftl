### No message may say that a model is fair, unfair or lawful.

statement =
    在{ $group }中，{ $kind ->
        [selection_rate] 模型将 { PERCENT($rate) } 的{ $unit }预测为{ $label }
        [recall] 模型检出了 { PERCENT($rate) } 的{ $label }{ $unit }
        [false_negative_rate] 模型漏报了 { PERCENT($rate) } 的{ $label }{ $unit }
        [false_positive_rate] 模型将 { PERCENT($rate) } 的其他{ $unit }误报为{ $label }
       *[precision] 模型预测为{ $label }时有 { PERCENT($rate) } 是对的
    }（{ $metric }），而参照组{ NAME($reference) }为 { PERCENT($other) }。{ $size ->
        [infinite] { "" }
       *[finite] 两者的[比值](ratio)为 { $ratio }。
    }
introduction = 本节比较模型如何对待各个分组，被预测为{ $label }即视为入选。本节只陈述差异，不判断这些差异是否公平或合法。

selection = 各“{ $column }”分组的入选率
reference-named = 根据配置，参照组为{ NAME($reference) }。
reference-highest = 参照组为{ NAME($reference) }：在“{ $column }”已知且不少于 30 例的分组中，它的入选率最高。这适用于入选意味着获益的情形，如录用或放贷。若入选意味着受到指控，请另行指定参照组。
reference-largest = 参照组为规模最大的{ NAME($reference) }。没有任何分组达到 30 例，因此所有比值都很不确定。
reference-none = 没有哪个分组大到可以列出名称，因此没有参照组，也没有比值。
marked = { $name }（参照组）
column-count = 数量
column-selected = 入选数
column-impact_ratio = [影响比](ratio)
column-base_rate = 基础比率
largest = 这里列出 { $groups } 个分组中最大的 { $shown } 个，全部分组见 JSON 报告。
summed = 入选数按{ $unit }计。
unlabelled = 入选率包含没有真实类别的{ $unit }，其他比率则无法包含。
dropped = 由于配置中设有“partial”，各比率未计入 { $n } 个没有真实类别的预测。这可能使比率大为不同。
in_the_test = 所有比率均基于本次测试的类别构成，而非实际使用中的构成。

errors = 各“{ $column }”分组的错误率
errors-guide = 基础比率是分组中确实属于阳性类别的比例。[假阴性率](error_rates)等于 100% 减去召回率。短横线表示 0 ÷ 0。
ratios = 各“{ $column }”分组与{ NAME($reference) }的比值
ratios-guide = 每个点是某分组的比率除以参照组的比率，并附 [95% 置信区间](confidence_interval)。若横线触及位于 1 的虚线，两个比率实际上可能相等。坐标为对数刻度，因此一半和两倍到虚线的距离相同。
    .undrawn = 每个比值是某分组的比率除以参照组的比率。若其区间包含 1，两个比率实际上可能相等。

definitions = 该看哪个比值
definitions-text = 公平性有三种常见定义，分别要求入选率相等（人口统计均等）、[召回率](recall)和[假阳性率](error_rates)均相等（均等几率）、[精确率](precision)相等（预测均等）。各分组的基础比率不同时，一个有用但会出错的模型一般至多只能满足其中一种。哪一种重要，取决于被预测为{ $label }对当事人有何影响，本报告不作选择。此外，错误率假定真实类别是正确的，因此无法揭示真实类别本身的偏差。
