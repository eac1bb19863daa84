heading = 评估发现
labelled =
    { $level ->
        [bad] **严重**
        [warning] **注意**
       *[note] **提示**
    }：{ $text }
section = 更多发现
more = 另有 { $n } 项见[更多发现](#findings)。
more-in_json = 另有 { $n } 项见 JSON 报告。

class_never_found =
    { $support ->
        [1] 模型漏报了仅有的一例{ $label }
       *[other] { $support } 个{ $label }{ $unit }，模型一个也没有检出
    }（[召回率](recall) 0%）。
weak_class = 模型漏报了多数{ $label }{ $unit }：{ $support } 个中只检出 { $found } 个（[召回率](recall) { PERCENT($recall) }）。
mostly_false_alarms-in_the_test = 模型对{ $label }的告警多数是误报：{ $predicted } 次中有 { $false_positives } 次（[精确率](precision) { PERCENT($precision) }）。
mostly_false_alarms-in_use = { $label }{ $unit }所占的比例（[阳性占比](prevalence)）在本次测试中为 { PERCENT($in_the_test) }，在实际使用中为 { STATED($prevalence) }。因此在实际使用中，模型的告警将有 { PERCENT($false_share) } 是误报。
class_never_predicted = 模型从不预测{ $classes }，而测试中实际有 { $n } 例。
class_only_predicted =
    模型有时会预测{ $classes }，但其从未作为真实{ $task ->
        [multilabel] 标签
       *[multiclass] 类别
    }出现在本次测试中。
weakest_may_be_unlucky =
    { $size ->
        [many] 在 { $among } 个{ -classes }中，总有一些会[偶然](significant)得分偏低。即使是召回率最低的{ $label }，也可能只是运气不佳。
       *[few] { $label }的召回率最低，但它与其余{ -classes }的差距可能出于[偶然](significant)。
    }
-classes =
    { $task ->
        [multilabel] 标签
       *[multiclass] 类别
    }
no_mistakes = { $n } 个{ $unit }无一判错，好得反常。请确认测试数据未用于训练，且预测不是真实类别的副本。

not_better_than_guessing-worse = 模型不如盲猜。它判对了 { $total } 个{ $unit }中的 { $right } 个，而总是预测为{ $commonest }可判对 { $by_guessing } 个。
not_better_than_guessing-no_better = 模型并不比盲猜好。它判对了 { $total } 个{ $unit }中的 { $right } 个，而总是预测为{ $commonest }可判对 { $by_guessing } 个。
not_better_than_guessing-unclear = 模型并未[显著](significant)优于盲猜。它判对了 { $total } 个{ $unit }中的 { $right } 个，而总是预测为{ $commonest }可判对 { $by_guessing } 个。
not_better_than_guessing-labels_worse = 模型不如盲猜。它的[微平均 F1 值](micro)为 { PERCENT($value) }，而总是预测为{ $classes }可达 { PERCENT($guess) }。
not_better_than_guessing-labels_no_better = 模型并不比盲猜好。它的[微平均 F1 值](micro)为 { PERCENT($value) }，而总是预测为{ $classes }可达 { PERCENT($guess) }。
not_better_than_guessing-labels_unclear = 模型并未[显著](significant)优于盲猜。它的[微平均 F1 值](micro)为 { PERCENT($value) }，而总是预测为{ $classes }可达 { PERCENT($guess) }。

not_better_than_guessing-cost = 模型没有节省成本。其错误造成的每{ $per }[成本](cost)为 { $value }，而一律按{ $classes }处理的成本为 { $guess }。
not_better_than_guessing-cost_unclear = 模型节省的成本可能出于偶然。其错误造成的每{ $per }[成本](cost)为 { $value }，而一律按{ $classes }处理的成本为 { $guess }。
accuracy_misleads-no_more = 这里的[准确率](accuracy)有误导性：总是预测为{ $commonest }，准确率也不会低于模型。应看模型在各类别中检出的比例（[召回率](recall)）。
accuracy_misleads-unclear = 这里的[准确率](accuracy)有误导性：总是预测为{ $commonest }，准确率也与模型相当。应看模型在各类别中检出的比例（[召回率](recall)）。
accuracy_misleads-lopsided = 模型判对了全部{ $unit }的 { PERCENT($accuracy) }（[准确率](accuracy)），但这说明不了多少问题，因为总是预测为{ $commonest }就能判对 { PERCENT($by_guessing) }。在不属于{ $commonest }的 { $others } 个{ $unit }中，模型判对了 { $others_right } 个。
accuracy_misleads-scores = 预测的准确率并未[显著](significant)高于盲猜，不过得分确实能区分各类别（[ROC AUC 值](roc_auc) { DECIMAL($auc) }）。

miscalibrated-too_high-positive =
    模型还会给出每一例属于{ $label }的概率。这些概率与实际不符（[校准](calibration)不佳）：{ $part ->
        [all] 给出的概率平均为 { PERCENT($stated) }，但
       *[some] 例如，给出的概率约为 { PERCENT($stated) } 时，
    }实际只有 { PERCENT($observed) } 的{ $unit }属于{ $label }。请勿把它们当作真实概率引用。
miscalibrated-too_low-positive =
    模型还会给出每一例属于{ $label }的概率。这些概率与实际不符（[校准](calibration)不佳）：{ $part ->
        [all] 给出的概率平均为 { PERCENT($stated) }，但
       *[some] 例如，给出的概率约为 { PERCENT($stated) } 时，
    }实际有 { PERCENT($observed) } 的{ $unit }属于{ $label }。请勿把它们当作真实概率引用。
miscalibrated-too_high-top_answer = 模型过于自信（[校准](calibration)）。按其概率合计应有 { $expected } 个预测正确，实际为 { $seen } 个。
miscalibrated-too_low-top_answer = 模型不够自信（[校准](calibration)）。按其概率合计应有 { $expected } 个预测正确，实际为 { $seen } 个。
miscalibrated-some_too_high = 模型的部分概率偏高（[校准](calibration)）。在概率约为 { PERCENT($stated) } 的 { $size } 例中，有 { $hits } 例应验（{ PERCENT($observed) }）。
miscalibrated-some_too_low = 模型的部分概率偏低（[校准](calibration)）。在概率约为 { PERCENT($stated) } 的 { $size } 例中，有 { $hits } 例应验（{ PERCENT($observed) }）。
miscalibrated-both = 模型的概率有的偏高，有的偏低（[校准](calibration)）。在概率约为 { PERCENT($stated) } 的 { $size } 例中，有 { $hits } 例应验（{ PERCENT($observed) }）。

group_behind-overall =
    在{ $group }中，模型判对了 { PERCENT($share) } 的{ $unit }，而其他分组为 { PERCENT($other_share) }{ $mix ->
        [adjusted] （已按类别构成的差异调整）
       *[own] { "" }
    }。差距具有[统计显著性](significant)，不太可能出于偶然。
group_behind-improved =
    在{ $group }中，模型判对了 { PERCENT($share) } 的{ $unit }，而其他分组为 { PERCENT($other_share) }{ $mix ->
        [adjusted] （已按类别构成的差异调整）
       *[own] { "" }
    }。差距具有[统计显著性](significant)，不过这一结果仍好于基线的 { PERCENT($before) }。
group_behind-shared_classes = 在{ $group }中，就其他分组也有的类别而言，模型判对了 { PERCENT($share) }，[显著](significant)低于其他分组的 { PERCENT($other_share) }。
group_behind-one_class = 在{ $group }中，模型检出了 { $total } 个{ $label }{ $unit }中的 { $right } 个（[召回率](recall) { PERCENT($share) }），其他分组为 { $other_total } 个中的 { $other_right } 个（{ PERCENT($other_share) }）。这一差距[不太可能出于偶然](significant)。
group_behind-false_alarms = 在{ $group }中，模型对 { $total } 个{ $label }{ $unit }中的 { $wrong } 个发出了误报（{ PERCENT($rate) }），其他分组为 { $other_total } 个中的 { $other_wrong } 个（{ PERCENT($other_rate) }）。这一差距[不太可能出于偶然](significant)。
group_behind-labels = 在{ $group }中，[微平均 F1 值](micro)为 { PERCENT($f1) }，[显著](significant)低于其他分组在相同标签上的 { PERCENT($others) }。
group_behind-one_label = 在{ $group }中，{ $label }的 [F1 值](f1)为 { PERCENT($f1) }，[显著](significant)低于其他分组的 { PERCENT($others) }。
weak_segment =
    在满足{ $where }的数据中，{ $part ->
        [some] 若只计其余数据中也有的类别，
       *[all] { "" }
    }模型{ $of ->
        [class] 检出了 { PERCENT($share) } 的{ $label }{ $unit }（[召回率](recall)）
       *[all] 判对了 { PERCENT($share) } 的{ $unit }
    }，而其余数据为 { PERCENT($other_share) }{ $mix ->
        [adjusted] （已按类别构成的差异调整）
       *[own] { "" }
    }。该[子集](segment)有 { $n } 个{ $of ->
        [class] 此类{ $unit }
       *[all] { $unit }
    }（占 { PERCENT($size) }），包含了全部{ $of ->
        [class] 漏报
       *[all] 错误
    }的 { PERCENT($errors) }。
segment_fell = 在满足{ $where }的数据中，模型判对了 { PERCENT($share) } 的{ $unit }，低于{ $baseline }的 { PERCENT($other_share) }。该[子集](segment)有 { $n } 个{ $unit }（占 { PERCENT($size) }），包含了全部[由对转错](paired)样本的 { PERCENT($errors) }。

significant = 变化具有[统计显著性](significant)，不太可能出于偶然。
trade_off =
    { $gain ->
        [cost] 成本降低的代价是，
        [yes] 改善{ $headline }的代价是，
       *[no] { "" }
    }模型在{ $names }上[显著](significant)差于{ $versus }。{ -accuracy_traded }
trade_off-false_alarms =
    { $gain ->
        [cost] 成本降低的代价是，
        [yes] 改善{ $headline }的代价是，
       *[no] { "" }
    }模型的误报多于{ $versus }：{ $false_now } 次对 { $false_before } 次。{ -accuracy_traded }
trade_off-misses =
    { $gain ->
        [cost] 成本降低的代价是，
        [yes] 改善{ $headline }的代价是，
       *[no] { "" }
    }模型漏报的{ $label }{ $unit }多于{ $versus }：{ $missed_now } 个对 { $missed_before } 个。{ -accuracy_traded }
-accuracy_traded =
    { $errors ->
        [cheaper] 模型的错误总数更多（[准确率](accuracy)为 { $now }，基线为 { $before }），但总成本更低。
       *[other] 模型判对了 { $now } 的{ $unit }（[准确率](accuracy)），基线为 { $before }。
    }
may_be_bias = 现有标签缺乏代表性，这可能就是原因。
significant-small = 变化具有[统计显著性](significant)，但幅度很小。
not_significant = 变化不具有[统计显著性](significant)，但若确实存在，则不容忽视。
fell_since_last_run-classes = 与{ $baseline }相比，{ $classes }的[召回率](recall)已[显著](significant)下降。
test_set_changed-alone = 自{ $versus }以来测试集已改变，因此比较的口径不一致。
test_set_changed-or_repeats = 自{ $versus }以来测试集或其重复实验次数已改变，因此两者未[配对](paired)。
truth_changed = 有 { $n } 个{ $unit }的真实类别与{ $versus }中的不同。两个模型均按较新的真实类别评估。
hard_examples_missing = 有 { $rows } 个较难的{ $unit }未参与本模型的评估，因此其结果可能偏高。{ $versus }在这部分上的准确率为 { PERCENT($accuracy) }，在其余部分上为 { PERCENT($other_accuracy) }。
class_mix_differs-alone = 类别构成与{ $versus }不同，因此比较时已将准确率调整到相同的构成。
class_mix_differs-with_new_classes = 由于{ $versus }未测试过{ $classes }，比较准确率时未计入 { $n } 个{ $unit }。其余已调整到相同的类别构成。
class_mix_differs-explains_fall-alone = 准确率从 { PERCENT($before) } 降至 { PERCENT($now) }，同时类别构成也变了。若构成与{ $versus }相同，准确率为 { PERCENT($adjusted) }，并无[显著](significant)下降。
class_mix_differs-explains_fall-with_new_classes = 准确率从 { PERCENT($before) } 降至 { PERCENT($now) }，同时测试中新增了{ $classes }。若类别及其构成与{ $versus }相同，则无[显著](significant)下降。
same_predictions = 预测文件与上次运行的完全相同。生成该文件的任务可能已失败。
damaged_runs = 历史记录中有 { $n } 次运行已损坏，未计入：{ $runs }。
evaluation_absent = 预测文件不存在，因此未评估该模型，也未与它作任何比较。

small_test = 测试中只有 { $n } 个{ $unit }，换一批数据，结果可能大不相同。
few_clusters = 测试仅基于 { $n } { FORM($clusters, "counted") }。数量不足 20 时，置信区间即使已经很宽，也仍可能偏窄。
one_class_only = 测试中只有{ $label }{ $unit }，因此无法说明模型能否区分不同类别。
small_classes =
    有 { $n } 个{ $task ->
        [multilabel] 标签
       *[multiclass] 类别
    }在测试中不足 10 个{ $unit }：{ $classes }。
class_untested = 测试中没有属于{ $classes }的{ $unit }。
unanswered-empty = 有 { $n } 个{ $unit }[没有预测](unanswered)，计为错误。
unanswered-off_list = 有 { $n } 个{ $unit }得到的回答[不属于任何类别](unanswered)，计为错误。
unanswered-partly_off_list = 有 { $n } 个{ $unit }[没有可用的预测](unanswered)，计为错误。其中 { $off_list } 个得到的回答不属于任何类别。
unanswered-priced = 每一例都按其类别中成本最高的错误计算成本。
unlabelled = 有 { $n } 个{ $unit }[没有真实类别](unanswered)，未计入。
unlabelled-bounds = 有 { $n } 个{ $unit }[没有真实类别](unanswered)，未计入。若它们全部判错，全部{ $unit }上的准确率为 { PERCENT($low) }；若全部判对，则为 { PERCENT($high) }。
labels_biased = 样本是否有标签与模型的预测有关：预测为{ $most }的有 { PERCENT($most_share) } 带标签，预测为{ $least }的则为 { PERCENT($least_share) }。因此，其余样本补上标签后，结果可能大为不同。
prediction_drift = 仅凭漂移不能说明模型的准确率下降了。
partly_scored = 只有部分数据参与了评估。未计入的有：只有真实类别而没有预测的 { $truths } 条，只有预测而没有真实类别的 { $predictions } 条。
rows_not_chosen = 测试只使用数据中满足{ $chosen }的行，其余 { $n } 行不在测试之列。
rows_not_chosen-choosing = 数据被分为两部分：{ $n } 行用于选取[阈值](threshold)，所有结果均来自其余部分。
rows_not_chosen-condition = { NAME($column) }列为{ $values }
background = { $classes }作为[背景类别](background)不计入平均值，但计入准确率和混淆矩阵。
threshold_unused = [阈值](threshold) { EXACT($threshold) } 未被采用，因为文件自带预测，且与按该阈值得出的预测不同。
threshold_chosen_on_test = 选取[阈值](threshold)和测试用的是同一批{ $unit }，因此在新数据上的结果预计会差一些。
threshold_chosen_on_test-shared = 测试中有 { $n } 行与选取[阈值](threshold)所用的行有相同的 ID 或同属一个[簇](clusters)，因此在新数据上的结果预计会差一些。
threshold_assumed-alone = [阈值](threshold) 0.5 只是默认值，并非为该模型专门选定。
threshold_assumed-with_another = 未设置[阈值](threshold)，因此采用了常用的 0.5。在本次测试中，若改用 { EXACT($threshold) }，检出的{ $label }{ $unit }将从 { $found } 个变为 { $other_found } 个，误报从 { $false_positives } 次变为 { $other_false_positives } 次。
unused_column-weight = { NAME($column) }列未被使用，因此每行的权重相同。若该列是抽样权重，请将其指定为 columns.weight。
unused_column-repeat = { NAME($column) }列未被使用。若同一批{ $unit }在该列的每个取值下重复出现，置信区间就会偏窄：请将其指定为 columns.repeat。

clustered-declared = 这 { $examples } 个{ $unit }来自 { $n } [{ FORM($clusters, "counted") }](clusters)，因此并不相互独立。
clustered-usual_name = 从{ NAME($column) }列来看，这 { $examples } 个{ $unit }来自 { $n } [{ FORM($clusters, "counted") }](clusters)，因此并不相互独立。
clustered-id = 从{ NAME($column) }列来看，这 { $rows } 行只包含 { $examples } 个不同的{ $unit }，因此[并不相互独立](clusters)。
weighted = { $unit }带有[权重](weight)，因此本报告中的计数是权重之和：{ $rows } 行计为 { $total }。
widening-little =
    置信区间已考虑{ $cause ->
        [both] 权重和簇的影响
       *[one] 这一点
    }，几乎没有变化。
widening-much =
    { $cause ->
        [clusters] 与来自 { $examples } 个不同的{ $clusters }相比，这样的证据较弱。结论和置信区间已考虑这一点。
        [both] 置信区间已考虑权重和簇的影响。准确率的区间宽度是原来的 { $times } 倍。
       *[one] 置信区间已考虑这一点。准确率的区间宽度是原来的 { $times } 倍。
    }
repeat_incomplete = [重复实验](repeat){ NAME($name) }只包含 { $examples } 个{ $unit }中的 { $size } 个。若它是提前中止的，其结果可能偏高。
repeated-same =
    同一批 { $examples } 个{ $unit }在 { $repeats } 次[重复实验](repeat)中被分别预测，准确率{ $spread ->
        [level] 均为 { PERCENT($lowest) }
       *[spread] 为 { PERCENT($lowest) }～{ PERCENT($highest) }
    }。计数是各次实验之和，置信区间已考虑重复的影响。
repeated-overlapping =
    { $repeats } 次[重复实验](repeat)共用了 { $examples } 个{ $unit }中的一部分，准确率{ $spread ->
        [level] 均为 { PERCENT($lowest) }
       *[spread] 为 { PERCENT($lowest) }～{ PERCENT($highest) }
    }。计数是各次实验之和，置信区间已考虑重复的影响。
repeated-different =
    测试分为 { $repeats } 个部分（[重复实验](repeat)），各含不同的{ $unit }，合并计数。各部分的准确率{ $spread ->
        [level] 均为 { PERCENT($lowest) }
       *[spread] 为 { PERCENT($lowest) }～{ PERCENT($highest) }
    }。

rest-class_never_found =
    还有 { $n } 个{ $task ->
        [multilabel] 标签
       *[multiclass] 类别
    }，模型也一例都未检出：{ $names }。
rest-weak_class =
    还有 { $n } 个{ $task ->
        [multilabel] 标签
       *[multiclass] 类别
    }，其多数样本也被漏报：{ $names }。
rest-metric_fell = 模型在{ $names }上也[显著](significant)差于{ $versus }。
rest-class_fell =
    还有 { $n } 个{ $task ->
        [multilabel] 标签
       *[multiclass] 类别
    }的{ $metric }也[显著](significant)下降：{ $names }。
rest-group_fell = 模型在以下分组中也[显著](significant)差于{ $versus }：{ $names }。
rest-group_behind = 模型在以下分组中的表现也[显著](significant)差于其他分组：{ $names }。
rest-weak_segment = 模型在另外 { $n } 个[子集](segment)中也表现薄弱。
rest-segment_fell = 模型在另外 { $n } 个[子集](segment)中也差于{ $baseline }。
rest-prediction_drift = 以下分组的预测也发生了漂移：{ $names }。
rest-same_in_groups = { $measure }在以下分组中也[显著](significant)更差：{ $names }。

confidence-would = 若模型只保留[置信度](confidence)最高的 { PERCENT($share) } 的预测，其准确率为 { $result }，而全部预测的准确率为 { PERCENT($everything) }。截断值 { EXACT($confidence) } 取自本次测试，请在新数据上验证。
confidence-some = [置信度](confidence)低于 { EXACT($confidence) } 时模型拒判。它对 { PERCENT($share) } 的{ $unit }作答，准确率为 { $result }。
confidence-all = 所有预测的[置信度](confidence)都不低于 { EXACT($confidence) }，因此模型从不拒判。
confidence-none = 所有预测的[置信度](confidence)都低于 { EXACT($confidence) }，因此模型总是拒判。
