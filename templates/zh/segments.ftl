condition = “{ $column }”为{ NAME($value) }
condition-empty = “{ $column }”为空
of_a_class = { $name }，仅限{ $label }
introduction =
    共搜索了 { $n } 个[子集](segment)：{ $columns }的每个取值{ $how ->
        [pairs] ，以及取值的两两组合
       *[alone] { "" }
    }。取值很多的数值列会划分为若干区间；小到不宜列出名称的子集不计入。
unpaired = 样本未与{ $baseline }[配对](paired)，因此未搜索变差的子集。

heading-weak_segment =
    { $n ->
        [0] 未发现薄弱子集
       *[other] 模型在 { $n } 个子集中表现薄弱
    }
heading-segment_fell =
    { $n ->
        [0] 没有子集明显差于{ $baseline }
       *[other] 有 { $n } 个子集差于{ $baseline }
    }
none-weak_segment = 搜索未发现模型表现[显著](significant)差于其余数据的[子集](segment)。
none-segment_fell = 搜索未发现较{ $baseline }[显著](significant)下降、且降幅大于其余数据的[子集](segment)。
visible-weak_segment = 对于占测试集 { STATED($share) } 的子集，若准确率差距至少为 { $gap }，搜索很可能已经发现。差距更小或子集更小时，则可能遗漏。
visible-segment_fell = 对于占测试集 { STATED($share) } 的子集，若准确率降幅至少为 { $gap }，搜索很可能已经发现。降幅更小或子集更小时，则可能遗漏。
no_candidates = 没有哪个子集既大到可以列出名称，又小于整个测试集，因此无从比较。
too_small = 这说明不了多少问题：即使某个占测试集十分之一的子集全部判错，在这里也显现不出来。

corner = 子集
gap-weak_segment = 与其余数据的差距（[百分点](points)）
gap-segment_fell = 变化（[百分点](points)）
errors-weak_segment = 占错误比例
errors-segment_fell = 占转错比例
guide = 各项按整个搜索[校正](holm)后均具有[统计显著性](significant)。最多列出 { $most } 个，按多出的错误数从多到少排列。横线是 [95% 置信区间](confidence_interval)，未考虑搜索的影响，因此在新数据上差距预计会小一些。
    .undrawn = 各项按整个搜索[校正](holm)后均具有[统计显著性](significant)。最多列出 { $most } 个。区间未考虑搜索的影响，因此在新数据上差距预计会小一些。
