heading-first = 只有一次运行测得了{ $metric }：{ $now }
heading =
    { $runs } 次运行中，{ $Metric }{ $course ->
        [level] 首末两次均为 { $now }
       *[moved] 起初为 { $start }，现为 { $now }
    }{ $test_set ->
        [changed] ，其间测试集有变更
       *[same] { "" }
    }
guide = 每次[运行](reference)均附 [95% 置信区间](confidence_interval)，最后一个是本次运行。
description = { $name }在 { $runs } 次运行中的走势：起初为 { $start }，现为 { $now }
guide-psi = 每次[运行](reference)都与当时的参照运行比较，最后一个是本次运行。
since_last = 自上次运行以来
key-failed = 叉号表示有要求未通过的运行：{ $runs } 次中有 { $n } 次。
key-reference = 菱形表示参照运行（{ $date }）。
key-replaced = 菱形表示参照运行（{ $date }）以及取代它的本次运行。
change-test_set = 测试集变更（{ $date }）
change-classes = 类别变更（{ $date }）
change-both = 测试集与类别变更（{ $date }）
breaks-drawn = 虚线表示{ $changes }。
breaks-many = 这 { $runs } 次运行中，有 { $n } 次变更了测试集或类别。
breaks-not_alike = 变更前后的结果口径不一致。
