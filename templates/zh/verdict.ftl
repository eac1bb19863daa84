mark-failed = ×
mark-passed = ✓
mark-inconclusive = ?
mark-attention = !
mark-information = i

title-failed =
    { $total ->
        [1] 仅有的一项要求未通过
       *[other] { $total } 项要求中有 { $failed } 项未通过
    }
title-passed =
    { $total ->
        [1] 仅有的一项要求已满足
        [2] 两项要求均满足
       *[other] 满足全部 { $total } 项要求
    }
title-inconclusive =
    { $total ->
        [1] 尚无定论：未能证实满足要求
       *[other] { $total } 项要求中有 { $inconclusive } 项尚无定论
    }
title-serious = 满足要求，但存在严重问题
title-serious-inconclusive = { $total } 项要求中有 { $inconclusive } 项尚无定论，且存在严重问题
title-biased = 尚无定论：现有标签缺乏代表性
title-partly_checked = { $total } 项要求中有 { $passed } 项已满足，{ $skipped } 项未检查
title-not_checked = 要求未经检查

title-accuracy = 判对 { $value } 的{ $unit }
title-positive = 检出 { $value } 的{ $label }{ $unit }
title-metric = { $measure }为 { $value }
title-cost =
    { $place ->
        [use] 实际使用中，错误造成的每{ $per }成本将为 { $value }
       *[test] 错误造成的每{ $per }成本为 { $value }
    }，不用模型则为 { $without }
mean_cost = { $value } 和 { $without } 都是全部{ $unit }的[平均值](cost)。“不用模型”指一律按{ $label }处理。
title-better =
    { $level ->
        [cost] 成本低于{ $baseline }
        [class] { $label }的{ $metric }优于{ $baseline }
       *[other] { $Metric }优于{ $baseline }
    }
title-worse =
    { $level ->
        [cost] 成本略高于{ $baseline }
        [class] { $label }的{ $metric }略差于{ $baseline }
       *[other] { $Metric }略差于{ $baseline }
    }
title-mixed = 与{ $baseline }相比互有优劣
title-unclear =
    { $level ->
        [cost] 未能证实成本高于或低于{ $baseline }
        [class] 未能证实{ $label }的{ $metric }与{ $baseline }不同
       *[other] 未能证实优于或差于{ $baseline }
    }
title-no_labels = 尚无标签，准确率未知
title-several = { $n } 个模型一览
several-unlabelled = { $names }尚无标签，因此其准确率未知。
several = { $Metric }最低为{ NAME($lowest) }的 { $low }，最高为{ NAME($highest) }的 { $high }。
several-level = 各模型的{ $metric }均为 { $low }。

finding-not_better_than_guessing =
    { $case ->
        [worse] 不如盲猜
        [labels_worse] 不如盲猜
        [no_better] 并不比盲猜好
        [labels_no_better] 并不比盲猜好
        [cost] 与不用模型相比，并未节省成本
        [cost_unclear] 与不用模型相比，未能证实可节省成本
       *[other] 未能证实优于盲猜
    }
finding-class_never_found = { $label }{ $unit }全部被漏报
finding-weak_class = { $label }{ $unit }大部分被漏报
finding-metric_fell =
    { $level ->
        [cost] 成本高于基线
       *[other] 差于基线
    }
finding-class_fell = 在{ $label }上差于基线
finding-group_fell = 在某个分组中差于基线
finding-same_predictions = 预测可能未更新
finding-damaged_runs = 历史记录已损坏
finding-fell_since_last_run = 差于上次运行
finding-class_may_have_fallen = 漏报可能多于基线
finding-mostly_false_alarms =
    { $case ->
        [in_use] 实际使用中，多数告警将是误报
       *[other] 多数告警是误报
    }
finding-worth_it =
    与不用模型相比可节省成本，但{ $case ->
        [in_use] 实际使用中多数告警将是
       *[other] 多数告警是
    }误报
finding-truth_changed = 部分真实类别已改变
finding-hard_examples_missing = 测试缺少较难的样本
finding-labels_biased = 现有标签缺乏代表性
finding-prediction_drift = 预测已发生漂移
finding-one_class_only = 只测试了一个类别
finding-unanswered = 部分预测缺失
finding-partly_scored = 只测试了部分数据
finding-repeat_incomplete = 有一次重复实验不完整
finding-threshold_unused = 给定的阈值未经测试
finding-threshold_chosen_on_test =
    { $case ->
        [shared] 阈值是用部分测试集选定的
       *[other] 阈值是用测试集本身选定的
    }
finding-group_behind = 在部分分组中表现较差
finding-weak_segment = 在部分数据上表现较差
finding-segment_fell = 在部分数据上差于基线
finding-class_never_predicted =
    从不预测某些{ $task ->
        [multilabel] 标签
       *[multiclass] 类别
    }
finding-accuracy_misleads = 此处的准确率有误导性
finding-miscalibrated = 概率不能直接采信
finding-few_clusters = 独立样本太少，难下定论
finding-small_test = 测试规模太小，难下定论
finding-class_mix_differs = 准确率较低，但类别构成不同

still_pays =
    即便如此，其错误造成的[成本](cost)将为 { $cost }，而{ $how ->
        [always] 总是
       *[never] 从不
    }预测为{ $label }的成本为 { $without }。
others_met = 其余要求（{ $metrics }）也已满足。
note-none_set = 未设定任何要求，因此没有通过或未通过之分。
note-none_checked = 所有要求都无法检查。
note-unchecked = 有 { $n } 项要求未检查。
note-cautions = **需要注意**：{ $title }（详见报告中的评估发现）。

next = **下一步**：{ $step }
step-confusion = 复查被模型预测为{ $other }的 { $n } 例{ $label }。
step-dearest = 复查被模型预测为{ $other }的 { $n } 例{ $label }，它们造成的成本最高。
step-misses = 复查模型漏报的 { $n } 例{ $label }。
step-misses-threshold = 复查模型漏报的 { $n } 例{ $label }；或调整[阈值](threshold)（预测为{ $label }所需的把握程度）以检出更多，代价是误报增加。
step-false_positives = 复查被模型误报为{ $label }的 { $n } 例。
step-false_positives-threshold = 复查被模型误报为{ $label }的 { $n } 例；或调整[阈值](threshold)（所需的把握程度）以减少误报，代价是漏报增加。
step-spread = 错误分布较分散，应从整体上改进模型。在 { $misses } 次漏报中，任何一个类别都不超过 { $n } 次。
step-group = 复查模型在{ $group }中的错误。
step-group-class = 复查模型在{ $group }中对{ $label }的错误。
step-ratio = 查明模型对待{ $group }为何与参照组不同。
step-segment = 复查模型在该子集中的错误。
step-broken = 复查{ $baseline }判对而本模型判错的 { $n } 例。
step-more_data = 用更多{ $unit }测试，以得到更确定的结果。
step-more_data-class = 用更多{ $label }{ $unit }测试，以得到更确定的结果。
step-keep = 继续使用{ $baseline }，除非更大规模的测试表明{ $metric }有所改善。
step-choose = 若只看{ $metric }，{ NAME($name) }是目前的最佳选择。如需确认，请用更多{ $unit }测试。
step-choose-level = 根据速度等其他因素在领先的模型中选择，或用更多{ $unit }测试。
step-accept_false_alarms = 确认有能力跟进这些误报：每 { $among } 个{ $unit }约有 { $n } 次。
step-unanswered = 查明为何有 { $n } 个{ $unit }没有预测。
step-validate = 另用一批{ $unit }作验证集来选取阈值，再重新测试。
step-threshold-more = 尝试让模型将更多{ $unit }判为{ $label }，有望降低成本（见“评估发现”）。
step-threshold-fewer = 尝试让模型将更少{ $unit }判为{ $label }，有望降低成本（见“评估发现”）。
step-drift = 查明模型的输入发生了什么变化，并随机抽样标注，看模型是否仍然准确。
step-drift-labelled = 查明模型的输入发生了什么变化。
step-label_at_random = 等待其余标签，或从尚无标签的{ $unit }中随机抽样标注。
step-stale = 确认生成预测的任务仍在运行。
step-calibrate = 先重新校准，再使用这些概率。
step-mix = 查明类别构成为何改变。
step-other_classes = 在测试中加入其他类别。
step-restore = 恢复参照运行，或接受新的参照运行。
