title = 报告历史
too_new = { NAME($folder) }中的运行需要更新版本的 Marksheet，因此未列出。
damaged = **已损坏，未计入**：{ $runs }。
latest = 最近一次运行：{ $date }。
latest-labelled = 最近一次有标签的运行：{ $date }。
see_every_run = 查看其趋势和历次运行。
every_run = 历次运行：{ $name }
result = 最近一次运行中，{ NAME($name) }在 { $n } 个{ $unit }上的{ $metric }为 { $result }。
result-unlabelled = 最近一次运行中，{ NAME($name) }有 { $n } 个{ $unit }，尚无标签。
the_reference = 参照运行
verdict-better = 这一结果显著优于{ $baseline }。
verdict-worse = 这一结果显著差于{ $baseline }。
verdict-mixed = 与{ $baseline }相比，互有优劣。
verdict-unclear = 这一结果与{ $baseline }无显著差异。
over_runs = { NAME($name) }在 { $n } 次运行中的结果，附 95% 置信区间
over_runs-psi = { NAME($name) }在 { $n } 次运行中的漂移
superseded = （已被取代的运行）
runs = { $n } 次运行
time = { $date } { $time }

failing-since =
    { $runs ->
        [1] **自 { $since }起未通过**：迄今 1 次运行。
       *[other] **自 { $since }起未通过**：已连续 { $runs } 次运行。
    }
failing-throughout =
    { $runs ->
        [1] 该次运行未通过
       *[other] 这些运行均未通过
    }：{ $requirement }。
failing-own_start = 自 { $since }起未通过（{ $runs } 次运行）：{ $requirement }。
failing-at_least = 自 { $since }或更早起未通过（至少 { $runs } 次运行）：{ $requirement }。
failing-parts = 未通过的有：{ $parts }。
failing-part = **{ NAME($name) }**（自 { $since }起，{ $runs } 次运行）

chart-classes = 各类别的召回率
chart-groups = 各“{ $column }”分组的{ $metric }
chart-change = { $Metric }的变化
chart-limit = 虚线为限值。
chart-limit-zero = 虚线表示无变化。
chart-cross = 叉号表示未通过的运行。
chart-small = 每条线从 { $first }到 { $last }，刻度范围为 { $low }～{ $high }。数字为最新值。
chart-part = 这里列出其中 { $shown } 个，未通过的排在最前。
chart-since = 自 { $since }起未通过

older-title-failed = 至少一项要求未通过
older-title-passed = 满足已检查的 { $n } 项要求
older-title-unchecked = 未检查任何要求
older-reason-failed = 这次运行由旧版 Marksheet 记录。打开可查看哪些未通过。
older-reason-passed = 这次运行由旧版 Marksheet 记录，当时未判断结果是否尚无定论。
older-reason-unchecked = 这次运行由旧版 Marksheet 记录。打开可查看其发现。
older-skipped = 有 { $n } 项要求未检查。

column-date = 日期
column-metric_of = { $metric }：{ $name }
column-notes = 备注
column-files = 其他格式
status-none = 未设要求
status-partly = 部分已检查
detail-more = 另有 { $n } 项
detail-skipped = { $n } 项未检查
detail-bad_finding = 发现严重问题
detail-failures_not_kept = 打开该次运行可查看哪些未通过
detail-doubts_not_judged = 可能尚无定论
note-reference = 参照运行
note-former_reference = 原参照运行
note-no_labels = 无标签
note-some_labels = { PERCENT($share) } 有标签
note-biased_labels = 标签有偏
note-test_set_changed = 测试集已变
note-labels_changed = 类别已变
note-same_predictions = 预测相同
