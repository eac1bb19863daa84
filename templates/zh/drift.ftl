unknown = 尚无标签，因此准确率未知。
mix = 在 { $n } 个{ $unit }中，模型将 { PERCENT($share) } 预测为{ $label }。
drifted =
    { $place ->
        [group] 在{ $group }中，
       *[whole] { "" }
    }{ $of ->
        [scores] 模型的得分
       *[classes] 预测的构成
    }已偏离{ $baseline }，幅度超出偶然因素所能解释的范围（[PSI](psi) { $psi }）。
small =
    { $place ->
        [group] 在{ $group }中，
       *[whole] { "" }
    }{ $of ->
        [scores] 模型的得分
       *[classes] 预测的构成
    }与{ $baseline }大致相同（[PSI](psi) { $psi }）。
by_chance =
    { $place ->
        [group] 在{ $group }中，
       *[whole] { "" }
    }{ $of ->
        [scores] 模型的得分
       *[classes] 预测的构成
    }与{ $baseline }不同（[PSI](psi) { $psi }），但样本太少，可能出于偶然。
move =
    { $of ->
        [scores] 得分处于“{ $name }”一档
        [none] 无预测
       *[classes] 预测为{ $name }
    }的比例从 { PERCENT($before) } { $way ->
        [up] 升至
       *[down] 降至
    } { PERCENT($now) }。

bin-lowest = 低于 { $high }
bin-between = { $low }～{ $high }
bin-highest = { $low } 及以上
bin-none = 无预测

figure-unknown = 未知
figure-no_labels = 尚无可用来核对预测的标签

guide = 空心点为基线，实心点为新模型。
    .undrawn = { "" }
classes-heading = 模型的预测分布
classes-moved = 这里列出占比变化最大的 { $n } 个类别。
classes-commonest = 这里列出最常被预测的 { $n } 个类别。
scores-heading = 得分的分布
scores-guide = 各档按基线得分的十分位数划分；有相同得分时则尽量等分。
scores-own = 各档按得分的十分位数划分；有相同得分时则尽量等分。

groups-heading = 各“{ $column }”分组的预测
groups-guide = 若某分组的 [PSI](psi) 不低于 0.1，且超出这么多分组中偶然可能出现的水平，即视为发生漂移。
groups-part = 这里列出 { $groups } 个分组中的 { $shown } 个，全部分组见 JSON 报告。
column-share = 占比
column-score = 得分
column-predicted = 预测为{ $label }
column-drifted = 是否漂移
conclusion-drifted = 是
conclusion-steady = 未能证实
conclusion-none = 无基线
