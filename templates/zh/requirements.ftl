heading = 要求
guide = 圆点是结果，横线是其 [95% 置信区间](confidence_interval)。绿色底纹表示符合要求的范围。
    .undrawn = { "" }
gloss-recall = [召回率](recall)是模型检出的{ $label }{ $unit }所占的比例。
column-status = 状态
column-requirement = [要求](requirement)
column-scale = 与限值对比
column-notes = 备注
more = 另有 { $n } 项见[要求详情](#checks)。
more-in_json = 另有 { $n } 项见 JSON 报告。
section = 要求详情
section-guide = 这里列出首页放不下的要求；涉及多个类别或分组的要求，每项最多列出 { $most } 处未通过的情况。

status-passed = 通过
status-failed = 未通过
status-doubtful = 尚无定论
status-skipped = 未检查

rule-min =
    { $measure }：不低于 { $limit }{ $sure ->
        [yes] （置信水平 95%）
       *[no] { "" }
    }
rule-max =
    { $measure }：不高于 { $limit }{ $sure ->
        [yes] （置信水平 95%）
       *[no] { "" }
    }
rule-max_drop =
    { $measure }：较{ $baseline }最多{ $worse ->
        [rise] 上升
       *[drop] 下降
    } { $limit }{ $sure ->
        [yes] （置信水平 95%）
       *[no] { "" }
    }
rule-no_drop =
    { $measure }：较{ $baseline }无{ $worse ->
        [rise] 上升
       *[drop] 下降
    }{ $sure ->
        [yes] （置信水平 95%）
       *[no] { "" }
    }
rule-no_clear_drop =
    { $measure }：较{ $baseline }无[显著](significant){ $worse ->
        [rise] 上升
       *[drop] 下降
    }

scale-min = 下限 { $limit }
scale-max = 上限 { $limit }
scale-limit = 限值 { $limit }
scale-rough = 界限
scale-zero = 基线

result = 结果：{ $result }。
no_change = 无变化
whose = { $label }

reason-limit_min =
    { $scope ->
        [classes] 对每个类别，
        [groups] 对按“{ $column }”划分的每个分组，
       *[one] { "" }
    }要求的下限为 { $limit }。
reason-limit_max =
    { $scope ->
        [classes] 对每个类别，
        [groups] 对按“{ $column }”划分的每个分组，
       *[one] { "" }
    }允许的上限为 { $limit }。
reason-close_min = 要求的下限为 { $limit }，而以现有测试集的规模，真值可能低至 { $low }。
reason-close_max = 允许的上限为 { $limit }，而以现有测试集的规模，真值可能高至 { $high }。
reason-close_for_some =
    { $measure }符合{ $rule ->
        [min] 下限
       *[max] 上限
    } { $limit }，但对于{ $doubts }，测试集太小，无法确认这一点。{ $which }的结果为 **{ $value }**，真实值可能{ $rule ->
        [min] 低至 { $low }
       *[max] 高达 { $high }
    }。
reason-close_for_some-recall =
    { $doubts }的测试样本太少，无法确认模型的检出比例达到要求的 { $limit }（[召回率](recall)）。模型检出了 **{ $value }** 的{ $which }，但真实值可能低至 { $low }。
reason-unsure_min = 须在 95% 的置信水平下达到下限 { $limit }，但真值可能低至 { $low }。
reason-unsure_max = 须在 95% 的置信水平下不超过上限 { $limit }，但真值可能高至 { $high }。
reason-large_drop = 结果变差了 { $size }，而允许的上限为 { $limit }。
reason-any_drop = 结果变差了 { $size }，而要求是不得变差。
reason-allowed_drop = 结果变差了 { $size }，未超过上限 { $limit }。
reason-close_drop = 以现有测试集的规模，实际变差的幅度最大可达 { $largest }，而允许的上限为 { $limit }。
reason-significant_drop = 变化具有[统计显著性](significant)，不太可能出于偶然。
reason-possible_drop = 未发现[显著](significant)变差，但以现有测试集的规模，实际上仍可能变差，幅度最大可达 { $largest }。
reason-small_drop = 变化不具有[统计显著性](significant)，可能出于偶然。
reason-no_drop =
    符合要求，没有{ $worse ->
        [rise] 上升
       *[drop] 下降
    }。

worst-failed =
    { $total } { $scope ->
        [classes] 个类别中有 { $failed } 个
        [groups] 个分组中有 { $failed } 个
       *[checks] 项检查中有 { $failed } 项
    }未通过。所示为最差的结果，来自{ $which }。
worst-doubtful =
    { $total } { $scope ->
        [classes] 个类别中有 { $doubtful } 个
        [groups] 个分组中有 { $doubtful } 个
       *[checks] 项检查中有 { $doubtful } 项
    }尚无定论：{ $doubts }。所示结果来自{ $which }。
worst-passed =
    所示为 { $total } { $scope ->
        [classes] 个类别
        [groups] 个分组
       *[checks] 项检查
    }中最差的结果，来自{ $which }。
settle =
    { $scope ->
        [group] 在{ $group }中
       *[whole] { "" }
    }再增加约 { $n } 个{ $of ->
        [class] { $label }{ $unit }
       *[all] { $unit }
    }{ $place ->
        [clusters] （来自新的{ $clusters }）
       *[rows] { "" }
    }，很可能就能得出定论。
settle-step =
    { $scope ->
        [group] 在{ $group }中
       *[whole] { "" }
    }再测试约 { $n } 个{ $of ->
        [class] { $label }{ $unit }
       *[all] { $unit }
    }{ $place ->
        [clusters] （来自新的{ $clusters }）
       *[rows] { "" }
    }。若模型的真实水平与本次表现相当，很可能就能得出定论。
settle-each =
    为{ $doubts }增加测试数据。{ $first }约需再增加 { $n } 例{ $place ->
        [clusters] ，且应来自新的{ $clusters }。
       *[rows] 。
    }
settle-classes = 再增加约 { $parts }，很可能就能得出结论。
settle-of_class = { $n } 例{ $label }
settle-never = 结果太接近限值，扩大测试规模也难有定论。
settle-never-step = 改进模型或重新审视限值，因为结果太接近限值，扩大测试规模也难有定论。
remark-close = 真值可能落在限值的任何一侧。
remark-chance_allowed =
    允许可能出于偶然的小幅{ $worse ->
        [rise] 上升
       *[drop] 下降
    }。
remark-chance_allowed-up_to =
    约 { $size }以内的{ $worse ->
        [rise] 上升
       *[drop] 下降
    }可能出于偶然，因此允许。
remark-possible_drop = 实际上可能变差，幅度最大可达 { $largest }。
remark-nightly = 按每晚测试所用的更严格的显著性水平 { EXACT($level) }，变化不显著。
remark-no_interval = 本次测试无法给出其置信区间。
remark-infinite = 比值为无穷大时，按其置信区间的下限判定，即 { $low }。
remark-infinite-ratio = 参照组的比率为 0，因此比值为无穷大。其真值可能低至 { $low }。
remark-identical =
    { $same ->
        [scores] 得分
       *[predictions] 预测
    }与基线完全相同。
remark-lost_everything = 此前至少判对 5 例，现在一例也没有判对。
unchecked-class_absent = 未检查{ $which }：所需的某个类别未出现。
unchecked-no_baseline_value = 未检查{ $which }：基线没有数值。
unchecked-no_ratio = 未检查{ $which }：比值无法计算。
unchecked-other_mix = 未检查{ $which }：类别构成已改变。
unchecked-untestable = 未检查{ $which }：变化无法检验。

lack-absent = 所需的某个预测文件不存在，例如还没有[基线](baseline)。
lack-is_baseline = 本模型就是基线。
lack-first_run = 还没有可供比较的参照运行。
lack-accepted = 本次运行已被接受为新的参照运行，因此不与原参照运行比较。
lack-damaged = 参照运行已损坏或丢失，无法与之比较。
lack-untestable = 结果变差了，但其中一个模型没有置信区间，因此无法检验这一变化。
lack-no_ratio = 没有分组能算出与参照组的比值：要么没有其他分组，要么比率无法计算或均为 0。
lack-no_labels = 这项要求需要标签，而目前还没有。
lack-unlabelled_baseline = 基线没有标签，因此没有可比较的结果。若使用历史记录，请接受一次有标签的运行作为参照运行。
lack-no_groups = 基线中没有这些分组。
lack-other_mix = 两次测试的类别构成或规模不同，因此该指标的变化未必源于模型。
lack-not_recorded = 参照运行未测量此项，或测量时的阳性占比不同。如需检查，请接受新的参照运行。

undefined-never_occurs = 该类别未在测试中出现。
undefined-never_predicted = 模型从不预测该类别。
undefined-one_side = 两个模型中有一个没有数值。
undefined-no_probabilities = 得分不是概率。
undefined-no_slope = 该指标需要概率，且各类别的概率须有重叠。
undefined-no_clusters = 各行没有划分簇。
undefined-zero_by_zero = 其算式为 0 ÷ 0。

test-built = 报告已生成，没有需要检查的要求
test-repeated = { $requirement }（{ $n }）
test-outcome = { $status }。{ $requirement }。{ $outcome }
test-failure = { $requirement }。{ $outcome }
