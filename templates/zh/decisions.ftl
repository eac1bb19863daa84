in_use = 精确率、提升度和标记比例按[阳性占比](prevalence) { STATED($prevalence) } 计算。

point-recall = 召回率 { $target }
point-specificity = 特异度 { $target }
point-flagged = 得分前 { $target }
points-heading = 各工作点的结果
points-corner = [工作点](operating_point)
points-guide = 每行都调整{ $label }的阈值，使一项指标达到给定值，再列出此时的其他指标。
points-note = 置信区间已考虑阈值是由本次测试估计的。若工作点落在相同的得分之间，其结果按随机标记其中一部分计算，阈值则取满足目标的最接近值。阈值已四舍五入。

gains-heading = 得分前 10% 涵盖了 { PERCENT($found) } 的{ $label }{ $unit }
gains-guide = [增益图](gains)从最可能是{ $label }的样本起依次累计。虚线代表随机排序，浅色线代表完美排序。
    .undrawn = { "" }
gains-description = 累积增益图，具体数值见表
gains-x = 全部{ $unit }中被标记的比例
gains-y = { $label }被捕获的比例
gains-table = 各十分位的增益与提升度
gains-table-guide = 每行都包含其上方各行。若十分位的分界落在相同的得分之间，则随机取其中一部分。
gains-corner = 标记比例
gains-captured = 捕获比例（[召回率](recall)）
gains-separation = 得分区分两个类别的能力

diagnostic-heading = { $label }的灵敏度、特异度与预测值
diagnostic-threshold = [阈值](threshold)为 { EXACT($threshold) }。
diagnostic-counts = 计数
diagnostic-recall = 灵敏度（[召回率](recall)）
diagnostic-specificity = [特异度](specificity)
diagnostic-precision = 阳性预测值（[精确率](precision)）
diagnostic-npv = 阴性预测值（[NPV](npv)）

chance-heading = 预测前后属于{ $label }的概率
chance-guide =
    第一个条形是{ $place ->
        [use] 实际使用中
       *[test] 本次测试中
    }的[阳性占比](prevalence)，另两个由它经似然比换算而来。
    .undrawn =
        第一行是{ $place ->
            [use] 实际使用中
           *[test] 本次测试中
        }的[阳性占比](prevalence)，另两行由它经似然比换算而来。
chance-before = 预测前
chance-positive = 预测为阳性后
chance-negative = 预测为阴性后

calibration-heading = 概率的[校准](calibration)
covers = 这些指标和决策曲线涵盖有得分的 { $n } 个{ $unit }。
calibration-undefined = 拟合无有限解
calibration-in_the_test = 这些结果基于本次测试的类别构成，而非实际使用中的构成。

curve-heading = 本次测试中，风险阈值为 { STATED($low) }～{ STATED($high) } 时模型的净获益最高
curve-heading-one = 本次测试中，仅在风险阈值为 { STATED($low) } 时模型的净获益最高
curve-heading-none = 本次测试中，模型的净获益始终未超过全部干预与全不干预中的较高者
curve-guide = [决策曲线](net_benefit)显示：对属于{ $label }的概率达到阈值的{ $unit }采取行动，能带来多少净获益。粗线为模型，虚线为全部干预，位于 0 的浅色线为全不干预。越高越好；差异未经检验。
curve-in_use = 曲线按[阳性占比](prevalence) { STATED($prevalence) } 计算。
curve-description = 决策曲线
curve-x = 风险阈值：概率达到多少就采取行动
curve-y = 净获益
