section = 模型比较
heading =
    { $part ->
        [all] 全部 { $n } 个模型
       *[best] { $n } 个模型中最好的 { $shown } 个
    }，按{ $metric }排名
name = { $rank }. { $name }
guide = 每个点是某模型与领先者的差距，横线是其 [95% 置信区间](confidence_interval)。若横线触及虚线，该模型实际上可能与领先者一样好。
    .undrawn = 若差距的区间包含 0，该模型实际上可能与领先者一样好。差距按四舍五入前的数值计算。
guide-ties = 差距不具有[统计显著性](significant)即为难分高下。
guide-adjusted = 检验和差距的区间已[考虑偶然因素](holm)：{ $n } 个模型中，可能有一个碰巧领先。
guide-part = 难分高下的情况只在前 { $n } 名之间列出。
more = 另有 { $n } 个见[模型比较](#models)。
gap =
    与领先者的差距（{ $worse ->
        [plus] 正值
       *[minus] 负值
    }表示更差）
gap-points =
    与领先者的差距，单位为[百分点](points)（{ $worse ->
        [plus] 正值
       *[minus] 负值
    }表示更差）
standing = 判定
standing-best = **领先**
standing-tied = 可能最佳
standing-behind = 落后于领先者
ties = [难分高下](tie)
ties-none = 无
facts = 各模型概况

title-alone = { NAME($best) }的{ $metric }最佳
title-some_tied = 有 { $n } 个模型难分高下
title-all_tied = 全部 { $n } 个模型难分高下
reason-alone = { NAME($best) }的{ $metric }（{ $gloss }）为 **{ $value }**，[显著](significant)优于其他所有模型。其次是{ NAME($second) }，为 { $next }。
reason-tied = { NAME($best) }的{ $metric }（{ $gloss }）最佳，为 **{ $value }**。它相对于{ $tied }的优势不具有[统计显著性](significant)，可能只是出于偶然。
reason-level = { $level }的{ $metric }（{ $gloss }）最佳，均为 **{ $value }**。

grid-heading = 各模型在各类别上的{ $metric }
grid-guide = 每列的最佳结果加粗显示。三种深浅的红色分别表示比最佳结果低至少 5、10 和 20 个[百分点](points)。这些差距未经检验。
    .undrawn = 每列的最佳结果加粗显示。差距未经检验。
grid-part = 这里列出 { $classes } 个类别中模型间差异最大的 { $n } 个。

others = 其他模型的评估发现
others-more = 另有 { $n } 项见 JSON 报告。
others-bad = 另有 { $n } 个模型[存在严重问题](#other-models)：{ $names }。
