accuracy =
    { $place ->
        [group] 在{ $group }中，
        [use] [阳性占比](prevalence)为 { $prevalence } 时，
       *[test] { "" }
    }模型判对了 **{ $value }** 的{ $unit }（[准确率](accuracy)）{ $change ->
        [down] ，低于{ $baseline }的 { $before }。
        [up] ，高于{ $baseline }的 { $before }。
        [same] ，与{ $baseline }持平。
       *[none] 。
    }
recall =
    { $place ->
        [group] 在{ $group }中，
       *[test] { "" }
    }模型检出了 **{ $value }** 的{ $label }{ $unit }（[召回率](recall)）{ $change ->
        [down] ，低于{ $baseline }的 { $before }。
        [up] ，高于{ $baseline }的 { $before }。
        [same] ，与{ $baseline }持平。
       *[none] 。
    }
precision =
    { $place ->
        [group] 在{ $group }中，
        [use] [阳性占比](prevalence)为 { $prevalence } 时，
       *[test] { "" }
    }模型判为{ $label }的预测有 **{ $value }** 是对的（[精确率](precision)）{ $change ->
        [down] ，低于{ $baseline }的 { $before }。
        [up] ，高于{ $baseline }的 { $before }。
        [same] ，与{ $baseline }持平。
       *[none] 。
    }
specificity =
    { $place ->
        [group] 在{ $group }中，
       *[test] { "" }
    }不属于{ $label }的{ $unit }有 **{ $value }** 被模型正确排除（[特异度](specificity)）{ $change ->
        [down] ，低于{ $baseline }的 { $before }。
        [up] ，高于{ $baseline }的 { $before }。
        [same] ，与{ $baseline }持平。
       *[none] 。
    }
micro_recall =
    { $place ->
        [group] 在{ $group }中，
       *[test] { "" }
    }模型检出了 **{ $value }** 的应有标签（[微平均召回率](micro)）{ $change ->
        [down] ，低于{ $baseline }的 { $before }。
        [up] ，高于{ $baseline }的 { $before }。
        [same] ，与{ $baseline }持平。
       *[none] 。
    }
micro_precision =
    { $place ->
        [group] 在{ $group }中，
       *[test] { "" }
    }模型给出的标签有 **{ $value }** 是对的（[微平均精确率](micro)）{ $change ->
        [down] ，低于{ $baseline }的 { $before }。
        [up] ，高于{ $baseline }的 { $before }。
        [same] ，与{ $baseline }持平。
       *[none] 。
    }
cost =
    { $place ->
        [group] 在{ $group }中，按全部{ $unit }平均，模型的错误造成的[每{ $per }成本](cost)为
        [use] [阳性占比](prevalence)为 { $prevalence } 时，按全部{ $unit }平均，模型的错误造成的[每{ $per }成本](cost)将为
       *[test] 按全部{ $unit }平均，模型的错误造成的[每{ $per }成本](cost)为
    } **{ $value }**{ $change ->
        [down] ，低于{ $baseline }的 { $before }。
        [up] ，高于{ $baseline }的 { $before }。
        [same] ，与{ $baseline }持平。
       *[none] 。
    }
psi =
    { $place ->
        [group] 在{ $group }中，
       *[test] { "" }
    }预测相对于基线的漂移为 **{ $value }**（[PSI](psi)，0 表示没有漂移，低于 0.1 表示很小）。
other =
    { $measure }（{ $gloss }）为 **{ $value }**{ $change ->
        [down] ，低于{ $baseline }的 { $before }。
        [up] ，高于{ $baseline }的 { $before }。
        [same] ，与{ $baseline }持平。
       *[none] 。
    }
count =
    { $measure }为 **{ $value }**{ $change ->
        [down] ，低于{ $baseline }的 { $before }。
        [up] ，高于{ $baseline }的 { $before }。
        [same] ，与{ $baseline }持平。
       *[none] 。
    }
infinite = { $measure }在本次测试中为无穷大。
undefined = { $measure }在本次测试中无法测得。
at_their_mix = 这是按类别构成的差异调整后的结果。
comparable_part = 这一结果基于测试中两者可比的部分。

accuracy_in_full = [准确率](accuracy)为 **{ $result }**：{ $total } 个{ $unit }中判对 { $correct } 个。
headline = { $measure }（{ $gloss }）为 **{ $result }**。
at_a_point = { $Metric }为 { $result }。
no_errors = 模型在本次测试中没有出错。
majority = 总是预测为{ $label }可判对 { PERCENT($share) }。
majority-any = 无论固定预测为哪个类别，都可判对 { PERCENT($share) }。
positive =
    模型检出了 { $support } 个{ $label }{ $unit }中的 { $found } 个，{ $false_positives ->
        [0] 没有误报
       *[other] 误报 { $false_positives } 次
    }。
weakest = [召回率](recall)最低的类别是{ $label }：{ $support } 例中检出 { $found } 例（{ PERCENT($recall) }）。
weakest-sizeable = 在不少于 10 例的类别中，{ $label }的[召回率](recall)最低：{ $support } 例中检出 { $found } 例（{ PERCENT($recall) }）。
even = 模型对各类别的检出比例相同（[召回率](recall) { PERCENT($recall) }）。
even-sizeable = 对不少于 10 例的各类别，模型的检出比例相同（[召回率](recall) { PERCENT($recall) }）。
labels =
    每个{ $unit }可以有一个或多个标签，也可以没有标签。真实标签共 { $true } 个，模型检出了其中 { $found } 个。{ $given ->
        [0] 模型没有预测任何标签
       *[other] 此外，模型误报标签 { $added } 次
    }。
chosen-recall =
    模型为每一例给出{ $scale ->
        [probability] 一个 0 到 1 之间的得分
       *[other] 一个得分
    }，得分{ $side ->
        [low] 不高于
       *[high] 不低于
    }{ $digits ->
        [some] 约 { $threshold }
       *[all] { " " }{ $threshold }
    } 时预测为{ $label }。该[阈值](threshold)是{ $rows ->
        [test] 在本次测试上
        [shared] 事先用 { $n } 个{ $unit }
       *[other] 事先用另外 { $n } 个{ $unit }
    }选定的，目标是[召回率](recall)达到 { $target }{ $sure ->
        [yes] ，并为偶然波动留出了余量
       *[no] { "" }
    }。这一目标只用于设定阈值，并非一项要求。
chosen-specificity =
    模型为每一例给出{ $scale ->
        [probability] 一个 0 到 1 之间的得分
       *[other] 一个得分
    }，得分{ $side ->
        [low] 不高于
       *[high] 不低于
    }{ $digits ->
        [some] 约 { $threshold }
       *[all] { " " }{ $threshold }
    } 时预测为{ $label }。该[阈值](threshold)是{ $rows ->
        [test] 在本次测试上
        [shared] 事先用 { $n } 个{ $unit }
       *[other] 事先用另外 { $n } 个{ $unit }
    }选定的，目标是[特异度](specificity)达到 { $target }{ $sure ->
        [yes] ，并为偶然波动留出了余量
       *[no] { "" }
    }。这一目标只用于设定阈值，并非一项要求。
chosen-precision =
    模型为每一例给出{ $scale ->
        [probability] 一个 0 到 1 之间的得分
       *[other] 一个得分
    }，得分{ $side ->
        [low] 不高于
       *[high] 不低于
    }{ $digits ->
        [some] 约 { $threshold }
       *[all] { " " }{ $threshold }
    } 时预测为{ $label }。该[阈值](threshold)是{ $rows ->
        [test] 在本次测试上
        [shared] 事先用 { $n } 个{ $unit }
       *[other] 事先用另外 { $n } 个{ $unit }
    }选定的，目标是[精确率](precision)达到 { $target }。
chosen-flagged =
    模型为每一例给出{ $scale ->
        [probability] 一个 0 到 1 之间的得分
       *[other] 一个得分
    }，得分{ $side ->
        [low] 不高于
       *[high] 不低于
    }{ $digits ->
        [some] 约 { $threshold }
       *[all] { " " }{ $threshold }
    } 时预测为{ $label }。该[阈值](threshold)是{ $rows ->
        [test] 在本次测试上
        [shared] 事先用 { $n } 个{ $unit }
       *[other] 事先用另外 { $n } 个{ $unit }
    }选定的，目标是被标记的样本不超过 { $target }。
chosen-cost =
    模型为每一例给出{ $scale ->
        [probability] 一个 0 到 1 之间的得分
       *[other] 一个得分
    }，得分{ $side ->
        [low] 不高于
       *[high] 不低于
    }{ $digits ->
        [some] 约 { $threshold }
       *[all] { " " }{ $threshold }
    } 时预测为{ $label }。该[阈值](threshold)是{ $rows ->
        [test] 在本次测试上
        [shared] 事先用 { $n } 个{ $unit }
       *[other] 事先用另外 { $n } 个{ $unit }
    }选定的，目标是使[成本](cost)最低。
chosen-f1 =
    模型为每一例给出{ $scale ->
        [probability] 一个 0 到 1 之间的得分
       *[other] 一个得分
    }，得分{ $side ->
        [low] 不高于
       *[high] 不低于
    }{ $digits ->
        [some] 约 { $threshold }
       *[all] { " " }{ $threshold }
    } 时预测为{ $label }。该[阈值](threshold)是{ $rows ->
        [test] 在本次测试上
        [shared] 事先用 { $n } 个{ $unit }
       *[other] 事先用另外 { $n } 个{ $unit }
    }选定的，目标是使 [F1 值](f1)最高。
chosen-youden =
    模型为每一例给出{ $scale ->
        [probability] 一个 0 到 1 之间的得分
       *[other] 一个得分
    }，得分{ $side ->
        [low] 不高于
       *[high] 不低于
    }{ $digits ->
        [some] 约 { $threshold }
       *[all] { " " }{ $threshold }
    } 时预测为{ $label }。该[阈值](threshold)是{ $rows ->
        [test] 在本次测试上
        [shared] 事先用 { $n } 个{ $unit }
       *[other] 事先用另外 { $n } 个{ $unit }
    }选定的，目标是使[召回率](recall)与[特异度](specificity)之和最大（约登指数）。
top_k = 有 { PERCENT($share) } 的{ $unit }，其真实类别位于模型的前 { $k } 个选择之中（[Top-{ $k } 准确率](top_k)）。
within_one = 有 { PERCENT($share) } 的{ $unit }被模型判对或[只差一级](within_one)。
lean-too_high = 模型评级倾向于偏高：偏高 { $high } 例，偏低 { $low } 例。
lean-too_low = 模型评级倾向于偏低：偏低 { $low } 例，偏高 { $high } 例。
unanswered_grades = 缺失的预测按相差最远的等级计。
