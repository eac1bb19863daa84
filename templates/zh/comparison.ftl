summary-better = { $Metric }为 { $now }，优于{ $baseline }的 { $before }。差异具有[统计显著性](significant)，不太可能出于偶然。
summary-worse = { $Metric }为 { $now }，差于{ $baseline }的 { $before }。差异具有[统计显著性](significant)，不太可能出于偶然。
summary-unclear = { $Metric }为 { $now }，{ $baseline }为 { $before }。差异不具有[统计显著性](significant)，可能出于偶然。
summary-unchanged = { $Metric }为 { $now }，与{ $baseline }相同。
summary-mixed_gain = [准确率](accuracy)[显著](significant)优于{ $baseline }（{ $now } 对 { $before }），但对少见类别与常见类别一视同仁的[平衡准确率](balanced_accuracy)显著更差。
summary-mixed_loss = [准确率](accuracy)[显著](significant)差于{ $baseline }（{ $now } 对 { $before }），但对少见类别与常见类别一视同仁的[平衡准确率](balanced_accuracy)显著更好。
summary-untested = { $Metric }为 { $now }，{ $baseline }为 { $before }。其中一方没有置信区间，因此无法检验差异。
summary-confounded = { $Metric }为 { $now }，{ $baseline }为 { $before }。两次测试的类别构成或样本数不同，无论模型表现如何该指标都会变动，因此未检验差异。
summary-biased = { $Metric }为 { $now }，{ $baseline }为 { $before }。现有标签缺乏代表性，因此未能证实确有变化。
summary-undefined = { $Metric }无法与{ $baseline }比较，因为其中一方没有数值。
summary-identical = 在两者都测试过的样本上，模型的预测与{ $baseline }完全相同。
significant = 差异具有[统计显著性](significant)，不太可能出于偶然。
not_significant = 差异不具有[统计显著性](significant)，可能出于偶然。
size = 变化为 { $change }。
size-either_way =
    本次测试中，该模型{ $direction ->
        [better] 好
       *[worse] 差
    } { $change }，但实际上可能介于差 { $worst }与好 { $best }之间（[95% CI](confidence_interval)）。
size-better =
    { $level ->
        [cost] 每{ $per }节省
       *[other] 改善幅度为
    } { $change }。
size-worse =
    { $level ->
        [cost] 每{ $per }成本增加
       *[other] 变差幅度为
    } { $change }。
rounded = 数字经过四舍五入，相减的结果可能略有出入。
gain =
    与基线相比，{ $level ->
        [cost] 每{ $per }节省
       *[other] { $metric }的改善幅度为
    } { $change }。
shared = 这一结果基于两次测试共有的 { $n } 个{ $unit }。
among_many = 若只有一个候选模型，差异是显著的；但[在 { $n } 个候选模型中](holm)则不显著。
nightly = 若只测试一次，差异是显著的；但按每晚重复测试所用的更严格的显著性水平，则不显著。
repeats = 比较时已考虑各次[重复实验](repeat)之间的波动。
repeats-unequal = 两者的[重复实验](repeat)次数不同，因此每个预测都与另一模型的平均结果比较。
fixed_and_broken = { $baseline }判错而本模型判对的{ $unit }有 { $fixed } 个（[由错转对](paired)），情况相反的有 { $broken } 个（[由对转错](paired)）。

basis-id = 两个模型按 ID [配对](paired)，基于两者共有的 { $n } 个{ $unit }。
basis-test_set = 测试集未变，因此两次运行是[配对](paired)的。
basis-file = 两个模型来自同一张表，因此按行[配对](paired)。
basis-truth = 两个模型共用同一个真实类别文件，因此按行[配对](paired)。
basis-actual = 两个模型的真实类别完全相同，因此按行[配对](paired)。
basis-stated = 根据配置，两个模型按行[配对](paired)。
basis-unpaired = 两者未[配对](paired)，按两批独立数据（分别含 { $n } 个和 { $theirs } 个{ $unit }）比较，因此较难发现差异。
p_value = { $Metric }的 [p 值](p_value)为 { $p }。
p_value-tiny = { $Metric }的 [p 值](p_value)小于 { $p }。

conclusion-better = 显著更好
conclusion-worse = 显著更差
conclusion-unclear = 不显著
conclusion-biased = 标签有偏，未能证实
conclusion-untested = 未检验
note-rounding = 百分数的变化以[百分点](points)计。变化按未舍入的数值计算，末位可能与直接相减的结果不同。
note-at_their_mix =
    { $cost ->
        [yes] 准确率和成本
       *[no] 准确率
    }已按基线的类别构成调整。精确率、F1 值、Kappa 系数和 MCC 未作调整，因此也会随类别构成变动。
note-candidates = 结论已针对 { $n } 个候选模型作[校正](holm)，各项要求则未校正。
note-nightly = 由于测试每晚重复，p 值不超过 { EXACT($level) } 才判为显著。

recall-heading-worse = 召回率下降：{ $classes }
recall-heading-better = 召回率相对基线的变化
recall-heading-all_better = 所有类别的召回率均上升
recall-heading-unclear = 召回率无[显著](significant)变化
recall-guide = [召回率](recall)是某类别的样本中被模型检出的比例。空心点为基线，实心点为新模型。
    .undrawn = [召回率](recall)是某类别的样本中被模型检出的比例。变化以[百分点](points)计。
recall-key =
    { $which ->
        [all] 这些变化均
       *[some] 加粗的变化
    }具有[统计显著性](significant)，不太可能出于偶然。
recall-part = 这里列出变化最大的 { $n } 个类别。
positive-heading = { $label }有何变化
positive-guide = 空心点为基线，实心点为新模型。[特异度](specificity)是其他样本中未被误报的比例。
    .undrawn = [特异度](specificity)是其他样本中未被误报的比例。变化以[百分点](points)计。
classes-heading = 各类别的变化
classes-guide = 变化以[百分点](points)计。加粗的变化按类别数[校正](holm)后具有[统计显著性](significant)。
classes-all_worse = 召回率显著下降的有{ $names }。

matrix-heading = 混淆矩阵的变化
matrix-description = 以颜色深浅表示的变化，具体数值见表
matrix-paired = 每格是{ $unit }数量的变化。红色表示变差。
    .undrawn = 每格是{ $unit }数量的变化。
matrix-unpaired = 每格是其占所在行比例的变化，以[百分点](points)计。红色表示变差。
    .undrawn = 每格是其占所在行比例的变化，以[百分点](points)计。
matrix-part = 这里列出单元格变化最大的类别。

last_run-unchanged = 与{ $baseline }相比，{ $Metric }没有变化。
last_run-significant = 与{ $baseline }相比，{ $Metric }的变化为 { $change }，具有[统计显著性](significant)。
last_run-not_significant = 与{ $baseline }相比，{ $Metric }的变化为 { $change }，不具有[统计显著性](significant)。
last_run-test_set = 自上次运行以来测试集已改变，因此原因未必在模型。
last_run-classes = 自上次运行以来类别列表已改变，因此原因未必在模型。
last_run-both = 自上次运行以来测试集和类别列表均已改变，因此原因未必在模型。
