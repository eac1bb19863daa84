kicker = 模型评估报告
previous_run = 上一次运行
all_runs = 全部运行
next_run = 下一次运行
contents = 目录
footer = 第 { $page } 页，共 { $pages } 页

title-ranking = { $n } 个模型的排名
title-several = { $n } 个模型的评估
title-compared = { NAME($name) }与{ $baseline }的比较
title-named = { NAME($name) }的评估
title-positive = 将{ $unit }分为{ $label }或{ $other }
title-unlabelled = 分类器的预测（无标签）
title-unnamed =
    分类器评估（{ $n } 个{ $task ->
        [multilabel] 标签
       *[multiclass] 类别
    }）

fact-model = 模型
fact-file = 预测文件
fact-models = 模型数
fact-baseline = [基线](baseline)
fact-test_set = 测试集
fact-date = 日期
fact-author = 作者
fact-reference = { $date }的运行
test_set =
    { $n } 个{ $unit }，{ $classes } 个{ $kind ->
        [grades] 等级
        [labels] 标签
       *[classes] 类别
    }
test_set-unlabelled = { $n } 个{ $unit }，无标签
test_set-clustered =
    { $n } 个{ $unit }（来自 { $size } { FORM($clusters, "counted") }），{ $classes } 个{ $kind ->
        [grades] 等级
        [labels] 标签
       *[classes] 类别
    }

summary-signed = 作者说明（{ $author }）
summary-unsigned = 作者说明
summary-title = 作者总结
summary-later = [作者总结](#summary)见本页之后。
about = 关于本次测试
about-purpose = 用途
about-data = 测试数据
about-limitations = 局限性

figures-of = { NAME($name) }的关键指标
figures-guide = 95% CI（[置信区间](confidence_interval)）是在现有测试集规模下，真值的合理取值范围。
figure-weakest =
    { $n } { $task ->
        [multilabel] 个标签
       *[multiclass] 类
    }中最低
figure-recall = { $support } 例中检出 { $found } 例
figure-micro_recall = { $true } 个标签中检出 { $found } 个
figure-micro_precision = 给出的 { $given } 个标签中 { $found } 个正确
figure-precision = 判为{ $label }的 { $predicted } 个中 { $found } 个正确
figure-precision-in_use = 告警中预计正确的比例
figure-specificity = 其他 { $rest } 例中正确排除 { $ruled_out } 例
figure-accuracy = { $total } 例中判对 { $correct } 例
figure-baseline = 基线：{ $value }
figure-in_the_test = 本次测试：{ $value }
figure-majority =
    若每次都[盲猜](majority_accuracy){ $label }，{ $kind ->
        [accuracy] 可判对 { $value }
        [cost] 每{ $per }成本为 { $value }
       *[other] { $Metric }为 { $value }
    }
figure-changes = 与基线相比
figure-changes-value = { $fixed } 例[转对](paired)，{ $broken } 例[转错](paired)
figure-changes-fixed = 由错转对：只有本模型判对
figure-changes-broken = 由对转错：只有基线判对
figure-cost = 错误造成的[成本](cost)
figure-cost-in_use = 实际使用中每 { $n } 个{ $unit }的预期[成本](cost)
figure-cost-misses = 漏报 { $n } 次，每次成本 { $price }
figure-cost-false_alarms = 误报 { $n } 次，每次成本 { $price }
figure-cost-prices = 漏报一次成本为 { $miss }，误报一次为 { $false_alarm }
figure-cost-guess =
    若{ $how ->
        [always] 总是
       *[never] 从不
    }预测为{ $label }，成本为 { $without }
figure-cost-guess-in_use =
    若{ $how ->
        [always] 总是
       *[never] 从不
    }预测为{ $label }，每 { $n } 例的成本为 { $without }
figure-cost-no_saving = **该模型的成本高于不用模型**

weakest-every = 各类别的召回率（从低到高）
weakest-some = { $classes } 个类别中召回率最低的 { $shown } 个
weakest-sizeable = 至少有 10 个{ $unit }的类别中，召回率最低的 { $shown } 个
weakest-largest = { $classes } 个类别中最大的 { $shown } 个，均全部检出
weakest-guide = [召回率](recall)是某类别的样本中被模型检出的比例。

costs-heading = { $Metric }：越低越好
costs-guide = “不用模型”指将所有{ $unit }一律按{ $label }处理。
costs-model = 本模型
costs-baseline = [基线](baseline)
costs-guess = 不用模型
groups-heading = { $measure }因“{ $column }”而异
groups-guide = 红色条形[显著](significant)低于其余分组。

models = 各模型（按给定顺序）
models-majority = [盲猜](majority_accuracy)
models-weakest = [最低召回率](recall)
models-weakest-class = { $label }：{ PERCENT($recall) }
models-weakest-none = 无错误
models-more = 另有 { $n } 个见 JSON 报告。
models-against_baseline = 与其[基线](baseline)相比
models-verdict-baseline = 本身即基线
models-verdict-better = 显著更好
models-verdict-worse = 显著更差
models-verdict-mixed = 互有优劣
models-verdict-unclear = 无显著变化
